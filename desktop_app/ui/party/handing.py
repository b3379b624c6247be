"""The dialogs that give a thing to someone, or use it on someone."""

from collections.abc import Iterator
from random import Random

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.party.heroes import STASH_NAME, is_stash
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import Name, phrase, tr
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Dice, Entry, Number, Option
from desktop_app.core.party.standing import present_health
from desktop_app.core.sheets.inventory import Belonging, Use
from desktop_app.systems import load_game
from desktop_app.ui.forms.dialog import FormDialog
from desktop_app.ui.party.goods_list import GoodsLine
from desktop_app.ui.widgets.notices import notify


def _living_heroes(campaign: Campaign, system: str) -> dict[str, str]:
    return {entry.id: entry.name for entry in campaign.party.heroes(system) if not entry.dead}


class GiveDialog(FormDialog):
    def __init__(
        self, parent: QWidget, campaign: Campaign, giver: str, line: GoodsLine, taker: str = ""
    ) -> None:
        super().__init__(parent, tr("Give {item}", item=line.name), tr("Give"), 360)
        self._party, self._giver, self._line = campaign.party, giver, line
        system = campaign.party.system_of(giver)
        names = {**_living_heroes(campaign, system), campaign.party.stash_id(system): str(STASH_NAME)}
        if taker:
            names[taker] = str(campaign.party.holder_name(taker))
        self._takers = tuple(Option(key, name) for key, name in names.items() if key != giver)
        self.values = {"to": taker or next((one.id for one in self._takers), None), "amount": line.amount}
        self.done_button.setEnabled(bool(self._takers))
        self.refresh()
        self.form.editor("amount" if taker else "to").setFocus()

    def entries(self) -> Iterator[Entry]:
        yield Choice("to", phrase("To", "whom"), self.values["to"], self._takers)
        if (most := self._line.amount) > 1:
            note = phrase("of {count}", count=most)
            yield Number("amount", phrase("How many"), self.values["amount"], 1, most, note=note)

    def save(self) -> None:
        self._party.move(self._giver, self.values["to"], self._line.goods(self.values["amount"]))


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
