"""What the GM can set by hand: the scene, and a fighter's status."""

from desktop_app.core.fields import Choice, Field, Number, Option, Toggle
from desktop_app.core.text import Label, phrase
from desktop_app.systems.three_d10.state import BLINDED, MUTILATED, Fight, Fighter, Scene


def scene_form(scene: Scene) -> tuple[Field, ...]:
    def dim(penalty: int) -> Label:
        return phrase("Dim light −{penalty}", penalty=penalty)

    light = (
        Option(0, phrase("Good light")),
        *(Option(penalty, dim(penalty)) for penalty in range(1 if scene.darkness == 1 else 2, 5)),
        Option(5, phrase("No visibility −5")),
    )
    obstacles = (
        Option(0, phrase("No obstacles")),
        *(Option(penalty, phrase("Obstacles −{penalty}", penalty=penalty)) for penalty in range(1, 5)),
    )
    hints = {
        "light": phrase("Darkness lowers all three scores."),
        "obstacles": phrase("Obstacles lower every dodge, and ATT by the weapon's reach."),
        "narrow": phrase("All three scores lose the weapon's reach."),
        "loose": phrase("Sand, dust or mud, with which a fighter can blind another."),
    }
    return (
        Choice(
            "darkness", phrase("Light", "scene"), scene.darkness, light, hint=hints["light"], topic="scene"
        ),
        Choice(
            "obstacles",
            phrase("Obstacles"),
            scene.obstacles,
            obstacles,
            hint=hints["obstacles"],
            topic="scene",
        ),
        Toggle("narrow", phrase("Narrow"), scene.narrow, hint=hints["narrow"], topic="scene"),
        Toggle(
            "loose_ground", phrase("Loose ground"), scene.loose_ground, hint=hints["loose"], topic="scene"
        ),
    )


def status_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    status = fighter.status
    fields: list[Field] = []
    if len(fighter.sheet.weapons) > 1:
        weapons = tuple(
            Option(position, weapon.label) for position, weapon in enumerate(fighter.sheet.weapons)
        )
        hint = phrase("Once the dice have fallen, it counts from the next pass.")
        fields.append(Choice("weapon", phrase("Weapon in hand"), status.weapon, weapons, hint=hint))
    if BLINDED in fighter.conditions:
        fields.append(
            Number("blindness", phrase("Penalty when blinded"), status.blindness, 1, 3, topic=BLINDED)
        )
    if MUTILATED in fighter.conditions:
        fields.append(
            Number("mutilations", phrase("Mutilations"), status.mutilations, 1, 99, topic=MUTILATED)
        )
        fields.append(Number("ignored", phrase("Mutilations ignored"), status.ignored, 0, status.mutilations))
    return tuple(fields)
