"""MicroPython for a board: the scripts that the commands run there."""
