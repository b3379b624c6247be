"""The rulings that need a figure or a word from the GM."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, Name, labelled, phrase, tr
from desktop_app.core.base.validation import Line, parse
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight.common_actions import NEEDS_WORDS
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.rulings import (
    AddModifier,
    ChangeSide,
    GiveEffect,
    Keep,
    Note,
    Overrule,
    Redirect,
    Rename,
    Ruling,
    SetStatus,
    SetWounds,
)
from desktop_app.core.fight.sides import by_side, side_called
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Choices, Entry, Number, Text
from desktop_app.core.play import moves
from desktop_app.core.sheets.effect_form import rounds_field
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.forms.dialog import FormPopup, Question, Values
from desktop_app.ui.forms.item_picker import ItemPicker
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import row

_USUAL_ROUNDS = 3
_STATES_LISTED = 12


def give(session: Session, fighter_ids: Sequence[str], effect: Effect, rounds: int | None) -> None:
    """Give the effect to these fighters, as one undo step, or raise a `Refusal`."""
    rulings = [GiveEffect(fighter=key, effect=effect.plain, rounds=rounds) for key in fighter_ids]
    session.attempt(moves.rule_all, rulings)


class ConditionPicker(ItemPicker):
    """Gives fighters a condition, from the library or invented on the spot.

    Letters search, a digit sets the rounds, and Enter gives. Show it with `pop_up`.
    """

    def __init__(self, session: Session, window: QWidget, fighter_ids: Sequence[str], title: str) -> None:
        self._model = session.combat.effects.model
        super().__init__(window, session.campaign.library.items(self._model).values(), self._invent)
        self._session, self._window, self._fighter_ids = session, window, fighter_ids
        self.set_title(title)
        self.lasts = ChoiceEditor(rounds_field("rounds", _USUAL_ROUNDS, self._model.vocabulary))
        self.lasts.edited.connect(self.search.setFocus)
        self.invent = button(
            tr("Invent a condition…"), lambda: self._invent(), icon="wand-sparkles", kind="quiet"
        )
        keys = tr("Type a letter or two, then Enter. A digit sets how long it lasts; 0 is the whole fight.")
        self.body.addLayout(row(self.lasts, TextLabel(keys, "small", "dim"), None, self.invent, spacing=10))
        self.search.installEventFilter(self)
        self.picked.connect(self._give)

    def eventFilter(self, _search: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not event.text().isdecimal():  # é and è are digits elsewhere in this window, but here they spell
            return False
        self.lasts.show_field(rounds_field("rounds", int(event.text()) or None, self._model.vocabulary))
        return True

    def _give(self, effect: Effect) -> None:
        with refusals_shown(self._window):
            give(self._session, self._fighter_ids, effect, self.lasts.field.value)

    def _invent(self, name: str = "") -> None:
        session, fighter_ids, rounds = self._session, self._fighter_ids, self.lasts.field.value
        self.close()
        EffectDialog(
            self._window,
            session.campaign,
            new_effect(self._model, name),
            lambda effect: give(session, fighter_ids, effect, rounds),
        ).open()


class RulingDialogs:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window

    def health(self, *fighter_ids: str) -> Question:
        fight, combat = self._session.fight, self._session.combat
        fighters = [fight.fighters[key] for key in fighter_ids]

        def wounds(fighter: Fighter, values: Values) -> int:
            change = int(values.get("harm", 0)) - int(values.get("healing", 0))
            return max(0, min(combat.vitality(fighter.sheet, fight.rules).full, fighter.wounds + change))

        def state(fighter: Fighter, values: Values) -> Paragraph:
            full, _, counts_wounds = combat.vitality(fighter.sheet, fight.rules)
            text = (
                phrase("Wounds: {taken} of {full}", taken=wounds(fighter, values), full=full)
                if counts_wounds
                else phrase("Health: {left} of {full}", left=full - wounds(fighter, values), full=full)
            )
            return Paragraph(text, fighter.name if len(fighters) > 1 else "")

        def entries(values: Values) -> tuple[Entry, ...]:
            return (
                Number("harm", tr("Damage"), values.get("harm", 0), 0, limits.FIGURE),
                Number("healing", tr("Healing"), values.get("healing", 0), 0, limits.FIGURE),
                *(state(fighter, values) for fighter in fighters[:_STATES_LISTED]),
            )

        def apply(values: Values) -> None:
            changed = [one for one in fighters if wounds(one, values) != one.wounds]
            if changed:
                self._rule(*(SetWounds(fighter=one.id, wounds=wounds(one, values)) for one in changed))

        return Question(self._window, self._title(SetWounds.action, *fighter_ids), entries, apply)

    def rename(self, fighter_id: str) -> Question:
        name = self._session.fight.fighters[fighter_id].name

        def apply(values: Values) -> None:
            if values["name"] != name:
                self._rule(parse(Rename, {**values, "fighter": fighter_id}))

        return Question(
            self._window,
            self._title(Rename.action, fighter_id),
            lambda values: (Text("name", tr("Name"), values.get("name", name)),),
            apply,
            tr("Rename"),
        )

    def something_else(self, fighter_id: str, key: str) -> Question:
        session = self._session
        known = session.fight.declarations[fighter_id].text
        told = Paragraph(
            tr("It takes the action. The log and the players’ screen tell these words."), aside=True
        )

        def apply(values: Values) -> None:
            if text := parse(Line, values["text"]).strip():
                session.amend(fighter_id, key, NEEDS_WORDS + text)
            session.focus(fighter_id)

        return Question(
            self._window,
            self._title(phrase("Something else"), fighter_id),
            lambda values: (Text("text", tr("Action"), values.get("text", known)), told),
            apply,
        )

    def keep(self, fighter_id: str) -> Question:
        campaign, fighter = self._session.campaign, self._session.fight.fighters[fighter_id]
        name = unused_name(fighter.name, (one.name for one in campaign.characters.listing()))
        about = tr("The new sheet joins the foes of the campaign, with these wounds and belongings.")

        def entries(values: Values) -> tuple[Entry, ...]:
            return Text("name", tr("Name"), values.get("name", name)), Paragraph(about, aside=True)

        def apply(values: Values) -> None:
            campaign.encounters.keep(self._session.id, fighter_id, values["name"])
            self._session.tell(phrase("{name} is kept as a character.", name=Name(values["name"].strip())))

        return Question(self._window, self._title(Keep.action, fighter_id), entries, apply, tr("Keep"))

    def condition(self, *fighter_ids: str) -> ConditionPicker:
        title = self._title(GiveEffect.action, *fighter_ids)
        picker = ConditionPicker(self._session, self._window, fighter_ids, title)
        picker.pop_up(self._window.mapToGlobal(QPoint(px(120), px(110))))
        return picker

    def modifier(self, *fighter_ids: str) -> Question:
        """The simplest effect: one amount, added to some scores."""
        vocabulary, fighters = self._session.combat.effects.vocabulary, self._session.fight.fighters
        taken = {held.effect.name for key in fighter_ids for held in fighters[key].effects}
        name = unused_name(tr("Modifier"), taken)
        usual = [
            key for key in vocabulary.own_scores if key in self._session.combat.scores and key != "damage"
        ]

        def entries(values: Values) -> tuple[Entry, ...]:
            chosen, amount = tuple(values.get("scores", usual)), int(values.get("amount", -2))
            return (
                Text("name", tr("Name"), values.get("name", name)),
                Number("amount", tr("Amount"), amount, -99, 99, signed=True),
                Choices("scores", tr("Scores"), chosen, options_of(vocabulary.scores)),
                rounds_field("rounds", values.get("rounds", 1), vocabulary),
                Paragraph(
                    sentence(Effect(name=name, adds=dict.fromkeys(chosen, amount)), vocabulary), aside=True
                ),
            )

        def apply(values: Values) -> None:
            if not values["scores"]:
                raise Refusal(tr("Choose at least one score."))
            adds = dict.fromkeys(values["scores"], values["amount"])
            effect = parse(Effect, {"name": values["name"], "adds": adds})
            give(self._session, fighter_ids, effect, values["rounds"])

        return Question(self._window, self._title(AddModifier.action, *fighter_ids), entries, apply)

    def overrule(self, fighter_id: str, blow: LogEntry | None = None) -> Question:
        """A figure of the round in play, or of a blow that has fallen."""
        scores = options_of(self._session.combat.scores)

        def entries(values: Values) -> tuple[Entry, ...]:
            score = values.get("score", "damage" if blow else scores[0].id)
            known = blow.facts.get(score) if blow else None
            return (
                Number(
                    "value", tr("Value"), values.get("value", known if type(known) is int else 0), -999, 999
                ),
                Choice("score", tr("Figure"), score, scores),
                Paragraph(
                    blow.text
                    if blow
                    else tr("It holds until the end of {this}.", this=self._session.combat.rounds.this),
                    aside=True,
                ),
            )

        def apply(values: Values) -> None:
            self._rule(Overrule(fighter=fighter_id, blow=blow.blow if blow else "", **values), blow=blow)

        return Question(self._window, self._title(Overrule.action, fighter_id), entries, apply)

    def redirect(self, fighter_id: str, target: str, blow: LogEntry | None = None) -> None:
        ruling = Redirect(fighter=fighter_id, target=target, blow=blow.blow if blow else "")
        if blow:
            self._session.do(moves.revise, blow.round, ruling)
        else:
            self._session.rule(ruling)

    def new_side(self, fighter_id: str) -> Question:
        return Question(
            self._window,
            self._title(ChangeSide.action, fighter_id),
            lambda values: (Text("side", tr("Side"), values.get("side", "")),),
            lambda values: self._rule(
                parse(
                    ChangeSide,
                    {
                        "fighter": fighter_id,
                        "side": side_called(values["side"], by_side(self._session.fight)),
                    },
                )
            ),
        )

    def note(self, start: str = "") -> Question:
        def apply(values: Values) -> None:
            if values["text"].strip():
                self._rule(parse(Note, values))

        def entries(values: Values) -> tuple[Entry, ...]:
            secret = Paragraph(tr("The players' screen never shows a note."), aside=True)
            return Text("text", tr("Note"), values.get("text", start)), secret

        return Question(self._window, str(Note.action), entries, apply, tr("Write"))

    def status(self, fighter_id: str, anchor: QWidget) -> None:
        session = self._session

        def show() -> None:
            popup.show_entries(session.combat.status_form(session.fight, session.fight.fighters[fighter_id]))

        def edit(key: str, value: object) -> None:
            session.rule(SetStatus(fighter=fighter_id, key=key, value=value))
            show()

        popup = FormPopup(anchor, edit)
        show()
        popup.pop_up()

    def _title(self, action: Label, *fighter_ids: str) -> str:
        first = self._session.fight.fighters[fighter_ids[0]].name
        who = tr("%n fighter(s)", "", len(fighter_ids)) if len(fighter_ids) > 1 else first
        return str(labelled(who, action))

    def _rule(self, *rulings: Ruling, blow: LogEntry | None = None) -> None:
        if blow:
            self._session.attempt(moves.revise, blow.round, *rulings)
        else:
            self._session.attempt(moves.rule_all, rulings)
