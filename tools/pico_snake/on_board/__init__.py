"""MicroPython for a board: the scripts that `pico-snake bench` runs, and the pack's reader."""
