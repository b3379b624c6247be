"""Where one undo step of typing ends and the next begins."""

from collections.abc import Sequence

_SLIP = 20  # letters that may be erased without ending the step


def merge_word(merge: str, before: str, after: str) -> str:
    """A step is one paragraph's typing. A passage that is erased or replaced is a step by itself."""
    old, new = before.split("\n"), after.split("\n")
    line, last = _common_ends(old, new)
    erased, typed = ("\n".join(lines[line : len(lines) - last]) for lines in (old, new))
    return "" if len(erased) - sum(_common_ends(erased, typed)) > _SLIP else f"{merge}@{line}"


def _common_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How much the two share at their start, and then at their end."""
    most = min(len(old), len(new))
    start = next((at for at in range(most) if old[at] != new[at]), most)
    return start, next((at for at in range(most - start) if old[~at] != new[~at]), most - start)
