"""The `pico-snake` command."""


class UserError(Exception):
    """Ends a command with one line that names the cause and the cure."""
