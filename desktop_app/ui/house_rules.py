"""A game's options, house figures and tables on one page, each with its origin and a reset."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import value_at, with_value
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.form import ADOPT, creation_sections
from desktop_app.core.forms.fields import Field, Rows, Section, Text, scalar_fields
from desktop_app.core.sheets.character import HouseRules
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.game_widgets.rules_impact import RulesImpact
from desktop_app.ui.game_window import EditingWindow
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, column, framed, holding, scrolling

_COLUMNS = 3
_NARROWEST_COLUMN = 280
_WIDEST_IN_A_COLUMN = 3  # cells in a line of a table
_LONGEST_IN_A_COLUMN = 40  # letters in a cell
_MOST_FOES = 500  # to choose a sparring foe from

_Part = TypeVar("_Part")


def _is_wide(section: Section) -> bool:
    tables = (entry for entry in section.entries if isinstance(entry, Rows))
    lines = [line for table in tables for line in table.value]
    texts = (cell.value for line in lines for cell in line if isinstance(cell, Text))
    return any(len(line) > _WIDEST_IN_A_COLUMN for line in lines) or any(
        len(text) > _LONGEST_IN_A_COLUMN for text in texts
    )


def _balanced(sections: Sequence[Section]) -> list[list[Section]]:
    """The sections in order, cut into columns of about one height."""
    heights = [
        1.5
        + sum(
            len(each.value) if isinstance(each, Rows) else 1 + bool(getattr(each, "hint", ""))
            for each in section.entries
        )
        for section in sections
    ]
    columns: list[list[Section]] = [[] for _ in range(_COLUMNS)]
    for index, section in enumerate(sections):
        middle = sum(heights[:index]) + heights[index] / 2
        columns[int(middle * _COLUMNS / sum(heights))].append(section)
    return columns


class HouseRulesWindow(EditingWindow):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign, tr("House rules"))
        self._usual: dict[str, object] = {}
        self._wide: list[Label] = []
        self._fields: dict[str, Field] = {}
        self._drafts = Drafts(self)
        self.reset_all = button(tr("Reset all"), self._reset_all, icon="rotate-ccw")
        self.bar.row.addWidget(self.reset_all)
        self.forms = [
            FormView(FormStyle(hints=True, is_changed=self._is_changed, in_rules=True))
            for _ in range(_COLUMNS + 1)
        ]
        self._panes = [framed(form) for form in self.forms]
        for form in self.forms:
            form.edited.connect(self._edit)
            form.reset_asked.connect(self._reset)
        top = FoldingRow(*self._panes[:_COLUMNS], wants=lambda _pane: px(_NARROWEST_COLUMN))
        for index in range(_COLUMNS):
            top.box.setStretch(index, 1)
        note = tr(
            "They belong to this campaign. A fight whose first die has fallen keeps those that it began with."
        )
        self._page = scrolling(holding(column(top, self._panes[-1], spacing=GAP)))
        self.impact = RulesImpact(campaign)
        body = column(self._page, self.impact, RichLabel(note, "small", "dim"))
        body.setStretch(0, 1)
        self.set_body(body, 1240, 720)

    def document(self) -> str:
        return self.campaign.rules.id(self.system)

    def start_game(self) -> None:
        self._wide = [
            section.title for section in self.game.rules_form(self.game.rules()) if _is_wide(section)
        ]
        self._page.verticalScrollBar().setValue(0)
        self.impact.start(self.system)

    def commit(self) -> None:
        for form in self.forms:
            form.commit()

    def refresh(self) -> None:
        super().refresh()
        rules, usual = self.campaign.rules.get(self.system), self.campaign.rules.usual(self.system)
        self._usual = {field.key: field.value for field in scalar_fields(self._sections(usual))}
        sections = [
            section._replace(entries=tuple(map(self._marked, section.entries)))
            for section in self._sections(rules)
        ]
        tables = (entry for section in sections for entry in section.entries if isinstance(entry, Rows))
        self._fields = {field.key: field for field in (*scalar_fields(sections), *tables)}
        groups = (
            *_balanced([each for each in sections if each.title not in self._wide]),
            [each for each in sections if each.title in self._wide],
        )
        with self._drafts.turning_to(self.system):
            for form, pane, group in zip(self.forms, self._panes, groups, strict=True):
                form.show_entries(group)
                pane.setVisible(bool(group))
        self.reset_all.setEnabled(self.campaign.rules.are_edited(self.system))

    def _sections(self, rules: HouseRules) -> tuple[Section, ...]:
        entries = sorted(self.campaign.characters.listing(self.system), key=lambda one: one.order)
        usable = [one for one in entries if not one.unreadable and one.role == "foe"][:_MOST_FOES]
        foes = {one.id: one.name for one in entries if one.id in rules.sparring} | {
            one.id: one.name for one in usable
        }
        return *creation_sections(self.game, rules, foes), *self.game.rules_form(rules)

    def _is_changed(self, field: Field) -> bool:
        if isinstance(field, Rows) and field.blank is not None:
            own, usual = self.campaign.rules.get(self.system), self.game.rules()
            return bool(value_at(own.model_dump(), field.key) != value_at(usual.model_dump(), field.key))
        return any(each.value != self._usual.get(each.key, each.value) for each in scalar_fields([field]))

    def _marked(self, entry: _Part) -> _Part:
        """What differs from the default is the GM's, and is never shown as the author's."""
        if not isinstance(entry, Field) or not self._is_changed(entry):
            return entry
        if isinstance(entry, Rows):
            entry = replace(entry, value=tuple(tuple(map(self._marked, line)) for line in entry.value))
        return replace(entry, origin=Origin.GM)

    def _edit(self, key: str, value: object) -> None:
        field = self._fields.get(key)
        action = phrase("Change {field}", field=field.label) if field else phrase("Change a house rule")
        try:
            if key == ADOPT and value:
                self.campaign.adopt_limits(self.system)
            else:
                self.campaign.rules.edit(self.system, key, None if key == ADOPT else value, action)
        except Refusal as refusal:
            refuse_edit(self, with_labels(refusal, {key: field.label} if field else {}))
            self.refresh()

    def _reset(self, key: str) -> None:
        field, usual = self._fields[key], self.game.rules().model_dump(mode="json")
        data = self.campaign.rules.get(self.system).model_dump(mode="json")
        if isinstance(field, Rows) and field.blank is not None:
            data = with_value(data, key, value_at(usual, key))
        else:
            for each in scalar_fields([field]):
                data = with_value(data, each.key, self._usual[each.key])
        with refusals_shown(self):
            action = (
                phrase("Reset {name}", name=field.label) if field.label else phrase("Change a house rule")
            )
            self.campaign.rules.replace(self.system, parse(self.game.rules, data), action)

    def _reset_all(self) -> None:
        self.commit()
        with refusals_shown(self):
            self.campaign.rules.reset(self.system)
            notify(
                self, tr("All the house rules are back to their defaults."), (tr("Undo"), self.undo.trigger)
            )
