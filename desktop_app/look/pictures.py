"""Pictures and portraits, from their stored form to an image."""

from PySide6.QtCore import QByteArray, QDataStream, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader


class _Reader(QImageReader):
    """It reads from a buffer that Qt makes itself.

    One made in Python needs Python's lock at each read, while Qt holds its own to find the format.
    A job would then deadlock with a window that is painting an icon.
    """

    def __init__(self, content: bytes) -> None:
        stream = QDataStream(QByteArray(content))
        super().__init__(stream.device())
        self._stream = stream  # which owns the buffer


def picture(encoded: str) -> QImage:
    """The image in this base64, turned as its camera says. It is null if there is none."""
    return image_of(bytes(QByteArray.fromBase64(encoded.encode()).data()))


def image_of(content: bytes | None, size: QSize | None = None) -> QImage:
    """The image in a file's bytes, turned as its camera says, and at this size if one is given."""
    if not content:
        return QImage()
    reader = _Reader(content)
    reader.setAutoTransform(True)
    if size:
        reader.setScaledSize(size.transposed() if _is_on_its_side(reader) else size)
    return reader.read()


def size_of(content: bytes) -> QSize:
    """Without decoding the image. It is empty if there is none."""
    reader = _Reader(content)
    return reader.size().transposed() if _is_on_its_side(reader) else reader.size()


def _is_on_its_side(reader: QImageReader) -> bool:
    return bool(reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90)


def face(image: QImage, dots: int) -> QImage:
    """The square near the top of the image, where a face usually is."""
    if image.isNull():
        return image
    side = min(image.width(), image.height())
    square = image.copy((image.width() - side) // 2, (image.height() - side) // 5, side, side)
    return square.scaled(dots, dots, mode=Qt.TransformationMode.SmoothTransformation)
