"""The step that buys gear, with its totals for this hero before it is taken."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import Label, phrase, render, tr
from desktop_app.core.belongings.wording import item_line
from desktop_app.core.catalogue.items import Item, Priced
from desktop_app.core.creation.gear import Deal, Stall, Ware, gear_fields, held_items, weapons_note
from desktop_app.core.creation.limits import purse_left
from desktop_app.core.forms.fields import Gear
from desktop_app.ui.creation.fold import Fold
from desktop_app.ui.creation.step import FieldsView, Step
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import Aside, Caption, Content, Press
from desktop_app.ui.forms.tables import item_summary
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import column

_IN_FRONT = 3  # of each kind, beside what is held

_Line = tuple[Content, ...]


class _Act(NamedTuple):
    deal: Deal
    action: Label


class _Rack(QWidget):
    """One kind of gear: what is held, what suits the hero, and the rest behind a fold."""

    pushed = Signal(object)
    toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.heading, self.table, self.fold = Heading(), CellTable(), Fold()
        self.table.pushed.connect(self.pushed)
        self.fold.clicked.connect(self.toggled)
        self.note = RichLabel("", "small", "dim")
        self.note.hide()
        self.setLayout(column(self.heading, self.note, self.table, self.fold, spacing=2))

    def show_rack(self, title: Label, totals: tuple[Label, ...], lines: Sequence[_Line], more: int) -> None:
        self.heading.setText(render(title))
        self.table.setAccessibleName(render(title))
        self.table.wide_column = 1
        self.table.usual_widths = {0: 130, 2 + len(totals): 34}  # so that nothing moves when a gain comes
        self.table.show_lines(("", "", *totals), tuple(lines))
        self.table.setVisible(bool(lines))
        self.fold.show_words(
            tr("Show fewer") if self.fold.is_open else tr("%n more to choose from", "", more)
        )
        self.fold.setVisible(bool(more))


class GearStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._gains: Mapping[str, str] = {}
        self._named: set[str] = set()  # the changes that its lines can show a gain for
        racks = column(spacing=12)
        self.racks = KeyedWidgets[str, _Rack](racks)
        self.fields = FieldsView(self)
        self._gist = RichLabel()
        self.setLayout(column(self._gist, racks, self.fields, None, spacing=12))

    def show_gains(self, gains: Mapping[str, str]) -> None:
        before, self._gains = self._gains, gains
        if any(before.get(name) != gains.get(name) for name in self._named):
            self.refresh()

    def _gain(self, change: Label) -> Aside:
        self._named.add(name := render(change))
        return Aside(self._gains.get(name, ""), "good", "strong")

    def start_afresh(self) -> None:
        self._named.clear()
        for rack in self.racks.values():
            rack.fold.is_open = False

    def refresh(self) -> None:
        game, sheet, rules, _ = self.hero
        self._stall = Stall(game, sheet, rules)
        is_refunded = purse_left(game, sheet, rules) is not None
        self._give_back = tr("Give back") if is_refunded else tr("Remove")
        refund = tr("What you give back is refunded in full.") if is_refunded else ""
        gist = tr(
            "The figures are your own, with that piece in hand. In green: the wins in 100 that it adds."
        )
        self._gist.show_label(f"{gist} {refund}")
        titles = {kind.key: kind.plural for kind in game.items}
        with self.racks.refreshing():
            for key, field in gear_fields(game, sheet, rules).items():
                self._show_kind(self.racks.keep(key, self._make_rack), titles[key], field)
            self._show_things(self.racks.keep("", self._make_rack))
        self.racks["weapons"].note.show_or_hide(weapons_note(game, sheet, rules))
        self.fields.show_keys(game.guide.gear, game.guide.gear_title)

    def _make_rack(self) -> _Rack:
        rack = _Rack()
        rack.pushed.connect(lambda press: self.apply(press.what.deal.edits, press.what.action))
        rack.toggled.connect(self.refresh)
        return rack

    def _show_kind(self, rack: _Rack, title: Label, field: Gear) -> None:
        held = held_items(field)
        stock = self.campaign.library.offered(field.model, self.hero.sheet)
        wares = self._stall.wares(field, (item for item in stock if isinstance(item, Priced)))
        suited = [one for one in wares if one.is_within_reach and not one.slips]
        if field.key == "weapons" and not held:
            front = len(wares)  # Nothing tells yet what suits.
        else:
            front = min(_IN_FRONT, len(suited)) if held or field.key in self.hero.sheet.gear_models() else 0
        shown = wares if rack.fold.is_open else wares[:front]
        lines = [self._held_line(field, place) for place in range(len(held))]
        lines += (self._ware_line(field, ware) for ware in shown)
        rack.table.marked_rows = range(len(held))
        rack.show_rack(title, field.headings, lines, len(wares) - front)

    def _held_line(self, field: Gear, place: int) -> _Line:
        held = held_items(field)
        item = held[place]
        first: Content = ""
        drop = Deal({f"{field.key}.{place}": REMOVE} if field.many else {field.key: None})
        back = _press(self._give_back, drop, phrase("Give back {item}", item=item.label))
        if place and field.first_badge:
            order = [one.model_dump(mode="json") for one in (item, *held[:place], *held[place + 1 :])]
            first = _press(tr("In hand"), Deal({field.key: order}), phrase("{item} in hand", item=item.label))
        badge = field.first_badge if field.first_badge and not place else phrase("yours")
        totals = field.totals[place] if place < len(field.totals) else ()
        gain = self._gain(phrase("{item} in hand", item=item.label))
        return *_described(item, badge), *totals, gain, Aside(self._stall.price(item)), back, first

    def _ware_line(self, field: Gear, ware: Ware) -> _Line:
        item, presses = ware.item, []
        if ware.instead:
            swap = phrase("Take {item} in place of {old}", item=item.label, old=held_items(field)[0].label)
            presses.append(_press(tr("Swap"), ware.instead, swap))
        if ware.as_well:
            verb = tr("Add") if held_items(field) else tr("Take", "purchase")
            presses.append(_press(verb, ware.as_well, phrase("Take {change}", change=item.label)))
        slips, totals = " ".join(map(render, ware.slips)), self._stall.totals(field.key, ware)
        changes = "" if field.many else render(tuple(self._stall.changes(ware)))
        return (
            *_described(item, remarks=slips or changes),
            *totals,
            self._gain(item.label),
            Aside(ware.price),
            *presses,
        )

    def _show_things(self, rack: _Rack) -> None:
        (game, sheet, _, _), stall = self.hero, self._stall
        owned = [(place, entry) for place, entry in enumerate(sheet.inventory) if entry.count]
        held: list[_Line] = [
            (
                Caption(entry.label, f"× {entry.count}" if entry.count > 1 else phrase("yours")),
                Aside(entry.about),
                Aside(stall.price(entry)),
                _press(self._give_back, stall.one_less(place), phrase("Give back {item}", item=entry.label)),
            )
            for place, entry in owned
        ]
        things = [one for one in self.campaign.library.items(game.thing).values() if stall.sells(one)]
        offered: list[_Line] = [
            (
                Caption(thing.label),
                Aside(f"{thing.description} {thing.use_sentence}"),
                Aside(stall.price(thing)),
                _press(
                    tr("Take", "purchase"), stall.thing(thing), phrase("Take {change}", change=thing.label)
                ),
            )
            for thing in (things if rack.fold.is_open else things[:_IN_FRONT])
        ]
        rack.table.marked_rows = range(len(offered), len(offered) + len(held))
        rack.show_rack(phrase("Things"), (), [*offered, *held], len(things[_IN_FRONT:]))


def _press(verb: str, deal: Deal, action: Label) -> Press:
    return Press(verb, _Act(deal, action), action, deal.why_not)


def _described(item: Item, badge: Label = "", remarks: str = "") -> _Line:
    words = item_line(item) or item_summary(item)
    caption = Caption(item.label, badge, hint=f"{words}\n{item_summary(item)}")
    return caption, Aside(f"{words} {remarks}".strip())
