"""The foot of a sheet: what the field under the mouse does, any warning, and what is left to spend."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase, render, tr
from desktop_app.core.creation.limits import past_limits, purse_left
from desktop_app.core.forms.fields import Field, Gear, Number, Rank
from desktop_app.core.game import Game
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.guide import changed_totals
from desktop_app.ui.theme import metrics, px
from desktop_app.ui.widgets.labels import RichLabel, TextLabel, topic_link
from desktop_app.ui.widgets.panes import Pane, row
from desktop_app.ui.widgets.rich import Markup

_MOST_CHANGES = 4


def next_step(game: Game, sheet: Character, rules: HouseRules, field: Field) -> Label:
    """What one more would change and cost, found by trying it on a copy."""
    if isinstance(field, Rank) and field.value >= (field.top if field.cap is None else field.cap):
        return field.cap_reason
    if not isinstance(field, Rank | Number) or field.value is None or field.key.startswith("awards."):
        return ""
    try:
        raised, _ = game.sheets.edit(sheet, field.key, field.value + 1)
    except Refusal:
        return ""
    changes: list[Label] = []
    for figures in (_totals, _gear_totals):
        changes = changes or changed_totals(figures(game, sheet, rules), figures(game, raised, rules))
    del changes[_MOST_CHANGES:]
    if price := game.sheets.cost(raised, rules).value - game.sheets.cost(sheet, rules).value:
        changes.append(phrase("costs %n point(s)", "", price))
    return phrase("At {value}: {changes}.", value=field.value + 1, changes=tuple(changes)) if changes else ""


def _totals(game: Game, sheet: Character, rules: HouseRules) -> dict[str, Figure]:
    return {str(figure.label): figure for figure in game.sheets.totals(sheet, rules)}


def _gear_totals(game: Game, sheet: Character, rules: HouseRules) -> dict[str, Figure]:
    sections = game.sheets.form(sheet, rules).sections
    return {
        f"{cell.label} ({item.label})": cell
        for section in sections
        for gear in section.entries
        if isinstance(gear, Gear) and gear.many
        for item, cells in zip(gear.value, gear.totals, strict=False)
        for cell in cells
        if isinstance(cell, Figure)
    }


class _Advice(RichLabel):
    """A label at least two lines tall, so that the sheet does not jump as the mouse crosses it."""

    def heightForWidth(self, width: int) -> int:
        return max(super().heightForWidth(width), 2 * metrics("small").lineSpacing() + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), 2 * metrics("small").lineSpacing() + 2)


class SheetFooter(Pane):
    def __init__(self) -> None:
        super().__init__()
        self.advice, self.warnings = _Advice("", "small"), RichLabel("", "small", "alert")
        self.points, self._points_name = RichLabel("", "figure"), TextLabel("", "small", "dim")
        self.coins, self._coins_name = RichLabel("", "figure"), TextLabel("", "small", "dim")
        self.points.setWordWrap(False)
        self.coins.setWordWrap(False)
        line = row(spacing=8)
        line.addWidget(self.advice, 1)
        for label in (self._coins_name, self.coins, self._points_name, self.points):
            line.addWidget(label)
        self.body.setContentsMargins(12, 3, 14, 3)
        self.body.setSpacing(1)
        self.body.addWidget(self.warnings)
        self.body.addLayout(line)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_sheet(
        self, game: Game, sheet: Character, rules: HouseRules, *, with_warnings: bool = True
    ) -> None:
        points = points_left(game, sheet, rules) or Figure(
            phrase("Points spent"), game.sheets.cost(sheet, rules)
        )
        warnings = (*(game.warnings(sheet, rules) if with_warnings else ()), *past_limits(game, sheet, rules))
        coins = purse_left(game, sheet, rules)
        for name, label, figure in (
            (self._coins_name, self.coins, coins),
            (self._points_name, self.points, points),
        ):
            name.setVisible(bool(figure))
            label.setVisible(bool(figure))
            if figure:
                name.setText(str(figure.label))
                label.show_label(figure)
                label.setAccessibleName(f"{figure.label} {figure}")
        self.warnings.show_label("  ".join(dict.fromkeys(map(render, warnings))))
        self.warnings.setVisible(bool(warnings))

    def show_field(self, field: Field | None, step: Label = "", worth: Label = "") -> None:
        def write(markup: Markup) -> str:
            if field is None or not (field.hint or field.why_not or step or worth):
                return markup.html(
                    tr("Point at a skill to see what it does. Click its name to read its rule.")
                )
            name = topic_link(field.topic, f"<b>{markup.html(field.label)}</b>")
            return f"{name}&nbsp; " + " ".join(map(markup.html, (field.why_not or field.hint, step, worth)))

        self.advice.show_html(write)
