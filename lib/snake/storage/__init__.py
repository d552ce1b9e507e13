"""What is kept between sittings, one kind of file a module. docs/formats.md describes each.

Another window may share the store, so every change is made to what is stored at that moment.
"""

GHOSTS = "ghosts/"  # and a table's key, or a stage
NOT_SAVED = "COULD NOT SAVE: NO SPACE"
