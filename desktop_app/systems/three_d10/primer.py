"""Making a hero on paper."""

from desktop_app.core.base.text import phrase, signed
from desktop_app.core.forms.blocks import Panel, Paragraph
from desktop_app.core.forms.primer import Cost, Primer
from desktop_app.systems.three_d10.gear import TRAITS
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SKILL_NAMES
from desktop_app.systems.three_d10.reference import ARMOUR_RULE, move_rules, weakness_rule
from desktop_app.systems.three_d10.sheet import Stats
from desktop_app.systems.three_d10.specials import SPECIALS

_FOR_BLOWS = "two_handed", "ignores_armour", "spear", "useless_up_close"


def _caps(rules: Rules) -> Paragraph:
    links = ("parry", "dodge", *(["points"] if rules.spears else []))
    linked = tuple(
        phrase(
            "{name} ({detail})",
            name=SKILL_NAMES[link],
            detail=tuple(one.label for one in SPECIALS.values() if one.link == link),
        )
        for link in links
    )
    text = phrase(
        "A special is at most half its simple skill, rounded down: {linked}, or else your best melee skill.",
        linked=linked,
    )
    return Paragraph(text)


def _sums(rules: Rules) -> tuple[Paragraph, ...]:
    hands = rules.hands
    bare = phrase(
        "INIT {init}, ATT {att}, parry {parry}, damage {damage}. Their skill is {skill}.",
        init=signed(hands.init),
        att=signed(hands.att),
        parry=signed(hands.parry),
        damage=signed(hands.damage),
        skill=SKILL_NAMES[hands.family],
    )
    return (
        Paragraph(phrase("Write a line for each weapon. INIT, damage and reach are the weapon's own.")),
        Paragraph(phrase("the skill of the weapon's family, plus the weapon's ATT."), phrase("ATT")),
        Paragraph(phrase("your Parry, plus the better of weapon and shield."), SKILL_NAMES["parry"]),
        Paragraph(phrase("your Dodge, less the armour's penalty."), SKILL_NAMES["dodge"]),
        Paragraph(bare, hands.label),
        Paragraph(ARMOUR_RULE),
    )


def primer(rules: Rules) -> Primer:
    usual, costs = Stats(), rules.costs
    traits = (Paragraph(hint, label) for key, (label, hint) in TRAITS.items() if key in _FOR_BLOWS)
    return Primer(
        costs=(
            Cost("stats", usual.strength, costs.stat, "+1", refunds=True),
            Cost("health", usual.health, costs.health, "+1", refunds=True),
            Cost("skills", 0, costs.skill, "+1"),
            *([Cost("specials", 0, costs.special, "+1")] if rules.specials else []),
            Cost("talents", 0, costs.other_skill, "+1"),
        ),
        limits=(_caps(rules),) if rules.specials else (),
        sums=_sums(rules),
        tables=(
            *([Panel(phrase("Special moves"), move_rules(rules))] if rules.specials else []),
            Panel(phrase("Traits"), (*traits, weakness_rule(rules))),
        ),
    )
