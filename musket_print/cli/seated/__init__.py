"""A person at the table: the questions and the game loop of `play`."""
