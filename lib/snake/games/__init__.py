"""The one list of what there is to play. Reading it loads none of the folders that it names.

A game's folder has two functions. `begin(stack)` is what PLAY does, and
`session_from(stack, fields)` returns a new `Session` for a set-up as a file stores it.
"""

from micropython import const

from snake.core.setup import Mode, Plan, Start, ring

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Listing:
    """A game as the menus know it, before its folder is loaded."""

    def __init__(
        self,
        name: str,
        words: str,  # what the list of games says of it
        folder: str = "",  # under games/, if that is not its name
        choices: tuple[str, ...] = (),  # the settings that the menu shows for it
        defaults: "dict[str, Any] | None" = None,  # of the settings that are its own
        saved_as: str = "",  # the word in its saves' names, if that is not its name
        counts: str = "",  # what the number in those names is, if it is not a score
    ) -> None:
        self.name = name
        self.words = words
        self.folder = folder or name
        self.choices = choices
        self.defaults = defaults
        self.saved_as = saved_as or name
        self.counts = counts

    def folders(self) -> tuple[str, ...]:
        """Return what must be imported to play it."""
        return ("snake.games." + self.folder,)


class Door:
    """An entry in a menu that leads into a folder."""

    def __init__(
        self,
        menu: str,
        label: str,
        folders: tuple[str, ...],  # all that it needs, with its own last
        function: str,  # which is called with the stack
        shown: "Callable[[Any], object] | None" = None,  # is asked with the shell
    ) -> None:
        self.menu = menu
        self.label = label
        self.folders = folders
        self.function = function
        self.shown = shown


# Each row is a game that scores points. docs/design.md shows how to add one.
# fmt: off
MODES = (
    Mode("classic", words="levels, mazes", plan=Plan(30, 13, Start((4, 6))),
         food="bonuses", levels="level", mazes="maze"),
    Mode("arcade", words="speeds up", plan=Plan(20, 20, Start((10, 10))), cell_px=3,
         pace=lambda level, eaten: max(70, 140 - 3 * eaten), points=10),
    Mode("feast", words="timed food", plan=Plan(30, 13, Start((15, 6))),
         pace=lambda level, eaten: 10000 // min(50, 15 + eaten), food="batches", grid=True),
    Mode("dash", words="tap to sprint", cell_px=2,
         plan=Plan(30, 30, Start((4, 2)), drawing=ring(30, 30), first_food=(6, 4)),
         pace=lambda level, eaten: 100, instant=True),
    Mode("marathon", words="huge arena", cell_px=2,
         plan=Plan(40, 30, Start((10, 15)), first_food=(25, 8)),
         pace=lambda level, eaten: max(50, 150 - 5 * eaten), points=10),
    Mode("loop", words="wrap and tap", cell_px=3,
         plan=Plan(20, 20, Start((10, 10), length=1), wraps=True),
         pace=lambda level, eaten: 200, instant=True),
    Mode("zen", words="nothing kills", plan=Plan(30, 13, Start((4, 6)), wraps=True),
         levels="speed", harmless=True),
    Mode("junior", words="big and gentle", plan=Plan(20, 7, Start((4, 3)), wraps=True), cell_px=6,
         pace=lambda level, eaten: max(220, 350 - 2 * eaten)),
)
# fmt: on
CLASSIC = MODES[0]


def _scoring(mode: Mode) -> Listing:
    choices = tuple(setting for setting in (mode.levels, mode.mazes) if setting)
    return Listing(mode.name, mode.words, "scoring", choices)


# In the order in which the player is offered them.
# fmt: off
GAMES = (
    _scoring(CLASSIC),
    Listing("adventure", "24 stages", saved_as="stage", counts="stage"),
    Listing("duel", "beat a rival", choices=("level", "duel maze"), counts="duel, round",
            defaults={"duel maze": "box", "rival": "easy"}),
) + tuple(map(_scoring, MODES[1:]))

_SCORE_MENUS = ("snake.games.scoring", "snake.games.scoring.menus")
DOORS = (
    Door("menu", "SCORES", _SCORE_MENUS, "show_scores"),
    Door("menu", "ENTER A CODE", _SCORE_MENUS, "enter_a_code",
         lambda shell: listing_named(shell.settings["mode"]).folder == "scoring"),
    Door("menu", "DRAW A MAZE", ("snake.games.editor",), "begin"),
    Door("settings", "ERASE SCORES", _SCORE_MENUS, "erase_scores"),
    Door("rival", "FRIEND\tON A CABLE", ("snake.games.duel", "snake.games.cable"), "begin",
         lambda shell: shell.open_port),
)
# fmt: on
WHEN_IDLE = Door("title", "", ("snake.games.demo",), "begin")
# For a board that still has one of the first release's two files.
OLD_FILES = {"scores", "game"}
UPGRADE = Door("power-on", "", ("snake.games.scoring", "snake.games.scoring.upgrade"), "upgrade")


def listing_named(name: object) -> Listing:
    """Return the game with this name, or whose saves have it.

    For any other it is the first, which then refuses the file that the name came from.
    """
    for listing in GAMES:
        if name in (listing.name, listing.saved_as):
            return listing
    return GAMES[0]
