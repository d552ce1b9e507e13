"""A player at a keyboard, with the App as the window and the page run it."""

import itertools

from host_tests.player import Player
from pico_snake.hosted.app import HostedApp


class HostedPlayer(Player):
    def __init__(self, files=None, on_keys=True, **settings):
        super().__init__(files, **settings)
        self.app = HostedApp(self.display, self, self.store, itertools.count(6).__next__)
        self.app.set_controls(True, 0, on_keys)
        self.jump(0)

    def after_power_off(self):
        return HostedPlayer(self.store.files)

    def look_back(self):
        self.app.catch_up()
        self.jump(0)

    def type(self, *keys, steers=False):
        """Return which of them were taken as text."""
        taken = []
        for key in keys:
            taken.append(self.app.type_key(key, steers))
            self.jump(0)
        return taken
