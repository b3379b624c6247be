import subprocess
import sys

# In a process of its own, since a deadlock on Python's lock would stop pytest too.
TWO_THREADS = """
import io, sys, threading
from PIL import Image
from PySide6.QtGui import QGuiApplication, QImageIOHandler, QImageReader
from desktop_app.look.pictures import image_of, size_of

application = QGuiApplication([])
Image.new("RGB", (3, 2)).save(file := io.BytesIO(), "JPEG")
sys.setswitchinterval(0.00005)
contents, widths = [file.getvalue(), b"no picture"] * 30, set()
sizes = ((image_of(one).width(), size_of(one).width()) for one in contents)
job = threading.Thread(target=lambda: widths.update(sizes))
job.start()
while job.is_alive():
    QImageReader(sys.executable).supportsOption(QImageIOHandler.ImageOption.Size)  # as a style sheet asks
print(sorted(widths))
"""


def test_a_job_reads_pictures_while_the_window_does():
    widths = subprocess.check_output([sys.executable, "-c", TWO_THREADS], text=True, timeout=60)
    assert widths == "[(0, -1), (3, 3)]\n"
