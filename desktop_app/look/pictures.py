"""Portraits, from their stored form to an image."""

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageReader


def picture(encoded: str) -> QImage:
    """The image in this base64, turned as its camera says. It is null if there is none."""
    content = QBuffer()
    content.setData(QByteArray.fromBase64(encoded.encode()))
    reader = QImageReader(content)
    reader.setAutoTransform(True)
    return reader.read() if encoded else QImage()


def face(image: QImage, dots: int) -> QImage:
    """The square near the top of the image, where a face usually is."""
    if image.isNull():
        return image
    side = min(image.width(), image.height())
    square = image.copy((image.width() - side) // 2, (image.height() - side) // 5, side, side)
    return square.scaled(dots, dots, mode=Qt.TransformationMode.SmoothTransformation)
