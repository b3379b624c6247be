"""Every dialog that takes a figure stays open when it is out of bounds, and says why."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

import desktop_app
from desktop_app.core.base.errors import Refusal
from desktop_app.systems import load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog
from desktop_app.ui.encounter.dialogs.corrections import CorrectionDialog
from desktop_app.ui.encounter.dialogs.rulings import RulingDialogs
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import ask_name, ask_number
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.party.award import AwardDialog
from desktop_app.ui.party.ending import EndingDialog
from desktop_app.ui.party.entry_dialogs import BelongingDialog, CoinsDialog
from desktop_app.ui.shell.dialogs.new_campaign import AddGameDialog, NewCampaignDialog
from tests.campaign.encounters.test_endings import won_fight
from tests.ui.editing import press

Key = Qt.Key
SELECT_ALL = (Key.Key_A, Qt.KeyboardModifier.ControlModifier)


def dialogs(window, campaign, saved):
    seat, geof, *_ = won_fight(campaign)
    session = Session(campaign, seat.id, window)
    rulings, effect = RulingDialogs(session, window), load_game("3d10").combat.effects.model
    campaign.add_game("3d10", 0)
    campaign.listen(saved.append)
    yield rulings.health("f1")
    yield rulings.modifier("f1")
    yield rulings.overrule("f1")
    yield CorrectionDialog(session, window)
    yield EndingDialog(window, campaign, seat.id)
    yield BelongingDialog(window, campaign, "3d10", None, saved.append)
    yield CoinsDialog(window, "silver", 4, saved.append)
    yield EffectDialog(window, campaign, effect(name="Keen", adds={"att": 1}), saved.append)
    yield AwardDialog(window, campaign, [campaign.characters.entry(geof)])
    yield AddGameDialog(window, campaign)
    yield NewCampaignDialog(window)
    yield ask_number(window, "Days of rest", 2, 1, 30, saved.append)
    session.close()


def test_a_refused_figure_keeps_its_dialog_open(show, campaign, qtbot):
    saved = []
    for dialog in dialogs(show(QWidget()), campaign, saved):
        dialog.open()
        with qtbot.waitActive(dialog):
            dialog.activateWindow()
        box = next(one for one in dialog.findChildren(NumberEditor) if one.isVisible())
        typed = str(box.field.high + 51)
        for leave in (Key.Key_Return, Key.Key_Tab):
            box.setFocus()
            press(qtbot, SELECT_ALL, typed, leave)
            dialog.accept()
            assert (dialog.isVisible(), box.hasFocus(), box.text(), saved) == (True, True, typed, []), dialog
            assert " goes from " in dialog.fault.text()
        press(qtbot, SELECT_ALL, "1", Key.Key_Tab)
        assert dialog.fault.isHidden()
        dialog.reject()


def test_a_mended_figure_is_the_one_applied(show, qtbot):
    saved = []
    dialog = ask_number(show(QWidget()), "Amount", -2, -99, 99, saved.append)
    qtbot.waitUntil(dialog.isActiveWindow)
    press(qtbot, "150", Key.Key_Return, "15", Key.Key_Return)
    assert (saved, dialog.result()) == ([15], QDialog.DialogCode.Accepted)


@pytest.mark.parametrize("is_raised", [True, False])
def test_a_refusal_from_the_campaign_keeps_it_open_too(show, is_raised):
    def refuse(_name):
        if is_raised:
            raise Refusal("Taken.")
        refuse_edit(page, Refusal("Taken."))

    dialog = ask_name(page := show(QWidget()), "Rename", "Ann", refuse)
    dialog.accept()
    assert (QApplication.activeModalWidget(), "Taken." in dialog.fault.text()) == (dialog, True)
    dialog.reject()


def test_no_figure_is_typed_in_a_box_that_would_cut_it_to_fit():
    files = (Path(desktop_app.__file__).parent / "ui").rglob("*.py")
    users = [one.name for one in files if re.search("QSpinBox|QInputDialog", one.read_text(encoding="utf-8"))]
    assert users == ["typed.py"]
