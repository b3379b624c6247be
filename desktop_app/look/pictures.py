"""Pictures and portraits, from their stored form to an image."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader


def picture(encoded: str) -> QImage:
    """The image in this base64, turned as its camera says. It is null if there is none."""
    return image_of(bytes(QByteArray.fromBase64(encoded.encode()).data()))


def image_of(content: bytes | None, size: QSize | None = None) -> QImage:
    """The image in a file's bytes, turned as its camera says, and at this size if one is given."""
    if not content:
        return QImage()
    buffer = QBuffer()
    buffer.setData(content)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if size:
        reader.setScaledSize(size.transposed() if _is_on_its_side(reader) else size)
    return reader.read()


def size_of(content: bytes) -> QSize:
    """Without decoding the image. It is empty if there is none."""
    buffer = QBuffer()
    buffer.setData(content)
    reader = QImageReader(buffer)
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
