"""How long work tells its caller where it has got to."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what is being done, steps done, steps in all


def silent(_label: str, _done: int, _total: int) -> None:
    """Progress for a caller that shows none."""
