"""Signing a record, where the hint promises that Esc leaves."""

from snake.screens import initials


class Initials(initials.Initials):
    def leave(self) -> None:
        """Even before any were given. The next record then asks again."""
        self._then()
