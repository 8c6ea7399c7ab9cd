"""A card's own text: **bold**, *italics*, line breaks and icons such as {gold}."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from musket_print.deck.icons import GAME_ICON_WORDS, icon_named
from musket_print.deck.model import Deck, Printed
from musket_print.deck.problems import Problem, did_you_mean, warning
from musket_print.deck.spelling import likely_slip
from musket_print.deck.tree import quoted
from musket_print.i18n import _

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_ICON = re.compile(r"\{([^{}\n]{1,64})\}")
_BREAK = re.compile(r"\n|\\n")  # a CSV is easier to type with the second


@dataclass(frozen=True, slots=True)
class MarkupRun:
    """Words in one style, or one icon. An icon's `text` is its word, for where none is drawn."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str | None = None


TextLines = tuple[tuple[MarkupRun, ...], ...]  # a blank line has no runs


def card_text(deck: Deck, item: Printed, language: str) -> TextLines:
    """No lines, if it has no text. One that is not translated is given as it was written."""
    text = item.text.get(language) or next(iter(item.text.values()), "")
    return parse_markup(text, deck, language)


def parse_markup(text: str, deck: Deck, language: str) -> TextLines:
    """Never fails: what is not markup stays as it was typed."""
    lines: list[list[MarkupRun]] = [[]]
    for span, bold, italic, escaped in _spans(text):
        for number, part in enumerate(_BREAK.split(span)):
            if number:
                lines.append([])
            for words, icon in [(part, None)] if escaped else _icons(part, deck, language):
                _append(lines[-1], MarkupRun(words, bold, italic, icon))
    return tuple(map(tuple, lines)) if text else ()


def plain_text(lines: TextLines, icon_word: Callable[[str], str] | None = None) -> str:
    """With a word for each icon, and "\\n" between lines."""
    return "\n".join(
        "".join(icon_word(run.icon) if run.icon and icon_word else run.text for run in line)
        for line in lines
    )


def markup_problems(deck: Deck, item: Printed) -> Iterator[Problem]:
    for language, text in item.text.items():
        place = item.source.at(f"text.{language}")
        spans = [span for span, _bold, _italic, escaped in _spans(text) if not escaped]
        for word in dict.fromkeys(word for span in spans for word in _ICON.findall(span)):
            if icon_named(deck, word.strip()) is None:
                message = _("There is no icon {icon}, so it is printed as it was typed.")
                message = message.format(icon=quoted(f"{{{word}}}"))
                fix = _icon_fix(deck, word.strip(), language)
                yield warning("unknown-icon", message, place, fix, item.id)
        if any("**" in span for span in spans):
            message = _('A "**" in this text has no partner, so it is printed as it was typed.')
            fix = _("Write **bold words** with no space inside the marks, and one outside them.")
            yield warning("bad-markup", message, place, fix, item.id)


def _icon_fix(deck: Deck, word: str, language: str) -> str:
    known = [
        _word(deck, icon, icon, language).lower() for icon in (*deck.resources, *GAME_ICON_WORDS)
    ]
    if near := likely_slip(word, known):
        return did_you_mean(f"{{{near}}}")
    fix = _("Use one of {icons}, or put a picture of that name in art/icons/.")
    return fix.format(icons=", ".join(f"{{{each}}}" for each in known[:30]))


def _spans(text: str) -> Iterator[tuple[str, bool, bool, bool]]:
    """Each stretch of one style: its text, and whether it is bold, italic and escaped."""
    if not re.search(r"[*_\\]", text):
        yield text, False, False, False
        return
    depth = {"strong": 0, "em": 0}
    for token in _markdown().parseInline(text)[0].children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
        else:
            # Markdown also calls "\n" an escape, and leaves it whole.
            escaped = token.type == "text_special" and len(token.content) == 1
            yield token.content, depth["strong"] > 0, depth["em"] > 0, escaped


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import

    return MarkdownIt("zero").enable(["emphasis", "escape"]).disable("text_join")


def _icons(text: str, deck: Deck, language: str) -> Iterator[tuple[str, str | None]]:
    for number, part in enumerate(_ICON.split(text)):
        if number % 2 == 0:
            yield part, None
        elif icon := icon_named(deck, part.strip()):
            yield _word(deck, icon, part.strip(), language), icon
        else:
            yield f"{{{part}}}", None


def _word(deck: Deck, icon: str, typed: str, language: str) -> str:
    if (resource := icon.removeprefix("resources/")) in deck.resources:
        name = deck.resources[resource].get(language, typed)
        return name if language.startswith("de") else name.lower()  # German nouns keep a capital
    if icon in GAME_ICON_WORDS and language[:2] in ("en", "es"):
        return GAME_ICON_WORDS[icon][language.startswith("es")]
    return typed


def _append(line: list[MarkupRun], run: MarkupRun) -> None:
    last = line[-1] if line else None
    if last and not (last.icon or run.icon) and (last.bold, last.italic) == (run.bold, run.italic):
        line[-1] = MarkupRun(last.text + run.text, run.bold, run.italic)
    elif run.text:
        line.append(run)
