"""The game on a Pico: building it, putting it there and looking after it."""
