"""What is kept between sittings, one kind of file a module. docs/formats.md describes each.

Another window may share the store, so every change is made to what is stored at that moment.
"""
