"""When typing is saved, and what becomes of text that is refused."""

import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal, SignalInstance
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QApplication,
    QDialog,
    QMessageBox,
    QWidget,
)

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import write_file
from desktop_app.core.base.text import Label, tr
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.widgets.dialogs import Dialog, accepted, message_box
from desktop_app.ui.widgets.files import choose_target
from desktop_app.ui.widgets.focus import leave_undo_to_window
from desktop_app.ui.widgets.notices import refusals_shown, show_refusal
from desktop_app.ui.widgets.timers import single_shot

_LONGEST_UNSAVED = 4  # seconds, for a typist who never pauses
_MOST_LISTED = 6


class Draft(NamedTuple):
    """Text that was typed and refused."""

    subject: Hashable  # what it was typed about, such as a document's id
    label: Label
    text: str
    refusal: Refusal


class _TypingNews(QObject):
    changed = Signal()  # Some text has become unsaved, or refused, or no longer is.


@cache
def typing_news() -> _TypingNews:
    return _TypingNews()


class TypedEditor(FieldEditor):
    """Reports what is typed at each pause, and when the typing is finished. Refused text stays."""

    pause_ms = 1200
    refuses_aloud_at_a_pause = False  # a line that is half typed is often not valid yet

    is_unsaved = False
    _is_reporting = _is_quiet = False
    # What a pause saved. The box keeps its own spelling of it, such as a last space, until it is left.
    _paused_at: tuple[object, ...] = ()

    @property
    def is_refused(self) -> bool:
        return self.refusal is not None

    @property
    def is_in_dialog(self) -> bool:
        return isinstance(self.window(), QDialog)

    def watch_typing(self, typed: SignalInstance) -> None:
        self._pause = single_shot(self, self._save_at_pause, self.pause_ms)
        typed.connect(self._note_typing)
        leave_undo_to_window(self, lambda: self.is_unsaved)

    def typed_text(self) -> str:
        raise NotImplementedError

    def typed_value(self) -> object:
        """Raises a `Refusal` if the text is no value of the field."""
        return self.typed_text()

    def show_text(self, text: str) -> None:
        raise NotImplementedError

    def show_value(self) -> None:
        self.show_text(str(self.field.value or ""))

    def is_worth_keeping(self) -> bool:
        """Whether the text stays in the box if it is refused."""
        return self.is_in_dialog or bool(self.typed_text().strip())

    def refresh(self) -> None:
        if not self.is_unsaved and self._paused_at != (self.field.value,):
            self._paused_at = ()
            self.show_value()

    def commit(self) -> None:
        if self._is_reporting or not (self.is_unsaved or self._paused_at):
            return
        # Text that was refused aloud is not sent again as it stands: the campaign may have closed since.
        if not self.is_refused or self._is_quiet or self._pause.isActive():
            self._save(quietly=False)
        if not (self.is_refused and self.is_worth_keeping()):
            self.forget_typing()

    def forget_typing(self) -> None:
        self._pause.stop()
        if self.is_unsaved or self.is_refused:
            self._mark(None)
        self.is_unsaved, self._paused_at = False, ()
        self.refresh()

    def restore(self, draft: Draft) -> None:
        """Show refused text again. It gets another try, in case the disk was at fault."""
        self.show_text(draft.text)
        self._note_typing()
        self._mark(draft.refusal)

    def _note_typing(self) -> None:
        if not self._pause.isActive():
            self._typing_since = time.monotonic()
        if not self.is_unsaved:
            self.is_unsaved = True
            typing_news().changed.emit()
        if time.monotonic() - self._typing_since < _LONGEST_UNSAVED:
            self._pause.start()

    def _save_at_pause(self) -> None:
        self._save(quietly=not self.refuses_aloud_at_a_pause)
        self._paused_at = () if self.is_refused else (self.field.value,)

    def _save(self, *, quietly: bool) -> None:
        self._pause.stop()
        if not self.is_unsaved:
            return
        stored = self.field.value
        self._is_reporting, self._is_quiet, self.refusal = True, quietly, None
        try:
            self.report(self.typed_value())
        except Refusal as refusal:
            refuse_edit(self, refusal)
        finally:
            self._is_reporting = False
        if self.is_refused:
            self.field = replace(self.field, value=stored)
        self.is_unsaved = self.is_refused
        self._mark(self.refusal)

    def _mark(self, refusal: Refusal | None) -> None:
        self.refusal = refusal
        typing_news().changed.emit()
        if self.is_refused != bool(self.property("refused")):
            if not refusal and isinstance(window := self.window(), Dialog):
                window.show_fault(None)
            self.setProperty("refused", self.is_refused)
            self.style().polish(self)
            self.update()


def _typed_editors(root: QWidget) -> list[TypedEditor]:
    return [each for each in (root, *root.findChildren(QWidget)) if isinstance(each, TypedEditor)]


def save_typing(window: QWidget) -> None:
    """Save all that is being typed in a window or its pop-ups. Call it before the campaign closes."""
    for editor in _typed_editors(window):
        editor.refusal = None  # one more try, in case the disk was at fault
        editor.commit()
    for view in window.findChildren(QAbstractItemView):
        if view.state() == QAbstractItemView.State.EditingState and (
            box := view.indexWidget(view.currentIndex())
        ):
            view.commitData(box)
            view.closeEditor(box, QAbstractItemDelegate.EndEditHint.NoHint)


