from desktop_app.core.base.validation import parse
from desktop_app.core.fight.recruits import recruit
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.shipped.samples import sample_characters, sample_encounters


def sample_fight(game, index=0):
    """A ready encounter as a fight, outside any campaign."""
    encounter, samples, rules = sample_encounters(game)[index], sample_characters(game), game.rules()
    fighters = recruit(game.combat, rules, encounter.fighters, samples)
    return new_fight(game.combat, rules, parse(game.combat.scene, encounter.scene), fighters)
