"""What every screen stands on: the shell, the stack of screens, input and menus."""
