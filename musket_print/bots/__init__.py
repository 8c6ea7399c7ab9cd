"""Players that choose an action from a view."""
