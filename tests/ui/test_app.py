import subprocess
import sys

# Only one application may exist in a process, and the other tests have theirs.
SEND_FILES = """
import sys
from PySide6.QtGui import QFileOpenEvent
from desktop_app.ui.app import _Application

application = _Application([])
application.file_opened.connect(lambda path: print(path.name))
for name in (*sys.argv, "other.campaign", "renamed.bak"):
    application.sendEvent(application, QFileOpenEvent(name))
"""


def test_the_command_line_is_not_opened_as_files_on_macos(pytestconfig):
    command = [sys.executable, "-c", SEND_FILES, "bin/passe-darmes", "--lang", "fr", "table.campaign"]
    opened = subprocess.run(command, cwd=pytestconfig.rootpath, input="", capture_output=True, text=True)
    assert opened.stdout.split() == ["table.campaign", "other.campaign", "renamed.bak"]
