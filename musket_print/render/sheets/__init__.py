"""Card sheets: where each card lies on the paper, the PDFs, their manifest, and reprints."""
