from desktop_app.core.forms.blocks import Grid
from desktop_app.ui.encounter.panel.sheet_page import _table_width
from desktop_app.ui.widgets.painting import text_width


def test_figures_of_several_words_are_given_room_to_stand_apart(qapp):
    cells = ("25 % H", "60 % G", "20 % F")
    grid = Grid(headings=("", "A", "B", "C"), rows=(("Lance", *cells),))
    gaps = _table_width(grid) - text_width("Lance", "strong") - text_width("".join(cells), "label")
    assert gaps / len(cells) >= 3 * text_width(" ", "label")
