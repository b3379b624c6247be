"""Who is in a prepared encounter: the heroes who come, and the squads of each side, wave by wave."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.campaign.encounters.fights import checked_name
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, phrase, tr
from desktop_app.core.fight.sides import FOES, HEROES, party_side, side_called, side_label
from desktop_app.core.fight.squads import Entrance, Squad, soonest_first, squads
from desktop_app.core.forms.fields import Text
from desktop_app.ui.forms.dialog import ask_name
from desktop_app.ui.forms.typed import TextEditor
from desktop_app.ui.game_widgets.token import side_ink
from desktop_app.ui.prepare import squad_menus
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.prepare.rows import EntranceHeading, HeroRow, SquadRow
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column, discard, row

W = TypeVar("W", bound=QWidget)

_ABOVE_A_HEADING = 8


class CastView(QWidget):
    """A wave or a side exists only through its fighters. Until it has one, it is just the `target`."""

    target_changed = Signal()
    foes_wanted = Signal()  # the bestiary should take the focus

    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__()
        self._opened = opened
        self.target = Entrance(FOES)  # where the bestiary adds
        self.parts: dict[Hashable, QWidget] = {}
        self._before: dict[Hashable, QWidget] = {}  # while refreshing, the parts not yet used again
        self._squads: list[Squad] = []
        self._party = HEROES
        self._lines = column(spacing=4)
        self.add_wave = button(tr("A wave"), self._add_wave, icon="plus", kind="quiet")
        self.add_side = button(tr("A side"), self._add_side, icon="plus", kind="quiet")
        self.setLayout(column(self._lines, row(self.add_wave, self.add_side, None), None))

    def start_afresh(self) -> None:
        """For another encounter."""
        fight = self._opened.fight
        party = party_side(fight) or HEROES
        others = (one.side for one in fight.everyone() if one.side != party)
        self.target = Entrance(next(others, HEROES if party == FOES else FOES))

    def entrances(self) -> list[Entrance]:
        """The party's, then the other sides', each from the start and then wave by wave."""
        used = [Entrance(self._party), *(squad.entrance for squad in self._squads), self.target]
        sides = list(dict.fromkeys(entrance.side for entrance in used))
        everywhere = dict.fromkeys([*map(Entrance, sides), *used])
        return sorted(everywhere, key=lambda one: (sides.index(one.side), soonest_first(one)))

    def aim_at(self, target: Entrance) -> None:
        self.target = target
        self.refresh()

    def commit(self) -> None:
        for part in list(self.parts.values()):
            if isinstance(part, TextEditor):
                part.commit()

    def refresh(self) -> None:
        fight = self._opened.fight
        self._squads, self._party = squads(fight), party_side(fight) or HEROES
        self.target = self._found(self.target)
        self._before, order = self.parts, list(self.parts)
        self.parts = {}
        for entrance in self.entrances():
            self._show_entrance(entrance)
        for part in self._before.values():
            self._lines.removeWidget(part)
            discard(part)
        if order != list(self.parts):
            for index, part in enumerate(self.parts.values()):
                if self._lines.indexOf(part) != index:
                    self._lines.removeWidget(part)
                    self._lines.insertWidget(index, part)
                    part.show()
                if isinstance(part, EntranceHeading):
                    part.setContentsMargins(0, _ABOVE_A_HEADING * bool(index), 0, 0)
            chain_focus(self)
        self.target_changed.emit()

    def _found(self, wanted: Entrance) -> Entrance:
        """The target as it now stands: its wave may have been made, moved or emptied."""
        waves = [squad.entrance for squad in self._squads if squad.entrance.wave]
        by_id = (one for one in waves if one.wave == wanted.wave)
        by_round = (one for one in waves if one[:2] == wanted[:2])
        return next(by_id, None) or next(by_round, wanted._replace(wave=""))

    def _part(self, key: Hashable, make: Callable[[], W]) -> W:
        """A widget lasts for as long as what it shows, so that the focus stays where it is."""
        part = self.parts[key] = self._before.pop(key) if key in self._before else make()
        return cast(W, part)

    def _show_entrance(self, entrance: Entrance) -> None:
        fight, combat = self._opened.fight, self._opened.game.combat
        fill, add_here = partial(self._fill_menu, entrance), partial(self._add_here, entrance)
        heading = self._part(entrance, lambda: EntranceHeading(fill, add_here))
        is_party = entrance == Entrance(self._party)
        words = str(side_label(self._party)) if is_party else squad_menus.entrance_label(combat, entrance)
        heading.label.show_words(words)
        heading.adder.setChecked(entrance == self.target)
        here = [squad for squad in self._squads if squad.entrance == entrance]
        lines = len(self.parts)
        if is_party:
            listed = list(self._show_heroes(here))
            here = [squad for squad in here if squad not in listed]
        for squad in here:
            resize = partial(squad_menus.resize_squad, self._opened)
            line = self._part(("squad", squad.first.id), partial(SquadRow, self._fill_squad_menu, resize))
            line.show_squad(
                squad, squad_menus.squad_words(combat, fight, squad), side_ink(fight, entrance.side)
            )
        if entrance.wave:
            note = next(wave.note for wave in fight.waves if wave.id == entrance.wave)
            field = Text("note", phrase("A note: where they come from, what they do…"), note)
            self._part(("note", entrance), partial(self._note_editor, entrance, field)).show_field(field)
        elif len(self.parts) == lines:
            hint = (
                tr("This game has no player character yet.")
                if is_party
                else tr("Add foes from the bestiary.")
            )
            self._part(("hint", entrance), lambda: RichLabel(ink="dim")).show_label(hint)

    def _show_heroes(self, here: list[Squad]) -> Iterator[Squad]:
        """A line for each hero who is nowhere else. Yields the squads that these lines stand for."""
        opened = self._opened
        combat, characters = opened.game.combat, opened.campaign.characters
        players = (one for one in characters.listing(opened.game.id) if one.role == "player")
        for entry in sorted(players, key=lambda one: natural_key(one.name)):
            own = [squad for squad in self._squads if squad.first.character == entry.id]
            if own and (own[1:] or own[0] not in here or own[0].fighters[1:]):
                continue
            with suppress(Refusal):  # An unreadable sheet has no line.
                sheet = characters.get(entry.id)
                line = self._part(("hero", entry.id), partial(HeroRow, partial(self._invite, entry.id)))
                line.show_hero(sheet, combat.vitality(sheet, opened.fight.rules), comes=bool(own))
                yield from own

    def _invite(self, character: str, comes: bool) -> None:
        if comes:
            self._opened.save(self._opened.campaign.preparing.add, character, Entrance(self._party))
        elif squad := next((one for one in self._squads if one.first.character == character), None):
            self._opened.edit(
                phrase("Leave out {name}", name=squad.name), lambda editor: editor.resize(squad, 0)
            )
        self.refresh()

    def _note_editor(self, wave: Entrance, field: Text) -> TextEditor:
        def save(_key: str, note: str) -> None:
            self._opened.edit(phrase("A wave’s note"), lambda editor: editor.set_note(wave, note), wave.wave)

        box = TextEditor(field)
        box.setPlaceholderText(str(field.label))
        box.setProperty("kind", "quiet")
        box.edited.connect(save)
        return box

    def _fill_squad_menu(self, menu: QMenu, squad: Squad) -> None:
        squad_menus.fill_squad_menu(menu, self._opened, squad, self.entrances())

    def _fill_menu(self, entrance: Entrance, menu: QMenu) -> None:
        opened = self._opened
        if entrance.round != 1:
            squad_menus.fill_round_menu(
                menu, opened.game.combat, entrance.round, partial(self._set_round, entrance)
            )
            menu.addSeparator()
        menu.addAction(tr("Rename the side…"), partial(self._rename_side, entrance.side))
        menu.addAction(tr("Remove them all"), partial(self._remove, entrance))

    def _set_round(self, wave: Entrance, number: int | None) -> None:
        self.commit()
        if wave == self.target:
            self.target = wave._replace(round=number)
        self._opened.edit(phrase("Change when a wave comes"), lambda editor: editor.set_round(wave, number))
        self.refresh()

    def _remove(self, entrance: Entrance) -> None:
        self._opened.edit(
            phrase("Remove them all"), partial(squad_menus.remove_all, self._opened.fight, entrance)
        )
        self.start_afresh()
        self.refresh()

    def _ask_side(self, title: str, name: str, apply: Callable[[str], object]) -> None:
        sides = [entrance.side for entrance in self.entrances()]
        ask_name(self, title, name, lambda answer: apply(side_called(checked_name(answer), sides)))

    def _rename_side(self, side: str) -> None:
        def rename(name: str) -> None:
            if self.target.side == side:
                self.target = self.target._replace(side=name)
            self._opened.edit(phrase("Rename the side"), lambda editor: editor.rename_side(side, name))
            self.refresh()

        self._ask_side(tr("Rename the side"), str(side_label(side)), rename)

    def _add_here(self, entrance: Entrance) -> None:
        self.aim_at(entrance)
        self.foes_wanted.emit()

    def _add_wave(self) -> None:
        side = self.target.side
        last = max((one.entrance.round or 1 for one in self._squads if one.entrance.side == side), default=1)
        self._add_here(Entrance(side, last + 2))

    def _add_side(self) -> None:
        self._ask_side(tr("A side"), "", lambda name: self._add_here(Entrance(name)))
