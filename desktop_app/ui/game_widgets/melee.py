"""The picture of who fights whom, for the GM's panel and for the players' screen."""

from collections.abc import Mapping

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import phrase, render
from desktop_app.core.play.melee import Arrow, Melee, summed_up
from desktop_app.core.play.melee_layout import LEAST_ZOOM, best_layout
from desktop_app.ui.game_widgets.melee_painting import LARGE, SMALL, Figurine, arrow_line, paint_arrow
from desktop_app.ui.theme import Ink, theme

_GLIDE = 350  # ms for tokens to reach their new places
_MOST_ZOOM = 1.5
_MOST_SPREAD = 1.8, 1.25  # of a cell's width and height, where there is room to spare


class MeleeView(QWidget):
    """`large` is read from afar, and shrinks to fit. The small one shrinks little, and then scrolls."""

    def __init__(self, *, large: bool) -> None:
        super().__init__()
        self.melee = Melee()
        self._large, self._ground = large, "ground" if large else "pane"
        self._inks: Mapping[str, Ink] = {}
        self._sizes, self._room = SMALL, 0.0
        self._from: dict[str, QPointF] = {}
        self._to: dict[str, QPointF] = {}
        self._laid_out: object = None
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._repaint)
        theme().changed.connect(self._lay_out)

    def show_melee(self, melee: Melee, inks: Mapping[str, Ink]) -> None:
        """`inks` are by side."""
        told = {key for arrow in melee.arrows if arrow.kind != "plain" for key in arrow[:2]}
        melee = summed_up(melee, told)
        if (melee, inks) != (self.melee, self._inks):
            self.melee, self._inks = melee, inks
            names = {one.id: one.name for one in melee.members}
            aims = (
                phrase("{name} attacks {target}", name=names[one], target=names[other])
                for one, other, _ in melee.arrows
            )
            self.setAccessibleDescription(render(tuple(aims)))
            self._lay_out(glide=self._large and self.isVisible())

    def figurines(self) -> dict[str, Figurine]:
        share = self._glide.currentValue() if self._from else 1
        placed = {}
        for member in self.melee.members:
            goal = self._to[member.id]
            centre = goal + (self._from.get(member.id, goal) - goal) * (1 - share)
            placed[member.id] = Figurine(member, centre, self._room, self._sizes, self._inks[member.side])
        return placed

    def arrow_ink(self, arrow: Arrow, source: Figurine) -> tuple[Ink, float]:
        """Its colour and opacity."""
        return ("dim", 0.55) if arrow.kind == "plain" else (source.ink, 1)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, _event: QPaintEvent) -> None:
        placed, aims = self.figurines(), {arrow[:2] for arrow in self.melee.arrows}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for arrow in sorted(self.melee.arrows, key=lambda arrow: arrow.kind != "plain"):
                source, target = placed[arrow.source], placed[arrow.target]
                line = arrow_line(source, target, answered=(arrow.target, arrow.source) in aims)
                ink, opacity = self.arrow_ink(arrow, source)
                painter.setOpacity(opacity if target.member.standing or arrow.kind != "plain" else 0.3)
                stroke = self._sizes.stroke * {"plain": 1, "miss": 1.6, "hit": 2.4}[arrow.kind]
                paint_arrow(painter, line, ink, stroke, dashed=arrow.kind == "miss")
            painter.setOpacity(1)
            for figurine in placed.values():
                figurine.paint(painter, self._ground)
            for figurine in placed.values():
                figurine.paint_wounds(painter)

    def _repaint(self) -> None:
        self.update()

    def _lay_out(self, *, glide: bool = False) -> None:
        self.update()
        page = self.parentWidget()
        width = max(1, self.width())
        height = max(1, page.height() if page and not self._large else self.height())
        full = LARGE.times(min(width / 1310, height / 540)) if self._large else SMALL.times(theme().scale)
        wanted = (
            [one.id for one in self.melee.members],
            set(self.melee.links()),
            width,
            self.height(),
            height,
            full,
        )
        if wanted == self._laid_out:
            return
        self._laid_out = wanted
        headroom = full.token * 0.3 * self._large  # for the wounds that are written over a token
        height -= round(headroom)
        layout = best_layout(
            self.melee, width / full.cell_width, height / full.cell_height, scrolls=not self._large
        )
        zoom = min(width / layout.columns / full.cell_width, height / layout.rows / full.cell_height)
        sizes = full.times(min(zoom, _MOST_ZOOM) if self._large else max(LEAST_ZOOM, min(zoom, 1.3)))
        if not self._large:
            sizes = sizes._replace(name=max(sizes.name, full.name))
        across = min(width / layout.columns, sizes.cell_width * _MOST_SPREAD[0])
        down = max(sizes.cell_height, min(height / layout.rows, sizes.cell_height * _MOST_SPREAD[1]))
        left = (width - across * (layout.columns - 1)) / 2
        top = (
            headroom
            + max(0, height - down * layout.rows) / 2
            + (down - sizes.cell_height) / 2
            + sizes.token * 0.58
        )
        share = self._glide.currentValue() if self._from else 1
        now = {key: goal + (self._from.get(key, goal) - goal) * (1 - share) for key, goal in self._to.items()}
        self._to = {key: QPointF(left + x * across, top + y * down) for key, (x, y) in layout.places.items()}
        self._sizes, self._room, self._from = sizes, across * 0.96, now if glide else {}
        self._glide.stop()
        if self._from and self._from != self._to:
            self._glide.start()
        else:
            self._from = {}
        if not self._large:
            self.setMinimumHeight(int(sizes.cell_height * layout.rows))
