"""Turns sRGB colours and pictures into CMYK, through an ICC profile and within an ink limit."""

from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NoReturn

from PIL import Image, ImageCms, ImageFilter, ImageMath

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown
from musket_print.i18n import _, os_reason

Rgb = tuple[float, float, float]  # each from 0 to 1
Cmyk = tuple[float, float, float, float]

DEFAULT_PROFILE = Path(__file__).with_name("cgats-tr003.icc")
INK_LIMIT = 2.4  # the four inks together
_ROUNDING_ROOM = 0.02
_TABLE_SIZE = 18  # steps of exactly 15 levels
_HEADER_BYTES = 128
_NEWEST_ICC_VERSION = 2  # PDF 1.4 can embed no later one


class Separator:
    """Flat colours and pictures go through one table, so that they match where they meet."""

    def __init__(self, profile: Path | None = None) -> None:
        """Raises UsageError for a file that is not a press's CMYK profile."""
        path = profile or DEFAULT_PROFILE
        self.profile = _read_profile(path)
        try:
            press = ImageCms.ImageCmsProfile(BytesIO(self.profile))
            self._table = _colour_table(press)
        except (OSError, ImageCms.PyCMSError):
            _refuse(_("The profile {file} is damaged.").format(file=shown(path)))
        self.description = (press.profile.profile_description or path.stem).strip()
        self.registered_name = None if profile else "CGATS TR 003"
        self._inks: dict[Rgb, Cmyk] = {}

    def picture(self, image: Image.Image) -> Image.Image:
        return image.filter(self._table)

    def colour(self, rgb: Rgb) -> Cmyk:
        if rgb not in self._inks:
            pixel = Image.new("RGB", (1, 1), tuple(round(part * 255) for part in rgb))
            cyan, magenta, yellow, black = (level / 255 for level in self.picture(pixel).tobytes())
            self._inks[rgb] = cyan, magenta, yellow, black
        return self._inks[rgb]


def peak_ink(image: Image.Image) -> float:
    """The most ink on any pixel of a CMYK picture: 1 is one solid ink."""
    inks = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda on: on["c"] + on["m"] + on["y"] + on["k"], **inks)
    return float(total.getextrema()[1] / 255)


def _read_profile(path: Path) -> bytes:
    file = shown(path)
    try:
        content = path.read_bytes()
    except OSError as failure:
        message = _("The profile {file} cannot be read: {reason}.")
        _refuse(message.format(file=file, reason=os_reason(failure)))
    if len(content) < _HEADER_BYTES or content[36:40] != b"acsp":
        _refuse(_("{file} is not an ICC profile.").format(file=file))
    if content[12:20] != b"prtrCMYK":
        _refuse(_("{file} is not the profile of a CMYK press.").format(file=file))
    if content[8] > _NEWEST_ICC_VERSION:
        message = _("{file} is an ICC profile of version {version}, and PDF/X-1a takes version 2.")
        _refuse(message.format(file=file, version=content[8]))
    return content


def _refuse(cause: str) -> NoReturn:
    fix = _("Ask the shop for its CMYK .icc file, or leave out --profile to use the default.")
    raise UsageError(f"{cause} {fix}") from None


def _colour_table(press: ImageCms.ImageCmsProfile) -> ImageFilter.Color3DLUT:
    """An sRGB to CMYK lookup table. It interpolates, so the ink limit holds between entries."""
    levels = range(0, 256, 255 // (_TABLE_SIZE - 1))
    grid = bytes(level for bgr in product(levels, repeat=3) for level in reversed(bgr))
    transform = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        press,
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    inks = transform.apply(Image.frombytes("RGB", (_TABLE_SIZE**3, 1), grid)).tobytes()
    table = [ink for at in range(0, len(inks), 4) for ink in _limited(inks[at : at + 4])]
    table[-4:] = (0, 0, 0, 0)  # white is bare paper, whatever the profile rounds it to
    return ImageFilter.Color3DLUT(_TABLE_SIZE, table, channels=4, target_mode="CMYK")


def _limited(levels: bytes) -> Cmyk:
    """Keeps a colour within the ink limit, by replacing its grey component with black."""
    cyan, magenta, yellow, black = (level / 255 for level in levels)
    limit = INK_LIMIT - _ROUNDING_ROOM
    grey = min(max(0, cyan + magenta + yellow + black - limit) / 2, cyan, magenta, yellow)
    black = min(1, black + grey)
    colours = cyan + magenta + yellow - 3 * grey
    kept = min(1, (limit - black) / colours) if colours > 0 else 1
    return (cyan - grey) * kept, (magenta - grey) * kept, (yellow - grey) * kept, black
