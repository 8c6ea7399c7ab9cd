"""Works out an SVG's CSS as a browser does, and writes it on each element in its oldest form.

resvg knows few selectors, no variables and no newer colours, and would paint those shapes black.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from musket_print.i18n import N_
from musket_print.render.art.picture import Omission

_COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_COLOURS |= {"background-color"}
_GEOMETRY = {"x", "y", "cx", "cy", "r", "rx", "ry", "d"}
_SIZED = ("rect", "image")
# Properties that resvg ignores. They are reported, unless their value is one of `_IDLE`.
_UNDRAWN = {"rotate", "scale", "translate", "text-shadow", "text-transform", "vector-effect"}
_UNDRAWN |= {"animation", "animation-name", "mask-image", "offset-path", "backdrop-filter"}
_STYLE_ATTRIBUTES = _COLOURS | {"clip-path", "mask", "filter", "vector-effect"}
_IDLE = ("none", "initial", "inherit", "unset")
_UNDRAWN_FUNCTION = re.compile(
    r"(?<![\w-])(calc|var|inset|circle|ellipse|polygon|path|(?:linear|radial|conic)-gradient)\("
)
_LINK = re.compile(r"""url\(\s*["']?(?!data:)([^#"')\s][^"')]*)""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?!\s*--)[^()]*\))*))?\)")
_PLAIN_COLOUR = re.compile(r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|none|inherit|context-\w+|url\(.*")
# In user units, or in degrees.
_UNITS = {"px": 1, "deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / math.pi}
_ONE_AXIS = {
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
    "skewx": "skewX({})",
    "skewy": "skewY({})",
}
_DEEPEST_VARIABLE, _LONGEST_VALUE = 8, 10_000

Declaration = tuple[str, str, bool]  # a property, its value, and whether it is !important


def inline_styles(root: Any) -> list[Omission]:
    """Leaves no <style> with rules in it. Returns what could not be written out."""
    cascade = _Cascade(root)
    cascade.apply(cssselect2.ElementWrapper.from_xml_root(root), {})
    return cascade.omissions


def tag_of(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


class _Cascade:
    def __init__(self, root: Any) -> None:
        self.omissions: list[Omission] = []
        self._matcher = cssselect2.Matcher()
        sheets = ""
        for sheet in root.iter("{*}style"):
            sheets += sheet.text or ""
            self._add_rules(sheet.text or "")
            sheet.text = ""
        self._has_rules = bool(sheets)
        styles = sheets + ";".join(root.xpath("//@style"))
        self._variables = set(re.findall(r"(--[\w-]+)\s*:", styles))

    def _omit(self, style: str) -> None:
        self.omissions.append(Omission(N_("the style {detail}"), style[:60]))

    def _add_rules(self, sheet: Any) -> None:
        for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                try:
                    selectors = cssselect2.compile_selector_list(rule.prelude)
                except cssselect2.SelectorError:
                    self._omit(tinycss2.serialize(rule.prelude).strip())
                    continue
                for selector in selectors:
                    if not selector.pseudo_element:
                        self._matcher.add_selector(selector, _declarations(rule.content))
            elif rule.type == "at-rule" and rule.lower_at_keyword not in ("font-face", "keyframes"):
                condition = "".join(tinycss2.serialize(rule.prelude).lower().split())
                if condition in ("screen", "all", "(prefers-color-scheme:light)"):
                    self._add_rules(rule.content or "")
                elif condition not in ("print", "(prefers-color-scheme:dark)"):
                    self._omit(f"@{rule.lower_at_keyword}")

    def apply(self, node: Any, inherited: dict[str, str]) -> None:
        element = node.etree_element
        matched = self._matcher.match(node) if self._has_rules else ()
        declared = [each for *_order, declarations in matched for each in declarations]
        if style := element.attrib.pop("style", None):
            declared += _declarations(style)
        declared.sort(key=lambda declaration: declaration[2])
        variables = inherited | {name: value for name, value, _rank in declared if name[:2] == "--"}

        for name, value in element.items():
            if name in _STYLE_ATTRIBUTES or "var(" in value:
                if (plain := self._plain(name, value, variables, warn=True)) is None:
                    del element.attrib[name]
                else:
                    element.set(name, plain)
        styles: dict[str, str] = {}
        for name, value, _rank in declared:
            name = "background-color" if name == "background" else name
            if name.startswith("-"):
                continue
            # A drawing program may write a plain colour first, for whatever lacks the next.
            has_fallback = name in _COLOURS and (name in styles or name in element.attrib)
            if name == "d":
                value = value.removeprefix("path(").strip(" )'\"")
            if (plain := self._plain(name, value, variables, warn=not has_fallback)) is not None:
                styles.pop(name, None)
                styles[name] = plain
        self._write(element, styles)
        for child in node.iter_children():
            self.apply(child, variables)

    def _write(self, element: Any, styles: dict[str, str]) -> None:
        tag = tag_of(element)
        if "transform" in styles:
            if (transform := _transform(styles.pop("transform"))) is None:
                self._omit("transform")
            else:
                element.set("transform", transform)
        if styles.get("transform-box", "view-box") != "view-box" and element.get("transform"):
            self._omit("transform-box")
        for name in list(styles):
            is_geometry = name in _GEOMETRY and tag not in ("text", "tspan", "svg")
            if is_geometry or (name in ("width", "height") and tag in _SIZED):
                element.set(name, styles.pop(name))
        if element.get("pathLength") and "stroke-dasharray" in {*styles, *element.attrib}:
            self._omit("pathLength")
        if styles:
            element.set("style", ";".join(f"{name}:{value}" for name, value in styles.items()))

    def _plain(self, name: str, value: str, variables: dict[str, str], *, warn: bool) -> str | None:
        """The value in a form that resvg supports, or None if there is none."""
        value = self._filled(value, variables).strip()
        if link := _LINK.search(value):
            self.omissions.append(Omission(N_("a link to the file {detail}"), link[1][:60]))
            return None
        plain = _colour(value) if name in _COLOURS else value
        if _UNDRAWN_FUNCTION.search(value) or (name in _UNDRAWN and value not in _IDLE):
            plain = None
        if plain is None and value and warn:
            self._omit(f"{name}: {value}")
        return plain

    def _filled(self, value: str, variables: dict[str, str]) -> str:
        def value_of(use: re.Match[str]) -> str:
            # One that is set elsewhere may reach the shape through a <use>, which is not followed.
            otherwise = use[0] if use[1] in self._variables else use[2] or use[0]
            return variables.get(use[1], otherwise)

        for _level in range(_DEEPEST_VARIABLE):
            if "var(" in value and len(value) < _LONGEST_VALUE:
                value = _VARIABLE.sub(value_of, value)
        return value


def _declarations(block: Any) -> list[Declaration]:
    return [
        (
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(each.value).strip(),
            each.important,
        )
        for each in tinycss2.parse_blocks_contents(block, skip_comments=True)
        if each.type == "declaration"
    ]


@lru_cache(maxsize=1024)
def _colour(value: str) -> str | None:
    if _PLAIN_COLOUR.fullmatch(value):
        return value
    # An SVG 1.1 colour may be followed by its like in an ICC profile.
    colour = parse_color(value.partition("icc-color")[0])
    if colour == "currentcolor":
        return "currentColor"
    if colour is None or colour.space not in ("srgb", "hsl", "hwb"):
        return None
    parts = colour.to("srgb").coordinates
    red, green, blue = (round(255 * min(1, max(0, part or 0))) for part in parts)
    if colour.alpha == 1:
        return f"#{red:02x}{green:02x}{blue:02x}"
    return f"rgba({red},{green},{blue},{colour.alpha:.3f})"


def _transform(value: str) -> str | None:
    """CSS's form as SVG's attribute, which has no units."""
    steps = []
    for step in tinycss2.parse_component_value_list("" if value == "none" else value):
        if step.type == "function":
            numbers = " ".join(_numbers(step.arguments))
            if "?" in numbers:
                return None
            if step.lower_name in ("translate", "scale", "rotate", "matrix"):
                steps.append(f"{step.lower_name}({numbers})")
            elif step.lower_name in _ONE_AXIS:
                steps.append(_ONE_AXIS[step.lower_name].format(numbers))
            else:
                return None
    return " ".join(steps)


def _numbers(tokens: list[Any]) -> Iterator[str]:
    for token in tokens:
        if token.type == "number":
            yield f"{token.value:.10g}"
        elif token.type == "dimension" and token.lower_unit in _UNITS:
            yield f"{token.value * _UNITS[token.lower_unit]:.10g}"
        elif token.type not in ("whitespace", "literal", "comment"):
            yield "?"
