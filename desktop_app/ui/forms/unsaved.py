"""Asking what to do with text that could not be saved, before its window or its campaign goes."""

from collections.abc import Sequence
from contextlib import suppress
from textwrap import shorten

from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import write_file
from desktop_app.core.base.text import tr
from desktop_app.ui.forms.saving import Draft, drop_typing, refused_texts, save_typing
from desktop_app.ui.widgets.dialogs import accepted, choose_target, message_box
from desktop_app.ui.widgets.notices import refusals_shown

_MOST_LISTED = 6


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
