from random import Random
from typing import NamedTuple

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.targets import in_reach, pick_target


class Plan(NamedTuple):
    targets: tuple[str, ...] = ()


def brute_force(fight, me, melee, allowed):
    def rank(foe):
        allies = (key for key in fight.declarations if key != me.id and fight.fighters[key].side == me.side)
        load = sum(foe.id in fight.declarations[key].targets for key in allies)
        mine, its = (fight.previous.get(key, Plan()).targets for key in (me.id, foe.id))
        return load, foe.id not in mine, me.id not in its

    foes = (foe for foe in fight.foes_of(me) if foe.id in allowed and (in_reach(me, foe) or not melee))
    return min(foes, key=rank, default=None)


def test_the_index_picks_the_same_target_as_looking_at_everyone():
    random, ids = Random(1), list("abcdefghij")
    conditions = [frozenset()] * 4 + [frozenset({"out"}), frozenset({"distant"})]

    def plans(keys):
        return {key: Plan(tuple(random.sample(ids, random.randint(0, 2)))) for key in keys}

    for _ in range(200):
        fighters = {
            key: Fighter(key, key, random.choice("xxyyz"), None, None, 0, random.choice(conditions))
            for key in ids
        }
        fight = Fight(None, None, fighters, previous=plans(ids[2:]), declarations=plans(ids[:3]))
        fight.still = fight.aims
        for me in sorted(fighters.values(), key=lambda one: one.side):
            melee, allowed = random.random() < 0.5, random.sample(ids, 7)
            picked = pick_target(fight, me, melee=melee, allowed=lambda foe, ids=allowed: foe.id in ids)
            assert picked == brute_force(fight, me, melee, allowed)
            if me.id not in fight.declarations:
                fight.aims.declare(me.id, plans([me.id])[me.id])
