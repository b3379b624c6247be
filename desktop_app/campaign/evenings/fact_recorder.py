"""Writes facts into tonight's entry, within the transaction that makes them true."""

from datetime import date

from desktop_app.campaign.characters.sheets import Characters
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.record import Encounter
from desktop_app.campaign.evenings.journal import Journal
from desktop_app.campaign.party.heroes import FightEnded, PartyEvent, PointsAwarded, Rested
from desktop_app.campaign.party.holders import STASH
from desktop_app.core.journal.facts import Earned, Fought, Link, Looted, Rest, fought


class FactRecorder:
    def __init__(self, journal: Journal, characters: Characters, encounters: Encounters) -> None:
        self._journal, self._characters, self._encounters = journal, characters, encounters

    def note_fight(self, encounter_id: str, before: Encounter, after: Encounter) -> None:
        """After a move that ends a fight, corrects its end, or sets it going again."""
        journal = self._journal
        if after.state != "finished":
            journal.pinned.overrule(encounter_id, after.run)
            return
        fact = self._fought(encounter_id, after)
        entry_id = journal.on(after.system, date.fromisoformat(after.ended))
        if before.state != "finished" or all(fact != known.what for known in journal.facts(entry_id)):
            journal.pinned.pin(entry_id, [(fact, [encounter_id])], after.run)

    def note_party(self, event: PartyEvent) -> None:
        journal, stash = self._journal, STASH.id_for(event.system)
        match event:
            case Rested():
                rest = Rest(heroes=tuple(map(self._link, event.heroes)), days=event.days)
                journal.pinned.pin(journal.tonight(event.system), [(rest, [stash])])
            case PointsAwarded(award=award):
                shares = [
                    (Earned(heroes=(self._link(key),), points=award.points, reason=award.reason), [key])
                    for key in event.heroes
                ]
                journal.pinned.pin(journal.tonight(event.system), shares)
            case FightEnded():
                for key, goods in event.loot.items():
                    if not goods.is_empty:
                        taker = None if key == stash else self._link(key)
                        loot = Looted(taker=taker, goods=tuple(map(str, goods.parts())))
                        journal.pinned.pin(journal.tonight(event.system), [(loot, list({stash, key}))])
                if event.points:
                    self.note_party(event.points)

    def _fought(self, encounter_id: str, encounter: Encounter) -> Fought:
        link, log = Link(id=encounter_id, name=encounter.name), self._encounters.log(encounter_id)
        return fought(link, encounter.system, encounter.play.fight, encounter.round, log)

    def _link(self, character_id: str) -> Link:
        return Link(id=character_id, name=self._characters.get(character_id).name)
