"""Reads an SVG file into one that stands alone: with a size, and no link to any other file."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from copy import deepcopy
from typing import Any
from unicodedata import normalize
from urllib.parse import unquote_to_bytes

from lxml import etree

from musket_print.i18n import N_, _
from musket_print.render.art.picture import ArtError, Omission, bitmap_format
from musket_print.render.art.svg_styles import inline_styles, tag_of

_SVG = "http://www.w3.org/2000/svg"
# What a browser or a drawing program shows, and resvg does not.
_UNDRAWN = {
    "foreignObject": N_("its HTML"),
    "flowRoot": N_("its flowed text"),
    "meshgradient": N_("its mesh gradient"),
    "hatch": N_("its hatching"),
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), N_("its animation")),
}
_DATA = re.compile(r"data:[^,]*?(;\s*base64)?,(.*)", re.DOTALL | re.IGNORECASE)
_FAMILY = re.compile(r"font-family\s*:\s*([^;}]+)|\bfont\s*:[^;}]*?\d(?:px|pt|em|%)\S*\s+([^;}]+)")
_LENGTH = re.compile(r"\s*(\+?[\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*", re.IGNORECASE)
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_PIXELS |= {"em": 16, "rem": 16, "ex": 8}
_EMBEDDED_PIXELS = 2600
_DEEPEST_NESTING = 4


class SvgSource:
    """A parsed SVG, with what had to be left out of it. Raises ArtError."""

    def __init__(self, content: bytes, nesting: int = 0) -> None:
        self._root, self._nesting = _parse(content), nesting
        self._elements = list(self._root.iter(etree.Element))
        for text in self._root.iter("{*}text", "{*}tspan", "{*}textPath"):
            text.text, text.tail = (normalize("NFC", each or "") for each in (text.text, text.tail))
        omitted = [*inline_styles(self._root), *self._cut_links(), *self._undrawn()]
        self.omissions = tuple(dict.fromkeys(omitted))
        self.aspect = self._fix_size()

    def tree(self) -> Any:
        return deepcopy(self._root)

    def markup(self, size: tuple[int, int] | None = None) -> str:
        """At its own size, or at this one in pixels."""
        root = self.tree()
        if size:
            root.set("width", str(size[0]))
            root.set("height", str(size[1]))
        return str(etree.tostring(root, encoding="unicode"))

    @property
    def text(self) -> str:
        texts = (each for each in self._elements if tag_of(each) == "text")
        return " ".join("".join(each.itertext()) for each in texts).strip()

    @property
    def font_families(self) -> list[str]:
        """Each CSS list of families that it names."""
        named = [each.get("font-family") for each in self._elements]
        styles = self._root.xpath("//@style")
        named += ["".join(found) for style in styles for found in _FAMILY.findall(style)]
        return list(dict.fromkeys(name.strip() for name in named if name and name.strip()))

    def _cut_links(self) -> Iterator[Omission]:
        ids = {element.get("id") for element in self._elements}
        for element in self._elements:
            tag = tag_of(element)
            for key in [key for key in element.attrib if key.endswith("href") and tag != "a"]:
                link = element.attrib.pop(key).strip()
                data = _DATA.fullmatch(link) if tag in ("image", "feImage") else None
                if data:
                    yield from self._embed(element, key, data)
                # resvg would take any other link of a picture's for a path, even one with a #.
                elif link.startswith("#") and tag != "image" and link[1:] in ids:
                    element.set(key, link)
                elif link and not link.startswith("#") and tag != "script":
                    yield Omission(N_("a link to the file {detail}"), link[:60])

    def _embed(self, element: Any, key: str, data: re.Match[str]) -> Iterator[Omission]:
        """A picture within the picture, made upright and sRGB as it would be by itself."""
        from musket_print.render.art.bitmap import bitmap_uri

        try:
            content = unquote_to_bytes(data[2])
            content = b64decode(content + b"==") if data[1] else content
            if bitmap_format(content):
                link, size = bitmap_uri(content, _EMBEDDED_PIXELS)
                if tag_of(element) == "image" and not {"width", "height"} & set(element.attrib):
                    element.attrib.update({"width": str(size[0]), "height": str(size[1])})
            elif self._nesting < _DEEPEST_NESTING:
                inner = SvgSource(content, self._nesting + 1)
                link = f"data:image/svg+xml;base64,{b64encode(inner.markup().encode()).decode()}"
                yield from inner.omissions
            else:
                raise ValueError("nested too deeply")
        except (ArtError, ValueError):
            yield Omission(N_("a picture within it that cannot be read"))
        else:
            element.set(key, link)

    def _undrawn(self) -> Iterator[Omission]:
        for element in self._elements:
            # Illustrator keeps its own data in an object that nothing else is meant to show.
            is_private = "ns.adobe.com" in element.get("requiredExtensions", "")
            if tag_of(element) in _UNDRAWN and not is_private:
                yield Omission(_UNDRAWN[tag_of(element)])

    def _fix_size(self) -> float:
        """Gives it a viewBox, and a width and height in the viewBox's units. Returns its aspect."""
        root = self._root
        width, height = _length(root.get("width")), _length(root.get("height"))
        box = _view_box(root.get("viewBox", "")) or (0, 0, width, height)
        aspect = width / height if width and height else box[2] / (box[3] or 1)
        if not (box[2] and box[3] and 0.001 < aspect < 1000):
            fix = _("Give its <svg> a viewBox, or a width and a height.")
            raise ArtError(_("The drawing has no size."), fix)
        if not self._nesting:
            root.set("viewBox", " ".join(f"{number:.10g}" for number in box))
            root.set("width", f"{box[2]:.10g}")
            root.set("height", f"{box[2] / aspect:.10g}")
            # So that rounding to whole pixels leaves no bare edge.
            if abs(box[2] / box[3] / aspect - 1) < 0.002:
                root.set("preserveAspectRatio", "none")
        return aspect


def _parse(content: bytes) -> Any:
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, resolve_entities="internal")
    try:
        root = etree.fromstring(content.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as failure:
        if b"<svg" in content:
            message = _("The file is damaged at line {line}.").format(line=failure.lineno)
            raise ArtError(message, _("Save it again as plain SVG, PNG or JPEG.")) from None
        root = None
    if root is None or tag_of(root) != "svg":
        fix = _("Save it as SVG, PNG, JPEG, WebP, HEIC or TIFF.")
        raise ArtError(_("The file is not a picture that can be printed."), fix)
    # A drawing copied out of a web page has no namespace.
    if root.tag == "svg":
        root.set("xmlns", _SVG)
        root = etree.fromstring(etree.tostring(root), parser)
    return root


def _length(written: str | None) -> float:
    """In pixels. 0 for none, or for a percentage."""
    found = _LENGTH.fullmatch(written or "")
    try:
        return float(found[1]) * _PIXELS.get(found[2].lower(), 0) if found else 0
    except ValueError:
        return 0


def _view_box(written: str) -> tuple[float, float, float, float] | None:
    try:
        left, top, width, height = map(float, written.replace(",", " ").split())
    except ValueError:
        return None
    return (left, top, width, height) if width > 0 and height > 0 else None
