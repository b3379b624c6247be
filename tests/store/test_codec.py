from typing import NamedTuple

import pytest

from desktop_app.core.base.scores import Figure, Origin, Term, Tone, total
from desktop_app.core.base.text import Name, phrase
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.rulings import RULINGS
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import EVENTS, TAGGED, Encoder, unpack
from tests.campaign.playing import sheet


class Grip(NamedTuple):
    hand: str
    firm: bool = True


class Stance(NamedTuple):
    grips: tuple[Grip, ...] = ()
    spare: Grip | None = None
    marks: frozenset[int] = frozenset()


def stored(value):
    return unpack(Encoder().pack(value).body)


def test_records_go_by_field_name_without_their_defaults():
    stance = Stance((Grip("left"),), Grip("right", firm=False))
    assert stored(stance) == {"grips": [{"hand": "left"}], "spare": {"hand": "right", "firm": False}}
    assert repr(Decoder().decode(Stance, stored(stance))) == repr(stance)


def test_a_field_that_a_type_has_dropped_is_passed_over():
    assert Decoder().decode(Grip, {"hand": "left", "glove": 1}) == Grip("left")


@pytest.mark.parametrize("data", [{"hand": 3}, {"firm": True}, ["left"], None])
def test_a_record_that_is_not_as_we_wrote_it_is_unreadable(data):
    with pytest.raises(UNREADABLE):
        Decoder().decode(Grip, data)


def test_a_log_entry_keeps_its_phrases_names_and_figures():
    figure = Figure(phrase("ATT"), total(Term(phrase("Die"), 8), Term("Luck", -2, Origin.GM)), Tone.ATT)
    text = phrase("%n blow(s) by {names}: {figure}", "", 2, names=(Name("<b>"), "@"), figure=figure)
    entry = LogEntry(
        LogKind.BLOW, text, details=(figure, "plain"), facts={"hit": True, "effect": None}, round=3
    )
    assert repr(Decoder().decode(LogEntry, stored(entry))) == repr(entry)


def test_sheets_and_portraits_are_stored_once_by_content():
    sheets = [sheet(portrait="AAAA"), sheet(portrait="AAAA"), sheet(portrait="AAAA", wounds=1)]
    assert len(Encoder().pack(sheets).blobs) == 3


def test_no_two_things_share_a_tag():
    assert len(TAGGED | EVENTS) == len(TAGGED) + len(RULINGS) + 2
