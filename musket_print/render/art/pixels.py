"""Gets 8-bit pixels from any PNG or JPEG, without holding the whole of a huge one."""

import zlib
from collections.abc import Iterator

from PIL import Image

_BAND_PIXELS = 1_000_000
# The layouts that take 4 bytes a pixel once unpacked, and their bytes a pixel in the file.
_DEEP_LAYOUTS = {"RGB": 3, "RGBA": 4, "LA": 2, "RGB;16B": 6, "RGBA;16B": 8}


def eight_bit(image: Image.Image) -> Image.Image:
    """In L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        # A plain conversion of 16-bit grey would turn all but the deepest shadows white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def reduced_png(source: Image.Image, content: bytes, factor: int) -> Image.Image:
    """The picture with each square of `factor` pixels made one."""
    if factor < 2:
        return eight_bit(source)
    rows = max(1, _BAND_PIXELS // source.width // factor) * factor
    bands = [eight_bit(band).reduce(factor) for band in _bands(source, content, rows)]
    whole = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for number, band in enumerate(bands):
        whole.paste(band, (0, number * rows // factor))
    return whole


def _bands(source: Image.Image, content: bytes, rows: int) -> Iterator[Image.Image]:
    """Pillow unpacks a PNG only whole, so it is given a band at a time as if that were all."""
    width, height = source.size
    heights = [(top, min(rows, height - top)) for top in range(0, height, rows)]
    layout = str(source.tile[0].args)  # type: ignore[attr-defined]
    if layout not in _DEEP_LAYOUTS or source.info.keys() & {"interlace", "transparency"}:
        yield from (source.crop((0, top, width, top + count)) for top, count in heights)
        return
    row_bytes = width * _DEEP_LAYOUTS[layout]
    unpacker, chunks = zlib.decompressobj(), _data_chunks(content)
    above = bytes(row_bytes)
    for _, count in heights:
        # A row is stored as differences from the row above, so each band starts with that row.
        data = bytearray(b"\0" + above)
        while lacking := (count + 1) * (row_bytes + 1) - len(data):
            packed = unpacker.unconsumed_tail or next(chunks, b"")
            unpacked = unpacker.decompress(packed, lacking)
            if not packed and not unpacked:
                raise OSError("the picture is cut short")
            data += unpacked
        size = (width, count + 1)
        band = Image.frombytes(source.mode, size, zlib.compress(data, 0), "zip", layout)
        above = band.crop((0, count, *size)).tobytes()
        if len(above) < row_bytes:
            # Of 16 bits, Pillow keeps the high byte, whose differences never involve the low one.
            above = bytes(byte for high in above for byte in (high, 0))
        yield band.crop((0, 1, *size))


def _data_chunks(content: bytes) -> Iterator[bytes]:
    position, step = 8, 1 << 16
    while position < len(content):
        start = position + 8
        end = start + int.from_bytes(content[position : position + 4])
        if content[position + 4 : start] == b"IDAT":
            yield from (content[at : min(at + step, end)] for at in range(start, end, step))
        position = end + 4
