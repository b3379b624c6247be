"""The rules reference and its tables, in our own words and with the campaign's figures."""

from collections.abc import Iterable, Iterator, Sequence

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.forms.blocks import Block, Cell, Grid, Paragraph, Topic
from desktop_app.core.sheets.model_fields import origin_at
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.house_rules import RIDING_GAPS, Rules, location_rule
from desktop_app.systems.bloodlust.names import (
    DIFFICULTIES,
    MELEE,
    MINE_THEIRS,
    OPTIONS,
    PEOPLES,
    SCARS_RULE,
    SKILLS,
    TWO_WEAPONS_RULE,
    UNIT_DIGITS,
    UNITS,
    Letter,
    Melee,
)
from desktop_app.systems.bloodlust.rules.arms import worst_option
from desktop_app.systems.bloodlust.rules.care import CARES, Care, scar_prestige
from desktop_app.systems.bloodlust.sheet import PEOPLES_RULE

_Rows = tuple[tuple[Cell, ...], ...]

POWER_RULES = tuple(Paragraph(names.POWER_HINTS[key], label) for key, label in names.POWERS.items())


def stat_test_rule(rules: Rules) -> Phrase:
    return phrase("A characteristic is tested at {times} times its value.", times=rules.stat_test)


def option_grid(rules: Rules, in_play: tuple[Melee, Sequence[Melee]] | None = None) -> Grid:
    highlight = None
    if in_play and in_play[1]:
        highlight = MELEE.index(in_play[0]), 1 + MELEE.index(worst_option(*in_play, rules))
    return Grid(
        (MINE_THEIRS, *(OPTIONS[option] for option in MELEE)),
        tuple((OPTIONS[mine], *(signed(rules.options[mine][theirs]) for theirs in MELEE)) for mine in MELEE),
        highlight,
        origin=origin_at(rules, "options"),
    )


def damage_grid(rules: Rules, letters: Iterable[Letter]) -> Grid:
    rows = tuple((letter, *rules.damage[letter]) for letter in letters)
    return Grid((UNITS, *UNIT_DIGITS), rows, origin=origin_at(rules, "damage"))


def location_spans(rules: Rules) -> dict[names.Place, str]:
    spans, start = {}, 0
    for place in names.PLACES:
        end = 99 if place == "left_leg" else rules.locations[place]
        spans[place] = f"{start:02}–{end:02}" if start <= end else names.NOTHING
        start = max(start, end + 1)
    return spans


def location_grid(rules: Rules) -> Grid:
    if rules.location != "d10":
        rows = tuple((names.PLACES[place], span) for place, span in location_spans(rules).items())
        return Grid((names.LOCATION, "d100"), rows, origin=origin_at(rules, "locations"))
    sides = phrase("1–5 right, 6–10 left")
    return Grid(
        ("d10", names.LOCATION, phrase("Second d10")),
        (
            ("1", names.ZONES["head"], names.NOTHING),
            ("2–4", names.ZONES["arms"], sides),
            ("5–8", phrase("Body"), phrase("1–6 torso, 7–10 abdomen")),
            ("9–10", names.ZONES["legs"], sides),
        ),
    )


def difficulty_grid(rules: Rules) -> Grid:
    row = tuple(signed(rules.difficulties[difficulty]) for difficulty in DIFFICULTIES)
    return Grid(tuple(DIFFICULTIES.values()), (row,), origin=origin_at(rules, "difficulties"))


def range_grid(rules: Rules) -> Grid:
    rows = tuple(
        (label, signed(rules.ranges[key]), signed(rules.range_letters[key]))
        for key, label in names.RANGES.items()
    )
    origin = origin_at(rules, "ranges")
    origin = origin if origin is Origin.GM else origin_at(rules, "range_letters")
    return Grid((phrase("Range"), names.CHANCE, phrase("Letters")), rows, origin=origin)


