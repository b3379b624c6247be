"""What the sample campaign adds to a game's samples, so that a newcomer sees a campaign in full swing."""

from pathlib import Path
from typing import Any

from pydantic import Field

from desktop_app.core.base.resources import RESOURCES, read_resource
from desktop_app.core.base.text import language, tr
from desktop_app.core.base.validation import Model, parse
from desktop_app.core.belongings.goods import Goods, Rewards
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.game import Game


class ShownWave(Model):
    round: int
    foes: Recruit
    note: str


class ShownEncounter(Model):
    name: str  # that of a sample encounter, or else of a new one against `foes`
    foes: tuple[Recruit, ...] = ()
    scene: dict[str, Any] = Field(default_factory=dict)  # more of the sample's
    waves: tuple[ShownWave, ...] = ()
    read_aloud: str = ""
    notes: str = ""
    rewards: Rewards = Field(default_factory=Rewards)
    rest: int = 0


class ShownPage(Model):
    name: str
    folder: str
    file: str  # in the game's `notebook` folder, under each language

    def text(self, game: Game) -> str:
        return (notebook_of(game) / language() / self.file).read_text(encoding="utf-8")


class PastEvening(Model):
    days_ago: int
    text: str
    secret: str = ""


class Showcase(Model):
    evening: str = ""
    notes: str = ""
    encounters: tuple[ShownEncounter, ...]
    pages: tuple[ShownPage, ...] = ()
    pictures: tuple[str, ...] = ()  # files of the game's `notebook` folder
    order: tuple[str, ...] = ()  # the names of the evening's stops; by default, all its encounters
    heroes: dict[str, dict[str, Any]] = Field(default_factory=dict)  # more of each sample's sheet
    conditions: tuple[tuple[str, str, int], ...] = ()  # a hero, a ready effect's id, and its rounds
    stash: Goods = Field(default_factory=Goods)
    journal: tuple[PastEvening, ...] = ()


def notebook_of(game: Game) -> Path:
    return RESOURCES / game.id / "notebook"


def showcase(game: Game) -> Showcase:
    """Read a game's showcase, in the user's language. Its foes are ids of the bestiary."""
    return parse(Showcase, _with_local_coins(read_resource(game.id, "samples")["showcase"]))


def _with_local_coins(node: object) -> object:
    """A coin's name is a key of its purse, which a resource can't mark for translation."""
    if isinstance(node, dict):
        return {
            tr("silver", "coins") if key == "silver" else key: _with_local_coins(one)
            for key, one in node.items()
        }
    return list(map(_with_local_coins, node)) if isinstance(node, list) else node
