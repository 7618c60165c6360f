"""Background work: its progress, its cancelling, and that no failure leaves anything waiting."""

import sys
import threading

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from yatzy_desktop.core import Game, Player, Rules, YatzyError
from yatzy_desktop.solver import TableCache
from yatzy_desktop.ui.shell import jobs as module
from yatzy_desktop.ui.shell.jobs import Jobs


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(module, "_FIRST_RETRY_MS", 1)


@pytest.fixture
def heard():
    return []


@pytest.fixture
def jobs(qapp, heard):
    jobs = Jobs(lambda error: heard.append(str(error)))
    yield jobs
    jobs.close(30)


def failing(times, error):
    failures = [error] * times

    def work(_job):
        if failures:
            raise failures.pop()
        return "done"

    return work


def test_progress_and_then_the_result_reach_the_window(qtbot, jobs, heard):
    jobs.run(
        lambda job: [job.report(done, 4) for done in (1, 1, 3)] and "done",
        heard.append,
        jobs,
        progress=heard.append,
    )
    qtbot.waitUntil(lambda: not jobs.threads)
    assert heard == [0.25, 0.75, "done"]


@pytest.mark.parametrize("how", ["cancel", "delete"])
def test_work_ends_when_it_is_cancelled_or_its_owner_goes(qtbot, jobs, heard, how):
    def endless(job):
        while True:
            job.report()

    job = jobs.run(endless, heard.append, owner := QObject())
    job.cancel() if how == "cancel" else delete(owner)
    qtbot.waitUntil(lambda: not jobs.threads)
    assert heard == []


def test_only_a_chore_delivers_what_got_done_after_it_was_cancelled(qtbot, jobs, heard):
    go = threading.Event()
    jobs.run(lambda _: go.wait() and "answer", heard.append, jobs).cancel()
    jobs.run(
        lambda _: go.wait() and "restored", heard.append, jobs, ended=lambda: heard.append("end")
    ).cancel()
    go.set()
    qtbot.waitUntil(lambda: not jobs.threads)
    assert heard == ["end", "restored"]


def test_a_failure_is_reported_once_and_tried_again(qtbot, jobs, heard):
    jobs.run(failing(3, YatzyError("busy")), heard.append, jobs)
    qtbot.waitUntil(lambda: "done" in heard)
    assert heard == ["busy", "done"]


def test_a_chore_that_fails_ends_and_is_not_repeated(qtbot, jobs, heard):
    jobs.run(failing(1, YatzyError("full")), heard.append, jobs, ended=lambda: heard.append("end"))
    qtbot.waitUntil(lambda: "full" in heard)
    qtbot.wait(30)
    assert heard == ["end", "full"]


def test_a_computer_plays_although_its_solver_failed_at_first(start, monkeypatch, heard):
    def fail_once(*_):
        monkeypatch.setattr(TableCache, "get", get)
        raise MemoryError

    get = TableCache.get
    monkeypatch.setattr(TableCache, "get", fail_once)
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: heard.append(kind))
    seats = [Player("Nils", "expert", seed=1), "Ada"]
    ui = start(Game.new(Rules.nordic(forced_order=True), seats, seed=1), computer_speed="instant")
    ui.wait_until(lambda: ui.game.turn == 1)
    assert heard == [MemoryError]
