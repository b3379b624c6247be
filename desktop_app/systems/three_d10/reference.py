"""The rules reference, with the figures of the campaign's house rules."""

from collections.abc import Iterator
from typing import TypeAlias

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.fight.conditions import DISTANT, HIDDEN, OUT, SHARED_CONDITIONS, SURPRISED
from desktop_app.core.forms.blocks import Block, Grid, Paragraph, Topic, house
from desktop_app.systems.three_d10.gear import TRAITS
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import BOUND, CONDITIONS, MUTILATED, SKILL_HINTS, SKILL_NAMES
from desktop_app.systems.three_d10.reminders import wound_penalty_rule
from desktop_app.systems.three_d10.specials import SPECIALS

Chapter: TypeAlias = Iterator[tuple[str, Label, tuple[Block, ...]]]  # ids, titles and contents


ARMOUR_RULE = phrase(
    "An armour of 1/5+1 first absorbs 1, then a fifth of the rest, rounded down: 10 damage becomes 8."
)


def _ruling(text: Label) -> Paragraph:
    return Paragraph(text, origin=Origin.RULING)


def rerolls(rules: Rules, *, aside: bool = False) -> tuple[Paragraph, ...]:
    ten = (
        phrase("keep it, or push: add a new roll, and again on each 10. A 1 makes it all a 1.")
        if rules.exploding_tens
        else phrase("keep it, or push: add a second roll. A 1 makes it all a 1.")
    )
    one = phrase("roll again. A 10 makes it a 10; a second 1 is a critical failure.")
    return Paragraph(ten, phrase("On a 10"), aside=aside), Paragraph(one, phrase("On a 1"), aside=aside)


def weakness_rule(rules: Rules) -> Paragraph:
    return house(
        phrase(
            "A weapon loses {penalty} ATT for each point of Strength that its holder lacks.",
            penalty=rules.weakness_penalty,
        )
    )


def move_rules(rules: Rules) -> tuple[Block, ...]:
    bonus = (
        phrase("A move's bonus is part of ATT.")
        if rules.move_bonus_to_att
        else phrase("A bonus below 0 lowers ATT; one above 0 counts only towards the margin needed.")
    )
    rows = tuple(
        (special.label, phrase("rank {offset}", offset=signed(move.offset)), move.untrained, move.threshold)
        for special in SPECIALS.values()
        if (move := special.move)
    )
    return (
        Paragraph(
            phrase(
                "Anyone may try a move in a melee attack. It succeeds if the blow hits by a wide enough "
                "margin."
            )
        ),
        _ruling(bonus),
        Grid((phrase("Move", "special"), phrase("Bonus"), phrase("At rank 0"), phrase("Margin")), rows),
    )


