"""How the players really fight: the plan that each has mostly declared of late."""

from collections import Counter
from contextlib import suppress
from datetime import date

from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.sheets.character import Character, Plan

_FIGHTS = 3


def with_habits(encounters: Encounters, encounter_id: str) -> dict[str, Character]:
    """By id, this fight's living heroes whose habit is not their plan, each with the habit as its plan."""
    encounter = encounters.get(encounter_id)
    fight = encounter.play.fight
    sheets, spoke = encounters.sheets(fight), {one.fighter for one in encounter.play.chosen}
    others = sorted(
        (
            one
            for one in encounters.listing(encounter.system)
            if one.state == "finished" or one.id == encounter_id
        ),
        key=lambda one: (one.ended or date.max, one.changed),
    )
    found = {}
    for hero in fight.fighters.values():
        if hero.id in spoke and hero.character in sheets and DEAD not in hero.conditions:
            sheet, counts = sheets[hero.character], Counter[Plan]()
            last = [one.id for one in others if hero.character in one.heroes][-_FIGHTS:]
            for key in reversed(last):  # so that a tie goes to the latest
                counts.update(reversed(_declared(encounters, key, hero.character, sheet)))
            for habit, times in counts.most_common(1):
                if not sheet.plan or times > counts[sheet.plan]:
                    found[hero.character] = changed(sheet, "plan", habit)
    return found


def _declared(encounters: Encounters, encounter_id: str, character_id: str, sheet: Character) -> list[Plan]:
    """What the sheet could still have as its plan. An unreadable fight has nothing."""
    plans: list[Plan] = []
    with suppress(Refusal):
        play = encounters.get(encounter_id).play
        own = {one.id for one in play.fight.fighters.values() if one.character == character_id}
        for chosen in play.chosen:
            with suppress(Refusal):
                if chosen.fighter in own and (plan := changed(sheet, "plan", chosen.plan).plan):
                    plans.append(plan)
    return plans
