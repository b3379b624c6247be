"""The previewed table, whose headings each say what their column is read as."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QActionGroup, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from desktop_app.core.base.text import Label, tr
from desktop_app.exchange.tables.choices import NOTES, SKIP
from desktop_app.exchange.tables.columns import NAME, Column
from desktop_app.exchange.tables.reader import TableReport
from desktop_app.look.icons import paint_icon
from desktop_app.ui.importing.model import PreviewModel
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import unmnemonic

_ROWS_MEASURED = 60
_WIDEST_COLUMN = 220
_MENU_LENGTH = 18  # past which the columns are put in submenus


class _Headings(QHeaderView):
    def __init__(self, preview: PreviewModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._preview = preview
        self.setSectionsClickable(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), px(56))

    def paintSection(self, painter: QPainter, area: QRect, section: int) -> None:
        painter.save()
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, colour("line"))
        top = QRectF(area.left() + px(7), area.top() + px(2), area.width() - px(12), px(22))
        pill = QRectF(area.left() + px(2), top.bottom() + px(2), area.width() - px(8), px(22))
        if section == 0:
            paint_text(painter, top, tr("Heading"), "small", "dim")
            paint_text(painter, pill.adjusted(px(5), 0, 0, 0), tr("Read as"), "small", "dim")
        else:
            label, ink = self._preview.reading(section)
            paint_text(painter, top, str(self._preview.headerData(section, self.orientation())), "strong")
            paint_box(painter, pill, colour(ink, 0.13), colour(ink, 0.45), px(5))
            paint_text(painter, pill.adjusted(px(6), 0, -px(18), 0), str(label), "small", ink)
            arrow = QRectF(pill.right() - px(17), pill.top(), px(12), pill.height())
            paint_icon(painter, arrow, "chevron-down", colour(ink))
        painter.restore()


class PreviewTable(QTableView):
    column_chosen = Signal(int, str)  # a column of the file, and what to read it as

    def __init__(self) -> None:
        super().__init__()
        self.preview = PreviewModel(self)
        self.setModel(self.preview)
        self.setHorizontalHeader(_Headings(self.preview))
        self.setAccessibleName(tr("Preview"))
        self.setAccessibleDescription(tr("Space leaves a row out, and F2 changes what a column is read as."))
        self.setProperty("padded", True)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(px(26))
        self.verticalHeader().setDefaultAlignment(RIGHT)
        self.verticalHeader().setStyleSheet("QHeaderView::section { border: none; }")
        self.horizontalHeader().sectionClicked.connect(self._offer_readings)

    def show_report(self, report: TableReport) -> None:
        """A table that is only read again keeps its place."""
        old, current = self.preview.report, self.currentIndex()
        place = current.row(), current.column()
        bars = {bar: bar.value() for bar in (self.horizontalScrollBar(), self.verticalScrollBar())}
        self.preview.show_report(report)
        grid = report.table.grid
        for section in range(self.preview.columnCount()):
            cells = (
                self.preview.index(row, section).data() for row in range(min(len(grid.rows), _ROWS_MEASURED))
            )
            width = max((text_width(text, "strong") for text in cells), default=0)
            if section:
                heading = str(self.preview.headerData(section, Qt.Orientation.Horizontal))
                pill = text_width(str(self.preview.reading(section)[0]), "small") + px(16)
                width = min(max(width, pill, text_width(heading, "strong")), px(_WIDEST_COLUMN))
            self.setColumnWidth(section, width + px(18) if section else max(width + px(44), px(120)))
        same = old is not None and old.table.key == report.table.key
        if same:
            self.setCurrentIndex(self.preview.index(*place))
        self.updateGeometries()
        for bar, value in bars.items():
            bar.setValue(value if same else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, alt = self.currentIndex(), event.modifiers() == Qt.KeyboardModifier.AltModifier
        if event.key() in (Qt.Key.Key_F2, Qt.Key.Key_Menu) or (alt and event.key() == Qt.Key.Key_Down):
            self._offer_readings(current.column())
        elif event.key() == Qt.Key.Key_Space and current.isValid():
            first, role = current.siblingAtColumn(0), Qt.ItemDataRole.CheckStateRole
            ticked = self.preview.data(first, role) == Qt.CheckState.Checked
            self.preview.setData(first, Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked, role)
        else:
            super().keyPressEvent(event)

    def readings_menu(self, index: int) -> QMenu:
        """All that a column of the file may be read as."""
        report, menu = self.preview.report, popup_menu(self)
        assert report
        layout, one_of = report.layout, QActionGroup(menu)

        def add(parent: QMenu, key: str, label: Label) -> None:
            action = parent.addAction(unmnemonic(label), lambda: self.column_chosen.emit(index, key))
            action.setActionGroup(one_of)
            action.setCheckable(True)
            action.setChecked(key == report.columns[index].key)

        add(
            menu,
            NOTES,
            tr("Kept as text, in the description") if layout.kind else tr("Kept as text, in the notes"),
        )
        add(menu, SKIP, tr("Left out"))
        menu.addSeparator()
        groups: dict[str, list[Column]] = {}
        for column in layout.columns:
            if column.id != NOTES:
                groups.setdefault(layout.group(column), []).append(column)
        for group in groups.values():
            parent, labels = menu, [str(layout.label(column)) for column in group]
            crowded = (
                len(layout.columns) > _MENU_LENGTH and len(menu.actions()) + len(group) > _MENU_LENGTH // 2
            )
            if crowded and len(group) > 3 and group[0].id != NAME:
                parent = menu.addMenu(unmnemonic(f"{', '.join(labels[:3])}…"))
            for column, label in zip(group, labels, strict=True):
                add(parent, column.id, label)
        return menu

    def _offer_readings(self, section: int) -> None:
        if section > 0:
            header, menu = self.horizontalHeader(), self.readings_menu(section - 1)
            corner = QPoint(max(0, header.sectionViewportPosition(section)), header.height() - px(4))
            menu.popup(header.viewport().mapToGlobal(corner))
