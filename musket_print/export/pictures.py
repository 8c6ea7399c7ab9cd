"""What the picture exports share: drawing many sides, and saving them."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from musket_print.render.card.painter import UNMARKED, CardPainter
from musket_print.render.card.raster import Side, card_images
from musket_print.render.sheets.copies import Copy
from musket_print.storage.progress import Progress

DPI = 300


class Template(NamedTuple):
    """A whole picture, and its bleed, in pixels."""

    size: tuple[int, int]
    bleed: float


Files = dict[tuple[Copy, Side], list[str]]  # the paths that each picture is saved under


def stem(copy: Copy) -> str:
    """`timber`, or `timber.3p` for a copy marked 3. Ids are safe names, and have no dot."""
    return copy.item.id + ("" if copy.mark == UNMARKED else f".{copy.mark}p")


def one_of_each_pile(copies: Sequence[Copy]) -> dict[str, Copy]:
    return {copy.pile: copy for copy in copies}


def save_pictures(
    painter: CardPainter,
    files: Files,
    folder: Path,
    progress: Progress,
    template: Template | None = None,
) -> None:
    """At 300 dpi: trimmed, or in the middle of a template."""
    images = _images(painter, list(files), template)
    for done, (image, names) in enumerate(zip(images, files.values(), strict=True), 1):
        content = png_bytes(image)
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        progress(f"Pictures ({painter.locale.language})", done, len(files))


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def _images(
    painter: CardPainter, sides: list[tuple[Copy, Side]], template: Template | None
) -> Iterator[Image.Image]:
    wanted = [(copy.item, copy.mark, side) for copy, side in sides]
    bleed = template.bleed * 72 / DPI if template else 0
    for image in card_images(painter, wanted, dpi=DPI, bleed=bleed):
        if template is None or image.size == template.size:
            yield image
        else:
            # The card is a hair off the service's size: its plain border takes up the difference.
            whole = Image.new("RGB", template.size, painter.edge_colour)
            whole.paste(
                image, ((whole.width - image.width) // 2, (whole.height - image.height) // 2)
            )
            yield whole
