"""The "Dice and tools" window: a tool's form, filled from a character, beside its result and its odds."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import natural_key, phrase, tr
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.table import Table
from desktop_app.core.forms.blocks import Tiles
from desktop_app.core.forms.fields import Choice, Entry, Number, Option
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.forms.dice import DiceEditor
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.tool_use import ToolUse
from desktop_app.ui.game_widgets.odds import OddsView
from desktop_app.ui.game_window import GameWindow
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.folding import FoldingRow, UpDownPane
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, Pane, column, holding, row
from desktop_app.ui.widgets.rich import unmnemonic

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_MOST_DICE = 20


class Handful(Model):
    """Any handful of dice, for every game."""

    count: int
    sides: int
    modifier: int


def _form(values: dict[str, Any], _context: ToolContext) -> tuple[Entry, ...]:
    kinds = tuple(Option(sides, f"d{sides}") for sides in _SIDES)
    return (
        Number("count", phrase("Number of dice"), values.get("count", 1), 1, _MOST_DICE),
        Choice("sides", phrase("Die"), values.get("sides", 10), kinds),
        Number("modifier", phrase("Modifier"), values.get("modifier", 0), -999, 999, signed=True),
    )


def _run(handful: Handful, _context: ToolContext, table: Table) -> Outcome:
    faces = table.faces("", "roll", handful.sides, handful.count)
    score = total(
        *(Term(f"d{handful.sides}", face) for face in faces), Term(phrase("Modifier"), handful.modifier)
    )
    return Outcome({"faces": faces, "total": score.value}, (Tiles((Figure(phrase("Total"), score),)),))


PLAIN_DICE = Tool(
    id="plain_dice",
    label=phrase("Plain dice"),
    hint=phrase("Roll any dice, and add them up."),
    input=Handful,
    run=_run,
    form=_form,
)


class LazySheets(Mapping[str, Character]):
    """A game's sheets by id, each read when it is asked for: few tools look beyond the chosen one."""

    def __init__(self, campaign: Campaign, system: str) -> None:
        self._campaign, self._system = campaign, system

    @cached_property
    def _sheets(self) -> dict[str, Character]:
        return self._campaign.characters.read_all(self._system)[0]

    def __getitem__(self, character_id: str) -> Character:
        return self._sheets[character_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sheets)

    def __len__(self) -> int:
        return len(self._sheets)


