"""What every HTML page shares: pictures as data URIs, and the theme as a style sheet."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

import pypdfium2
from markupsafe import Markup
from PIL import Image

from musket_print.deck.model import Card, Ship
from musket_print.deck.project import Project
from musket_print.deck.text_file import read_text
from musket_print.render.card.painter import UNMARKED, CardPainter
from musket_print.render.card.raster import PDFIUM_LOCK, card_image
from musket_print.render.fonts import ROLES
from musket_print.render.pdf import new_canvas
from musket_print.render.theme import load_theme
from musket_print.storage.cache import cached, code_digest

THUMBNAIL_WIDTH = 360  # pixels: sharp at a card's true size on a dense screen
# Latin-1 and common punctuation. A page adds whatever else its own words need.
_USUAL_CHARACTERS = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) | set(
    "–—‘’“”…•−→€≤≥"
)


def image_uri(image: Image.Image, *, width: int | None = None, quality: int = 72) -> str:
    """A WebP data URI, no wider than `width` pixels."""
    if width and image.width > width:
        height = max(1, round(image.height * width / image.width))
        image = image.resize((width, height), Image.Resampling.LANCZOS)
    file = BytesIO()
    image.save(file, "WEBP", quality=quality, method=3)
    return _data_uri("image/webp", file.getvalue())


def card_thumbnails(
    painter: CardPainter,
    items: Iterable[Card | Ship] | None = None,
    *,
    width: int = THUMBNAIL_WIDTH,
) -> dict[str, str]:
    """A data URI for each face, unmarked, by id: of the whole deck, unless `items` are given."""
    wanted = painter.deck.printed.values() if items is None else items
    return {item.id: card_thumbnail(painter, item, width) for item in wanted}


def card_thumbnail(
    painter: CardPainter, item: Card | Ship, width: int, mark: int = UNMARKED
) -> str:
    """A data URI of one face, `width` pixels wide."""
    # A fingerprint leaves out the version, which the card prints.
    looks = painter.fingerprint(item, mark), painter.deck.game.version
    return cached(
        "thumbnails",
        _key(*looks, painter.size, painter.low_ink, width),
        lambda: image_uri(card_image(painter, item, mark=mark, dpi=width * 72 / painter.size[0])),
    )


def picture_uri(painter: CardPainter, art_name: str, width: int, height: int) -> str:
    """art/<art_name>, cropped to cover so many pixels."""
    file = BytesIO()
    canvas = new_canvas(file, (width, height), title="", language=painter.locale.language)
    painter.picture(canvas, art_name, 0, 0, width, height)
    canvas.save()
    [uri] = page_uris(file.getvalue(), [0], width)
    return uri


def page_uris(pdf: bytes, pages: Iterable[int], width: int) -> Iterator[str]:
    """A picture of each of these pages, which count from 0."""

    def picture(number: int) -> str:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
            page = document[number]
            image = page.render(scale=width / page.get_width() - 1e-6).to_pil().convert("RGB")
        return image_uri(image)

    for number in pages:
        yield cached("thumbnails", _key(number, width) + pdf, partial(picture, number))


def page_style(project: Project, text: str = "") -> Markup:
    """What goes in `<style>`: the fonts, the palette as variables, and pages/base.css.

    The fonts hold Latin-1 and the characters of `text`.
    """
    theme = load_theme(project)
    characters = "".join(sorted(_USUAL_CHARACTERS | {c for c in text if c.isprintable()}))
    faces = [_font_face(role, file.static, characters) for role, file in theme.fonts.items()]
    colours = "".join(f"--{name}:{colour};" for name, colour in theme.palette.items())
    width, height = theme.card_size
    variables = f":root{{{colours}--card-ratio:{width:g}/{height:g}}}"
    base = project.template("pages/base.css")
    style = "\n".join([*faces, variables, read_text(base) if base else ""])
    return Markup(style.replace("</", "<\\/"))


def _font_face(role: str, path: Path, characters: str) -> str:
    content = path.read_bytes()
    key = f"{version('fonttools')} {characters}".encode() + _key() + content
    uri = _data_uri("font/woff", cached("web-fonts", key, lambda: _subset(content, characters)))
    weight, style = ROLES[role]
    family = "Game title" if role == "title" else "Game text"
    return (
        f'@font-face{{font-family:"{family}";font-weight:{weight};font-style:{style};'
        f"src:url({uri})}}"
    )


def _subset(content: bytes, characters: str) -> bytes:
    from fontTools import subset, ttLib

    # Names 13 and 14 state the font's licence, which has to travel with it.
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[*range(7), 13, 14])
    font = ttLib.TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False, fontNumber=0)
    subsetter = subset.Subsetter(options)
    # Tables that it cannot cut down are dropped anyway, but with a message for each.
    options.drop_tables += ["meta", "FFTM", "TTFA"]
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.flavor = "woff"
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def _key(*parts: object) -> bytes:
    return repr((code_digest("render/web.py", "render/card", "render/art"), parts)).encode()


def _data_uri(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
