"""A character's portrait: scaled down once, and kept in the sheet."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QImageReader,
    QPainter,
    QPainterPath,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QSizePolicy

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import OPEN_CAMPAIGNS
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.sheets.emblems import emblem_of
from desktop_app.look.icons import paint_icon
from desktop_app.look.pictures import face, picture
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.files import FileDialog
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.painting import paint_box
from desktop_app.ui.widgets.panes import below

LONGEST_SIDE = 400  # 34 mm at 300 dots an inch
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_NO_PICTURE = phrase("This is not a picture that can be read, such as a PNG or a JPEG.")
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def read_portrait(path: Path) -> str:
    if path in OPEN_CAMPAIGNS:
        raise Refusal(_NO_PICTURE, path.name)
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size, depth = reader.size(), max(32, QImage.toPixelFormat(reader.imageFormat()).bitsPerPixel())
    if max(size.width(), size.height()) > 4 * LONGEST_SIDE:
        # A camera's JPEG is then never unpacked at its full size.
        reader.setScaledSize(
            size.scaled(4 * LONGEST_SIDE, 4 * LONGEST_SIDE, _KEEP_SHAPE).expandedTo(QSize(1, 1))
        )
    image = reader.read()
    if image.isNull():
        if size.width() * size.height() * depth // 8 > reader.allocationLimit() << 20:
            too_large = phrase(
                "This picture is too large: {width} × {height} pixels. Scale it down first.",
                width=size.width(),
                height=size.height(),
            )
            raise Refusal(too_large, path.name)
        raise Refusal(_NO_PICTURE, path.name)
    return encode_portrait(image)


def encode_portrait(image: QImage) -> str:
    if max(image.width(), image.height()) > LONGEST_SIDE:
        size = image.size().scaled(LONGEST_SIDE, LONGEST_SIDE, _KEEP_SHAPE).expandedTo(QSize(1, 1))
        image = image.scaled(size, mode=_SMOOTH)
    # Drawn afresh, it loses the camera's notes. On white, it prints as it shows.
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    flat.save(buffer, "JPEG", 88)  # type: ignore[call-overload]
    return bytes(buffer.data().toBase64().data()).decode()


def _copied_image() -> QImage:
    """Qt's own reading of the clipboard ignores which way up a photo is."""
    clipboard = QGuiApplication.clipboard()
    content = clipboard.mimeData()
    if content and content.hasFormat("image/jpeg"):
        return picture(bytes(content.data("image/jpeg").toBase64().data()).decode())
    return clipboard.image()


class Portrait(QAbstractButton):
    chosen = Signal(str)  # the picture in base64, or "" for none

    def __init__(self) -> None:
        super().__init__()
        self._encoded, self._image = "", QImage()
        self.setAccessibleName(tr("Portrait"))
        self.setToolTip(tr("Click to choose a portrait, or drop a picture here"))
        self.setAcceptDrops(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._offer)

    def show_portrait(self, encoded: str) -> None:
        if encoded != self._encoded:
            self._encoded = encoded
            self._image = picture(encoded)
            self.update()

    def take_file(self, path: str) -> None:
        with refusals_shown(self):
            self.chosen.emit(read_portrait(Path(path)))

    def sizeHint(self) -> QSize:
        return QSize(px(72), px(72))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), colour("well"), radius=8)
            if self._image.isNull():
                emblem = emblem_of(self._encoded)
                name, ink = (emblem.icon, emblem.ink) if emblem else ("swords", "accent")
                name = "image-plus" if self.underMouse() or self.hasFocus() else name
                inside = self.rect().adjusted(px(15), px(15), -px(15), -px(15))
                paint_icon(painter, QRectF(inside), name, colour(ink))
            else:
                self._paint_picture(painter)
            border = colour("accent" if self.hasFocus() else "line")
            paint_box(painter, self.rect(), None, border, 8, 2 if self.hasFocus() else 1)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].toLocalFile().lower().endswith(_SUFFIXES):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.take_file(event.mimeData().urls()[0].toLocalFile())

    def _paint_picture(self, painter: QPainter) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 8, 8)
        painter.save()
        painter.setClipPath(outline)
        painter.drawImage(self.rect(), face(self._image, round(self.width() * self.devicePixelRatio())))
        painter.restore()

    def _offer(self) -> None:
        menu, copied = popup_menu(self), _copied_image()
        menu.addAction(tr("Choose a picture…"), self._browse)
        paste = menu.addAction(tr("Paste a picture"), lambda: self.chosen.emit(encode_portrait(copied)))
        paste.setEnabled(not copied.isNull())
        menu.addAction(tr("Remove the portrait"), lambda: self.chosen.emit("")).setEnabled(
            bool(self._encoded) and not emblem_of(self._encoded)
        )
        menu.popup(below(self))

    def _browse(self) -> None:
        kinds = tr("Pictures ({pattern})", pattern=" ".join(f"*{suffix}" for suffix in _SUFFIXES))
        dialog = FileDialog(self, tr("Portrait"), Path.home(), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.take_file)
        dialog.open()
