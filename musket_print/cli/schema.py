"""`musket-print schema`"""


def schema() -> None:
    """Print the JSON Schema of cards.yaml, which gives editors completion and hover help."""
    from musket_print.deck.schema import schema_text

    print(schema_text(), end="")
