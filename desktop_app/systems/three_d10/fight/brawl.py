"""A brawl: bare hands to start with, and no steel or maiming until a foe holds a weapon."""

from desktop_app.systems.three_d10.fight.state import UNARMED, Fight, Fighter, position_in_hand

MAIMING = frozenset({"mutilate", "behead"})


def follow_scene(fight: Fight) -> None:
    """Those who have yet to fight put their weapons away for a brawl, and take them back if it is off."""
    brawl = fight.scene.brawl
    for key, fighter in fight.fighters.items():
        if fighter.status.brawling != brawl and key not in fight.previous and key not in fight.turns:
            weapon = UNARMED if brawl else max(0, fighter.status.weapon)
            fight.update_status(key, brawling=brawl, weapon=weapon)


def holds_back(fight: Fight, fighter: Fighter) -> bool:
    """Whether it is a brawl in which no foe of this fighter holds a weapon."""
    return fight.scene.brawl and not any(
        0 <= position_in_hand(foe) < len(foe.sheet.weapons) for foe in fight.foes_of(fighter)
    )


def weapon_to_take_up(fight: Fight, fighter: Fighter) -> int | None:
    """For a brawler with empty hands, once the brawl has turned into a fight: its first melee weapon."""
    weapons = fighter.sheet.weapons
    if fighter.status.weapon != UNARMED or not weapons or holds_back(fight, fighter):
        return None
    return next((position for position, weapon in enumerate(weapons) if not weapon.shoots), 0)
