import re

from desktop_app.core.base.text import render
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.public import public_log
from desktop_app.core.fight.rulings import AddModifier, End, GiveEffect, Note, SetCondition, SetWounds
from desktop_app.core.fight.state import Wave
from desktop_app.core.play import moves
from desktop_app.core.play.audience import audience
from desktop_app.core.play.preview import preview_of
from desktop_app.exchange.log_text import markdown


def view(evening):
    return audience(evening.combat, preview_of(evening.combat, evening.play).fight, evening.log, started=True)


def all_text(evening):
    """Everything that the screen is given, in words and as data."""
    seen = view(evening)
    people = [(one.name, one.state, *one.conditions) for one in seen.melee.members]
    return render((seen.heading, *people, *seen.story, *seen.intents)) + repr(seen)


def member(seen, name):
    return next(one for one in seen.melee.members if one.name == name)


def test_heroes_show_health_and_declarations_and_foes_only_words(evening):
    assert str(view(evening).intents[0]).startswith("Ann: Attacks Cur")
    evening.rule(SetWounds(fighter="Cur", wounds=120))
    evening.rule(SetCondition(fighter="Cur", condition="prone"))
    ann, cur = member(view(evening), "Ann"), member(view(evening), "Cur")
    assert ann.health[0] == 0
    assert (render((cur.state, *cur.conditions)), cur.health) == ("badly wounded, prone", None)
    assert not re.search(r"\d", render(view(evening).story))


def test_the_order_shows_only_once_all_have_rolled(evening):
    evening.type_dice("Ann", 9, 9, 9)
    assert view(evening).order == ()
    evening.type_dice("Bob", 2, 2, 2)
    assert sorted(view(evening).order) == [(name, "to come") for name in ("Ann", "Bob", "Cur", "Dog")]
    assert not view(evening).story
    evening.do(moves.advance, whole=False)
    assert "now" in [one.when for one in view(evening).order]
    assert view(evening).story


def test_what_a_foe_declares_changes_nothing_on_the_screen(evening):
    before = view(evening)
    assert {arrow.source for arrow in before.melee.arrows} == {"Ann", "Bob"}
    for target in ("Ann", "Bob"):
        evening.amend("Cur", "aim", f"attack:{target}")
        assert view(evening) == before


def test_a_condition_is_named_on_a_hero_and_a_foes_ability_never(evening):
    model = evening.combat.effects.model
    venom = {
        "name": "Adder fangs",
        "adds": {"att": 40},
        "on_hit": {"gives": {"name": "Envenomed"}, "rounds": 3},
    }
    abilities = (parse(model, venom), parse(model, {"name": "Troll blood", "each_round": -2}))
    cur = evening.fight.fighters["Cur"]
    sheet = parse(
        type(cur.sheet),
        {
            "name": "Cur",
            "stats": {"health": 200},
            "skills": {"blades": 6},
            "weapons": ["courtaud"],
            "abilities": abilities,
        },
    )
    evening.fight.update("Cur", sheet=sheet, wounds=20)
    evening.rule(GiveEffect(fighter="Dog", effect=parse(model, {"name": "Dark pact", "no_action": True})))
    assert "Envenomed" not in all_text(evening)
    evening.resolve()
    assert any("Envenomed" in one.conditions for one in view(evening).melee.members if one.hero)
    assert "Troll blood" in " ".join(evening.texts())
    for secret in ("Adder fangs", "Troll blood", "Dark pact"):
        assert secret not in all_text(evening)


def test_a_wave_that_has_not_come_is_unknown_even_to_the_verdict(evening):
    wolf = evening.fight.fighters["Dog"]._replace(id="w", name="Wolf", side="Wolves")
    evening.fight.waves = (Wave("pack", (wolf,), 5, "From the reeds"),)
    evening.resolve()
    for name in ("Ann", "Bob", "Cur", "Dog"):
        evening.rule(SetWounds(fighter=name, wounds=200))
    evening.rule(End())
    assert "Wolves" in " ".join(evening.texts())
    assert not re.search("Wol[fv]|reeds", all_text(evening))


def test_secrets_reach_neither_the_screen_nor_the_public_log(evening):
    evening.rule(SetCondition(fighter="Dog", condition="hidden"))
    evening.rule(AddModifier(fighter="Cur", name="Potion", amount=3, scores=("att",)))
    evening.rule(Note(text="The innkeeper did it"))
    evening.resolve()
    public, whole = (markdown("Inn", log) for log in (public_log(evening.fight, evening.log), evening.log))
    for secret in ("Dog", "Potion", "innkeeper", "Cur** rolls", "against"):
        assert secret not in all_text(evening) + public
        assert secret in whole
    assert "**Ann** rolls" in public


def test_someone_hidden_in_mid_fight_vanishes_from_the_story_too(evening):
    evening.resolve()
    evening.type_dice("Ann", 5)
    evening.rule(SetCondition(fighter="Cur", condition="hidden"))
    assert "Cur" not in all_text(evening)


def test_markdown_keeps_names_and_notes_as_text(evening):
    evening.rule(Note(text="# <b>*x*</b>\n- [a](b)"))
    assert markdown("_t_", evening.log) == "# \\_t\\_\n\n- \\# \\<b\\>\\*x\\*\\</b\\>  \n  \\- \\[a\\](b)\n"