def _pass_chapter(rules: Rules) -> Chapter:
    sorting = (
        phrase("The dice are sorted by their first face, then rolled again in place.")
        if rules.sort_first_faces
        else phrase("The dice are sorted once their 1s and 10s are settled.")
    )
    yield (
        "dice",
        phrase("Priority and dice"),
        (
            Paragraph(
                phrase(
                    "Before rolling, each fighter puts INIT, ATT and DEF in order. The best of its three "
                    "d10 goes to the first, the worst to the last."
                )
            ),
            *rerolls(rules),
            _ruling(sorting),
        ),
    )
    yield (
        "actions",
        phrase("Actions"),
        (
            Paragraph(
                phrase(
                    "In a pass a fighter attacks, waits, stands up or tries to break a bind, and either "
                    "parries or dodges."
                )
            ),
            house(
                phrase(
                    "It may instead pick up its weapon, draw another for the next pass, flee, close in or "
                    "draw off."
                )
            ),
        ),
    )
    yield (
        "initiative",
        phrase("Initiative"),
        (
            Paragraph(
                phrase(
                    "INIT is the die plus the weapon's figure, and the highest acts first. A fighter left "
                    "with 0 or less is too slow: it loses its special, and can do nothing but strike."
                )
            ),
            _ruling(
                phrase(
                    "Fighters with the same INIT strike at the same instant. A new condition weighs on the "
                    "very next blow, but does not change the order."
                )
            ),
        ),
    )
    yield (
        "attack",
        phrase("Attack"),
        (
            Paragraph(
                phrase(
                    "ATT is the die, plus the skill of the weapon's family, plus the weapon's figure. A "
                    "blow hits if ATT is above DEF. At ATT 0 or less none is struck."
                )
            ),
        ),
    )
    yield (
        "defence",
        phrase("Parry, dodge and shields"),
        (
            Paragraph(
                phrase(
                    "A parry is the die, plus Parry, plus the better of weapon and shield. A dodge is the "
                    "die, plus Dodge, less the armour's penalty and the obstacles. One die serves against "
                    "every blow, and DEF is never below 0."
                )
            ),
            Paragraph(phrase("Against a weapon that can't be parried, a parry has DEF 0.")),
            _ruling(phrase("A shield is usable unless the weapon in hand takes both hands.")),
        ),
    )
    yield (
        "outnumbering",
        phrase("Outnumbering"),
        (
            Paragraph(phrase("DEF loses 1 for each opponent beyond the first.")),
            _ruling(
                phrase("Everyone who declared a melee attack on the fighter counts, for the whole pass.")
            ),
        ),
    )
    yield (
        "damage",
        phrase("Damage"),
        (
            Paragraph(
                phrase(
                    "A hit deals its margin, which is ATT less DEF, plus the weapon's damage. Armour then "
                    "absorbs its share."
                )
            ),
        ),
    )
    yield (
        "scene",
        phrase("The scene"),
        (
            Paragraph(
                phrase(
                    "Dim light takes 2 to 4 from all three scores, and no visibility 5. A narrow place "
                    "takes the weapon's reach from all three. Obstacles take 1 to 4 from a dodge, and the "
                    "weapon's reach from ATT."
                )
            ),
        ),
    )
    if rules.spears:
        yield (
            "spears",
            phrase("Spears"),
            (
                Paragraph(
                    phrase(
                        "A spear holds at bay an attacker whose reach is at least 2 shorter: −5 ATT. An "
                        "attacker with a higher INIT gets inside it, and the spear's INIT, ATT and parry "
                        "drop to −2, unless they are already worse."
                    )
                ),
                _ruling(
                    phrase(
                        "Only a shorter weapon gets inside, and on equal INIT nothing changes. ATT and DEF "
                        "suffer straight away; INIT, one pass later."
                    )
                ),
                _ruling(
                    phrase("Its damage drops too.")
                    if rules.closed_in_damage
                    else phrase("Its damage is unchanged.")
                ),
            ),
        )
    yield (
        "shots",
        phrase("Shots"),
        (
            house(
                phrase(
                    "A shot uses ATT, called PREC. It is never held at bay and outnumbers nobody. Only a "
                    "shield parries it; without one the target dodges. A shooter attacked in melee loses "
                    "{penalty} ATT.",
                    penalty=rules.pressed_shooter_penalty,
                )
            ),
        ),
    )


