"""The parts of a sheet that write to the campaign themselves: holdings, conditions and a game's actions."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.forms.fields import Field, Section
from desktop_app.core.sheets.character import Character
from desktop_app.core.tools import Tool
from desktop_app.systems import load_game
from desktop_app.ui.forms.base import Custom, FieldEditor
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.party.conditions import Conditions
from desktop_app.ui.party.holdings import Holdings
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column, row


def with_party_parts(
    sections: Iterable[Section], campaign: Campaign, character_id: str, sheet: Character
) -> Iterator[Section]:
    """Each part goes beside the field that it belongs with."""

    def part(key: str, editor: Callable[[Campaign], FieldEditor]) -> Custom:
        return Custom(key, "", character_id, partial(editor, campaign))

    before = {"items": part("inventory", _HoldingsEditor)}
    after = {"dead": part("conditions", _ConditionsEditor)}
    if sheet.items.strip():
        turn = partial(_Button, phrase("Turn the lines into entries…"), "list-plus", _turn_lines)
        after["items"] = part("items/turn", turn)
    for key, tool in load_game(sheet.system).sheets.actions.items():
        if getattr(sheet, key):
            after[key] = part(f"{key}/run", partial(_Button, tool.label, "sparkles", partial(_run, tool)))
    for section in sections:
        keyed = [(entry.key if isinstance(entry, Field) else "", entry) for entry in section.entries]
        entries = (one for key, entry in keyed for one in (before.get(key), entry, after.get(key)))
        yield section._replace(entries=tuple(one for one in entries if one is not None))


class _HoldingsEditor(FieldEditor, Holdings):
    def refresh(self) -> None:
        self.show_holder(self.field.value)


class _ConditionsEditor(FieldEditor, Conditions):
    def refresh(self) -> None:
        self.show_character(self.field.value)


class _Button(FieldEditor, QWidget):
    def __init__(
        self, text: Label, icon: str, run: Callable[[QWidget, Campaign, str], None], campaign: Campaign
    ) -> None:
        super().__init__()
        self._run, self._campaign = run, campaign
        self.button = button(text, self._press, icon=icon, kind="quiet")
        self.setLayout(column(row(self.button, None)))

    def refresh(self) -> None:
        """It shows nothing of the sheet."""

    def _press(self) -> None:
        save_typing(self.window())
        with refusals_shown(self):
            self._run(self, self._campaign, self.field.value)


def _turn_lines(parent: QWidget, campaign: Campaign, character_id: str) -> None:
    from desktop_app.ui.party.old_items import OldItemsDialog

    OldItemsDialog(parent, campaign, character_id).open()


def _run(tool: Tool, parent: QWidget, campaign: Campaign, character_id: str) -> None:
    from desktop_app.ui.party.sheet_action import SheetActionDialog

    SheetActionDialog(parent, campaign, character_id, tool).open()
