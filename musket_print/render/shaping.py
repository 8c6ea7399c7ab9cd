"""Turns a line's characters into placed glyphs: direction, fallback fonts, joining and accents.

Plain text that its font covers needs none of this, and never loads HarfBuzz.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from reportlab.pdfbase.ttfonts import TTFont

RIGHT_TO_LEFT_MARK = "\u200f"
# They steer the shaping, and need no glyph.
CONTROLS = frozenset("\u200c\u200d\u200e\u200f\u061c")

_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# All but the scripts and signs that put one glyph after another, from left to right.
_COMPLEX = re.compile(
    r"[^\x00-\u02ff\u0370-\u0482\u048a-\u058f\u1e00-\u200a\u2010-\u20cf\u2100-\u2bff"
    r"\u3000-\u3098\u309b-\u9fff\uac00-\ud7af\ue000-\ufb06\uff00-\uffef]"
)
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_FIRST_PRIVATE, _PRIVATE_CODES = 0xE000, 0x1900

Item = TypeVar("Item")


class PlacedGlyph(NamedTuple):
    """Lengths are in thousandths of an em."""

    character: str  # what reportlab knows the glyph by
    advance: float
    across: float
    up: float


class GlyphCluster(NamedTuple):
    """The glyphs that show some characters, from left to right."""

    text: str
    font: TTFont
    glyphs: tuple[PlacedGlyph, ...]


def is_complex(text: str) -> bool:
    return not text.isascii() and bool(_COMPLEX.search(text))


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def starts_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text if has_right_to_left(text) else "")
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def bidi_levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level in Unicode's bidirectional algorithm: odd ones run right to left."""
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = (1, "R") if right_to_left else (0, "L")
    algorithm.get_embedding_levels("".join(map(_for_bidi, text)), storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels = [character["level"] for character in storage["chars"]]
    # The library predates the rule that a pair of brackets runs one way.
    opened: list[int] = []
    for at, character in enumerate(text):
        if character in _BRACKETS.values():
            opened.append(at)
        elif opened and text[opened[-1]] == _BRACKETS.get(character):
            levels[at] = levels[opened.pop()]
    return levels


def _for_bidi(character: str) -> str:
    """The library drops or refuses invisible characters. As accents, they follow their letter."""
    kind = unicodedata.bidirectional(character)
    if kind in ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON"):
        return character
    return " " if kind in ("B", "S") else "\u0300"


def visual_order(parts: list[tuple[int, Item]]) -> list[Item]:
    """From left to right, given each part's level in reading order."""
    for depth in range(max((level for level, _item in parts), default=0), 0, -1):
        groups = groupby([(level >= depth, (level, item)) for level, item in parts], lambda p: p[0])
        parts = [
            part for deep, group in groups for _deep, part in list(group)[:: -1 if deep else 1]
        ]
    return [item for _level, item in parts]


@cache
def characters(font: TTFont) -> frozenset[str]:
    """Those that a font can draw. Ask before shaping, which adds private codes."""
    drawn = {chr(code) for code, glyph in font.face.charToGlyph.items() if glyph}
    return frozenset(drawn | {"\u00a0"} if " " in drawn else drawn)


def shape(text: str, fonts: Sequence[TTFont]) -> list[GlyphCluster]:
    """From left to right. Each letter comes from the first of the fonts that has it."""
    levels = [0] * len(text)
    if has_right_to_left(text):
        levels = bidi_levels(text, starts_right_to_left(text))
    letters = zip(levels, _font_of_each(text, fonts), text, strict=True)
    runs = [
        (level, list(_shaped("".join(letter[2] for letter in group), font, bool(level % 2))))
        for (level, font), group in groupby(letters, lambda letter: letter[:2])
    ]
    return [cluster for run in visual_order(runs) for cluster in run]


def _font_of_each(text: str, fonts: Sequence[TTFont]) -> Iterator[TTFont]:
    font = fonts[0]
    for character in text:
        is_accent = unicodedata.category(character).startswith("M")
        if character not in CONTROLS and not (is_accent and character in characters(font)):
            font = next((each for each in fonts if character in characters(each)), fonts[0])
        yield font


def _shaped(text: str, font: TTFont, right_to_left: bool) -> Iterator[GlyphCluster]:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # Plain words are set without kerning or ligatures, and must measure the same in any company.
    features = {} if is_complex(text) else dict.fromkeys(("kern", "liga", "clig", "calt"), False)
    harfbuzz = _harfbuzz(font)
    uharfbuzz.shape(harfbuzz, buffer, features)
    scale = 1000 / harfbuzz.face.upem
    shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    starts = sorted({info.cluster for info, _position in shaped})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    for start, group in groupby(shaped, lambda glyph: glyph[0].cluster):
        said = text[start : ends[start]].replace(RIGHT_TO_LEFT_MARK, "")
        glyphs = tuple(
            PlacedGlyph(
                _character(font, info.codepoint, said),
                position.x_advance * scale,
                position.x_offset * scale,
                position.y_offset * scale,
            )
            for info, position in group
        )
        yield GlyphCluster(said, font, glyphs)


@cache
def _harfbuzz(font: TTFont) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(font.hbFace)


def _character(font: TTFont, glyph: int, said: str) -> str:
    """reportlab embeds glyphs by character, so one that has none is given a private code."""
    face: Any = font.face
    for character in said:
        if face.charToGlyph.get(ord(character), 0) == glyph and ord(character) <= 0xFFFF:
            return character
    # Counting from the glyph's number gives the same code whatever was shaped before.
    for step in range(_PRIVATE_CODES):
        code = _FIRST_PRIVATE + (glyph + step) % _PRIVATE_CODES
        if face.charToGlyph.setdefault(code, glyph) == glyph:
            harfbuzz = _harfbuzz(font)
            face.charWidths[code] = harfbuzz.get_glyph_h_advance(glyph) * 1000 / harfbuzz.face.upem
            return chr(code)
    raise OverflowError(f"{font.fontName} has no private code left")
