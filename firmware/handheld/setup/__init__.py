"""Asks the player which pin is which. It is in the heap only while it is open."""
