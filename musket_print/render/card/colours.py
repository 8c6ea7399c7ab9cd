"""Arithmetic on colours written as #rrggbb."""

from functools import lru_cache

WHITE = "#ffffff"


def parts(colour: str) -> tuple[float, ...]:
    return tuple(part / 255 for part in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    """`share` of the first colour, and the rest of the other."""
    pairs = zip(parts(colour), parts(other), strict=True)
    return "#" + bytes(round(255 * (a * share + b * (1 - share))) for a, b in pairs).hex()


@lru_cache(maxsize=256)
def luminance(colour: str) -> float:
    red, green, blue = (part**2.2 for part in parts(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
