"""Using an item between fights."""

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import outlasts
from desktop_app.core.sheets.character import Character, Lasting
from desktop_app.core.sheets.inventory import Belonging


def after_use(sheet: Character, entry: Belonging, healed: int, full: int) -> Character:
    """A sheet after the item is used on it. A condition that it gives starts in the next fight."""
    use = entry.use
    if use is None:
        raise Refusal(phrase("{item} can’t be used.", item=entry.name))
    if sheet.dead:
        raise Refusal(phrase("{name} is dead.", name=sheet.name))
    kept = [held for held in sheet.conditions if not any(map(held.effect.answers_to, use.lifts))]
    if use.gives:
        same = [held for held in kept if held.effect.key == use.gives.key]
        if not any(outlasts(held.rounds, use.rounds) for held in same):
            kept = [held for held in kept if held not in same]
            kept.append(Lasting(effect=use.gives.plain, rounds=use.rounds))
    if healed > 0:
        sheet = changed(sheet, "wounds", max(0, min(sheet.wounds, full) - healed))
    return changed(sheet, "conditions", kept)
