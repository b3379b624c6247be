import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSpacerItem, QWidgetItem

from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.panes import column, holding, row, scrolling


def nested_fields():
    """Parented in another order than they are laid out."""
    fields = [QLineEdit() for _ in range(5)]
    lines = column(fields[4], None)
    root = holding(lines)
    lines.insertWidget(0, scrolling(holding(column(fields[2], fields[3]))))
    lines.insertLayout(0, row(fields[0], None, column(fields[1])))
    return root, fields


def test_tab_follows_nested_layouts_and_scroll_areas(qtbot):
    root, fields = nested_fields()
    qtbot.addWidget(root)
    chain_focus(root)
    root.show()
    fields[0].setFocus()
    reached = []
    for _ in fields:
        reached.append(root.focusWidget())
        qtbot.keyClick(root.focusWidget(), Qt.Key.Key_Tab)
    assert reached == fields


def test_no_layout_item_gets_a_wrapper_that_could_outlive_it(qtbot):
    def wrapped():
        return {id(one) for one in shiboken6.getAllValidWrappers() if type(one) in (QWidgetItem, QSpacerItem)}

    root, _ = nested_fields()
    qtbot.addWidget(root)
    before = wrapped()
    chain_focus(root)
    assert wrapped() <= before
