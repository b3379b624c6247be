import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.belongings.item_lines import Reader
from desktop_app.core.sheets.inventory import Belonging


def read(text, reader=None, **options):
    """Coins as "name": amount, and things as ("name", amount)."""
    lines = (reader or Reader()).read(text, **options)
    return [{one.name: one.amount} if one.is_coins else (one.name, one.amount) for one in lines]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("3 torches", [("torches", 3)]),
        ("- Torch x3", [("Torch", 3)]),
        ("Arrows (20)", [("Arrows", 20)]),
        ("-torch", [("torch", -1)]),
        ("3x torch", [("torch", 3)]),
        ("- 2 torches", [("torches", -2)]),
        ("3 torches, 2 ropes and 5 gp", [("torches", 3), ("ropes", 2), {"gp": 5}]),
        ("2 gold rings", [("gold rings", 2)]),
        ("2 flasks of 50 cl", [("flasks of 50 cl", 2)]),
        ("- 5 gold", [{"gold": -5}]),
        ("−5 silver", [{"silver": -5}]),
        ("+ 5 gold", [{"gold": 5}]),
        ("50po", [{"po": 50}]),
        ("-3po", [{"po": -3}]),
        ("1.000 gold", [{"gold": 1000}]),
        ("1,000gp", [{"gp": 1000}]),
        ("1\u202f200 écus", [{"écus": 1200}]),
        ("30 pièces d’or", [{"pièces d’or": 30}]),
        ("Gold: 50", [{"Gold": 50}]),
        ("po -3", [{"po": -3}]),
        ("12 gold 5 silver", [{"gold": 12}, {"silver": 5}]),
        ("12po5pa", [{"po": 12}, {"pa": 5}]),
        ("12po,5pa", [{"po": 12}, {"pa": 5}]),
        ("-12 po et 5 pa", [{"po": -12}, {"pa": -5}]),
        ("-1 gold +5 silver", [{"gold": -1}, {"silver": 5}]),
    ],
)
def test_a_line_is_read_as_it_was_meant(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    "text",
    ["+2 longsword", "Sword +1", "Box 2", "10 m de corde", "2,5 kg de farine", "10ft pole", "2h sword"],
)
def test_a_figure_may_be_part_of_a_name(text):
    assert read(text) == [(text, 1)]


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("Rope × 2 (10 m)", "10 m"),
        ("Clé : ouvre la tour", "ouvre la tour"),
        ("2 bags (red, 3 kg)", "red, 3 kg"),
    ],
)
def test_a_description_is_set_apart(text, about):
    assert [line.about for line in Reader().read(text)] == [about]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("2,5 po", "whole number"),
        ("1/2 gold", "whole number"),
        ("30", "30 of what"),
        ("+2 boots", "boots \\+2"),
    ],
)
def test_a_doubtful_line_is_asked_about(text, question):
    with pytest.raises(Refusal, match=question):
        read(text)


def test_known_names_are_found_in_the_plural_and_coins_by_their_usual_names():
    reader = Reader(
        [Goods.of([Belonging(name="Torch", count=2), Belonging(name="Silver")], {"or": 1, "Marks": 1})]
    )
    lines = ["-3po", "1 mark", "+2 torches", "2 silver"]
    assert [read(text, reader) for text in lines] == [
        [{"or": -3}],
        [{"Marks": 1}],
        [("Torch", 2)],
        [("Silver", 2)],
    ]
    assert read("3po 2zorkmids", reader, as_coins=True) == [{"po": 3}, {"zorkmids": 2}]


def test_a_dash_in_a_list_is_a_bullet():
    assert Reader().read_listed("- 5 gold")[0].amount == 5
