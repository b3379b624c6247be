import re

from desktop_app.core.fight.rulings import AddModifier, Note, SetCondition, SetWounds
from desktop_app.core.play import moves
from desktop_app.core.play.audience import audience
from desktop_app.core.play.preview import preview_of
from desktop_app.core.text import render
from desktop_app.exchange.log_text import markdown


def view(evening):
    return audience(evening.combat, preview_of(evening.combat, evening.play).fight, evening.log, started=True)


def all_text(evening):
    seen = view(evening)
    people = [(one.name, *one.words, one.intent) for one in (*seen.heroes, *seen.others)]
    return render((seen.heading, *people, *(name for name, _ in seen.order), *seen.story))


def test_heroes_show_health_and_declarations_and_foes_only_words(evening):
    evening.rule(SetWounds(fighter="Cur", wounds=120))
    evening.rule(SetCondition(fighter="Cur", condition="prone"))
    ann, cur = view(evening).heroes[0], view(evening).others[0]
    assert ann.health[0] == 0
    assert str(ann.intent).startswith("Attacks Cur")
    assert (render(cur.words), cur.health, cur.intent) == ("badly wounded, prone", None, "")
    assert not re.search(r"\d", render(view(evening).story))


def test_the_order_shows_only_once_all_have_rolled(evening):
    evening.type_dice("Ann", 9, 9, 9)
    assert view(evening).order == ()
    evening.type_dice("Bob", 2, 2, 2)
    assert sorted(view(evening).order) == [(name, False) for name in ("Ann", "Bob", "Cur", "Dog")]
    assert not view(evening).story
    evening.do(moves.advance, whole=False)
    assert view(evening).order[0][1]
    assert view(evening).story


def test_secrets_reach_neither_the_screen_nor_the_public_log(evening):
    evening.rule(SetCondition(fighter="Dog", condition="hidden"))
    evening.rule(AddModifier(fighter="Cur", name="Potion", amount=3, scores=("att",)))
    evening.rule(Note(text="The innkeeper did it"))
    evening.resolve()
    public, whole = (markdown("Inn", evening.log, secrets=secrets) for secrets in (False, True))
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
    assert (
        markdown("_t_", evening.log, secrets=True)
        == "# \\_t\\_\n\n- \\# \\<b\\>\\*x\\*\\</b\\>  \n  \\- \\[a\\](b)\n"
    )
