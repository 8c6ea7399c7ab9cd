"""The words of one language. They are defined in deck/, which reads printed sentences back."""

from musket_print.deck.locale import FALLBACK_LANGUAGE, PLACEHOLDER, Entry, Locale

__all__ = ["FALLBACK_LANGUAGE", "PLACEHOLDER", "Entry", "Locale"]
