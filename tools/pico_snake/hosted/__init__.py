"""What the window and the page share, and a Pico can do without. It runs on MicroPython too."""
