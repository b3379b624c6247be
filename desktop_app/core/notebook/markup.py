"""A page's Markdown as blocks, and a block's text as spans. Spans are read only when they are wanted."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from desktop_app.core.notebook.links import LINK, Reference, is_picture
from desktop_app.core.notebook.page import FOR_PLAYERS, FRONT_MATTER

CALLOUT = re.compile(r"\[!([^\]|\n]*)(?:\|[^\]\n]*)?\][+-]?[ \t]*(.*)\n?")
COMMENT = re.compile(r"%%.*?(?:%%|\Z)", re.DOTALL)  # One that is never closed hides all the rest.
NEWLINE = re.compile(r"\r\n|\r|\n")
_BOX = re.compile(r"\[([ xX])\](?:\s+|$)")
_TEST = re.compile(r"test\s*:\s*(\S.*)", re.IGNORECASE)
_DIFFICULTY = re.compile(r"(.*\S)\s+([+−-]?[0-9]{1,4})")
_WEB = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_WITH_BARS = re.compile(r"^[^|\n]*\|.*", re.MULTILINE)
_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}


class Span(NamedTuple):
    kind: Literal["text", "code", "link", "web", "picture", "test"]
    words: str
    styles: frozenset[str] = frozenset()  # among bold, italic and struck
    target: str = ""  # a name, or a web address
    heading: str = ""
    is_embedded: bool = False


class Block(NamedTuple):
    kind: Literal["paragraph", "heading", "code", "rule", "list", "item", "quote", "table", "row"]
    line: int  # where it starts in the page's text, from 0
    text: str = ""  # still in Markdown, unless it is code; of a callout, its title
    children: tuple["Block", ...] = ()  # of a row, a paragraph for each cell
    number: int | None = None  # a heading's level, or an item's number
    ticked: bool | None = None  # None for an item without a box
    callout: str | None = None  # its type; None for a plain quote
    for_players: bool = False


def plain(text: str) -> str:
    """The words of a block's text, without its marks and pictures."""
    return "".join(span.words for span in spans(text) if span.kind != "picture")


def asked_test(words: str) -> tuple[str, int | None]:
    """The skill or stat and the difficulty of "Climbing 12"."""
    found = _DIFFICULTY.fullmatch(words)
    return (found[1], int(found[2].replace("−", "-"))) if found else (words, None)


@lru_cache(maxsize=16)
def blocks(text: str) -> tuple[Block, ...]:
    """The page without its comments and front matter."""
    source, lines = _uncommented(text)
    tokens: list[Token] = []
    _parser().block.parse(source, _parser(), {}, tokens)
    return _blocks(iter(tokens), lines)


def walk(some: Sequence[Block]) -> Iterator[Block]:
    for block in some:
        yield block
        yield from walk(block.children)


def pictures_in(text: str) -> list[str]:
    """The names of the pictures that a page shows."""
    texts = (one.text for one in walk(blocks(text)) if one.kind != "code" and "![" in one.text)
    return list(dict.fromkeys(span.target for one in texts for span in spans(one) if span.kind == "picture"))


def with_box(text: str, line: int, *, ticked: bool) -> str:
    """The text with the box of this line ticked or cleared."""
    start = line_start(text, line)
    box = re.compile(r"\[[ xX]\]").search(text, start)
    return f"{text[: box.start()]}[{'x' if ticked else ' '}]{text[box.end() :]}" if box else text


def line_start(text: str, line: int) -> int:
    return [0, *(end.end() for end in NEWLINE.finditer(text)), *[len(text)] * line][line]


def _uncommented(text: str) -> tuple[str, list[int]]:
    """What is left, and for each of its lines the number that it had."""
    text = NEWLINE.sub("\n", text).removeprefix("\ufeff").replace("\0", "\ufffd")
    lines, at, line = [0], 0, 0
    for start, stop in (*(comment.span() for comment in COMMENT.finditer(text)), (len(text), len(text))):
        kept = text.count("\n", at, start)
        lines += range(line + 1, line + kept + 1)
        at, line = stop, line + kept + text.count("\n", start, stop)
    text = _WITH_BARS.sub(_guard_links, COMMENT.sub("", text))
    if text.startswith("---") and not FRONT_MATTER.match(text):
        return f"\n{text}", [0, *lines]  # a rule, which the plug-in would take for front matter
    return text, lines


def _guard_links(line: re.Match[str]) -> str:
    """A table would cut `[[Name|words]]` in two cells, and show the players its name."""
    if "|" not in LINK.sub("", line[0]):
        return line[0]
    return LINK.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line[0])


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 64}).enable(["table", "strikethrough"])
    parser.disable("reference").use(front_matter_plugin)
    parser.block.ruler.at("blockquote", _quote, {"alt": ["paragraph", "blockquote", "list"]})
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    return parser


