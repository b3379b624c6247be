"""What to tell someone who must roll, and how their digits spell a sum. It needs a table, and no fight."""

from desktop_app.core.base.text import Label, labelled, phrase
from desktop_app.core.dice.table import AnswerTable, Question, accepts, is_sum, lowest


def or_less(highest: int) -> tuple[Label, ...]:
    return phrase("{face} or less", face=highest), f"≤\u00a0{highest}"


def or_more(least: int) -> tuple[Label, ...]:
    return phrase("{face} or more", face=least), f"≥\u00a0{least}"


def dice_name(table: AnswerTable, question: Question) -> str:
    """The dice that are thrown together with this one: "3d10", "d100"."""
    key, sides = question.key, question.sides
    if is_sum(key):
        return f"{lowest(key)}d{sides // lowest(key)}"
    amount = sum(other.key[:2] == key[:2] and other.sides == sides for other in table.asked.values())
    return f"{amount}d{sides}" if amount > 1 and sides < 100 else f"d{sides}"


def prompts(table: AnswerTable, question: Question, purpose: Label) -> list[Label]:
    """What to roll and what is needed, in ever fewer words: "Attack: d100, 85 or less"."""
    if not question.sides:
        return [purpose]
    dice, key = dice_name(table, question), question.key
    needs = table.needs.get(key) or table.needs.get((key[0], key[1], 0), ())
    rolls: list[Label] = [phrase("{list}", list=(dice, need)) for need in needs] or [dice]
    if str(purpose) == dice:  # A roll may have no other name.
        return rolls
    named = [labelled(purpose, roll) for roll in rolls]
    return [*(text for pair in zip(named, rolls, strict=True) for text in pair), *needs[-1:], dice]


def typed_sum(table: AnswerTable, question: Question, digit: int | None) -> tuple[Question, int] | None:
    """The sum that the faces typed before this die spell, with one more digit if given; or None."""
    whole = table.sums.get(question.key[:2])
    if whole is None or is_sum(question.key) or question not in table.open:
        return None
    digits = [table.replies.get((*question.key[:2], die), "?") for die in range(question.key[2])]
    text = "".join(str(one) for one in (*digits, digit) if one is not None)
    return (whole, int(text)) if text.isdecimal() and accepts(whole, int(text)) else None
