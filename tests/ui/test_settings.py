import os

import pytest
from PySide6.QtWidgets import QWidget

from desktop_app.ui import settings


@pytest.mark.parametrize("value", [125, "a, b", "@é\n", ["one"], [], False])
def test_a_value_keeps_its_type(value):
    settings.write("key", value)
    assert settings.read("key", type(value)()) == value


def test_a_file_edited_by_hand_gives_the_defaults(home):
    home.mkdir()
    (home / "settings.ini").write_text("[General]\ntext_size=big\nrecent=[3]\ntheme=7\n")
    assert (settings.read("text_size", 100), settings.read("theme", "")) == (100, "")
    assert settings.recent_campaigns() == []


def test_recent_campaigns_are_the_last_ten_each_once(tmp_path):
    for number in [*range(12), 5]:
        settings.note_campaign(tmp_path / str(number))
    assert [int(path.name) for path in settings.recent_campaigns()] == [5, 11, 10, 9, 8, 7, 6, 4, 3, 2]


def test_a_window_remembers_its_size_and_place(qtbot):
    first, second = QWidget(), QWidget()
    settings.remember_geometry(first, "test")
    first.setGeometry(120, 90, 410, 330)
    first.show()
    first.close()
    settings.remember_geometry(second, "test")
    assert second.geometry() == first.geometry()


def test_a_value_that_has_not_changed_is_not_written_again(home):
    settings.write("place", ["here"])
    file = home / "settings.ini"
    os.utime(file, (1000, 1000))

    settings.write("place", ["here"])
    assert file.stat().st_mtime == 1000
    settings.write("place", ["there"])
    assert file.stat().st_mtime > 1000
