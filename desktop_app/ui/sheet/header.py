"""The top of a sheet: who this is, how hurt, its stats and its live totals."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import tr
from desktop_app.core.forms.fields import Field, Text
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.ui.forms.field_row import editor_for
from desktop_app.ui.forms.typed import NameEditor, NumberEditor
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.rest import RestButton
from desktop_app.ui.sheet.portrait import Portrait
from desktop_app.ui.sheet.sections import ROLE_NAMES
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.breakdown import TILE_HEIGHT, FigureTile
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.labels import Badge, TextLabel
from desktop_app.ui.widgets.painting import CENTRE, RIGHT
from desktop_app.ui.widgets.panes import FlowLayout, Pane, column, discard, flowing, holding, row

_ROOM_FOR_THE_NAME = 310


class StatTile(Pane):
    pointed = Signal(object)

    def __init__(self, field: Field) -> None:
        super().__init__(kind="well")
        self.editor = editor_for(field)
        if isinstance(self.editor, NumberEditor):
            self.editor.as_tile()
        self.editor.installEventFilter(self)
        self._label = TextLabel(field.label, "small", "dim")
        self._label.setAlignment(CENTRE)
        self.body.setContentsMargins(7, 4, 7, 3)
        self.body.setSpacing(0)
        self.body.addWidget(self._label)
        self.body.addWidget(self.editor, alignment=CENTRE)
        self._gain = TextLabel("", "label", "good")  # over a corner, so that the tile keeps its size
        self._gain.setParent(self)
        self._gain.setAlignment(RIGHT)
        self._gain.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_field(self, field: Field) -> None:
        self._label.setText(str(field.label))
        self.editor.show_field(field)
        self._gain.setText(field.gain or "")

    def resizeEvent(self, _event: QResizeEvent) -> None:
        height = self._gain.sizeHint().height()
        self._gain.setGeometry(0, self.height() - height, self.width() - 4, height)

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(0, px(TILE_HEIGHT)))

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.editor.setFocus(Qt.FocusReason.MouseFocusReason)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter):
            self.pointed.emit(self.editor.field)
        return False


class SheetHeader(Pane):
    edited = Signal(str, object)
    pointed = Signal(object)
    rested = Signal(int)
    rebuilt = Signal()  # it has new tiles

    def __init__(self) -> None:
        super().__init__()
        self.portrait = Portrait()
        self.portrait.chosen.connect(lambda picture: self.edited.emit("portrait", picture))
        self.name = NameEditor(tr("Name"))
        self.name.setMinimumWidth(120)
        self.name.edited.connect(self.edited)
        self.gauge, self._dead = WoundGauge(), Badge(tr("dead"), tone=Tone.ALERT)
        self.rest = RestButton(tr("Rest"), "quiet")
        self.rest.chosen.connect(self.rested)
        self.stats: dict[str, StatTile] = {}
        self.totals: list[FigureTile] = []
        self._about = TextLabel("", "small", "dim")
        self._stats_row, self._totals_row = FlowLayout(), FlowLayout()
        state = row(self.gauge, self._dead, self.rest, None)
        for line in (state, about := row(self._about)):
            line.setContentsMargins(5, 0, 0, 0)
        line = row(self.portrait, spacing=10)
        line.addLayout(column(self.name, about, state, spacing=0), 1)
        self._stats_holder = holding(self._stats_row)
        tiles = flowing(self._stats_holder, holding(self._totals_row), spacing=10)
        who, figures = holding(line), holding(tiles)
        parts = FoldingRow(
            who,
            figures,
            wants=lambda part: px(_ROOM_FOR_THE_NAME) if part is who else part.sizeHint().width(),
            spacing=4,
        )
        parts.box.setStretch(0, 1)
        parts.box.setAlignment(figures, Qt.AlignmentFlag.AlignVCenter)
        self.body.setContentsMargins(10, 5, 12, 4)
        self.body.addWidget(parts)

    def show_sheet(self, game: Game, sheet: Character, rules: HouseRules, stats: Sequence[Field]) -> None:
        self.portrait.show_portrait(sheet.face)
        self.name.show_field(Text("name", tr("Name"), sheet.name))
        self._about.setText(
            " · ".join((game.title, sheet.player or str(ROLE_NAMES[sheet.role]), *sheet.tags))
        )
        self.gauge.show_wounds(sheet.wounds, game.combat.vitality(sheet, rules))
        self._dead.setVisible(sheet.dead)
        self.rest.setVisible(not sheet.dead)
        totals = game.sheets.totals(sheet, rules)
        if list(self.stats) != [field.key for field in stats] or len(self.totals) != len(totals):
            for tile in (*self.stats.values(), *self.totals):
                discard(tile)
            self.stats = {field.key: self._stat_tile(field) for field in stats}
            self.totals = [FigureTile(figure) for figure in totals]
            for total in self.totals:
                self._totals_row.addWidget(total)
                total.show()
            self._stats_holder.setVisible(bool(stats))
            self.rebuilt.emit()
        for field in stats:
            self.stats[field.key].show_field(field)
        for total, figure in zip(self.totals, totals, strict=True):
            total.show_figure(figure)

    def commit(self) -> None:
        for editor in (self.name, *(tile.editor for tile in self.stats.values())):
            editor.commit()

    def _stat_tile(self, field: Field) -> StatTile:
        tile = StatTile(field)
        tile.editor.edited.connect(self.edited)
        tile.pointed.connect(self.pointed)
        self._stats_row.addWidget(tile)
        tile.show()
        return tile
