"""The log as text, in a window of its own: its last rounds, with earlier ones on demand."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QTextBrowser, QWidget

from desktop_app.core.base.scores import Figure, spell_out
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import colours, px, theme
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.rich import Markup, aside, link, rich, tooltip
from desktop_app.ui.widgets.timers import single_shot

_PAGE = 40
_MINOR = (LogKind.DICE, LogKind.SCORES)
_EARLIER = "earlier:"
_SHOW_EARLIER = phrase("Show what came before")
_GM = phrase("GM:")


def sums_html(entry: LogEntry, markup: Markup) -> list[str]:
    """An entry's details, with each figure term by term."""
    return [
        f"{rich(detail.label)} {markup.html(detail)}"
        + f" = {rich(spell_out(detail.score))}" * bool(detail.score.terms)
        if isinstance(detail, Figure)
        else markup.html(detail)
        for detail in entry.details
    ]


class WholeLog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Whole log"), 640, 600)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text, self.details = LogText(session), QCheckBox(tr("Dice and sums"))
        self.details.setToolTip(tooltip(tr("Show every die, and every score term by term")))
        self.details.toggled.connect(self.text.set_detailed)
        self.body.addWidget(self.text)
        self.body.addWidget(self.details)
        self.buttons.addButton(QDialogButtonBox.StandardButton.Close)
        self.show()


class LogText(QTextBrowser):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._markup = session, Markup()
        self._detailed, self._wanted = False, _PAGE
        self.entries: list[LogEntry] = []
        self.setOpenLinks(False)
        self.setAccessibleName(tr("Log"))
        self.setStyleSheet("QTextBrowser { padding: 0; }")
        self.document().setDocumentMargin(0)
        self.anchorClicked.connect(self._follow)
        self._later = single_shot(self, self.refresh)
        session.changed.connect(self._later.start)
        theme().changed.connect(self._write)
        self.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.verticalScrollBar().actionTriggered.connect(self._note_place)
        self._from_end = 0
        self._write()
        self.refresh()

    def set_detailed(self, detailed: bool) -> None:
        """With every die and every score, term by term."""
        self._detailed = detailed
        self.refresh()
        self._write()

    def refresh(self) -> None:
        reach, entries = self._wanted, list[LogEntry]()
        while len(entries) <= self._wanted and reach < 4 * max(self._wanted, self._session.play.logged):
            reach *= 4
            entries = [
                entry for entry in self._session.log_end(reach) if self._detailed or entry.kind not in _MINOR
            ]
        entries = entries[-self._wanted - 1 :]
        if entries != self.entries:
            if entries[-1:] != self.entries[-1:]:
                self._from_end = 0
            self.entries = entries
            self._write()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._explain(self.anchorAt(event.pos()), event.pos())
            return True
        return super().viewportEvent(event)

    def _write(self) -> None:
        self._markup = Markup()
        lines = [self._html(entry) for entry in self.entries]
        if len(lines) > self._wanted:
            lines[0] = f"<p>{link(_EARLIER, rich(_SHOW_EARLIER), 'accent')}</p>"
        hint = tr("Declare, then type the dice or roll them. Each blow is written here.")
        self.setHtml("".join(lines) or aside(rich(hint)))
        self._keep_place()

    def _html(self, entry: LogEntry) -> str:
        text, palette, style = self._markup.html(entry.text), colours(), ""
        match entry.kind:
            case LogKind.ROUND | LogKind.END:
                return f'<p style="margin:{px(9)}px 0 {px(2)}px; color:{palette.accent}"><b>{text}</b></p>'
            case LogKind.RULING | LogKind.NOTE:
                text, style = f"{rich(_GM)} {text}", f"color:{palette.dim}"
            case LogKind.ALERT:
                style = f"color:{palette.alert}"
            case LogKind.DICE:
                text = aside(text)
        details = "".join(f"<br>{aside(line)}" for line in sums_html(entry, self._markup)) * self._detailed
        return f'<p style="margin:{px(3)}px 0; {style}">{text}{details}</p>'

    def _follow(self, url: QUrl) -> None:
        href, point = url.toString(), self.viewport().mapFromGlobal(self.cursor().pos())
        if not self.viewport().rect().contains(point):
            point = self.cursorRect().center()
        if href == _EARLIER:
            self._note_place()
            self._wanted += 2 * _PAGE
            self.refresh()
        else:
            self._explain(href, point)

    def _explain(self, href: str, point: QPoint) -> None:
        if figure := self._markup.figure_at(href):
            show_breakdown(
                figure, self.viewport(), QRect(point.x() - px(12), point.y() - px(9), px(24), px(18))
            )

    def _note_place(self) -> None:
        bar = self.verticalScrollBar()
        self._from_end = bar.maximum() - bar.sliderPosition()

    def _keep_place(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.maximum() - self._from_end)
