from PySide6.QtWidgets import QWidget

from desktop_app.core.rating import tuning
from desktop_app.systems import load_game
from desktop_app.ui.library.ranking import RankingDialog
from tests.campaign.playing import sheet


def test_an_invention_takes_its_place_while_the_ranking_is_open(campaign, show, qtbot, monkeypatch):
    monkeypatch.setattr(tuning, "STAGES", (20,))
    kind = next(kind for kind in load_game("3d10").items if kind.key == "shield")
    campaign.characters.add(sheet(skills={"blades": 5}, weapons=["sword"], plan={"defence": "parry"}))
    parent = show(QWidget(), 100, 100)
    dialog = RankingDialog(parent, campaign, kind)
    dialog.show()
    campaign.library.add(kind.model(name="Aegis <b>", parry=30))
    qtbot.waitUntil(lambda: not dialog.request.busy, timeout=20_000)
    name, wins, *_ = dialog.table.table.rows[0]
    assert (name, "(+" in wins) == ("1.  Aegis <b>", True)
