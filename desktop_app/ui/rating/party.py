"""A hero's rating beside those of the other heroes."""

from collections.abc import Sequence

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import tr
from desktop_app.core.creation.talents import points_on_talents
from desktop_app.core.rating.appraisal import Appraisal, fighting_part, in_hundred, rate
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.rating.parts import Bar, Group

_LARGEST_PARTY = 8  # Past that the list says little, and costs much.
_MUCH = 0.3  # of a hero's points: enough to explain a low rating


class RatedHero(Bar):
    """A bar that plays for its own figure."""

    def __init__(self) -> None:
        super().__init__()
        self.request = Request[Appraisal](self, Priority.LISTED)
        self.request.changed.connect(self._show)

    def _show(self) -> None:
        known = self.request.result if self.request.is_current else None
        rating = known.standing.rating if known else 0
        self.show_share(self.name, rating, in_hundred(rating) if known else "…", "defence")

    def show_hero(self, name: str, entrant: Entrant, foes: Sequence[Character]) -> None:
        self.name = name
        self.request.ask(entrant.sheet.system, rate, entrant, foes, pause=True)
        self._show()


class PartyRatings(Group):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(tr("Beside the others"))
        self._campaign = campaign
        self._own: Bar | None = None

    def show_party(self, hero_id: str, system: str, foes: Sequence[Character]) -> None:
        """Nothing for a foe, or for a hero alone."""
        campaign, rules = self._campaign, self._campaign.rules.get(system)
        heroes = [one for one in campaign.party.living(system) if not one.unreadable]
        is_in_a_party = 1 < len(heroes) <= _LARGEST_PARTY and any(one.id == hero_id for one in heroes)
        self._own, game, notes = None, load_game(system), []
        with self.lines.refreshing():
            for hero in heroes if is_in_a_party else ():
                sheet = campaign.characters.get(hero.id)
                outside = points_on_talents(game, sheet, rules)
                if outside > _MUCH * game.sheets.cost(sheet, rules).value:
                    notes.append(
                        tr("{name} spent %n point(s) outside fighting.", "", outside, name=hero.name)
                    )
                if hero.id == hero_id:
                    self._own = self.lines.keep(None, Bar)
                    self._own.name = hero.name
                else:
                    sheet = fighting_part(sheet.for_players() if campaign.creation_mode else sheet)
                    self.lines.keep(hero.id, RatedHero).show_hero(hero.name, Entrant(sheet, rules), foes)
        self.finish(" ".join(notes))

    def show_own(self, rating: float | None) -> None:
        if self._own:
            figure = "…" if rating is None else in_hundred(rating)
            self._own.show_share(self._own.name, rating or 0, figure, "accent", "strong")
