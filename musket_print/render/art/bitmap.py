"""Turns a PNG or JPEG file, as it comes from a phone or a paint program, into a PDF image."""

import warnings
import zlib
from contextlib import suppress
from hashlib import sha256
from io import BytesIO

from PIL import ExifTags, Image, ImageCms

from musket_print.deck.limits import MOST_PIXELS
from musket_print.render.art.forms import Stream, Value
from musket_print.render.art.picture import FADED, ArtError, Picture
from musket_print.render.art.pixels import eight_bit, reduced_png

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


def bitmap_picture(content: bytes, most_pixels: int, *, low_ink: bool) -> Picture:
    """Upright, in sRGB, and scaled down if its shorter side has more than `most_pixels`."""
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that our own limit allows.
            warnings.simplefilter("ignore")
            source = Image.open(BytesIO(content), formats=["PNG", "JPEG"])
            if source.width * source.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            size = source.size
            # Asked in this way, a PNG does not unpack all its pixels to look for more metadata.
            turn = Image.Image.getexif(source).get(ExifTags.Base.Orientation, 1)
            image = _in_srgb(_scaled(source, content, most_pixels), source.info.get("icc_profile"))
    except Image.DecompressionBombError:
        message = f"has more than {MOST_PIXELS // 1_000_000} megapixels"
        raise ArtError(message, "Scale it down: 1,500 pixels across is plenty.") from None
    except (OSError, SyntaxError, ValueError, zlib.error):
        raise ArtError("is damaged or cut short", "Save or copy it again.") from None
    if turn in _TURNS:
        image = image.transpose(_TURNS[turn])
    width, height = reversed(size) if turn in _SIDEWAYS else size
    look = sha256(f"{image.mode}{image.size}".encode() + image.tobytes()).hexdigest()
    stream = _stream(faded_image(image) if low_ink else image, lossy=source.format != "PNG")
    return Picture(stream, look, width / height, width)


def _scaled(source: Image.Image, content: bytes, most_pixels: int) -> Image.Image:
    scale = min(1, most_pixels / min(source.size), 4 * most_pixels / max(source.size))
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    if source.format == "PNG":
        image = reduced_png(source, content, int(1 / scale))
    else:
        source.draft(None, size)
        image = eight_bit(source)
    return image.resize(size, Image.Resampling.LANCZOS)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        # A profile that is damaged, or for other channels, is passed over as viewers do.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    opaque = mode == "RGB" or image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB" if opaque else "RGBA")


def faded_image(image: Image.Image) -> Image.Image:
    pale = [round(255 - (255 - level) * FADED) for level in range(256)]
    if image.has_transparency_data:
        return image.convert("RGBA").point([*pale * 3, *range(256)])
    return image.convert("RGB").point(pale * 3)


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
