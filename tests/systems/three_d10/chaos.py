"""Random sheets, scenes, house rules and declarations, from a seed."""

from desktop_app.core.fight.state import Modifier
from desktop_app.systems.three_d10.fight.state import Action, Declaration
from desktop_app.systems.three_d10.gear import Armour, Weapon
from desktop_app.systems.three_d10.names import ORDERS, SKILL_NAMES
from desktop_app.systems.three_d10.sheet import cap
from desktop_app.systems.three_d10.specials import SPECIALS
from tests.systems.three_d10.arena import fighter, script

CONDITIONS = ("prone", "blinded", "stunned", "mutilated", "disarmed", "bound", "surprised", "distant")
OPTIONS = ("sort_first_faces", "closed_in_damage", "move_bonus_to_att")
WEAPONS = (*Weapon.builtins(), "pal", "sarissa", "palisse")


def any_fighter(random, name, **keys):
    skills = {skill: random.randint(2, 8) for skill in SKILL_NAMES}
    health = random.randint(6, 24)
    return fighter(
        name,
        *random.choices(WEAPONS, k=2),
        **skills,
        **{special: random.randint(0, cap(skills, SPECIALS[special].link)) for special in SPECIALS},
        health=health,
        wounds=random.randrange(health // 2),
        strength=random.randint(3, 9),
        shield=random.choice((None, "buckler", "targe")),
        armour=random.choice((None, *Armour.builtins())),
        conditions=[condition for condition in CONDITIONS if random.random() < 0.08],
        **keys,
    )


def any_fight(random, names, **keys):
    rules = {option: random.random() < 0.4 for option in OPTIONS}
    rules |= {"levels_per_penalty": random.choice((0, 1, 2)), "spears": random.random() < 0.9}
    scene = {
        "darkness": random.choice((0, 0, 2, 5)),
        "obstacles": random.choice((0, 0, 2)),
        "narrow": random.random() < 0.2,
        "loose_ground": random.random() < 0.7,
    }
    fight = script([any_fighter(random, name, **keys) for name in names], rules=rules, scene=scene).opening()
    if random.random() < 0.2:
        blessing = Modifier(
            "Blessing", random.choice((-3, 2)), tuple(random.sample((*ORDERS[0], "damage"), 2))
        )
        fight.update(random.choice(names), modifiers=(blessing,))
    return fight


def any_declaration(random, fight, **keys):
    """Seldom legal as it is."""
    names = list(fight.fighters)
    return Declaration(
        random.choice(ORDERS),
        "attack" if random.random() < 0.75 else random.choice(Action.__args__),
        tuple(random.choices(names, k=random.randint(0, 3))),
        random.choice((None, "parry", "dodge")),
        random.choice((None, *SPECIALS)),
        from_behind=random.random() < 0.7,
        weapon=random.choice((None, 0, 1, 2)),
        towards=random.choice((None, *names)),
        change_distance=random.random() < 0.5,
        resist=random.random() < 0.5,
    )._replace(**keys)
