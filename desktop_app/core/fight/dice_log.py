"""The log's record of the faces that fell, and of whose dice they were."""

from collections.abc import Container, Iterable

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.catalogue.items import effect_label
from desktop_app.core.dice.table import AnswerTable, Key, Question, Reply
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.effects import PURPOSE
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight


def purpose_label(combat: Combat, purpose: str) -> Label:
    word, _, detail = purpose.partition(":")
    return effect_label(detail) if word == PURPOSE else combat.purposes[word]


def reply_label(question: Question, reply: Reply) -> Label | int:
    return next((option.label for option in question.options if option.id == reply), reply)


def dice_entries(
    combat: Combat, fight: Fight, table: AnswerTable, keys: Iterable[Key], typed: Container[Key]
) -> list[LogEntry]:
    """One entry for each fighter among these keys."""
    by_fighter: dict[str, dict[str, list[Key]]] = {}
    for key in keys:
        by_fighter.setdefault(key[0], {}).setdefault(key[1], []).append(key)
    entries = []
    for fighter_id, by_purpose in by_fighter.items():
        faces = [key for group in by_purpose.values() for key in group if table.asked[key].sides]
        by_hand = [key for key in faces if key in typed]
        if not faces:
            text = phrase("{name} chooses: {dice}.")
        elif by_hand == faces:
            text = phrase("{name} rolls (typed): {dice}.")
        elif by_hand:
            text = phrase("{name} rolls (partly typed): {dice}.")
        else:
            text = phrase("{name} rolls (by the app): {dice}.")
        dice = tuple(
            phrase(
                "{purpose} [{faces}]",
                purpose=purpose_label(combat, purpose),
                faces=tuple(reply_label(table.asked[key], table.replies[key]) for key in group),
            )
            for purpose, group in by_purpose.items()
        )
        fighter = fight.fighters[fighter_id]
        text = text.fill(name=fighter.named, dice=dice)
        public = text if fighter.hero and faces else ""
        entries.append(LogEntry(LogKind.DICE, text, public, (fighter_id,), round=fight.round))
    return entries
