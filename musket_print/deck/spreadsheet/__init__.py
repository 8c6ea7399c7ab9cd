"""Cards in a spreadsheet: a row a card, read into the same tree as YAML gives."""
