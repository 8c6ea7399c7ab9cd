"""A number as its cell shows it. A workbook stores 0.5 and the format `0%`, and never `50%`."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Quoted text, an escaped sign, padding, a bracket such as [Red] or [$€-C0A], or one character.
_PIECE = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|General|.', re.IGNORECASE | re.DOTALL)
_FRACTION = re.compile(r"(?P<whole>[#0]+ +)?[?#0]+/(?:(?P<digits>\?{1,3})|(?P<over>[1-9]\d?))")
_LARGEST = 1e308
_PRECISE = Context(prec=700, rounding=ROUND_HALF_UP)


def number_text(number: float) -> str:
    """In the General format: 0.1 * 30 is 3."""
    return f"{number:.15g}"


def formatted(number: float, code: str) -> str | None:
    """None for a format that is not understood. A workbook does not record a decimal comma."""
    if not abs(number) < _LARGEST or len(code) > 255:
        return None
    sections: list[list[str]] = [[]]
    for piece in _PIECE.findall(code or "General"):
        if piece == ";":
            sections.append([])
        elif re.match(r"\[[<>=]|[Ee]$", piece):
            return None
        else:
            sections[-1].append(piece)
    which = 1 if number < 0 else 2 if number == 0 else 0
    which = which if which < len(sections) and "@" not in sections[which] else 0
    text = _section(Decimal(number_text(abs(number))), sections[which])
    return f"-{text}" if text and number < 0 and which == 0 else text


def _section(number: Decimal, pieces: list[str]) -> str | None:
    slots = [at for at, piece in enumerate(pieces) if piece.lower() in (*"0#?@", "general")]
    if not slots:
        return _literal(pieces)
    start, end = slots[0], slots[-1] + 1
    start -= pieces[start - 1 : start] == ["."]
    while pieces[end - 1] in "/123456789" or pieces[end : end + 1] == ["/"]:
        if end == len(pieces) or pieces[end] not in "/0123456789":
            break
        end += 1
    body = "".join(pieces[start:end]).replace("\\ ", " ")
    number *= 100 ** pieces.count("%")
    if fraction := _FRACTION.fullmatch(body):
        text: str | None = _as_fraction(number, fraction)
    else:
        text = _digits(number, body) if pieces[end : end + 1] != [","] else None
    if text is None:
        return None
    return _literal(pieces[:start]) + text + _literal(pieces[end:])


def _digits(number: Decimal, body: str) -> str | None:
    if body.lower() in ("general", "@"):
        return number_text(float(number))
    if not re.fullmatch(r"[0#?,]*(\.[0#?]*)?", body):
        return None
    ahead, _point, behind = body.partition(".")
    rounded = number.quantize(Decimal(1).scaleb(-len(behind)), context=_PRECISE)
    whole, _point, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(ahead.count("0"))
    if "," in ahead:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    decimals = decimals.rstrip("0").ljust(behind.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _as_fraction(number: Decimal, form: re.Match[str]) -> str:
    if form["over"]:
        over = int(form["over"])
        parts = round(number * over)
    else:
        nearest = Fraction(number).limit_denominator(10 ** len(form["digits"]) - 1)
        parts, over = nearest.as_integer_ratio()
    if not form["whole"]:
        return f"{parts}/{over}"
    whole, parts = divmod(parts, over)
    return f"{whole or ''} {parts}/{over}".strip() if parts else str(whole)


def _literal(pieces: list[str]) -> str:
    def shown(piece: str) -> str:
        if len(piece) == 1:
            return piece
        if piece.startswith("[$"):
            return piece[2:-1].partition("-")[0]
        return {'"': piece[1:-1], "\\": piece[1]}.get(piece[0], "")

    return "".join(map(shown, pieces))