class ToolsWindow(GameWindow):
    _context: ToolContext[Character, HouseRules]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign, tr("Dice and tools"))
        self.random = Random()
        self.character: str | None = None
        self.outcome: Outcome | None = None
        self._uses: list[ToolUse] = []
        self.characters = ChoiceEditor(Choice("character", tr("Character"), None, ()))
        self.characters.edited.connect(lambda _key, character: self.show_character(character))
        self.bar.row.addWidget(TextLabel(tr("Filled from"), ink="dim"))
        self.bar.row.addWidget(self.characters)
        work = FoldingRow(self._form_pane(), self._result_pane(), wants=lambda _pane: px(280))
        work.box.setStretch(0, 1)
        work.box.setStretch(1, 1)
        body = row(self._tools_pane(), work, spacing=GAP)
        self.set_body(body, 1160, 660)
        self.tools.setFocus()

    @property
    def use(self) -> ToolUse:
        return self._uses[max(0, self.tools.currentRow())]

    def show_character(self, character_id: str | None) -> None:
        """Fill the forms from this character, turning to its game."""
        entry = self.campaign.characters.entry(character_id) if character_id else None
        if entry and not entry.unreadable:
            self.show_game(entry.system)
        if self.system and character_id != self.character:
            self.commit()
            self.character, old = character_id, self._context
            self._read_sheets()
            for use in self._uses:
                use.change_sheet(old, self._context)
            self._show_tool()

    def start_game(self) -> None:
        self.character, self._uses = (
            None,
            [ToolUse(tool) for tool in (*self.game.tools, PLAIN_DICE) if tool.form],
        )
        self.tools.blockSignals(True)
        self.tools.clear()
        self.tools.addItems([str(use.tool.label) for use in self._uses])
        self.tools.setCurrentRow(0)
        self.tools.blockSignals(False)

    def concerns(self, report: Report) -> bool:
        return super().concerns(report) or bool(report.characters) or report.listing

    def commit(self) -> None:
        self.form.commit()

    def refresh(self) -> None:
        self._read_sheets()
        self._show_tool()

    def _read_sheets(self) -> None:
        characters = self.campaign.characters
        roster = [entry for entry in characters.listing(self.system) if not entry.unreadable]
        roster.sort(key=lambda entry: (entry.role != "player", natural_key(entry.name)))
        chosen, self.character, sheet = self.character, None, None
        if chosen and any(entry.id == chosen for entry in roster):
            with refusals_shown(self):
                self.character, sheet = chosen, characters.get(chosen)
        self._context = ToolContext(
            self.campaign.rules.get(self.system), sheet, LazySheets(self.campaign, self.system)
        )
        options = (Option(None, phrase("Nobody")), *(Option(entry.id, entry.name) for entry in roster))
        self.characters.show_field(Choice("character", tr("Character"), self.character, options))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.roll.isEnabled():
            self._roll()
        else:
            super().keyPressEvent(event)

    def _tools_pane(self) -> Pane:
        self.tools = QListWidget()
        self.tools.setAccessibleName(tr("Tools"))
        self.tools.setWordWrap(True)
        self.tools.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tools.currentRowChanged.connect(self._show_tool)
        pane = Pane(tr("Tools"))
        pane.body.addWidget(self.tools)
        pane.setFixedWidth(px(190))
        return pane

    def _form_pane(self) -> Pane:
        self._title, self._hint, self.form = RichLabel("", "title"), RichLabel("", ink="dim"), FormView()
        self.form.edited.connect(self._set)
        self.roll = button(
            tr("Roll", "verb"), self._roll, icon="dices", kind="primary", tip=tr("Enter", "key")
        )
        self.clear = button(tr("Clear the dice"), self._clear, kind="quiet")
        buttons = row(self.clear, None, self.roll)
        return UpDownPane(holding(column(self._title, self._hint, self.form, buttons, None, spacing=10)))

    def _result_pane(self) -> Pane:
        self.result, self.status, self.odds = FormView(), RichLabel("", ink="dim"), OddsView()
        self.accept = button("", self._accept, icon="check")
        parts = column(
            Heading(tr("Result")), self.status, self.result, row(self.accept, None), None, self.odds
        )
        return UpDownPane(holding(parts))

    def _show_tool(self) -> None:
        use = self.use
        self._title.show_label(use.tool.label)
        self._hint.show_label(use.tool.hint)
        self.form.show_entries(use.entries(self._context))
        odds, outcome, refusal = use.result(self._context)
        dice = [each.editor for each in self.form.rows().values() if isinstance(each.editor, DiceEditor)]
        faces = tuple(reply for reply in use.rolled.values() if isinstance(reply, int))
        if half_typed := any(editor.is_half_typed() for editor in dice):
            outcome, status = None, tr("Type the other dice, or clear them to have them rolled.")
        elif refusal:
            status = str(refusal)
        elif outcome is None:
            status = tr("Roll, or type the dice that were thrown.") if dice else tr("Ready to roll.")
        else:
            status = tr("Rolled: {faces}", faces=faces) if faces else ""
        self.outcome = outcome
        self.status.show_or_hide(status)
        self.result.show_entries(outcome.blocks if outcome else ())
        self.roll.setEnabled(not refusal and not half_typed and (outcome is None or bool(faces)))
        self.roll.setVisible(bool(dice) or self.roll.isEnabled())
        self.clear.setVisible(any(box.face() for editor in dice for box in editor.boxes))
        changes = outcome is not None and self.character and outcome.sheet not in (None, self._context.sheet)
        self.accept.setText(unmnemonic(outcome.sheet_change) if outcome else "")
        self.accept.setVisible(bool(changes))
        self.odds.show_odds(odds)
        self.odds.setVisible(odds is not None)

    def _set(self, key: str, value: object) -> None:
        self.use.set(key, value)
        self._show_tool()

    def _roll(self) -> None:
        self.commit()
        with refusals_shown(self):
            self.use.roll(self._context, self.random)
        self._show_tool()

    def _clear(self) -> None:
        self.clear.setFocus()
        self.use.forget_dice(self._context)
        self._show_tool()

    def _accept(self) -> None:
        """Apply the result to the sheet, and clear the dice so that one roll can't count twice."""
        character, outcome = self.character, self.outcome
        if character is None or outcome is None or outcome.sheet is None:
            return
        with refusals_shown(self):
            self.campaign.characters.replace(character, outcome.sheet, outcome.sheet_change)
            self.use.forget_dice(self._context)
            self._show_tool()
            notify(self, tr("{name}: the sheet is updated.", name=outcome.sheet.name))
