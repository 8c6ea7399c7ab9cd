"""Reads a YAML file as people save it."""

from pathlib import Path
from typing import Any

import yaml


def read_plain(path: Path) -> dict[str, Any]:
    """A mapping of mappings, lists and text, for a locale or a theme. Raises DeckError."""
    return dict(yaml.load(path.read_text("utf-8"), yaml.CBaseLoader) or {})
