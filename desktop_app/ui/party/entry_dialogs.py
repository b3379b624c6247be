"""The dialogs about belongings: edit an entry or a purse, give a thing to someone, or use it on someone."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.stash import STASH_NAME, is_stash
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import Name, fold, natural_key, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.catalogue.items import effect_label
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import Effect
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Dice, Entry, Number, Option, Text, Toggle
from desktop_app.core.party.standing import present_health
from desktop_app.core.sheets.effect_form import rounds_field
from desktop_app.core.sheets.inventory import Belonging, Use
from desktop_app.systems import load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect
from desktop_app.ui.forms.dialog import FormDialog
from desktop_app.ui.party.goods_list import GoodsLine, lines_of
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.notices import notify

_OWN = "own"


class BelongingDialog(FormDialog):
    """For a new entry if `entry` is None. If `on_done` refuses it, the dialog stays open and says why.

    With `use_only`, it edits just what a thing of the library does.
    """

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        system: str,
        entry: Belonging | None,
        on_done: Callable[[Belonging], object],
        *,
        use_only: bool = False,
    ) -> None:
        super().__init__(parent, tr("Item", "carried"), tr("Save"), 500)
        self._campaign, self._on_done = campaign, on_done
        self._model = load_game(system).combat.effects.model
        library = campaign.library.items(self._model)
        self._library = dict(sorted(library.items(), key=lambda pair: natural_key(str(pair[1].label))))
        self._use_only, self._is_new = use_only, entry is None
        self._reader = campaign.party.reader(system)
        self.values = {"count": entry.count if entry else 1}
        self._start_from(entry)
        self.edit_gift = button(tr("Edit what it gives…"), self._open_gift, icon="wand-sparkles")
        self.buttons.addButton(self.edit_gift, QDialogButtonBox.ButtonRole.ResetRole)
        self.refresh()
        self.form.editor("usable" if use_only else "name").setFocus()

    def _start_from(self, entry: Belonging | None) -> None:
        use = entry.use if entry and entry.use else Use()
        self._gift = use.gives
        self._unshown = {"price": entry.price, "gear": entry.gear} if entry else {}
        self.values |= {
            "name": str(entry.label) if entry else "",
            "about": entry.about if entry else "",
            "usable": bool(entry and entry.use),
            "use.heals": str(use.heals or ""),
            "use.lifts": ", ".join(str(effect_label(name)) for name in use.lifts),
            "use.rounds": use.rounds,
        }

    def entries(self) -> Iterator[Entry]:
        values, vocabulary = self.values, self._model.vocabulary
        if not self._use_only:
            yield Text("name", phrase("Name"), values["name"], suggestions=self._reader.names())
            yield Number("count", phrase("How many"), values["count"], 0, limits.FIGURE)
            yield Text("about", phrase("Description"), values["about"], True)
        hint = phrase("On a sheet, or as an action in a fight. Each use takes one.")
        yield Toggle("usable", phrase("It can be used"), values["usable"], hint=hint)
        if not values["usable"]:
            return
        hint = phrase("A number, or dice such as 1d6+1.")
        yield Text("use.heals", phrase("Heals"), values["use.heals"], hint=hint)
        ready = tuple(effect.label for effect in self._library.values())
        hint = phrase("Conditions by name, with commas between them.")
        yield Text("use.lifts", phrase("Lifts"), values["use.lifts"], suggestions=ready, hint=hint)
        chosen = next((key for key, one in self._library.items() if one.plain == self._gift), _OWN)
        own = self._gift.label if self._gift and chosen == _OWN else phrase("Invent a condition…")
        gifts = (Option(key, effect.label) for key, effect in self._library.items())
        options = (Option("", phrase("nothing")), Option(_OWN, own), *gifts)
        yield Choice("use.gives", phrase("Gives"), chosen if self._gift else "", options)
        if self._gift:
            yield rounds_field("use.rounds", values["use.rounds"], vocabulary)
        with suppress(Refusal):  # Saving says what is wrong.
            yield Paragraph(parse(Use, self._use()).sentence(vocabulary), aside=True)

    def set_value(self, key: str, value: object) -> None:
        if key == "name" and self._is_new and (known := self._reader.known(str(value))):
            self._is_new = False
            if not (self.values["about"] or self.values["usable"]):
                self._start_from(known)
        elif key == "use.gives" and value == _OWN:
            self._open_gift()
        elif key == "use.gives":
            self._gift = self._library[str(value)].plain if value else None
        super().set_value(key, value)

    def refresh(self) -> None:
        super().refresh()
        if self.values["usable"]:
            self.form.editor("use.lifts").setMinimumWidth(px(300))
        self.edit_gift.setVisible(self.values["usable"] and self._gift is not None)

    def save(self) -> None:
        data = self._unshown | {key: self.values[key] for key in ("name", "count", "about")}
        self._on_done(parse(Belonging, {**data, "use": self._use() if self.values["usable"] else None}))

    def _use(self) -> dict[str, object]:
        # A ready condition is stored under its own name, so that it is lifted in either language.
        names = {fold(str(effect.label)): effect.name for effect in self._library.values()}
        lifts = filter(None, map(str.strip, self.values["use.lifts"].split(",")))
        return {
            "heals": self.values["use.heals"].strip() or 0,
            "lifts": [names.get(fold(name), name) for name in lifts],
            "gives": self._gift,
            "rounds": self.values["use.rounds"] if self._gift else None,
        }

    def _open_gift(self) -> None:
        effect = parse(self._model, self._gift.model_dump()) if self._gift else new_effect(self._model)
        EffectDialog(self, self._campaign, effect, self._take_gift).open()

    def _take_gift(self, effect: Effect) -> None:
        self._gift = effect.plain
        self.refresh()


class CoinsDialog(FormDialog):
    """`on_done` gets the coins' new name and amount."""

    def __init__(self, parent: QWidget, name: str, amount: int, on_done: Callable[[Goods], object]) -> None:
        super().__init__(parent, tr("Coins"), tr("Save"), 360)
        self._name, self._on_done, self.values = name, on_done, {"purse": name, "amount": amount}
        self.refresh()
        self.form.editor("amount").setFocus()

    def entries(self) -> Iterator[Entry]:
        yield Number("amount", phrase("How many"), self.values["amount"], 0, limits.COINS)
        yield Text("purse", phrase("Name"), self.values["purse"])

    def save(self) -> None:
        name = self.values["purse"].strip()
        if name != self._name and name[:1].isdecimal():
            raise Refusal(phrase("Type the amount under “How many”, and only the coins’ name here."), "purse")
        self._on_done(parse(Goods, {"purse": {name: self.values["amount"]}}))


