"""Which sheets have changed since they were last printed."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256

from desktop_app.campaign.campaign import Campaign
from desktop_app.core.base.errors import Refusal

_PRINTED = "printed"  # a preference: digests, by character id
_NOT_ON_PAPER = {"gm_notes", "tags", "purchases", "conditions"}


def digests(campaign: Campaign, character_ids: Iterable[str]) -> dict[str, str]:
    """By id, a digest of all that each readable sheet would print, which its house rules are part of."""
    found = {}
    for key in character_ids:
        with suppress(Refusal):
            sheet = campaign.characters.get(key)
            text = sheet.model_dump_json(exclude=_NOT_ON_PAPER, exclude_defaults=True)
            rules = campaign.rules.get(sheet.system).model_dump_json(exclude_defaults=True)
            found[key] = sha256((text + rules).encode()).hexdigest()[:16]
    return found


def note_printed(campaign: Campaign, printed: Mapping[str, str]) -> None:
    """`printed` are the `digests` of when the pages were laid out."""
    if printed:
        campaign.set_preference(_PRINTED, {**campaign.preference(_PRINTED, {}), **printed})


def changed_since_printed(campaign: Campaign, system: str) -> list[str]:
    """The living heroes whose sheets differ from their last print, or were never printed."""
    heroes = [one.id for one in campaign.characters.listing(system) if one.role == "player" and not one.dead]
    printed = campaign.preference(_PRINTED, {})
    return [key for key, digest in digests(campaign, heroes).items() if printed.get(key) != digest]
