"""`flash` gives this module's bytecode every name in the game, and a board loads it early.

The heap never drops a name. Those that came later, with code that is dropped, would cut it up.
"""