def _quote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A quote at the top level has only its lines that begin with ">": Markdown would take in the next."""

    def quoted(line: int) -> str:
        text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
        return text if text.startswith(">") and not state.is_code_block(line) else ""

    def callout(line: int) -> str | None:
        found = CALLOUT.match(quoted(line)[1:].lstrip())
        return found[1].strip().lower() if found else None

    if silent or state.level or not quoted(start):
        return blockquote(state, start, end, silent)
    is_public = callout(start) in FOR_PLAYERS  # Then a callout that follows without a gap is not part of it.
    own = takewhile(lambda line: quoted(line) and not (is_public and callout(line)), range(start + 1, end))
    last, state.lineMax = state.lineMax, max(own, default=start) + 1
    try:
        return blockquote(state, start, state.lineMax, silent)
    finally:
        state.lineMax = last


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found or not (found[2] or found[3]):
        return False
    if not silent:
        state.push("wikilink", "", 0).meta["link"] = Reference.of(found)
    state.pos = found.end()
    return True


def _blocks(tokens: Iterator[Token], lines: list[int]) -> tuple[Block, ...]:
    """Reads up to the token that closes the enclosing block."""
    found: list[Block] = []
    for token in tokens:
        if token.nesting < 0:
            break
        line = lines[min(token.map[0], len(lines) - 1)] if token.map else 0
        inside = _blocks(tokens, lines) if token.nesting else ()
        match token.type.removesuffix("_open"):
            case "inline":
                found.append(Block("paragraph", line, token.content))
            case "heading":
                found.append(Block("heading", line, inside[0].text, number=int(token.tag[1])))
            case "fence" | "code_block":
                found.append(Block("code", line, token.content.removesuffix("\n")))
            case "hr":
                found.append(Block("rule", line))
            case "bullet_list" | "ordered_list":
                first = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                numbered = (one._replace(number=(first or 0) + at) for at, one in enumerate(inside))
                found.append(Block("list", line, children=inside if first is None else tuple(numbered)))
            case "list_item":
                found.append(_item(line, inside))
            case "blockquote":
                found.append(_callout(line, inside, is_top=not token.level))
            case "table" | "tr":
                found.append(Block("table" if token.tag == "table" else "row", line, children=inside))
            case _:
                found += inside
    return tuple(found)


def _item(line: int, inside: tuple[Block, ...]) -> Block:
    if not inside or inside[0].kind != "paragraph":
        return Block("item", line, children=inside)
    text, box = inside[0].text, _BOX.match(inside[0].text)
    ticked = box[1] != " " if box else None
    return Block("item", inside[0].line, text[box.end() if box else 0 :], inside[1:], ticked=ticked)


def _callout(line: int, inside: tuple[Block, ...], *, is_top: bool) -> Block:
    first = inside[0] if inside else Block("rule", line)
    while first.kind in ("table", "row"):  # Its first line may have been taken for a table's head.
        first = first.children[0]
    head = CALLOUT.match(first.text) if first.kind in ("paragraph", "heading") else None
    if not head:
        return Block("quote", line, children=inside)
    rest, kind = first.text[head.end() :], head[1].strip().lower()
    if first is inside[0]:
        inside = (first._replace(text=rest, line=first.line + 1), *inside[1:]) if rest else inside[1:]
    return Block("quote", line, head[2], inside, callout=kind, for_players=is_top and kind in FOR_PLAYERS)


@lru_cache(maxsize=4096)
def spans(text: str) -> tuple[Span, ...]:
    found: list[Span] = []
    styles: frozenset[str] = frozenset()
    address = None  # of the Markdown link that we are in
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag in _STYLES:
            styles = styles | {_STYLES[token.tag]} if token.nesting > 0 else styles - {_STYLES[token.tag]}
        elif token.tag == "a":
            address = str(token.attrs["href"]) if token.nesting > 0 else None
        elif (span := _span(token, address)).words or span.target:
            found.append(span._replace(styles=styles))
    return tuple(found)


def _span(token: Token, address: str | None) -> Span:
    match token.type:
        case "softbreak" | "hardbreak":
            return Span("text", "\n")
        case "code_inline":
            test = _TEST.fullmatch(token.content.strip())
            return Span("test", test[1]) if test else Span("code", token.content)
        case "wikilink":
            link: Reference = token.meta["link"]
            kind: Literal["picture", "link"] = "picture" if link.is_picture and link.is_embedded else "link"
            return Span(kind, link.words, frozenset(), link.name, link.heading, link.is_embedded)
        case "image":
            return _addressed(token.content, str(token.attrs["src"]), is_embedded=True)
    return Span("text", token.content) if address is None else _addressed(token.content, address)


def _addressed(words: str, address: str, *, is_embedded: bool = False) -> Span:
    if _WEB.match(address):
        return Span("web", words, target=address, is_embedded=is_embedded)
    name, _, heading = unquote(address).partition("#")
    kind: Literal["picture", "link"] = "picture" if is_embedded and is_picture(name) else "link"
    return Span(kind, words or name, frozenset(), name, heading, is_embedded)
