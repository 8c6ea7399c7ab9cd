"""The rulebook: one Markdown source for a PDF, a booklet and a web page."""
