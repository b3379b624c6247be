"""Who is in a prepared encounter: the heroes who come, and the squads of each side, wave by wave."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.campaign.documents.names import checked_name
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, phrase, tr
from desktop_app.core.fight.sides import FOES, HEROES, party_side, side_called, side_label
from desktop_app.core.forecast.squads import Entrance, Squad, soonest_first, squads
from desktop_app.core.forms.fields import Text
from desktop_app.ui.forms.dialog import ask_name
from desktop_app.ui.forms.typed import TextEditor
from desktop_app.ui.game_widgets.token import Token, side_ink
from desktop_app.ui.prepare import squad_menus
from desktop_app.ui.prepare.cast_lines import CastList, CastModel, Control, Line
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.panes import column, row


class CastView(QWidget):
    """A wave or a side exists only through its fighters. Until it has one, it is just the `target`."""

    target_changed = Signal()
    foes_wanted = Signal()  # the bestiary should take the focus

    def __init__(self, opened: OpenEncounter) -> None:
        super().__init__()
        self._opened = opened
        self.target = Entrance(FOES)  # where the bestiary adds
        self._squads: list[Squad] = []
        self._party = HEROES
        self.model = CastModel(self._with_sheet)
        self.list = CastList(self.model)
        self.list.pressed_on.connect(self._press)
        self.add_wave = button(tr("A wave"), self._add_wave, icon="plus", kind="quiet")
        self.add_side = button(tr("A side"), self._add_side, icon="plus", kind="quiet")
        self.setLayout(column(self.list, row(self.add_wave, self.add_side, None), None))

    def start_afresh(self) -> None:
        """Aim the bestiary at the first foes, as for another encounter."""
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
        for note in self.list.findChildren(TextEditor):
            note.commit()

    def refresh(self) -> None:
        fight = self._opened.fight
        self._squads, self._party = squads(fight), party_side(fight) or HEROES
        self.target = self._found(self.target)
        self.model.show_lines([line for entrance in self.entrances() for line in self._lines(entrance)])
        for place, line in enumerate(self.model.lines):
            if line.kind == "note":
                self._show_note(place, line)
        self.target_changed.emit()

    def _found(self, wanted: Entrance) -> Entrance:
        """The target as it now stands: its wave may have been made, moved or emptied."""
        waves = [squad.entrance for squad in self._squads if squad.entrance.wave]
        by_id = (one for one in waves if one.wave == wanted.wave)
        by_round = (one for one in waves if one[:2] == wanted[:2])
        return next(by_id, None) or next(by_round, wanted._replace(wave=""))

    def _lines(self, entrance: Entrance) -> Iterator[Line]:
        fight, combat = self._opened.fight, self._opened.game.combat
        is_party = entrance == Entrance(self._party)
        words = str(side_label(self._party)) if is_party else squad_menus.entrance_label(combat, entrance)
        yield Line("heading", entrance, entrance, words, is_on=entrance == self.target)
        here = [squad for squad in self._squads if squad.entrance == entrance]
        heroes = list(self._heroes(entrance, here)) if is_party else []
        yield from heroes
        listed = {line.key for line in heroes}
        for squad in (one for one in here if one.first.character not in listed):
            token = Token(squad.name, squad.first.sheet.face, side_ink(fight, entrance.side))
            words = squad_menus.squad_words(combat, fight, squad)
            yield Line("squad", squad.first.id, entrance, squad.name, words, token, squad=squad)
        if entrance.wave:
            note = next(wave.note for wave in fight.waves if wave.id == entrance.wave)
            yield Line("note", entrance, entrance, note)
        elif is_party and not (here or heroes):
            yield Line("hint", entrance, entrance, tr("This game has no player character yet."))
        elif not (here or heroes):
            yield Line("hint", entrance, entrance, tr("Add foes from the bestiary."))

    def _heroes(self, party: Entrance, here: list[Squad]) -> Iterator[Line]:
        """A line for each of the game's heroes who is not in a wave, a group or another side."""
        listing = self._opened.campaign.characters.listing(self._opened.game.id)
        players = (one for one in listing if one.role == "player" and not one.unreadable)
        for entry in sorted(players, key=lambda one: natural_key(one.name)):
            own = [squad for squad in self._squads if squad.first.character == entry.id]
            if not own or (len(own) == len(own[0].fighters) == 1 and own[0] in here):
                yield Line("hero", entry.id, party, entry.name, is_on=bool(own))

    def _with_sheet(self, hero: Line) -> Line:
        """A hero's line, with its health and portrait."""
        opened = self._opened
        with suppress(Refusal):
            sheet = opened.campaign.characters.get(str(hero.key))
            full = opened.game.combat.vitality(sheet, opened.fight.rules).full
            return hero._replace(
                details=tr("dead") if sheet.dead else f"{max(0, full - sheet.wounds)}/{full}",
                token=Token(sheet.name, sheet.face, "defence", faded=not hero.is_on),
                is_hurt=bool(sheet.wounds or sheet.dead),
            )
        return hero

    def _show_note(self, place: int, line: Line) -> None:
        def save(_key: str, note: str) -> None:
            wave = line.entrance
            self._opened.edit(phrase("A wave’s note"), lambda editor: editor.set_note(wave, note), wave.wave)

        field = Text("note", phrase("A note: where they come from, what they do…"), line.text)
        if isinstance(box := self.list.indexWidget(self.model.index(place)), TextEditor):
            box.show_field(field)
            return
        box = TextEditor(field)
        box.setPlaceholderText(str(field.label))
        box.setProperty("kind", "quiet")
        box.edited.connect(save)
        self.list.setIndexWidget(self.model.index(place), box)
        QWidget.setTabOrder(self.list, box)

    def menu_for(self, line: Line) -> QMenu:
        menu = QMenu(self.window())
        if line.squad:
            squad_menus.fill_squad_menu(menu, self._opened, line.squad, self.entrances())
        else:
            self._fill_menu(line.entrance, menu)
        return menu

    def _press(self, line: Line, control: Control, point: QPoint) -> None:
        if control == "menu":
            menu = self.menu_for(line)
            menu.exec(point)
            menu.deleteLater()
        elif control == "add":
            self._add_here(line.entrance)
        elif line.squad:
            amount = len(line.squad.fighters) + (1 if control == "more" else -1)
            squad_menus.resize_squad(self._opened, line.squad, amount)
        elif squad := next((one for one in self._squads if one.first.character == line.key), None):
            action = phrase("Leave out {name}", name=squad.name)
            self._opened.edit(action, lambda editor: editor.resize(squad, 0))
        else:
            self._opened.save(self._opened.campaign.preparing.add, line.key, line.entrance)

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
