"""Figures to raise, each with what it does, costs and adds. Those that don't suit the hero are folded."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label, labelled, render, tr
from desktop_app.core.creation.shelves import Offer
from desktop_app.core.forms.fields import Number, Rank
from desktop_app.ui.creation.fold import Fold
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import Aside, Caption, Content, Stepper
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import column

_NAMED_IN_A_FOLD = 5


def figure_table() -> CellTable:
    """Name, figure, words and price; then what one more adds, or a cross."""
    table = CellTable()
    table.wide_column, table.usual_widths = 2, {0: 150, 1: 126, 3: 62, 4: 34}
    return table


def figure_cell(field: Rank | Number) -> Content:
    if isinstance(field, Rank):
        return field
    return Stepper(**{one.name: getattr(field, one.name) for one in fields(field)})


class ShelfView(QWidget):
    """No line moves while the shelf is on show, so that the next click lands where it is aimed."""

    edited = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._note = Heading(), RichLabel("", "small", "dim")
        self._offers: Sequence[Offer] = ()
        self._gains: Mapping[str, str] = {}
        self._folded: dict[str, str] = {}  # by path; "" for those in front
        self._order: dict[str, int] = {}  # what had points when the shelf came on show is first
        lines = column(spacing=1)
        self.parts = KeyedWidgets[tuple[str, type], QWidget](lines)
        self.setLayout(column(self._heading, self._note, lines, spacing=2))

    def start_afresh(self) -> None:
        self._folded.clear()
        self._order.clear()
        for part in self.parts.values():
            if isinstance(part, Fold):
                part.is_open = False

    def show_shelf(
        self, title: Label, note: Label, offers: Sequence[Offer], gains: Mapping[str, str]
    ) -> None:
        self._heading.setText(render(title))
        self._note.show_or_hide(note)
        self._offers, self._gains = offers, gains
        self._draw()

    def show_gains(self, gains: Mapping[str, str]) -> None:
        self._gains = gains
        if self._order:  # or else the offers are those of the last hero
            self._draw()

    def _place(self, offer: Offer) -> str:
        before = self._folded.get(offer.field.key)
        fold = self.parts.get((before, Fold)) if before else None
        if before is None or (before and not (isinstance(fold, Fold) and fold.is_open)):
            self._folded[offer.field.key] = "" if offer.is_started else render(offer.fold)
        return self._folded[offer.field.key]

    def _draw(self) -> None:
        groups: dict[str, list[Offer]] = {"": []}
        is_a_choice = any(one.fold for one in self._offers)
        for offer in sorted(self._offers, key=lambda one: is_a_choice and not one.is_started):
            self._order.setdefault(offer.field.key, len(self._order))
        for offer in sorted(self._offers, key=lambda one: self._order[one.field.key]):
            groups.setdefault(self._place(offer), []).append(offer)
        with self.parts.refreshing():
            for reason, offers in groups.items():
                if reason:
                    fold = self.parts.keep((reason, Fold), self._make_fold)
                    fold.show_words(_fold_words(offers, reason))
                if offers and (not reason or fold.is_open):
                    table = self.parts.keep((reason, CellTable), self._make_table)
                    table.setAccessibleName(reason or self._heading.text())
                    table.show_lines((), tuple(map(partial(_line, self._gains), offers)))

    def _make_fold(self) -> Fold:
        fold = Fold()
        fold.clicked.connect(self._draw)
        return fold

    def _make_table(self) -> CellTable:
        table = figure_table()
        table.edited.connect(self.edited)
        return table


def _fold_words(offers: Sequence[Offer], reason: str) -> str:
    if len(offers) > _NAMED_IN_A_FOLD:
        return tr("%n more {reason}", "", len(offers), reason=reason)
    return str(labelled(render(tuple(one.field.label for one in offers)), reason))


def _line(gains: Mapping[str, str], offer: Offer) -> tuple[Content, ...]:
    field = offer.field
    note = field.note if isinstance(field, Number) else ""
    return (
        Caption(
            field.label,
            hint=field.hint,
            topic=field.topic,
            role="strong" if offer.is_started and isinstance(field, Rank) else "body",
        ),
        figure_cell(field),
        Aside(f"{note} · {offer.words}" if note else offer.words),
        Aside(offer.price),
        Aside(gains.get(field.key, ""), "good", "strong"),
    )