def people_grids(rules: Rules) -> tuple[Grid, Grid]:
    stats: _Rows = tuple((name, *rules.people_stats[people].values()) for people, name in PEOPLES.items())
    skills: _Rows = tuple((name, *rules.people_skills[people].values()) for people, name in PEOPLES.items())
    return (
        Grid((names.PEOPLE, *names.STATS.values()), stats, origin=origin_at(rules, "people_stats")),
        Grid((names.PEOPLE, *OPTIONS.values()), skills, origin=origin_at(rules, "people_skills")),
    )


def riding_grid(rules: Rules) -> Grid:
    rows = tuple(
        (name, *(phrase("no") if cell is None else signed(cell) for cell in rules.riding[people].values()))
        for people, name in PEOPLES.items()
    )
    origin = origin_at(rules, "riding")
    return Grid((names.PEOPLE, *names.ANIMALS.values()), rows, origin=origin)


def _care_roll(care: Care) -> Label:
    roll = phrase("{name} ({detail})", name=SKILLS["medicine"].label, detail=DIFFICULTIES[care.difficulty])
    if not care.craft:
        return roll
    people, difficulty = care.craft
    text = phrase("{roll}, or {people} Craft ({difficulty})")
    return text.fill(roll=roll, people=PEOPLES[people], difficulty=DIFFICULTIES[difficulty])


def care_grid() -> Grid:
    rows = tuple((care.label, _care_roll(care), care.effects, care.takes) for care in CARES.values())
    return Grid((phrase("Care", "medical"), phrase("Roll", "noun"), phrase("Effect"), phrase("Takes")), rows)


SECONDARY, RULING, HOUSE = Origin.SECONDARY, Origin.RULING, Origin.HOUSE

PHASES = phrase(
    "Everyone chooses an option and one opponent. Then come shots, by Speed; moves, by Speed; actions, "
    "by initiative; and last, by Speed, the moves of those who break off."
)
VERY_HIGH = phrase(
    "With an initiative of 20 or more, and 10 above every opponent, each weapon makes one more attack."
)
VERY_LOW = phrase(
    "Below 0, the first attack has a 5% chance per point of not happening. If it is lost, the fighter "
    "gets +5 initiative next turn."
)
LORE_RULE = phrase("Weapon lore starts at 10% for the bearer of a god-weapon, and at 5% for anyone else.")
SCAR_PLACES: tuple[names.Place, ...] = ("head", "torso", "abdomen", "right_arm", "right_leg")


def roll_rule(rules: Rules) -> Paragraph:
    text = phrase(
        "To succeed, the d100 must not exceed your chance. Nobody has less than {least}%, and nobody "
        "succeeds on 100. Watch the last digit: a 0 makes a success critical, and a 1 turns a failure into "
        "a fumble, for the GM to describe."
    )
    return Paragraph(text.fill(least=rules.least_chance), origin=SECONDARY)


def letters_rule(rules: Rules) -> Phrase:
    return phrase(
        "Read the attack roll's units digit on the weapon's letter. The letter moves by {brutal} for a "
        "brutal attack, {quick} for a quick one, {critical} for a critical and {charge} for a charge with "
        "a lance; by −1 with Strength {weak} or less, +1 from {strong} and +2 from {mighty}.",
        brutal=signed(rules.brutal_letters),
        quick=signed(rules.quick_letters),
        critical=signed(rules.critical_letters),
        charge=signed(rules.charge_letters),
        weak=rules.weak_up_to,
        strong=rules.strong_from,
        mighty=rules.mighty_from,
    )


def _say(text: Label, origin: Origin = Origin.SOURCE) -> Paragraph:
    return Paragraph(text, origin=origin)


_Entry = tuple[str, Phrase, tuple[Block, ...]]


