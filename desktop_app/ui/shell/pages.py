"""The right of the main window: the page of what is chosen in the roster, or what to do next."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, tr
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.kinds import KINDS
from desktop_app.ui.kinds.base import Context, Page
from desktop_app.ui.shell.creation import Creation
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.panes import framed


class Pages(QStackedWidget):
    """Each page is built when it is first needed."""

    def __init__(self, context: Context, creation: Creation) -> None:
        super().__init__()
        self._context, self._creation = context, creation
        self._built: dict[Callable[[Context], Page], Page] = {}
        self._page: Page | None = None
        context.page_wanted.connect(self.take_focus)
        context.typing_wanted.connect(self._start_typing)

    def of(self, kind: str) -> QWidget:
        """The page that shows one document of this kind."""
        return self._build(KINDS[kind].page).widget

    def show_choice(self) -> None:
        roster = self._context.roster
        chosen = roster.chosen
        several = ((one.kind, build) for one in chosen if (build := KINDS[one.kind].page_of_several))
        try:
            if instead := self._creation.page():
                self._show(instead, chosen)
            elif len(chosen) == 1:
                self._show(KINDS[chosen[0].kind].page, chosen[0])
            elif found := next(several, None):
                self._show(found[1], [one for one in chosen if one.kind == found[0]])
            elif chosen:
                self._say(self._trouble, tr("%n chosen", "", len(chosen)), tr("Choose one to see it."))
            else:
                hint = tr(
                    "First make the heroes: in creation mode, you hand the laptop to each player in turn.\n"
                    "If they already exist, drop their files or a spreadsheet on this window.\n"
                    "Then press New encounter, to choose their foes and play."
                )
                self._say(self._start, tr("Who joins the adventure?"), hint)
        except Refusal as refusal:
            self._say(self._trouble, tr("This can’t be shown"), str(refusal))

    def minimumSizeHint(self) -> QSize:
        """The least size of the page on show, whatever the hidden pages need."""
        page = self.currentWidget()
        return page.minimumSizeHint() if page else QSize()

    def heightForWidth(self, _width: int) -> int:
        """The pages scroll by themselves, so they ask their scroll area for no more than they must have."""
        return self.minimumSizeHint().height()

    def commit(self) -> None:
        """Save what is still being typed, anywhere in the window."""
        save_typing(self.window())
        if self._page:
            self._page.commit()

    def take_focus(self) -> None:
        page = self.currentWidget() or self
        widget = page.nextInFocusChain()
        while widget and widget is not page:
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_tab and page.isAncestorOf(widget) and widget.isVisibleTo(page) and widget.isEnabled():
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                if isinstance(widget, QLineEdit):
                    widget.selectAll()  # Qt does not, while a closed dialog still has the keyboard.
                return
            widget = widget.nextInFocusChain()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the control with the keyboard goes, and would land on the toolbar."""
        left = self.window().focusWidget()
        has_moved = super().focusNextPrevChild(forward)
        is_gone = left and not (left.isVisible() and left.isEnabled())
        if is_gone and self.isVisible() and not self.isAncestorOf(self.window().focusWidget()):
            super().focusNextPrevChild(not forward)
        return has_moved

    @cached_property
    def _start(self) -> EmptyState:
        """It offers creation mode, the first two things that can be made, and an import."""
        actions = self._context.actions
        new = [actions[one.name] for kind in KINDS.values() for one in kind.actions if one.section == "new"]
        mode = actions["creation_mode"]
        first = button(mode.text(), mode.trigger, icon="users", kind="primary")
        return self._framed("swords", first, *map(action_button, (*new[:2], actions["import_files"])))

    @cached_property
    def _trouble(self) -> EmptyState:
        return self._framed("scroll-text", action_button(self._context.actions["delete"]))

    def _framed(self, icon: str, *buttons: QWidget) -> EmptyState:
        state = EmptyState(icon, "", "", *buttons)
        self.addWidget(framed(state))
        return state

    def _build(self, build: Callable[[Context], Page]) -> Page:
        if build not in self._built:
            self._built[build] = build(self._context)
            self.addWidget(self._built[build].widget)
        return self._built[build]

    def _show(self, build: Callable[[Context], Page], subject: object) -> None:
        page = self._build(build)
        page.show(subject)
        self._turn_to(page.widget, page)

    def _say(self, state: EmptyState, title: Label, text: Label) -> None:
        state.title.show_label(title)
        state.text.show_label(text)
        self._turn_to(state.parentWidget() or state)

    def _turn_to(self, widget: QWidget, page: Page | None = None) -> None:
        left, self._page = self._page, page
        if left and left is not page:
            left.leave()
        self.setCurrentWidget(widget)
        self.updateGeometry()

    def _start_typing(self) -> None:
        if self._page:
            self._page.start_typing()
