"""The game on a PC: in a window, as JSON and as a GIF."""
