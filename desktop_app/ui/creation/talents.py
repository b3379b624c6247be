"""The step that spends points on what a hero does outside a fight."""

from dataclasses import replace

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import Label, free_name, phrase, render, tr
from desktop_app.core.creation.shelves import Figures, Offer
from desktop_app.core.creation.talents import (
    Need,
    Suggestion,
    chance_words,
    named_paths,
    needs,
    ordinary_chance,
    suggestion,
)
from desktop_app.core.forms.fields import Text
from desktop_app.core.sheets.guide import Line
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.ui.creation.shelf import figure_cell, figure_table
from desktop_app.ui.creation.step import Step, companions
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import Aside, Caption, Content, Cross, Press
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import column, row


class TalentsStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.own, self.needs = figure_table(), CellTable()
        self.own.setAccessibleName(tr("Your talents"))
        self.own.edited.connect(lambda path, value: self.edit(path, value, phrase("Talents")))
        self.own.removed.connect(self._remove)
        self.needs.setAccessibleName(tr("What a party needs"))
        self.needs.wide_column, self.needs.usual_widths = 1, {0: 150}
        self.needs.pushed.connect(lambda press: self._take(press.what))
        self.invent = button(tr("Invent a talent"), self._invent, icon="plus", kind="quiet")
        self._note = RichLabel("", "small", "dim")
        gist = tr("Most of an evening is not a fight. Talents say what you are good at the rest of the time.")
        # What is taken goes below, so that the suggestions stay under the mouse.
        self.setLayout(
            column(
                RichLabel(gist),
                column(Heading(tr("What a party needs")), self.needs, spacing=2),
                column(Heading(tr("Your talents")), self.own, row(self.invent, None), self._note, spacing=2),
                None,
                spacing=14,
            )
        )

    def refresh(self) -> None:
        game, sheet, rules, _ = self.hero
        self._figures, guide = Figures(game, sheet, rules), game.guide
        paths = (*named_paths(game, sheet), *guide.outside)
        self.own.show_lines((), tuple(map(self._own_line, self._figures.offers(tuple(map(Line, paths))))))
        self.own.setVisible(bool(paths))
        party = companions(self.campaign, self.hero).values()
        self.needs.show_lines((), tuple(map(_need_line, needs(self._figures, party))))
        self._note.show_label(guide.chance_note)

    def _own_line(self, offer: Offer) -> tuple[Content, ...]:
        (game, sheet, rules, _), field = self.hero, offer.field
        chance = chance_words(ordinary_chance(game, sheet, rules, field.label))
        if field.key in game.guide.outside:
            hint = game.guide.outside[field.key] or field.hint
            caption = Caption(field.label, hint=hint, topic=field.topic)
            return caption, figure_cell(field), Aside(f"{hint} {chance}"), Aside(offer.price), ""
        path = f"{field.key.rpartition('.')[0]}.name"
        name = Text(path, phrase("Talent"), held_at(sheet, path))
        return name, figure_cell(replace(field, hint=chance)), Aside(chance), Aside(offer.price), Cross()

    def _take(self, taken: Suggestion) -> None:
        self.apply({taken.path: taken.value}, phrase("Take {change}", change=taken.name))

    def _remove(self, place: int) -> None:
        key = self.hero.game.guide.talents.key
        if 0 <= place < len(held := getattr(self.hero.sheet, key)):
            self.apply({f"{key}.{place}": REMOVE}, phrase("Take back {change}", change=held[place].name))

    def _invent(self) -> None:
        held = getattr(self.hero.sheet, self.hero.game.guide.talents.key)
        if new := suggestion(self._figures, free_name(tr("New talent"), {one.name for one in held})):
            self._take(new)
            name = self.own.cells.index(len(held), 0)
            if isinstance(self.own.cells.content(name), Text):
                self.own.setFocus()
                self.own.activate(name)


def _need_line(need: Need) -> tuple[Content, ...]:
    who: tuple[Label, ...] = (*[phrase("You")] * need.is_own, *need.others)
    cover = Aside(render(who), "good") if who else Aside(tr("Nobody yet"), "alert")
    return Caption(need.label), cover, *map(_press, need.suggestions)


def _press(offered: Suggestion) -> Press:
    price = phrase("%n point(s)", "", offered.points)
    hint = phrase("{name} ({detail})", name=phrase("Take {change}", change=offered.name), detail=price)
    return Press(phrase("{name} · %n pt", "points", offered.points, name=offered.name), offered, hint)
