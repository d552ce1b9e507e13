"""A game in progress, whichever it is: its pilots, picture, screens, save and session."""
