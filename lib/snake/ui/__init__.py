"""The picture: the canvas, text, sprites and the arena. The art is in text files here."""
