"""Preparing an encounter: its squads and scene until the first die, and its texts and rewards at any time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from desktop_app.campaign.characters.sheets import Characters
from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.record import ENCOUNTER, Encounter
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, natural_key, phrase
from desktop_app.core.base.validation import Prose, parse
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight.brawl import change_scene
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.sides import HEROES
from desktop_app.core.fight.state import Fight
from desktop_app.core.play import moves
from desktop_app.core.play.state import Change
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game

if TYPE_CHECKING:
    from desktop_app.core.forecast.squads import Entrance, SquadEditor


class Preparing:
    def __init__(self, documents: Documents, encounters: Encounters, characters: Characters) -> None:
        self._documents, self._encounters, self._characters = documents, encounters, characters

    def new(self, name: str, system: str, foes: Sequence[Recruit] = ()) -> str:
        """An encounter with all of this game's living heroes, and these foes."""
        entries = sorted(self._characters.listing(system), key=lambda one: natural_key(one.name))
        heroes = [one for one in entries if one.role == "player" and not (one.dead or one.unreadable)]
        return self._encounters.create(name, system, [*(Recruit(one.id, HEROES) for one in heroes), *foes])

    def set_read_aloud(self, encounter_id: str, text: str) -> None:
        stored = self._documents.read(ENCOUNTER, encounter_id)._replace(read_aloud=parse(Prose, text))
        self._documents.save(ENCOUNTER, encounter_id, stored, phrase("Read aloud"), "read aloud")

    def set_reward(self, encounter_id: str, path: str, value: object) -> None:
        stored = self._documents.read(ENCOUNTER, encounter_id)
        stored = stored._replace(rewards=changed(stored.rewards, path, value))
        self._documents.save(ENCOUNTER, encounter_id, stored, phrase("Rewards"), f"reward {path}")

    def set_loot(self, encounter_id: str, goods: Character | Goods, action: Label) -> None:
        """Make these things and coins the reward."""
        stored = self._documents.read(ENCOUNTER, encounter_id)
        rewards = changed(changed(stored.rewards, "items", goods.inventory), "purse", goods.purse)
        self._documents.save(ENCOUNTER, encounter_id, stored._replace(rewards=rewards), action)

    def set_scene(self, encounter_id: str, key: str, value: object) -> None:
        fight = self._prepared(encounter_id).play.fight.fork()
        change_scene(fight, key, value)
        self._recast(encounter_id, fight, phrase("Change the scene"))

    @contextmanager
    def squads(self, encounter_id: str, action: Label, merge: str = "") -> Iterator["SquadEditor"]:
        """All that is done to the editor is saved as one step."""
        from desktop_app.core.forecast.squads import SquadEditor  # only when needed, for a quick start

        encounter = self._prepared(encounter_id)
        fight = encounter.play.fight
        editor = SquadEditor(load_game(encounter.system), fight, self._encounters.sheets(fight))
        yield editor
        edited = editor.fight()
        if edited.fighters.keys() != fight.fighters.keys():
            edited.declarations = {}  # or every hero would go for the foe who was added first
        self._recast(encounter_id, edited, action, merge)

    def add(self, encounter_id: str, character: str | Character, entrance: "Entrance") -> None:
        """One more fighter, from a character's id or from a sheet, which then joins the campaign."""
        with self._documents.writing():
            key = character if isinstance(character, str) else self._characters.add(character)
            (fighter,) = self._encounters.recruit(encounter_id, [Recruit(key, entrance.side)])
            with self.squads(encounter_id, phrase("Add {name}", name=fighter.sheet.name)) as editor:
                editor.add(fighter, entrance)

    def _prepared(self, encounter_id: str) -> Encounter:
        encounter = self._encounters.get(encounter_id)
        if encounter.state != "prepared":
            raise Refusal(phrase("This fight has begun. Change it in its own window, or play it again."))
        return encounter

    def _recast(self, encounter_id: str, fight: Fight, action: Label, merge: str = "") -> None:
        encounter = self._encounters.get(encounter_id)
        if fight != encounter.play.fight:
            play = moves.recast(load_game(encounter.system).combat, encounter.play, fight)
            self._encounters.apply(encounter_id, Change(play, (), action, merge))
