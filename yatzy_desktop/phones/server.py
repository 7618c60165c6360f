"""The web server, on a thread of its own. It keeps the limits, and decides nothing about the game."""

import asyncio
import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import partial
from http import HTTPStatus
from typing import Protocol

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from . import messages
from .address import Address
from .files import Files
from .messages import Command, Hello

MAX_COMMANDS = 20  # in a second, from one device
MAX_CONNECTIONS = 128  # a browser opens up to six while it loads the page
SILENCE_SECONDS = 5.0  # for a request, and again for the first message
_PING_SECONDS = 10

# Every dropped connection would be logged, and phones drop them all evening.
_UNLOGGED = logging.Logger("phones", logging.CRITICAL + 1)


class Goodbye(IntEnum):
    """Why a connection ends. The page says it in words, and knows after which of them to try again."""

    RESTARTING = 1001
    UNREADABLE = 1008
    TOO_FAST = 4000
    SILENT = 4001
    UNINVITED = 4002
    FULL = 4003
    SENT_AWAY = 4004
    STOPPED = 4005
    ELSEWHERE = 4006  # the same device has opened the table in another tab


class Line:
    """The way to one phone. Its methods may be called from any thread, and never wait."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._unsent: dict[str, object] = {}
        self._goodbye: Goodbye | None = None
        self._news = asyncio.Event()
        self.answered = asyncio.Event()

    def send(self, **parts: object) -> None:
        """A part replaces an unsent one of the same name, so nothing piles up for a slow phone."""
        self._soon(parts, None)

    def close(self, why: Goodbye) -> None:
        self._soon({}, why)

    def _soon(self, parts: Mapping[str, object], goodbye: Goodbye | None) -> None:
        def note() -> None:
            self._unsent |= parts
            self._goodbye = self._goodbye or goodbye
            self._news.set()
            self.answered.set()

        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(note)

    async def write_to(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            while await self._news.wait() and not self._goodbye:
                self._news.clear()
                parts, self._unsent = self._unsent, {}
                await connection.send(msgspec.json.encode(parts).decode())
            await connection.close(self._goodbye or Goodbye.RESTARTING)


class Listener(Protocol):
    def arrived(self, line: Line, hello: Hello) -> None: ...
    def heard(self, line: Line, command: Command) -> None: ...
    def left(self, line: Line) -> None: ...


class Server:
    """`post(call)` must have `call` made on the listener's own thread, in the order given."""

    def __init__(
        self, address: Address, files: Files, listener: Listener, post: Callable[[Callable[[], None]], object]
    ) -> None:
        listening = address.listen()
        self.address = address._replace(port=listening.getsockname()[1])
        self._files, self._listener, self._post = files, listener, post
        self._loop = asyncio.SelectorEventLoop()
        self._stopping: asyncio.Future[Goodbye] = self._loop.create_future()
        self._thread = threading.Thread(target=self._run, args=(listening,), daemon=True)
        self._thread.start()

    def stop(self, why: Goodbye) -> None:
        """Returns once nothing listens, which takes a fraction of a second whatever the phones do."""
        self._loop.call_soon_threadsafe(self._stopping.set_result, why)
        self._thread.join()

    def _run(self, listening: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        connected: set[ServerConnection] = set()

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connected.add(self)
                if len(connected) > MAX_CONNECTIONS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                connected.discard(self)

        server = await serve(
            self._talk,
            sock=listening,
            process_request=self._answer,
            create_connection=Counted,
            max_size=messages.MAX_BYTES,
            compression=None,
            open_timeout=SILENCE_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            server_header=None,
            logger=_UNLOGGED,
        )
        why = await self._stopping
        server.close(close_connections=False)
        goodbyes = [asyncio.create_task(connection.close(why)) for connection in server.connections]
        if goodbyes:
            await asyncio.wait(goodbyes, timeout=0.2)
        await asyncio.sleep(0)  # so that the listening socket is closed, and no one else comes in
        for connection in list(connected):
            connection.transport.abort()
        await server.wait_closed()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file, a refusal, or None to go on to the table."""
        own, to_table = f"http://{self.address}", request.path == "/table"
        origins = request.headers.get_all("Origin")
        # Another site's page can reach this port too, by a name of its own or from its own origin.
        if request.headers.get_all("Host") != [str(self.address)] or (
            origins != [own] and (origins or to_table)
        ):
            return connection.respond(HTTPStatus.FORBIDDEN, "Forbidden\n")
        if to_table:
            return None
        file = self._files.get(request.path.partition("?")[0], request.headers.get_all("Accept-Language"))
        if not file:
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found\n")
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
            f"connect-src ws://{self.address}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": file.kind,
            "Content-Length": str(len(file.content)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), file.content)

    async def _talk(self, connection: ServerConnection) -> None:
        line = Line()
        writing = asyncio.create_task(line.write_to(connection))
        try:
            with suppress(ConnectionClosed):
                await connection.close(await self._listen(connection, line))
        finally:
            writing.cancel()
            self._post(partial(self._listener.left, line))

    async def _listen(self, connection: ServerConnection, line: Line) -> Goodbye:
        try:
            hello = messages.read(await asyncio.wait_for(connection.recv(), SILENCE_SECONDS))
        except TimeoutError:
            return Goodbye.SILENT
        if not isinstance(hello, Hello):
            return Goodbye.UNREADABLE
        self._post(partial(self._listener.arrived, line, hello))
        # Waiting here keeps strangers from queueing more work for the window than there are connections.
        await asyncio.wait(
            (self._stopping, asyncio.create_task(line.answered.wait())), return_when=asyncio.FIRST_COMPLETED
        )
        times = deque[float](maxlen=MAX_COMMANDS)
        while True:
            command, now = messages.read(await connection.recv()), time.monotonic()
            if len(times) == MAX_COMMANDS and now - times[0] < 1:
                return Goodbye.TOO_FAST
            if command is None or isinstance(command, Hello):
                return Goodbye.UNREADABLE
            times.append(now)
            self._post(partial(self._listener.heard, line, command))
