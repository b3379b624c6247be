from PySide6.QtWidgets import QLineEdit

from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.panes import column, holding


def test_widgets_last_as_long_as_their_keys_and_follow_their_order(qtbot):
    layout = column(None)
    owner, boxes = holding(layout), KeyedWidgets(layout)
    qtbot.addWidget(owner)

    def show(keys):
        with boxes.refreshing():
            return [boxes.keep(key, QLineEdit) for key in keys]

    a, b, c = show("abc")
    assert show("abc") == [a, b, c]
    assert not boxes.changed
    first, d, last = show("cda")
    assert (first, last, boxes.changed) == (c, a, True)
    assert [layout.indexOf(box) for box in (c, d, a, b)] == [0, 1, 2, -1]
    assert b.isHidden()
    assert c.nextInFocusChain() is d
