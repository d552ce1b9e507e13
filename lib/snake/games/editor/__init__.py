"""The maze editor. `start` offers what to begin from, and `drawing` is the editor itself."""
