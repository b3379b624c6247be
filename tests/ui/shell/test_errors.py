import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from desktop_app.core.base.errors import Refusal
from desktop_app.ui.app import ErrorReporter
from desktop_app.ui.widgets.notices import shown_toast

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def reporter(qapp, monkeypatch):
    reporter = ErrorReporter()
    for hook in ("sys.excepthook", "threading.excepthook"):
        monkeypatch.setattr(hook, None)  # only to have it put back afterwards
    reporter.install()
    yield reporter
    if reporter.box:
        reporter.box.close()


@pytest.fixture
def fail(qtbot):
    """Click a button whose slot raises this."""
    button, errors = QPushButton(), []
    qtbot.addWidget(button)
    with qtbot.waitActive(button):
        button.show()

    def slot():
        raise errors.pop()

    def fail(error):
        errors.append(error)
        button.click()
        QApplication.processEvents()
        return button

    button.clicked.connect(slot)
    return fail


def test_an_unexpected_error_is_logged_and_shown_once(reporter, fail, home):
    fail(KeyError("wolf"))
    log = home / "logs" / "errors.log"
    assert str(log) in reporter.box.text()
    assert "KeyError: 'wolf'" in reporter.box.detailedText()
    reporter.box.close()
    fail(KeyError("wolf"))
    assert reporter.box is None
    assert log.read_text().count("KeyError") == 1


def test_a_log_that_can_t_be_written_is_not_promised(reporter, fail, home):
    home.write_text("a file in the way")
    fail(KeyError("wolf"))
    assert "errors.log" not in reporter.box.text()


def test_a_refusal_is_a_notice_and_no_error(reporter, fail, home):
    assert shown_toast(fail(Refusal("The disk is full."))).text == "The disk is full."
    assert (reporter.box, (home / "logs").exists()) == (None, False)
