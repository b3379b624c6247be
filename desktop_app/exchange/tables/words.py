"""Words that head tables in any game, and how near a heading is to another."""

import re
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.text import fold
from desktop_app.exchange.vocabulary import bare

CHARACTERS = "characters"  # what a table holds, if not a kind of item

_FOES = (
    "monstre monster créature PNJ NPC adversaire opponent ennemi enemy enemies foe bête beast mob "
    "animal animaux bestiaire bestiary antagoniste villain espèce species"
)
_HEROES = "PJ héros hero heroes"
_PEOPLE = "personnage perso character combattant fighter"
_GEAR = {
    "weapons": "arme weapon",
    "armours": "armure armour armor",
    "shields": "bouclier shield",
    "helmets": "casque helmet",
    "spells": "sort sortilège spell",
    "things": "thing consommable consumable",
    "": "objet item article équipement equipment matériel gear",
}
_PRICES = "prix price coût cost valeur value tarif"
_WEIGHTS = "poids weight wt encombrement enc bulk"
_HEALTH = "PV PdV HP santé health vie pointsdevie hitpoints"
# "Nom du monstre", "Nom de l'arme", "Monster name"
_NAME_OF = re.compile(r"(?:nom (?:du |de la |de l'|des |de )?|name of (?:the )?)(.+)|(.+?)(?:'s)?[ _]?name")
_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")


class Subject(NamedTuple):
    """What a heading such as "Monster" or "Weapon" says of the rows under it."""

    holds: str = ""  # `CHARACTERS`, a kind of item, or nothing if it does not say
    is_gear: bool = False
    role: str = ""


def _words(text: str) -> frozenset[str]:
    return frozenset(bare(word) + ending for word in text.split() for ending in ("", "s"))


_SUBJECTS = {
    **dict.fromkeys(_words(_FOES), Subject(CHARACTERS, role="foe")),
    **dict.fromkeys(_words(_HEROES), Subject(CHARACTERS, role="player")),
    **dict.fromkeys(_words(_PEOPLE), Subject(CHARACTERS)),
    **{word: Subject(kind, is_gear=True) for kind, words in _GEAR.items() for word in _words(words)},
}
_ROLES = {
    **{word: subject.role for word, subject in _SUBJECTS.items() if subject.role},
    **dict.fromkeys(_words("joueur joueuse player PC party prétiré pregen"), "player"),  # head no names
    "bestiaries": "foe",
}
_NAMES = _words("name nom désignation intitulé libellé")
_PRICE_WORDS, _WEIGHT_WORDS, _HEALTH_WORDS = _words(_PRICES), _words(_WEIGHTS), _words(_HEALTH)


def without_brackets(heading: str) -> str:
    """The heading without its unit or gloss: "Weight" for "Weight (kg)"."""
    return _BRACKETS.sub("", heading[: 2 * limits.NAME_LENGTH]).strip() or heading


def naming(heading: str) -> tuple[int, Subject] | None:
    """How surely a heading is that of the names, from 1 to 3, and what it says of the rows."""
    return _naming(heading) if 0 < len(heading) <= limits.NAME_LENGTH else None


@lru_cache(maxsize=4096)
def _naming(heading: str) -> tuple[int, Subject] | None:
    text = fold(without_brackets(heading.replace("’", "'")))
    if bare(text) in _NAMES:
        return 3, Subject()
    if (match := _NAME_OF.fullmatch(text)) and (subject := _SUBJECTS.get(bare(match[1] or match[2]))):
        return 2, subject
    subject = _SUBJECTS.get(bare(text))
    return (1, subject) if subject else None


def subject_of(title: str) -> Subject:
    """What the name of a file or a worksheet suggests."""
    return next((_SUBJECTS[word] for word in _title_words(title) if word in _SUBJECTS), Subject())


def role_of(title: str) -> str:
    """The role that the name of a file or a worksheet gives, as "Bestiary" does; or nothing."""
    return next((_ROLES[word] for word in _title_words(title) if word in _ROLES), "")


def _title_words(title: str) -> list[str]:
    title = re.sub(r"(?<=[a-zé])(?=[A-Z])", " ", title)  # "MonsterList"
    title = re.sub(r"non ?(?:player|joueur)", "npc", re.sub(r"[-_]", " ", fold(title)))
    return [bare(word) for word in re.findall(r"[^\W\d_]+", title)]


def is_price(heading: str) -> bool:
    return bare(without_brackets(heading)) in _PRICE_WORDS


def is_weight(heading: str) -> bool:
    return bare(without_brackets(heading)) in _WEIGHT_WORDS


def is_health(heading: str) -> bool:
    return bare(without_brackets(heading)) in _HEALTH_WORDS


def is_slip(typed: str, word: str) -> bool:
    """Whether one bare word is a slip of the finger for another. Short words differ by a letter anyway."""
    if min(len(typed), len(word)) < 4 or abs(len(typed) - len(word)) > 2:
        return False
    if len(word) == 4:
        return sorted(typed) == sorted(word) and _is_within(typed, word, 1)
    if typed[0] != word[0]:  # "Wealth" is no slip for "Health"
        return typed in (word[1:], word[1] + word[0] + word[2:])
    return _is_within(typed, word, 2 if len(word) >= 9 else 1)


def _is_within(one: str, other: str, edits: int) -> bool:
    """Whether two words differ by at most so many edits: a letter added, dropped, changed or swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or not edits:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other)]
    return any(_is_within(*rest, edits - 1) for rest in rests)
