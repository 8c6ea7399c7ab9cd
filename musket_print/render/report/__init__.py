"""The playtest report and the comparison of two decks, as pages."""
