"""Card faces, sheets, the rulebook, the extras and the pages."""
