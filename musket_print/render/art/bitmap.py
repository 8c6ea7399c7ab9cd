"""Turns a picture of pixels, as it comes from a phone or a paint program, into a PDF image."""

import struct
import warnings
import zlib
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from io import BytesIO

from PIL import ExifTags, Image, ImageCms

from musket_print.deck.limits import MOST_PIXELS
from musket_print.i18n import _
from musket_print.render.art.forms import Stream, Value
from musket_print.render.art.picture import ArtError, Picture, Tone, bitmap_format, faded, greyed

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
# Past this many bytes a pixel, a picture is a photograph, and JPEG stores it far better.
_PHOTOGRAPHIC = 1.0
_LOSSY = ("JPEG", "HEIF", "AVIF")
_BAND_PIXELS = 1_000_000
# By a PNG's depth and colour type: the layouts that take 4 bytes a pixel once unpacked, and their
# bytes a pixel in the file.
_DEEP_LAYOUTS = {
    (8, 2): ("RGB", 3),
    (8, 6): ("RGBA", 4),
    (8, 4): ("LA", 2),
    (16, 2): ("RGB;16B", 6),
    (16, 6): ("RGBA;16B", 8),
}
# Red, green and blue in XYZ under D50, by their number in ITU-T H.273: sRGB, BT.2020, Display P3.
_PRIMARIES = {
    1: ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)),
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1251, 0.0456, 0.7969)),
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),
}
_D50 = (0.9642, 1.0, 0.8249)
_SRGB_CURVE = (2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)


def bitmap_picture(content: bytes, most_pixels: int, tone: Tone) -> Picture:
    image, (width, height) = read_bitmap(content, most_pixels)
    stream, fingerprint = image_stream(image, tone, lossy=bitmap_format(content) in _LOSSY)
    return Picture(stream, fingerprint, width / height, width)


def read_bitmap(content: bytes, most_pixels: int) -> tuple[Image.Image, tuple[int, int]]:
    """Upright, in sRGB, and with at most `most_pixels` on its shorter side; and its full size."""
    kind = bitmap_format(content) or ""
    if kind == "HEIF":
        from pi_heif import register_heif_opener

        register_heif_opener()
    try:
        # Pillow warns of odd metadata, and of sizes that our own limit allows.
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(BytesIO(content), formats=[kind])
            if source.width * source.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            size, turn = source.size, _turn(source)
            image = _in_srgb(_scaled(source, content, most_pixels), _profile(source))
    except Image.DecompressionBombError:
        message = _("It has more than {count} megapixels.").format(count=MOST_PIXELS // 1_000_000)
        raise ArtError(message, _("Scale it down: 1,500 pixels across is plenty.")) from None
    # Each format's decoder meets a damaged file in its own ways.
    except Exception:
        message = _("The file is damaged or cut short.")
        raise ArtError(message, _("Save or copy it again.")) from None
    if turn in _TURNS:
        image = image.transpose(_TURNS[turn])
    return image, (size[1], size[0]) if turn in _SIDEWAYS else size


def bitmap_uri(content: bytes, most_pixels: int) -> tuple[str, tuple[int, int]]:
    """`read_bitmap`, with the picture as a data URI that any browser or converter reads."""
    (image, size), file = read_bitmap(content, most_pixels), BytesIO()
    if bitmap_format(content) in _LOSSY and image.mode == "RGB":
        kind = "jpeg"
        image.save(file, kind, quality=92, subsampling=0)
    else:
        kind = "png"
        image.save(file, kind, compress_level=3)
    return f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}", size


def _turn(source: Image.Image) -> int:
    """The EXIF orientation that is still to be applied."""
    if source.format in ("TIFF", "HEIF"):  # their decoders turn them
        return 1
    # Asked in this way, a PNG does not unpack all its pixels to look for more metadata.
    with suppress(SyntaxError, ValueError, TypeError, struct.error):
        return int(Image.Image.getexif(source).get(ExifTags.Base.Orientation, 1))
    return 1


def _scaled(source: Image.Image, content: bytes, most_pixels: int) -> Image.Image:
    scale = min(1, most_pixels / min(source.size), 4 * most_pixels / max(source.size))
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    if source.format == "PNG":
        image = reduced_png(source, content, int(1 / scale))
    else:
        if source.format in ("JPEG", "MPO"):
            source.draft(None, size)
        image = eight_bit(source)
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _profile(source: Image.Image) -> bytes | None:
    """Its ICC profile, or one for the colours that a HEIC or a PNG states in another way."""
    if profile := source.info.get("icc_profile"):
        return bytes(profile)
    primaries = source.info.get("nclx_profile", {}).get("color_primaries", 1)
    if primaries != 1 and primaries in _PRIMARIES:
        return _matrix_profile(primaries, _SRGB_CURVE)
    gamma = None if "srgb" in source.info else source.info.get("gamma")
    if gamma and 0.1 < gamma < 10 and abs(gamma * 2.2 - 1) > 0.05:
        return _matrix_profile(1, (1 / gamma, 1, 0, 0, 0))
    return None