def _living_heroes(campaign: Campaign, system: str) -> dict[str, str]:
    return {entry.id: entry.name for entry in campaign.party.living(system)}


class GiveDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        giver: str,
        line: GoodsLine,
        taker: str = "",
        *,
        equip: bool = False,
    ) -> None:
        super().__init__(parent, tr("Give {item}", item=line.name), tr("Give"), 360)
        self._party, self._giver, self._line = campaign.party, giver, line
        system = campaign.party.system_of(giver)
        names = {**_living_heroes(campaign, system), campaign.party.stash_id(system): str(STASH_NAME)}
        if taker:
            names[taker] = str(campaign.party.holder_name(taker))
        self._takers = tuple(Option(key, name) for key, name in names.items() if key != giver)
        self.values = {"to": taker or next((one.id for one in self._takers), None), "amount": line.amount}
        self.values |= {"equip": True, "amount": 1} if equip else {"equip": False}
        self.done_button.setEnabled(bool(self._takers))
        self.refresh()
        self.form.editor("amount" if taker else "to").setFocus()

    def entries(self) -> Iterator[Entry]:
        yield Choice("to", phrase("To", "whom"), self.values["to"], self._takers)
        if (most := self._line.amount) > 1:
            note = phrase("of {count}", count=most)
            yield Number("amount", phrase("How many"), self.values["amount"], 1, most, note=note)
        if self._can_equip():
            yield Toggle("equip", phrase("Equip it at once"), self.values["equip"])

    def save(self) -> None:
        line, taker, equip = self._line, self.values["to"], self._can_equip() and self.values["equip"]
        if line.path and line not in lines_of(self._party.holder(self._giver)):
            raise Refusal(phrase("no longer has {what}", what=line.name))
        if line.path:
            self._party.hand_over(self._giver, line.path, taker, equip=equip)
        else:
            self._party.move(self._giver, taker, line.goods(self.values["amount"]), equip=equip)

    def _can_equip(self) -> bool:
        return self._line.is_gear and not is_stash(self.values["to"] or "")


class UseDialog(FormDialog):
    def __init__(self, parent: QWidget, campaign: Campaign, holder: str, entry: Belonging) -> None:
        super().__init__(parent, tr("Use {item}", item=entry.name), tr("Use"))
        self._campaign, self._holder, self._entry, self.random = campaign, holder, entry, Random()
        self._game, self._use = load_game(campaign.party.system_of(holder)), entry.use or Use()
        own = {} if is_stash(holder) else {holder: str(campaign.party.holder_name(holder))}
        self._targets = tuple(
            Option(*pair) for pair in (own | _living_heroes(campaign, self._game.id)).items()
        )
        self.values = {"on": next((one.id for one in self._targets), None), "dice": None}
        self.done_button.setEnabled(bool(self._targets))
        self.refresh()
        self.form.editor("on").setFocus()

    def entries(self) -> Iterator[Entry]:
        yield Paragraph(self._use.sentence(self._game.combat.effects.vocabulary))
        yield Choice("on", phrase("On", "whom"), self.values["on"], self._targets)
        if (roll := roll_of(self._use.heals)).dice:
            hint = phrase("Left blank, they are rolled for you.")
            yield Dice(
                "dice", phrase("Dice"), self.values["dice"], roll.dice, roll.sides, listed=True, hint=hint
            )
        if self.values["on"]:
            yield Paragraph(phrase("Present health: {health}", health=self._health()), aside=True)

    def save(self) -> None:
        roll, target = roll_of(self._use.heals), self.values["on"]
        if target is None:
            raise Refusal(phrase("Nobody is here yet"))
        self._campaign.endings.check_wounds_known(self._game.id, [target])
        faces = self.values["dice"] or [self.random.randint(1, roll.sides) for _ in range(roll.dice)]
        healed = total(*(Term(f"d{roll.sides}", face) for face in faces), Term(self._entry.name, roll.bonus))
        self._campaign.party.use(self._holder, self._entry, target, healed.value)
        told = phrase("{item} is used on {name}.")
        if self._use.heals:
            told = phrase("{item} heals {amount}: {name} is now at {health}.")
            told = told.fill(amount=Figure(str(roll), healed.at_least(0)), health=self._health())
        notify(
            self.owner,
            told.fill(item=self._entry.name, name=Name(self._campaign.characters.get(target).name)),
        )

    def _health(self) -> Figure:
        sheet = self._campaign.characters.get(self.values["on"])
        return present_health(self._game, sheet, self._campaign.rules.get(self._game.id))
