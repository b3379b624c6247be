"""The end of a fight: a line for each coin and thing that was found, and who gets it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.stash import STASH_NAME
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import number, phrase, tr
from desktop_app.core.belongings.goods import Goods, entry_label, pooled
from desktop_app.core.belongings.item_lines import ItemLine, Reader
from desktop_app.core.belongings.wording import details
from desktop_app.core.forms.fields import Choice, Number, Option
from desktop_app.core.game import Game
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.systems import load_game
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.party.adding import AddBox
from desktop_app.ui.party.goods_list import GoodsLine, icon_of, lines_of
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import IconView
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import FlowLayout, column, discard, holding, row

SPLIT, LEFT = "split", "left"
_LONGEST_NAME = 40


class LootLine(QWidget):
    def __init__(
        self, game: Game, line: GoodsLine, takers: tuple[Option, ...], taker: str, stash: str
    ) -> None:
        super().__init__()
        self.line, self._stash = line, stash
        self._sharers: Sequence[str] = ()
        name = TextLabel(line.name)
        name.setToolTip(line.tip(game))
        most = limits.FIGURE if line.entry else limits.COINS
        self.amount = NumberEditor(Number("amount", phrase("How many"), line.amount, 0, most))
        self.amount.setFixedWidth(px(84))
        self.taker = ChoiceEditor(Choice("to", phrase("Who gets {item}", item=line.name), taker, takers))
        self.taker.setFixedWidth(px(160))
        self.note = TextLabel("", "small", "dim")
        for editor in (self.amount, self.taker):
            editor.edited.connect(self._explain)
        mark = IconView(icon_of(line), 16, "dim" if line.entry else "accent")
        parts = row(mark, column(None, name, self.note, None, spacing=0), self.amount, self.taker, spacing=8)
        parts.setStretch(1, 1)
        self.setLayout(parts)

    def share_among(self, sharers: Sequence[str]) -> None:
        self._sharers = sharers
        self._explain()

    def shares(self) -> dict[str, int]:
        """How many go to each holder."""
        amount, taker = self.amount.field.value, self.taker.field.value
        if taker != SPLIT:
            return {} if taker == LEFT else {taker: amount}
        each, rest = divmod(amount, len(self._sharers)) if self._sharers else (0, amount)
        return {**dict.fromkeys(self._sharers, each), self._stash: rest}

    def _explain(self) -> None:
        shares, is_split = self.shares(), self.taker.field.value == SPLIT
        if is_split:
            each = number(shares[self._sharers[0]] if self._sharers else 0)
            rest = shares[self._stash]
            note = (
                phrase("{each} each, {rest} to the stash", rest=number(rest))
                if rest
                else phrase("{each} each")
            )
            self.note.setText(str(note.fill(each=each)))
        self.note.setVisible(is_split)


class Loot(QWidget):
    """What was found. If `taken`, coins start split and things in the stash; else all is left behind."""

    def __init__(
        self, campaign: Campaign, system: str, heroes: Mapping[str, str], found: Goods, *, taken: bool
    ) -> None:
        super().__init__()
        self._stash = campaign.party.stash_id(system)
        self._sharers: Sequence[str] = ()
        self._takers = (
            Option(SPLIT, phrase("Split evenly")),
            Option(self._stash, STASH_NAME),
            *(Option(key, name) for key, name in heroes.items()),
            Option(LEFT, phrase("Left behind")),
        )
        self.lines: list[LootLine] = []
        self._column = column(spacing=4)
        self._nothing = RichLabel(
            tr("The fallen carried nothing. Add here whatever the party finds."), ink="dim"
        )
        self._party, self._game = campaign.party, load_game(system)
        self.adder = AddBox(self._reader, self._add)
        self.gear: dict[Belonging, QPushButton] = {}
        self._offers = FlowLayout(6)
        hint = RichLabel(tr("Their weapons and armour stay behind unless you pick them up:"), "small", "dim")
        self._gear_part = holding(column(hint, holding(self._offers), spacing=4))
        layout = column(Heading(tr("Loot")), self._nothing, self._column, self.adder, self._gear_part)
        layout.setContentsMargins(0, px(10), 0, 0)
        self.setLayout(layout)
        self._show(found, taken)

    def offer_gear(self, gear: Sequence[Belonging]) -> None:
        for entry in gear:
            label = entry_label(entry.model_copy(update={"name": entry.name[:_LONGEST_NAME]}))
            self.gear[entry] = button(
                label,
                partial(self._pick_up, entry),
                icon="plus",
                tip=" ".join(map(str, details(self._game, entry)))[:600],
            )
            self._offers.addWidget(self.gear[entry])
        self._gear_part.setVisible(bool(gear))
        self._nothing.setVisible(not (self.lines or gear))

    def share_among(self, sharers: Sequence[str]) -> None:
        self._sharers = sharers
        for line in self.lines:
            line.share_among(sharers)

    def shares(self) -> dict[str, Goods]:
        lots = defaultdict(list)
        for line in self.lines:
            for holder, amount in line.shares().items():
                if amount:
                    lots[holder].append(line.line.goods(amount))
        return {holder: pooled(goods) for holder, goods in lots.items()}

    def _pick_up(self, entry: Belonging) -> None:
        self._show(Goods.of([entry]), True)
        chain_focus(self)
        self.lines[-1].taker.setFocus()
        discard(self.gear.pop(entry))
        self._gear_part.setVisible(bool(self.gear))

    def _reader(self) -> Reader:
        found = [one.line.goods(1) for one in self.lines]
        return self._party.reader(self._game.id, *found)

    def _add(self, typed: list[ItemLine]) -> None:
        for line in typed:
            if line.amount < 0:
                raise Refusal(
                    phrase("must be at least {ge}, not {value}", ge=1, value=line.amount), line.name
                )
        self._show(pooled(line.goods() for line in typed), True)
        chain_focus(self)

    def _show(self, goods: Goods, taken: bool) -> None:
        for line in lines_of(goods):
            taker = LEFT if not taken else self._stash if line.entry else SPLIT
            self.lines.append(LootLine(self._game, line, self._takers, taker, self._stash))
            self._column.addWidget(self.lines[-1])
            self.lines[-1].share_among(self._sharers)
        self._nothing.setVisible(not self.lines)
