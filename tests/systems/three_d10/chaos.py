"""Random sheets, scenes, house rules and declarations, from a seed."""

from desktop_app.core.base.validation import parse
from desktop_app.core.fight.rulings import AddModifier
from desktop_app.systems.three_d10.fight.state import Action, Declaration
from desktop_app.systems.three_d10.gear import Armour, Effect, Weapon
from desktop_app.systems.three_d10.names import ORDERS, SKILL_NAMES
from desktop_app.systems.three_d10.sheet import Sheet, cap
from desktop_app.systems.three_d10.specials import SPECIALS
from tests.systems.three_d10.arena import COMBAT, fighter, script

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
        amount, scores = random.choice((-3, 2)), random.sample((*ORDERS[0], "damage"), 2)
        blessing = AddModifier(fighter=random.choice(names), name="Blessing", amount=amount, scores=scores)
        blessing.apply(COMBAT, fight)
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


def any_effect(random, name, gives=True):
    """With no dice, so that a pass can be played for every throw."""
    words = (*Effect.vocabulary.words, "wounded", "against:beast")
    effect = {
        "name": name,
        "when": random.sample(words, random.choice((0, 0, 1))),
        "adds": {score: random.randint(-4, 4) for score in random.sample([*Effect.vocabulary.scores], 2)},
        "each_round": random.choice((0, 0, -2, 3, 7)),
        "no_action": random.random() < (0.05 if gives else 0.3),
    }
    if gives and random.random() < 0.6:
        gift = any_effect(random, random.choice("XY"), gives=False)
        effect["on_hit"] = {"gives": gift, "margin": random.randint(1, 6), "wound": random.random() < 0.5}
    return effect


def with_any_effects(random, fight):
    """Abilities, gear, a condition and a special named Own, for everyone."""
    for key, one in fight.fighters.items():
        data = one.sheet.model_dump(mode="json")
        data["tags"] = random.choice(([], ["beast"]))
        data["abilities"] = [any_effect(random, "Talent")]
        data["own_specials"] = [{**any_effect(random, "Own"), "rank": 1, "per_rank": {"att": 1}}]
        for item in filter(None, (data["weapons"][0], data["shield"], data["armour"])):
            item["effects"] = [any_effect(random, item["name"])] * (random.random() < 0.4)
        fight.update(key, sheet=parse(Sheet, data), side=random.choice("ab"))
        if random.random() < 0.3:
            COMBAT.effects.give(fight, key, parse(Effect, any_effect(random, "X", gives=False)), 2)
    return fight
