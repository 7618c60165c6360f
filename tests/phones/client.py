"""A phone without a browser, for a table on this computer's loopback address."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def socket_to(link, **options):
    place = urlsplit(link)
    assert place.hostname == "127.0.0.1"
    options = {"origin": f"http://{place.netloc}", "proxy": None, "max_queue": None, **options}
    return connect(f"ws://{place.netloc}/table", **options).__enter__()


class Phone:
    def __init__(self, link, wait_until, **hello):
        """`wait_until(condition)` lets the table work meanwhile. `hello` changes the first message."""
        self._wait_until = wait_until
        self.socket = socket_to(link)
        self.texts, self.last, self.goodbye = [], {}, None
        self.socket.send(json.dumps({"do": "hello", "invitation": urlsplit(link).fragment, **hello}))
        self.wait_for(lambda: self.goodbye or "scene" in self.last)

    def __getattr__(self, part):
        """`scene`, `you`, `device`, `refusal` or `question`, as last sent."""
        self.read()
        return self.last.get(part)

    def read(self):
        with suppress(TimeoutError):
            try:
                while True:
                    self.texts.append(self.socket.recv(0))
                    self.last |= json.loads(self.texts[-1])
            except ConnectionClosed as closed:
                self.goodbye = closed.rcvd.code if closed.rcvd else 1006

    def wait_for(self, condition):
        self._wait_until(lambda: self.read() or condition())

    def closed_with(self):
        self.wait_for(lambda: self.goodbye)
        return self.goodbye

    def send(self, kind, **rest):
        """Returns the refusal, if there is one."""
        self.read()
        self.last |= {"done": False, "refusal": None}
        self.socket.send(json.dumps({"do": kind, **rest}))
        self.wait_for(lambda: self.last["done"] or self.goodbye)
        return self.last["refusal"]

    def sit(self, seat):
        return self.send("sit", seat=seat, name=self.scene["seats"][seat]["name"])

    def move(self, kind, seat, at=None, **rest):
        return self.send(kind, seat=seat, at=at or self.you["seats"][seat]["at"], **rest)

    @property
    def seats(self):
        return [number for number, seat in enumerate(self.you["seats"]) if seat["own"]]
