"""The practice bout, which teaches a game by playing it. Its window is imported only when it opens."""

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import phrase
from desktop_app.ui.widgets.dialogs import accepted


def try_bout(parent: QWidget, campaign: Campaign, character_id: str) -> None:
    """A bout for this hero, as its player knows it. The campaign changes only if the player keeps a plan."""
    from desktop_app.ui.practice.dialog import HeroBout

    sheet = campaign.characters.get(character_id).for_players()
    dialog = HeroBout(parent.window(), sheet, campaign.rules.get(sheet.system))
    if accepted(dialog) and dialog.plan:
        plan = dialog.plan.model_dump(mode="json")
        campaign.characters.edit(character_id, "plan", plan, phrase("Keep the plan of a bout"))


def learn_game(parent: QWidget, system: str, campaign: Campaign | None = None) -> None:
    """A bout with a ready-made hero, in any game: under the campaign's house rules, if there is one."""
    from desktop_app.ui.practice.dialog import ReadyMadeBout

    accepted(ReadyMadeBout(parent.window(), system, campaign))
