"""A script's opponents as groups, and the script with other groups in their place."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from desktop_app.core.base.text import free_name, name_stem
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forecast.groups import Group, Lineup
from desktop_app.exchange.scripts import Script

_NAMING_KEYS = ("fighter", "target")  # of a ruling


class _Member(NamedTuple):
    place: int  # among the combatants
    fighter: Fighter


class ScriptLineup:
    def __init__(self, script: Script) -> None:
        self._script = script
        party = party_side(script.with_waves())
        alike: dict[object, list[_Member]] = {}
        for place, (arrival, fighter) in enumerate(script.fighters):
            if fighter.side != party:
                kind = name_stem(fighter.name)
                nameless = fighter._replace(
                    id="", name="", sheet=fighter.sheet.model_copy(update={"name": kind})
                )
                alike.setdefault((arrival, nameless), []).append(_Member(place, fighter))
        self._members = list(alike.values())
        self.lineup: Lineup = tuple(
            Group(
                name_stem(first.fighter.name) if others else first.fighter.name,
                1 + len(others),
                round=script.fighters[first.place][0],
            )
            for first, *others in self._members
        )

    def data(self, lineup: Lineup) -> dict[str, Any]:
        """The script for this line-up. A changed one loses its rounds, which were for other fighters."""
        written = self._script.data
        if lineup == self.lineup:
            return written
        entries: dict[int, list[dict[str, Any]]] = {}
        names = {fighter.name for _, fighter in self._script.fighters}
        gone: set[str] = set()
        leaders = {fighter.flees_after for _, fighter in self._script.fighters}
        for members, before, group in zip(self._members, self.lineup, lineup, strict=True):
            ranked = sorted(members, key=lambda member: member.fighter.name not in leaders)
            for rank, member in enumerate(ranked):
                kept = rank < group.amount
                entries[member.place] = [self._entry(member, member.fighter.name, before, group)] * kept
                gone |= set() if kept else {member.fighter.name}
            stem = name_stem(group.name)
            for _ in range(group.amount - len(members)):
                names.add(name := free_name(stem, {stem, *names}))
                entries[members[-1].place].append(self._entry(members[-1], name, before, group))
        combatants = [
            {key: value for key, value in entry.items() if key != "flees_after" or value not in gone}
            for place, written_entry in enumerate(written["combatants"])
            for entry in entries.get(place, [written_entry])
        ]
        data = {**written, "combatants": combatants, "rounds": []}
        if "rulings" in data:
            data["rulings"] = list(_first_rulings(written["rulings"], gone))
        return data

    def _entry(self, member: _Member, name: str, before: Group, group: Group) -> dict[str, Any]:
        entry = dict(self._script.data["combatants"][member.place])
        if group.strength:
            sheet = self._script.game.sheets.scaled(member.fighter.sheet, group.strength)
            entry["character"] = sheet.model_dump(mode="json", exclude_defaults=True)
        entry["character"] = {**entry["character"], "name": name}
        return entry | ({"round": group.round} if group.round != before.round else {})


def _first_rulings(rulings: list[dict[str, Any]], gone: set[str]) -> Iterator[dict[str, Any]]:
    for ruling in rulings:
        if int(ruling.get("round", 1)) == 1 and not any(ruling.get(key) in gone for key in _NAMING_KEYS):
            if "fighters" in ruling:
                yield {**ruling, "fighters": [name for name in ruling["fighters"] if name not in gone]}
            else:
                yield ruling
