"""The pane beside a sheet that holds the rating's panel, and folds to one button."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import tr
from desktop_app.core.forms.fields import Number, Rank, Rows, Section
from desktop_app.ui import settings, theme
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.folding import least_width
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.panes import Pane, row, scrolling
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot

if TYPE_CHECKING:
    from desktop_app.core.rating.appraisal import Worth
    from desktop_app.ui.rating.panel import RatingPanel

Part = TypeVar("Part")

LOAD_AFTER = 20  # ms from the first paint, which must not wait for the forecasts' modules
_WIDTH = 292
_FOLDED = "rating_folded"


class RatingPane(Pane):
    changed = Signal()  # `one_more` may be new
    toggled = Signal()

    def __init__(self, campaign: Campaign, beside: QWidget) -> None:
        """It also folds by itself, for as long as `beside` would be short of room."""
        super().__init__()
        self._beside = beside
        self._is_cramped = self._is_forced = False
        self._fit_later = single_shot(self, self._fit)
        beside.installEventFilter(self)
        self._campaign = campaign
        self._id: str | None = None
        self._is_closed: bool = settings.read(_FOLDED, False)
        self.panel: RatingPanel | None = None
        self._title, self.fold = Heading(), icon_button("chevron-right", "", self._toggle)
        self._top = row(self._title, self.fold)
        self._top.setStretch(0, 1)
        self.body.setSpacing(0)
        self.body.addLayout(self._top)
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self._load = single_shot(self, self.load, LOAD_AFTER)
        self._lay_out()

    @property
    def is_folded(self) -> bool:
        return self._is_closed or (self._is_cramped and not self._is_forced)

    @property
    def is_open(self) -> bool:
        return self.panel is not None and not self.is_folded

    @property
    def one_more(self) -> dict[str, Worth]:
        return self.panel.one_more if self.panel and self.is_open else {}

    def show_character(self, character_id: str | None, name: str) -> None:
        self._id = character_id
        self._title.setText(tr("How {name} fights", name=name))
        if self.panel:
            self.panel.show_character(character_id)

    def load(self) -> None:
        from desktop_app.ui.rating.panel import RatingPanel

        if self.panel is None and not self.is_folded:
            self.panel = RatingPanel(self._campaign)
            self.panel.setContentsMargins(11, 0, 11, 8)
            self.panel.changed.connect(self.changed)
            self._area = scrolling(self.panel)
            self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.body.addWidget(self._area, 1)
            self.panel.show_character(self._id)
            self.changed.emit()

    def sizeHint(self) -> QSize:
        return super().sizeHint() if self.is_folded else QSize(theme.px(_WIDTH), theme.px(100))

    def minimumSizeHint(self) -> QSize:
        is_whole = self.is_folded or self._is_forced
        return self.sizeHint() if is_whole else QSize(self.fold.sizeHint().width(), theme.px(100))

    def eventFilter(self, _beside: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_later.start()
        return False

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_later.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.panel is None and not self.is_folded and not self._load.isActive():
            self._load.start()

    def _toggle(self) -> None:
        self._is_closed = not self.is_folded
        self._is_forced = self._is_cramped and not self._is_closed
        self.fold.setFocus()  # or hiding the panel would send it anywhere
        settings.write(_FOLDED, self._is_closed)
        self._turn()

    def _fit(self) -> None:
        if self.isVisible() and self._beside.isVisible():
            was_folded, spare = self.is_folded, self._beside.width() - least_width(self._beside)
            self._is_cramped = self.width() + spare < theme.px(_WIDTH)
            if self.is_folded != was_folded:
                self._turn()

    def _turn(self) -> None:
        self.load()
        self._lay_out()
        self.changed.emit()
        self.toggled.emit()

    def _lay_out(self) -> None:
        folded = self.is_folded
        name = tr("Show how this character fights") if folded else tr("Fold this panel")
        self.fold.setIcon(theme.icon("gauge", "accent") if folded else theme.icon("chevron-right", "dim"))
        self.fold.setAccessibleName(name)
        self.fold.setToolTip(tooltip(name))
        self._title.setVisible(not folded)
        self.body.setContentsMargins(1, 5, 1, 2)
        self._top.setContentsMargins(1 if folded else 11, 0, 1 if folded else 4, 0)
        if self.panel:
            self._area.setVisible(not folded)
        self.updateGeometry()


def with_gains(parts: Iterable[Part], gains: Mapping[str, str]) -> tuple[Part, ...]:
    """A form whose figures say what one more adds. Every rank keeps room for that, so that none moves."""

    def marked(part: Part) -> Part:
        match part:
            case Section():
                return part._replace(entries=with_gains(part.entries, gains))
            case Rows():
                return replace(part, value=tuple(with_gains(line, gains) for line in part.value))
            case Rank():
                return replace(part, gain=gains.get(part.key, ""))
            case Number() if part.key in gains:
                return replace(part, gain=gains[part.key])
        return part

    return tuple(map(marked, parts))
