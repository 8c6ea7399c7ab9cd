"""PDF/X-1a for a print shop: separating colours into inks, and checking the result."""
