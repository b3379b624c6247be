import threading

import pytest
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from desktop_app.ui.jobs import Job, wait_for_jobs


@pytest.fixture
def owner(qapp):
    return QWidget()


def start_endless(job, answers):
    began = threading.Event()

    def work(task):
        began.set()
        assert task.cancelled.wait(5)
        return "stale"

    job.start(work, answers.append, on_error=answers.append)
    assert began.wait(5)


def test_work_runs_elsewhere_and_answers_on_the_windows_thread(owner, qtbot):
    threads, job = [], Job(owner)
    job.start(lambda _: threading.get_ident(), lambda its: threads.extend([its, threading.get_ident()]))
    assert job.busy
    qtbot.waitUntil(lambda: not job.busy)
    assert threads[0] != threads[1] == threading.get_ident()


def test_the_latest_request_wins_and_those_between_never_run(owner):
    answers, job, gate = [], Job(owner), threading.Event()
    job.start(lambda _: gate.wait(5), answers.append)
    job.start(lambda _: answers.append("ran"), answers.append)
    job.start(lambda _: "latest", answers.append)
    gate.set()
    wait_for_jobs()
    assert answers == ["latest"]


@pytest.mark.parametrize("end", [QWidget.close, delete, lambda owner: owner.findChild(Job).cancel()])
def test_work_is_cancelled_with_its_owner(owner, end):
    answers = []
    start_endless(Job(owner), answers)
    end(owner)
    wait_for_jobs(2)
    assert answers == []


def test_a_window_that_falls_behind_gets_the_latest_partial_result(owner):
    answers, sent = [], threading.Event()

    def work(task):
        for count in range(5):
            task.report(count)
        sent.set()
        return 5

    Job(owner).start(work, answers.append, on_progress=answers.append)
    assert sent.wait(5)
    wait_for_jobs()
    assert answers == [4, 5]


def test_an_error_comes_back(owner, qtbot):
    errors, job = [], Job(owner)
    job.start(lambda _: 1 / 0, errors.append, on_error=errors.append)
    wait_for_jobs()
    assert isinstance(errors.pop(), ZeroDivisionError)
    with qtbot.captureExceptions() as raised:
        job.start(lambda _: 1 / 0, errors.append)
        qtbot.waitUntil(lambda: not job.busy)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
