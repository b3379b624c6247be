"""Writes facts into tonight's evening, within the transaction that makes them true."""

from collections.abc import Iterator
from datetime import date

from desktop_app.campaign.characters.sheets import Characters
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.record import Encounter
from desktop_app.campaign.evenings.journal import Journal
from desktop_app.campaign.party.heroes import FightEnded, Found, PartyEvent, PointsAwarded, Rested
from desktop_app.campaign.stash import is_stash
from desktop_app.core.base.dates import tonight
from desktop_app.core.fight.log import LogKind
from desktop_app.core.journal.facts import Earned, Fought, Happening, Link, Looted, Noted, Rest, fought


class FactRecorder:
    def __init__(self, journal: Journal, characters: Characters, encounters: Encounters) -> None:
        self._journal, self._characters, self._encounters = journal, characters, encounters

    def note_fight(self, encounter_id: str, before: Encounter, after: Encounter) -> None:
        """After a move that writes a note, ends a fight, corrects its end, or sets it going again."""
        journal = self._journal
        if after.state != "prepared":
            self._copy_notes(encounter_id, after)
        if after.state != "finished":
            journal.recorded.withdraw(after.run)
            return
        fact = self._fought(encounter_id, after)
        night = date.fromisoformat(after.ended)
        evening_id = journal.on(after.system, night, encounter_id)
        if before.state != "finished" or all(fact != known.what for known in journal.facts(evening_id)):
            journal.recorded.add(evening_id, fact, after.run, night)

    def _copy_notes(self, encounter_id: str, encounter: Encounter) -> None:
        """Each note of the log that the journal does not have yet."""
        journal, stem = self._journal, f"{encounter.run}/note"
        notes = (
            str(entry.text) for entry in self._encounters.log(encounter_id) if entry.kind == LogKind.NOTE
        )
        for number, text in enumerate(notes, 1):
            if not journal.recorded.holds(key := f"{stem}/{number}"):
                note = Noted(encounter=Link(id=encounter_id, name=encounter.name), text=text)
                journal.recorded.add(journal.on(encounter.system, tonight(), encounter_id), note, key)

    def note_party(self, event: PartyEvent) -> None:
        """A fight's loot and points go with the fight, even when they are given on a later day."""
        recorded, night, fight = self._journal.recorded, tonight(), ""
        if isinstance(event, FightEnded) and (ended := self._encounters.get(event.encounter).ended):
            night, fight = date.fromisoformat(ended), event.encounter
        for what, key in self._happenings(event):
            if isinstance(event, PointsAwarded | Found):
                evening_id = self._journal.tonight(event.system, event.scene)
            else:
                evening_id = self._journal.on(event.system, night, fight)
            recorded.add(evening_id, what, recorded.free_key(key) if key else "", night)

    def _happenings(self, event: PartyEvent) -> Iterator[tuple[Happening, str]]:
        """A fight's loot and points have keys, so that they stay struck out if it is confirmed afresh."""
        match event:
            case Rested():
                yield Rest(heroes=tuple(map(self._link, event.heroes)), days=event.days), ""
            case PointsAwarded():
                yield self._earned(event), ""
            case Found():
                yield Looted(taker=None, goods=tuple(map(str, event.goods.parts()))), ""
            case FightEnded():
                encounter = self._encounters.get(event.encounter)
                run, text = encounter.run, encounter.rewards.text.strip()
                if text and encounter.is_won and not self._journal.recorded.holds(f"{run}/reward/1"):
                    link = Link(id=event.encounter, name=encounter.name)
                    yield Noted(kind="reward", encounter=link, text=text), f"{run}/reward"
                for key, goods in event.loot.items():
                    if not goods.is_empty:
                        taker = None if is_stash(key) else self._link(key)
                        yield Looted(taker=taker, goods=tuple(map(str, goods.parts()))), f"{run}/loot/{key}"
                if event.points:
                    yield self._earned(event.points, run), f"{run}/points"

    def _earned(self, event: PointsAwarded, fight: str = "") -> Earned:
        heroes = tuple(map(self._link, event.heroes))
        return Earned(heroes=heroes, points=event.award.points, reason=event.award.reason, fight=fight)

    def _fought(self, encounter_id: str, encounter: Encounter) -> Fought:
        link, log = Link(id=encounter_id, name=encounter.name), self._encounters.log(encounter_id)
        return fought(link, encounter.system, encounter.play.fight, encounter.round, log)

    def _link(self, character_id: str) -> Link:
        return Link(id=character_id, name=self._characters.get(character_id).name)
