"""The step that gives a hero a name, a face and a story."""

from random import Random

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.creation.newcomers import drawn_names
from desktop_app.core.forms.fields import Text
from desktop_app.core.sheets.emblems import COLOURS, EMBLEMS, Emblem, emblem_of
from desktop_app.look.icons import paint_icon
from desktop_app.ui.creation.step import Step
from desktop_app.ui.forms.typed import ProseEditor, TextEditor
from desktop_app.ui.sheet.portrait import Portrait
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import grid_step
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.painting import paint_box
from desktop_app.ui.widgets.panes import column, flowing, holding, row
from desktop_app.ui.widgets.rich import tooltip

QUESTIONS = (
    phrase("Where do you come from?"),
    phrase("Why did you leave?"),
    phrase("Who or what would you die for?"),
)
_NAMES_ON_OFFER, _CELL = 5, 36
_NAME, _STORY = phrase("Name"), phrase("Story")


class Swatches(QWidget):
    """Icons or colours that wrap like words. It is one stop for Tab, and the arrows choose."""

    chosen = Signal(str)

    def __init__(self, name: str, labels: dict[str, Label]) -> None:
        super().__init__()
        self._labels, self._keys, self.current = labels, list(labels), ""
        self._looks: list[tuple[str, Ink]] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_swatches(self, looks: list[tuple[str, Ink]], current: str) -> None:
        """Each is an icon and its ink. With no icon, it is a disc."""
        self._looks, self.current = looks, current
        self.setAccessibleDescription(str(self._labels.get(current, "")))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(_CELL) * 4, px(_CELL))

    def heightForWidth(self, width: int) -> int:
        return -(-len(self._keys) // _across(width)) * px(_CELL)

    def area_of(self, key: str) -> QRectF:
        line, place = divmod(self._keys.index(key), _across(self.width()))
        return QRectF(place * px(_CELL), line * px(_CELL), px(_CELL), px(_CELL))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for key, (icon, ink) in zip(self._keys, self._looks, strict=False):
                area = self.area_of(key).adjusted(1, 1, -1, -1)
                if key == self.current or (self.hasFocus() and not self.current and key == self._keys[0]):
                    paint_box(painter, area, colour("well"), colour(ink), 7, 3 if self.hasFocus() else 1)
                inside = area.adjusted(px(6), px(6), -px(6), -px(6))
                if icon:
                    paint_icon(painter, inside, icon, colour(ink))
                else:
                    paint_box(painter, inside, colour(ink), radius=inside.width() / 2)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setToolTip(tooltip(self._labels.get(self._key_at(event), "")))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if key := self._key_at(event):
            self.chosen.emit(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (step := grid_step(event, _across(self.width()))):
            event.ignore()
            return
        wanted = self._keys.index(self.current) + step if self.current else 0
        if 0 <= wanted < len(self._keys):
            self.chosen.emit(self._keys[wanted])

    def _key_at(self, event: QMouseEvent) -> str:
        return next((key for key in self._keys if self.area_of(key).contains(event.position())), "")


def _across(width: int) -> int:
    return max(1, width // px(_CELL))


class _Story(ProseEditor):
    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(0, px(150)))


class FaceStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._names: list[str] = []
        self._drawn_for = ""
        self.name = TextEditor(Text("name", _NAME, ""))
        self.name.edited.connect(lambda key, name: self.edit(key, name, _NAME))
        self.offers = [button("", lambda at=at: self._take_name(at)) for at in range(_NAMES_ON_OFFER)]  # type: ignore[misc]
        self.draw = button(tr("Other names"), self._offer_others, icon="dices", kind="quiet")
        self.colours = Swatches(tr("Colour"), {key: label for key, (label, _) in COLOURS.items()})
        self.icons = Swatches(tr("Emblem"), dict(EMBLEMS))
        self.colours.chosen.connect(lambda key: self._set_emblem(self._emblem._replace(colour=key)))
        self.icons.chosen.connect(lambda key: self._set_emblem(self._emblem._replace(icon=key)))
        self.portrait = Portrait()
        self.portrait.chosen.connect(lambda picture: self.edit("portrait", picture, phrase("Portrait")))
        self._about_portrait = RichLabel("", "small", "dim")
        self._about_portrait.setFixedWidth(px(96))
        self.questions = [
            button(one, lambda one=one: self._ask(one), icon="message-circle")  # type: ignore[misc]
            for one in QUESTIONS
        ]
        self.story = _Story(Text("notes", _STORY, "", True))
        self.story.edited.connect(lambda key, text: self.edit(key, text, _STORY, merge=key))
        face = row(column(self.colours, self.icons, None, spacing=2), spacing=12)
        face.addLayout(column(self.portrait, self._about_portrait, None, spacing=3))
        face.setStretch(0, 1)
        self.setLayout(
            column(
                column(Heading(_NAME), self.name, holding(flowing(*self.offers, self.draw))),
                column(Heading(tr("Face")), face),
                column(Heading(_STORY), holding(flowing(*self.questions)), self.story),
                None,
                spacing=14,
            )
        )

    def refresh(self) -> None:
        sheet, emblem = self.hero.sheet, self._emblem
        self.name.show_field(Text("name", _NAME, sheet.name))
        hint = phrase("A line or two is enough. Click a question to start. The other players may read this.")
        self.story.show_field(Text("notes", _STORY, sheet.notes, True, hint=hint))
        self.colours.show_swatches([("", ink) for _, ink in COLOURS.values()], sheet.emblem and emblem.colour)
        self.icons.show_swatches([(icon, emblem.ink) for icon in EMBLEMS], sheet.emblem and emblem.icon)
        self.portrait.show_portrait(sheet.face)
        self._about_portrait.show_label(
            tr("The picture shows in place of the emblem.")
            if sheet.portrait
            else tr("Or click for a picture.")
        )
        if self._drawn_for != self.hero.id:
            self._drawn_for = self.hero.id
            taken = {entry.name for entry in self.campaign.party.heroes(sheet.system)}
            self._names = drawn_names(self.hero.game, taken, Random())
            self._show_names()

    @property
    def _emblem(self) -> Emblem:
        return emblem_of(self.hero.sheet.emblem) or Emblem("sword")

    def _set_emblem(self, emblem: Emblem) -> None:
        self.edit("emblem", str(emblem), phrase("Emblem"), merge="emblem")

    def _show_names(self) -> None:
        for offer, name in zip(self.offers, self._names, strict=False):
            offer.setText(name)

    def _offer_others(self) -> None:
        self._names = self._names[_NAMES_ON_OFFER:] + self._names[:_NAMES_ON_OFFER]
        self._show_names()

    def _take_name(self, place: int) -> None:
        self.name.forget_typing()
        self.edit("name", self._names[place], _NAME)

    def _ask(self, question: Label) -> None:
        """Write the question in the story, unless it is there, and wait for the answer after it."""
        self.story.setFocus()
        self.story.moveCursor(QTextCursor.MoveOperation.Start)
        if self.story.find(str(question).replace("\u00a0", " ")):
            self.story.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
        else:
            self.story.moveCursor(QTextCursor.MoveOperation.End)
            is_on_a_new_line = self.story.textCursor().atBlockStart()
            self.story.insertPlainText(f"{question} " if is_on_a_new_line else f"\n{question} ")
