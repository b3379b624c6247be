"""The game's vocabulary."""

from desktop_app.core.base.text import phrase

SYSTEM = "escapades"

STATS = {
    "strength": phrase("Strength"),
    "dexterity": phrase("Dexterity"),
    "will": phrase("Will"),
    "intelligence": phrase("Intelligence"),
}
EXTRAS = {"endurance": phrase("Endurance"), "initiative": phrase("Initiative")}
NAMES = {
    **STATS,
    "combat": phrase("Combat"),
    "defence": phrase("Defence"),
    "magic": phrase("Magic"),
    "health": phrase("Health"),
    "mana": phrase("Mana"),
    **EXTRAS,
}
MAGICIAN = phrase("Magician")

RANGER, WARRIOR = phrase("Ranger"), phrase("Warrior")
PROFESSIONS = (RANGER, WARRIOR, MAGICIAN)
PEOPLES = (phrase("Human"), phrase("Dwarf"), phrase("Elf"))
FOE_PEOPLES = (
    phrase("Humanoid"),
    phrase("Orc"),
    phrase("Goblin"),
    phrase("Ogre"),
    phrase("Gnome"),
    phrase("Animal"),
)
SKILLS = (
    phrase("Hunting"),
    phrase("Cooking"),
    phrase("Science"),
    phrase("Healing", "skill"),
    phrase("Survival"),
    phrase("Sociability"),
    phrase("Crafts"),
    phrase("Handiwork"),
    phrase("Eloquence"),
    phrase("Hiding"),
    phrase("Riding and driving"),
    phrase("Lockpicking"),
)
TARGET_NUMBER = phrase("Roll under")

HELPLESS = "helpless"
CASTING = "casting"