def is_typing(windows: Iterable[QWidget]) -> bool:
    """Whether a box in these windows holds text that is not saved yet. Dialogs do not count."""
    return any(one.is_unsaved and not one.is_in_dialog for each in windows for one in _typed_editors(each))


def refused_texts(windows: Iterable[QWidget]) -> list[Draft]:
    """All the refused text in these windows, on show or set aside. Dialogs do not count."""
    found: list[Draft] = []
    for window in windows:
        keepers = window.findChildren(Drafts)
        found += [draft for keeper in keepers for draft in keeper.set_aside()]
        for editor in _typed_editors(window):
            if editor.refusal and editor.is_worth_keeping() and not editor.is_in_dialog:
                subjects = [one.subject for one in keepers if one.root.isAncestorOf(editor)]
                subject = subjects[-1] if subjects else None
                found.append(Draft(subject, editor.field.label, editor.typed_text(), editor.refusal))
    return found


def drop_typing(window: QWidget) -> None:
    """Give up all the text in a window that is not saved."""
    for keeper in window.findChildren(Drafts):
        keeper.clear()
    for editor in _typed_editors(window):
        editor.forget_typing()


def check_typing(dialog: QWidget) -> None:
    """Save what is being typed in a dialog. If a box is refused, focus it and raise its refusal."""
    save_typing(dialog)
    for editor in dialog.findChildren(QWidget):
        if isinstance(editor, FieldEditor) and editor.window() is dialog and editor.isVisibleTo(dialog):
            editor.commit()
            if editor.refusal:
                editor.setFocus(Qt.FocusReason.TabFocusReason)
                raise editor.refusal


def refuse_edit(owner: QWidget, refusal: Refusal) -> None:
    """Say why an edit inside `owner` was not saved. If it was typed, its box keeps the text."""
    editors = [each for each in _typed_editors(owner) if each._is_reporting]
    for editor in editors:
        editor.refusal = refusal
    if any(editor._is_quiet for editor in editors):
        return
    window, modal = owner.window(), QApplication.activeModalWidget()
    if not editors and modal and modal.parentWidget() is window:
        window = modal  # The edit was asked for there.
    if isinstance(window, Dialog):
        window.show_fault(refusal)
    else:
        show_refusal(owner, refusal)


class Drafts(QObject):
    """Keeps refused text with its own subject, for editors that show one subject after another."""

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        self.root = root
        self.subject: Hashable = None
        self._drafts: dict[tuple[Hashable, str], Draft] = {}  # by subject and field

    def set_aside(self) -> list[Draft]:
        return list(self._drafts.values())

    def clear(self) -> None:
        self._drafts.clear()
        typing_news().changed.emit()

    @contextmanager
    def turning_to(self, subject: Hashable) -> Iterator[None]:
        """Show the subject inside this block."""
        if subject == self.subject:
            yield
            return
        for editor in _typed_editors(self.root):
            if editor.refusal and editor.is_worth_keeping():
                draft = Draft(self.subject, editor.field.label, editor.typed_text(), editor.refusal)
                self._drafts[self.subject, editor.field.key] = draft
            editor.forget_typing()
        self.subject = subject
        yield
        for editor in _typed_editors(self.root) if self._drafts else ():
            if (subject, editor.field.key) in self._drafts and editor.isVisibleTo(self.root):
                editor.restore(self._drafts.pop((subject, editor.field.key)))


def may_leave(campaign: Campaign, windows: Sequence[QWidget]) -> bool:
    """Save what is being typed in these windows, and ask about any that is refused. False to stay."""
    for window in windows:
        save_typing(window)
    drafts = refused_texts(windows)
    if not drafts:
        return True
    parent, roles = windows[0], QMessageBox.ButtonRole
    news = tr("This text is not saved:"), describe(campaign, drafts)
    box = message_box(parent, tr("Text not saved"), "\n\n".join(news))
    box.setIcon(QMessageBox.Icon.Warning)
    keep = box.addButton(tr("Keep it in a file…"), roles.AcceptRole)
    discard = box.addButton(tr("Discard it"), roles.DestructiveRole)
    box.setDefaultButton(box.addButton(tr("Go back"), roles.RejectRole))
    accepted(box)
    answer = box.clickedButton()
    if not (answer is discard or (answer is keep and _keep_in_file(parent, campaign, drafts))):
        return False
    for window in windows:
        drop_typing(window)
    return True


def describe(campaign: Campaign, drafts: Sequence[Draft]) -> str:
    """Where each text was typed, and why it is not saved."""
    lines = [f"{_place(campaign, one)}\n{shorten(str(one.refusal), 200, placeholder='…')}" for one in drafts]
    return "\n\n".join(lines[:_MOST_LISTED] + ["…"] * (len(lines) > _MOST_LISTED))


def _place(campaign: Campaign, draft: Draft) -> str:
    with suppress(Refusal):  # The file may be out of reach.
        for collection in campaign.collections.values():
            if isinstance(draft.subject, str) and (entry := collection.entry(draft.subject)):
                return f"{entry.name} · {draft.label}"
    return str(draft.label)


def _keep_in_file(parent: QWidget, campaign: Campaign, drafts: Sequence[Draft]) -> bool:
    title, kinds = tr("Text not saved"), tr("Text files ({pattern})", pattern="*.txt")
    with refusals_shown(parent):
        if path := choose_target(parent, title, kinds, f"{title}.txt"):
            text = "\n".join(f"{_place(campaign, one)}\n\n{one.text}\n" for one in drafts)
            write_file(path, text.encode(errors="replace"))
            return True
    return False
