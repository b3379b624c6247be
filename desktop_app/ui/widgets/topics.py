"""Asking for a topic of the rules reference, from anywhere. The main window answers."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent


class TopicRequests(QObject):
    asked = Signal(str, str)  # a game's id and a topic's


@cache
def topic_requests() -> TopicRequests:
    return TopicRequests()


def set_game(widget: QObject, system: str) -> None:
    """Say which game the topics of this widget, and of all inside it, belong to."""
    widget.setProperty("game", system)


def open_topic(widget: QObject, topic: str) -> None:
    owner: QObject | None = widget
    while owner is not None and not owner.property("game"):
        owner = owner.parent()
    if owner is not None and topic:
        topic_requests().asked.emit(owner.property("game"), topic)


def asks_for_help(event: QEvent) -> bool:
    """Whether F1 is about to open the manual. A field with a rule accepts the event, to show that instead."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.key() == Qt.Key.Key_F1 and not event.modifiers()
