"""A picture of each card: plain PNGs, or those of The Game Crafter and MakePlayingCards."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _
from musket_print.render.card.painter import UNMARKED, CardPainter
from musket_print.render.card.raster import Side, card_images
from musket_print.render.paper import MM
from musket_print.render.sheets.copies import Copy, deck_copies
from musket_print.storage.progress import Progress, silent

DPI = 300
CORNER_RADIUS = 3.175 * MM
_NEAR_ENOUGH = 1 * MM
_SMOOTHING = 4  # corners are drawn this many times too large, then scaled down

Files = dict[tuple[Copy, Side], list[str]]  # the paths that each picture is saved under


class Product(NamedTuple):
    """A card that a service cuts."""

    name: str
    trim: tuple[int, int]  # in pixels, upright


class Service(NamedTuple):
    name: str
    bleed: float  # in pixels
    products: tuple[Product, ...]


_USUAL_PRODUCTS = (
    Product(N_("poker size, 63.5 × 88.9 mm (2.5 × 3.5 in)"), (750, 1050)),
    Product(N_("bridge size, 57 × 89 mm (2.25 × 3.5 in)"), (675, 1050)),
    Product(N_("mini size, 44 × 63.5 mm (1.75 × 2.5 in)"), (525, 750)),
    Product(N_("tarot size, 70 × 121 mm (2.75 × 4.75 in)"), (825, 1425)),
)
GAME_CRAFTER = Service("The Game Crafter", 37.5, _USUAL_PRODUCTS)
MPC = Service(
    "MakePlayingCards",
    36,
    (*_USUAL_PRODUCTS, Product(N_("63 × 88 mm, not poker size"), (744, 1038))),
)


def export_png(
    painter: CardPainter,
    folder: Path,
    players: int = 4,
    progress: Progress = silent,
    *,
    rounded: bool = False,
) -> None:
    """Each different face and the two backs, trimmed."""
    copies = deck_copies(painter.deck, players)
    files: Files = {(copy, "front"): [f"{copy.pile}/{file_stem(copy)}.png"] for copy in copies}
    for pile, copy in _one_of_each_pile(copies).items():
        files[copy, "back"] = [f"backs/{pile}.png"]
    _save(
        painter,
        files,
        folder,
        progress,
        0,
        lambda image, _side: _rounded(image) if rounded else image,
    )


def export_gamecrafter(
    painter: CardPainter, folder: Path, players: int = 4, progress: Progress = silent
) -> None:
    """A face and a back for each different card. The face's name says how many copies."""
    copies = deck_copies(painter.deck, players)
    backs = _one_of_each_pile(copies)
    files: Files = {}
    for copy, count in Counter(copies).items():
        files[copy, "front"] = [f"{file_stem(copy)}[face,{count}].png"]
        files.setdefault((backs[copy.pile], "back"), []).append(f"{file_stem(copy)}[back].png")
    _save_for(GAME_CRAFTER, painter, files, folder, progress)


def export_mpc(
    painter: CardPainter, folder: Path, players: int = 4, progress: Progress = silent
) -> None:
    """A front and a back for every copy, numbered alike, so that both fill the slots in order."""
    copies = deck_copies(painter.deck, players)
    backs, digits = _one_of_each_pile(copies), max(3, len(str(len(copies))))
    files: Files = {}
    for number, copy in enumerate(copies, 1):
        name = f"{number:0{digits}}-{file_stem(copy)}.png"
        files.setdefault((copy, "front"), []).append(f"fronts/{name}")
        files.setdefault((backs[copy.pile], "back"), []).append(f"backs/{name}")
    _save_for(MPC, painter, files, folder, progress)


def product_for(service: Service, card_size: tuple[float, float]) -> Product:
    """The nearest to a size in points, either way up. Raises UsageError if none is near."""

    def gap(product: Product) -> float:
        edges = zip(product.trim, sorted(card_size), strict=True)
        return max(abs(pixels * 72 / DPI - edge) for pixels, edge in edges)

    nearest = min(service.products, key=gap)
    if gap(nearest) > _NEAR_ENOUGH:
        message = _(
            "We have no template of {service} for cards of {size} mm. Set card_size in "
            "templates/theme.yaml to poker, bridge, mini or tarot, or use `export png`."
        )
        size = " × ".join(f"{edge / MM:.4g}" for edge in card_size)
        raise UsageError(message.format(service=service.name, size=size))
    return nearest


def file_stem(copy: Copy) -> str:
    """`timber`, or `timber.3p` for a copy marked 3. Ids are safe names, and have no dot."""
    return copy.item.id + ("" if copy.mark == UNMARKED else f".{copy.mark}p")


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def _one_of_each_pile(copies: Sequence[Copy]) -> dict[str, Copy]:
    return {copy.pile: copy for copy in copies}


def _save_for(
    service: Service, painter: CardPainter, files: Files, folder: Path, progress: Progress
) -> None:
    width, height = product_for(service, painter.size).trim
    size = round(width + 2 * service.bleed), round(height + 2 * service.bleed)
    # A card a little under the product's size makes up the difference with more bleed.
    short = max(edge * 72 / DPI - own for edge, own in zip(size, sorted(painter.size), strict=True))
    _save(painter, files, folder, progress, short / 2, partial(_in_template, size))


def _save(
    painter: CardPainter,
    files: Files,
    folder: Path,
    progress: Progress,
    bleed: float,
    finish: Callable[[Image.Image, Side], Image.Image],
) -> None:
    wanted = [(copy.item, copy.mark, side) for copy, side in files]
    images = card_images(painter, wanted, dpi=DPI, bleed=bleed)
    label = _("Pictures ({language})").format(language=painter.locale.language)
    for done, (image, (key, names)) in enumerate(zip(images, files.items(), strict=True), 1):
        content = png_bytes(finish(image, key[1]))
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        progress(label, done, len(files))


def _in_template(size: tuple[int, int], image: Image.Image, side: Side) -> Image.Image:
    if image.width > image.height:
        # Turned opposite ways, a face and its back have their tops on the same edge of the card.
        turn = Image.Transpose.ROTATE_90 if side == "front" else Image.Transpose.ROTATE_270
        image = image.transpose(turn)
    left, top = (image.width - size[0]) // 2, (image.height - size[1]) // 2
    return image.crop((left, top, left + size[0], top + size[1]))


def _rounded(image: Image.Image) -> Image.Image:
    radius = round(CORNER_RADIUS * DPI / 72)
    large = 2 * radius * _SMOOTHING
    disc = Image.new("L", (large, large))
    ImageDraw.Draw(disc).ellipse((0, 0, large - 1, large - 1), fill=255)
    disc, alpha = disc.reduce(_SMOOTHING), Image.new("L", image.size, 255)
    for x, from_x in ((0, 0), (image.width - radius, radius)):
        for y, from_y in ((0, 0), (image.height - radius, radius)):
            alpha.paste(disc.crop((from_x, from_y, from_x + radius, from_y + radius)), (x, y))
    image.putalpha(alpha)
    return image