def _character(rules: Rules) -> Iterator[_Entry]:
    stats = stat_test_rule(rules)
    yield "tests", phrase("Tests"), (roll_rule(rules), _say(stats, SECONDARY), difficulty_grid(rules))
    sums = phrase(
        "Health is {times} times Endurance. A skill is its base, the points gained and its characteristic's "
        "modifier: nothing from 9 to 12, then {step}% more or less for every two points.",
        times=rules.health_per_endurance,
        step=rules.stat_step,
    )
    base = phrase("Outside combat, a skill's base is {base}%. The list is open.", base=rules.skill_base)
    listed = Grid(
        (phrase("Skill"), phrase("Characteristic"), phrase("Effect")),
        tuple((skill.label, names.STATS[skill.stat], skill.hint) for skill in SKILLS.values()),
        origin=SECONDARY,
    )
    yield "skills", phrase("Skills"), (_say(sums, SECONDARY), _say(base, HOUSE), _say(LORE_RULE), listed)
    creatures = phrase(
        "An animal or a monster is a creature. It has no base, no modifier and no limit: each skill is the "
        "figure on its sheet. It fights with natural weapons, and rides nothing."
    )
    blocks: tuple[Block, ...] = (
        _say(PEOPLES_RULE, SECONDARY),
        *people_grids(rules),
        _say(creatures, HOUSE),
    )
    yield "peoples", phrase("Peoples"), blocks
    mounts = phrase(
        "On an unfamiliar mount, Riding takes this penalty until 8 hours of travel or an hour of fighting "
        "have passed. Only a Piorad can ride a chagar."
    )
    blocks = (_say(mounts), riding_grid(rules), *RIDING_GAPS)
    yield "riding", SKILLS["riding"].label, blocks


def _turn(rules: Rules) -> Iterator[_Entry]:
    no_map = phrase(
        "Positions are not tracked. Moving is only logged, though it brings the fighter and a distant "
        "opponent within reach for the next turn. Whoever breaks off is gone for good."
    )
    instants = phrase(
        "Blows at one initiative land together. If its target is already down, an attack picks a new one. A "
        "surprised fighter has no option and no defence for the turn."
    )
    yield "turn", phrase("The turn"), (_say(PHASES), _say(no_map, HOUSE), _say(instants, HOUSE))
    chance = phrase("An option's chance is its skill, the weapon's bonus and the figure in this table.")
    facing = phrase(
        "Your option faces one opponent, and leaves you open to all others: they have +20% to hit you. A "
        "shooter is open to everyone. If the opponent has several options, read the column least kind to "
        "you."
    )
    blocks = (_say(chance, SECONDARY), option_grid(rules), _say(facing))
    yield "options", names.OPTION_TABLE, blocks
    ladder = phrase(
        "Initiative is Speed, plus the weapon's, −5 for a brutal attack or +5 for a quick one. Further "
        "attacks keep the same option and follow at steps of 5. Those that would fall below 0 are "
        "cancelled, which gives +5 initiative next turn."
    )
    who = phrase("A fighter's opponents are the one it chose and all those who chose it.")
    yield "initiative", names.INITIATIVE, (_say(ladder), _say(VERY_HIGH), _say(who, RULING), _say(VERY_LOW))
    shared = phrase(
        "It is never too early or too late to defend. Before an attack is rolled, say how many of your "
        "defences meet it; the rest wait for the next."
    )
    cancels = phrase(
        "One defence that succeeds is enough to stop a blow. The table of options only applies to it when "
        "the blow is your own opponent's."
    )
    yield "defences", phrase("Defences"), (_say(shared), _say(cancels, HOUSE))
    alone = phrase("A shooter has no other option. A god-weapon's shooting power is a shot like any other.")
    moving = phrase(
        "A moving shooter and a moving target each give {moving}%. A crossbow shoots every third turn.",
        moving=signed(rules.moving),
    )
    cover = phrase("Only a dodge or a shield stops a shot. The table of options does not apply to shooting.")
    blocks = (_say(alone), range_grid(rules), _say(moving, SECONDARY))
    yield "shots", phrase("Shots"), (*blocks, _say(cover, HOUSE))