def _matrix_profile(primaries: int, curve: tuple[float, ...]) -> bytes:
    """A minimal ICC profile that states three primaries and a tone curve."""

    def fixed(numbers: tuple[float, ...]) -> bytes:
        return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)

    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(_D50)}
    for colour, point in zip((b"r", b"g", b"b"), _PRIMARIES[primaries], strict=True):
        tags[colour + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(point)
        tags[colour + b"TRC"] = b"para\0\0\0\0\0\3\0\0" + fixed(curve)
    table, end = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, data in tags.items():
        table += struct.pack(">4sII", name, end, len(data))
        end += len(data)
    header = struct.pack(">I4xB3x12s12x4s28x12s48x", end, 4, b"mntrRGB XYZ ", b"acsp", fixed(_D50))
    return header + table + b"".join(tags.values())


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    if profile:
        mode = {b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20], "RGB")
        # A profile that is damaged, or for other channels, is passed over as browsers do.
        if _has_colours_of(image, mode):
            with suppress(ImageCms.PyCMSError):
                srgb, colours = ImageCms.createProfile("sRGB"), image.convert(mode)
                converted = ImageCms.profileToProfile(
                    colours, BytesIO(profile), srgb, outputMode="RGB"
                )
                image = converted or image
    image = image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    image.info = {}
    return image


def _has_colours_of(image: Image.Image, mode: str) -> bool:
    if mode == "L" and image.mode in ("RGB", "RGBA"):
        red, green, blue = (image.getchannel(channel).tobytes() for channel in "RGB")
        return red == green == blue
    return (mode == "CMYK") == (image.mode == "CMYK")


def toned_image(image: Image.Image, tone: Tone) -> Image.Image:
    if tone == "full":
        return image
    curve, mode = (faded, "RGB") if tone == "faded" else (greyed, "L")
    levels = [round(255 * curve(level / 255)) for level in range(256)]
    toned = image.convert(mode).convert("RGB").point(levels * 3)
    if image.has_transparency_data:
        toned.putalpha(image.convert("RGBA").getchannel("A"))
    return toned


def image_stream(image: Image.Image, tone: Tone, *, lossy: bool) -> tuple[Stream, str]:
    """An RGB or RGBA image for a PDF, and a digest of how it looks in full ink."""
    fingerprint = sha256(f"{image.mode}{image.size}".encode() + image.tobytes()).hexdigest()
    return _stream(toned_image(image, tone), lossy=lossy), fingerprint


def _stream(image: Image.Image, *, lossy: bool) -> Stream:
    entries = _entries(image, "/DeviceRGB")
    if image.mode == "RGBA":
        alpha = zlib.compress(image.getchannel("A").tobytes())
        entries["/SMask"] = Stream(_entries(image, "/DeviceGray"), alpha)
        image = image.convert("RGB")
    if not lossy:
        data = zlib.compress(image.tobytes(), 3)
        if len(data) <= _PHOTOGRAPHIC * image.width * image.height:
            return Stream(entries, data)
    file = BytesIO()
    image.info = {}
    image.save(file, "JPEG", quality=92, subsampling=0)
    return Stream(entries | {"/Filter": "/DCTDecode"}, file.getvalue())


def _entries(image: Image.Image, colours: str) -> dict[str, Value]:
    return {
        "/Type": "/XObject",
        "/Subtype": "/Image",
        "/Width": str(image.width),
        "/Height": str(image.height),
        "/ColorSpace": colours,
        "/BitsPerComponent": "8",
        "/Filter": "/FlateDecode",
    }


def eight_bit(image: Image.Image) -> Image.Image:
    """In L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        # A plain conversion of 16-bit grey would turn all but the deepest shadows white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def reduced_png(source: Image.Image, content: bytes, factor: int) -> Image.Image:
    """The picture scaled down by `factor`, decoded in bands to save memory."""
    if factor < 2:
        return eight_bit(source)
    rows = max(1, _BAND_PIXELS // source.width // factor) * factor
    bands = [eight_bit(band).reduce(factor) for band in _bands(source, content, rows)]
    whole = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for number, band in enumerate(bands):
        whole.paste(band, (0, number * rows // factor))
    return whole


def _bands(source: Image.Image, content: bytes, rows: int) -> Iterator[Image.Image]:
    """Bands of `rows` rows. Pillow decodes only whole PNGs, so each band is given to it as one."""
    width, height = source.size
    heights = [(top, min(rows, height - top)) for top in range(0, height, rows)]
    layout, pixel_bytes = _DEEP_LAYOUTS.get((content[24], content[25]), ("", 0))
    if not layout or source.info.keys() & {"interlace", "transparency"}:
        yield from (source.crop((0, top, width, top + count)) for top, count in heights)
        return
    row_bytes = width * pixel_bytes
    unpacker, chunks = zlib.decompressobj(), _data_chunks(content)
    above = bytes(row_bytes)
    for _top, count in heights:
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
