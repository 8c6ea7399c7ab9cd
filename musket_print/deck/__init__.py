"""Files to one frozen, checked Deck, with every problem's file and line."""
