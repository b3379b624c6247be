"""A fighter's figures term by term, for those who have no mouse to hover with."""

from PySide6.QtWidgets import QWidget

from desktop_app.core.base.scores import ORIGIN_NAMES, Origin
from desktop_app.core.base.text import phrase, signed
from desktop_app.core.forms.blocks import Grid, Paragraph
from desktop_app.core.forms.fields import Entry, Order, Section
from desktop_app.ui.encounter.board.row import FighterRow
from desktop_app.ui.forms.dialog import FormPopup


def explain(row: FighterRow) -> QWidget:
    chips = [chip for field in row.fields if isinstance(field, Order) for chip in field.chips.values()]
    entries: list[Entry | Section] = []
    for figure in (*chips, *row.figures.figures):
        terms = tuple(
            (
                term.label,
                "" if term.origin == Origin.SOURCE else ORIGIN_NAMES[term.origin],
                signed(term.amount),
            )
            for term in figure.score.terms
        )
        entries.append(
            Section(phrase("{place}: {message}", place=figure.label, message=str(figure)), (Grid((), terms),))
        )
    entries += [Paragraph(badge.hint, badge.label, aside=True) for badge in row.identity.badges]
    popup = FormPopup(row.identity, lambda _key, _value: None)
    popup.form.show_entries(entries or [Paragraph(row.identity.accessibleName())])
    popup.pop_up()
    return popup