def _character_chapter(rules: Rules) -> Chapter:
    yield (
        "character",
        phrase("Stats and skills"),
        (
            Paragraph(phrase("Simple skills go up to 10, and each rank adds 1 to a score.")),
            house(
                phrase(
                    "Strength and Wisdom go from 1 to 10 and start at 5. Health starts at 20. The GM may "
                    "set a budget of points."
                )
            ),
        ),
    )
    wounds = [
        house(
            phrase(
                "Full health holds {levels} wound levels, rounded up, and a day's rest heals {healed} of "
                "them. Whoever loses it all is out.",
                levels=rules.wound_levels,
                healed=rules.levels_healed,
            )
        )
    ]
    if rules.levels_per_penalty:
        wounds.append(house(wound_penalty_rule(rules)))
    yield "wounds", phrase("Wounds"), tuple(wounds)
    yield (
        "weapons",
        phrase("Weapons"),
        (
            *(Paragraph(hint, label) for label, hint in TRAITS.values()),
            weakness_rule(rules),
        ),
    )
    yield (
        "armour",
        phrase("Armour"),
        (Paragraph(ARMOUR_RULE),),
    )
    yield (
        "tests",
        phrase("Tests outside combat"),
        (
            Paragraph(
                phrase(
                    "The player orders Secure, Feat and Speed and rolls three dice; or two, without Speed, "
                    "when time does not matter."
                )
            ),
            house(
                phrase(
                    "Add the skill to each die. Success takes a Secure equal to the difficulty or better, "
                    "usually {difficulty}. Feat and Speed are poor at {band} or more below it, and "
                    "remarkable at {band} or more above.",
                    difficulty=rules.test_difficulty,
                    band=rules.test_band,
                )
            ),
        ),
    )
    for key, label in SKILL_NAMES.items():
        yield key, label, (Paragraph(SKILL_HINTS[key]),)


def _specials_chapter(rules: Rules) -> Chapter:
    yield (
        "specials",
        phrase("Special skills"),
        (
            Paragraph(
                phrase(
                    "A fighter uses at most one a pass. Each rank needs two ranks in the linked simple skill."
                )
            ),
            _ruling(
                phrase(
                    "On the sheet an attack special follows the best melee skill; in a fight, that of the "
                    "weapon in hand."
                )
            ),
        ),
    )
    own = phrase(
        "The GM may invent specials. One is capped, paid for and declared like the others, and its effect "
        "holds for that pass. Its figures for each rank are multiplied by the rank, and added to the rest."
    )
    yield "own_specials", phrase("Specials of its own"), (house(own),)
    yield "moves", phrase("Special moves"), move_rules(rules)
    for key, special in SPECIALS.items():
        margin = (
            [Paragraph(phrase("A move: it needs a margin of {margin}.", margin=special.move.threshold))]
            if special.move
            else []
        )
        if rules.spears or key != "hold_at_bay":
            yield key, special.label, (Paragraph(special.hint), *margin)


def _conditions_chapter(rules: Rules) -> Chapter:
    more = {
        BOUND: Paragraph(
            phrase(
                "A Strength test against 13 frees it. So does the binder's next blow, other than a shield "
                "bash."
            )
        ),
        MUTILATED: house(
            phrase(
                "For each mutilation the victim may try one Wisdom test against {difficulty} to ignore it.",
                difficulty=rules.resist_difficulty,
            )
        ),
    }
    for key, condition in CONDITIONS.items():
        yield (
            key,
            condition.label,
            (Paragraph(condition.hint, origin=condition.origin), *([more[key]] if key in more else [])),
        )
    yield OUT, phrase("out"), (house(phrase("At 0 health a fighter takes no more part.")),)
    yield HIDDEN, phrase("hidden"), (house(SHARED_CONDITIONS[HIDDEN].hint),)
    yield (
        SURPRISED,
        phrase("surprised"),
        (house(phrase("For one pass: no action, no special, and the lowest die goes to DEF.")),),
    )
    yield (
        DISTANT,
        phrase("at a distance"),
        (
            house(
                phrase(
                    "Out of the melee: only shots come or go. Crossing the gap, either way, costs the "
                    "pass's action, unless the fighter leaps."
                )
            ),
        ),
    )


def reference(rules: Rules) -> tuple[Topic, ...]:
    chapters = (
        (phrase("A pass"), _pass_chapter(rules)),
        (phrase("The character"), _character_chapter(rules)),
        (phrase("Special skills"), _specials_chapter(rules) if rules.specials else ()),
        (phrase("Conditions"), _conditions_chapter(rules)),
    )
    return tuple(
        Topic(key, title, chapter, blocks) for chapter, topics in chapters for key, title, blocks in topics
    )
