"""MicroPython scripts that `pico-snake bench` runs on a board without storing them there."""