def _arms(rules: Rules) -> Iterator[_Entry]:
    figures = phrase("A weapon has an initiative, a damage letter, and often a bonus to one option.")
    lance = phrase("A lance takes both hands on foot, and one in the saddle or with exceptional Strength.")
    charge = phrase(
        "Strength is exceptional from {strength}. A charge needs an opponent at whom the fighter did not "
        "strike last turn. Changing weapons is free.",
        strength=rules.exceptional_strength,
    )
    yield "weapons", phrase("Weapons"), (_say(figures, SECONDARY), _say(lance), _say(charge, HOUSE))
    slower = phrase("You act at the pace of the slower one. A shield slows you only if you hit with it.")
    yield "two_weapons", phrase("Two weapons"), (_say(TWO_WEAPONS_RULE), _say(slower, HOUSE))
    shield = phrase(
        "A shield in hand gives one extra parry each turn, at {penalty}%, which is not an option in the "
        "table. A declared parry uses the shield's bonus if it is the better one.",
        penalty=signed(rules.shield_parry),
    )
    yield "shields", phrase("Shields"), (_say(shield, HOUSE),)
    others = phrase("Other powers are written on the sheet, and the GM applies them.")
    yield "powers", phrase("God-weapons"), (*POWER_RULES, _say(others, HOUSE))
    effects = phrase(
        "An effect's ATT and DEF are points of percentage, and its damage is added before armour. A blow's "
        "margin is its chance, less its roll, plus 1. With two weapons, each blow has the effects of its own."
    )
    yield "effects", phrase("Effects"), (_say(effects, HOUSE),)


def _wounds(rules: Rules) -> Iterator[_Entry]:
    yield "damage", names.DAMAGE, (_say(letters_rule(rules), SECONDARY), damage_grid(rules, names.LETTERS))
    method = location_rule(rules)
    yield "location", names.LOCATION, (method, location_grid(rules))
    subtracted = phrase("Armour is subtracted from damage, down to 0.")
    hampers = phrase(
        "Armour and helmets hamper some skills. As an option, armour has five values: head, torso, abdomen, "
        "arms and legs."
    )
    head = phrase("With that option, built-in armours leave the head bare, and a helmet covers it.")
    yield "armour", names.ARMOUR, (_say(subtracted, RULING), _say(hampers), _say(head, HOUSE))
    coma = phrase(
        "Losing all health means a coma, and perhaps an after-effect. The GM chooses that, and the days of "
        "convalescence, of which the coma takes a tenth. Once awake, the patient has 1 health and −25% "
        "until they are over."
    )
    rest = phrase(
        "The coma is part of the convalescence. Lesser wounds heal by {healing} a day.", healing=rules.healing
    )
    yield "coma", phrase("Coma and care"), (_say(coma), care_grid(), _say(rest, HOUSE))
    by_people = Grid(
        (names.PEOPLE, *(names.ZONES[names.ZONE_OF[place]] for place in SCAR_PLACES)),
        tuple(
            (name, *(scar_prestige(people, place).value for place in SCAR_PLACES))
            for people, name in names.PEOPLES.items()
        ),
    )
    several = phrase(
        "Ganging up pays less. Take the prestige of single combat, divide it by twice the number of those "
        "who drew blood, and round down: that is each one's share."
    )
    yield "prestige", names.PRESTIGE, (_say(SCARS_RULE), by_people, _say(several))


def reference(rules: Rules) -> tuple[Topic, ...]:
    caveat = phrase(
        "These rules come from the errata, which have cuts. Figures marked “secondary” come from a fan "
        "module, and are not checked against the book. Correct any table in the house rules."
    )
    about: _Entry = "sources", phrase("Where the figures come from"), (_say(caveat, SECONDARY),)
    chapters = (
        (phrase("Characters"), (about, *_character(rules))),
        (phrase("Combat"), _turn(rules)),
        (phrase("Weapons"), _arms(rules)),
        (phrase("Wounds"), _wounds(rules)),
    )
    return tuple(
        Topic(topic, title, chapter, blocks)
        for chapter, entries in chapters
        for topic, title, blocks in entries
    )
