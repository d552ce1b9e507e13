"""The code that the next presses may need. A module comes after the larger ones that it imports."""

from handheld.modules import in_snake
from snake.shell.stack import Stack
from snake.storage import saves

_IN_ANY_GAME = " screens.paused core.snapshot screens.ending "
# What each kind of game needs to begin, and what it needs to end.
_SCORING = (
    "storage.mazes storage.score_keeper ui.tiny_field",
    "screens.summary screens.initials screens.rewind screens.replay",
)
_ADVENTURE = (
    "storage.progress core.stage_file screens.stage_map core.adventure core.portals ui.stage_view",
    "screens.stage_cleared pilots.ghost ui.shadow screens.record",
)
_DUEL = (
    "storage.mazes core.duel screens.rivals pilots.rival ui.duel_hud storage.duel_keeper",
    "screens.round_over screens.duel_mazes",
)
_KINDS = {"adventure": _ADVENTURE, "stage": _ADVENTURE, "duel": _DUEL}
_MENUS = """
screens.title screens.main_menu screens.modes screens.levels screens.mazes screens.scores
screens.settings screens.question screens.enter_code screens.saved_games screens.editor_start
"""
_OTHER_GAMES = "screens.rivals storage.progress core.stage_file screens.stage_map"
_EDITOR = """
core.sketch ui.sketch_view screens.editor screens.editor_tools core.maze_file shell.steering
screens.editor_try screens.editor_name screens.question screens.main_menu
"""
_BY_SCREEN = {
    "Title": "screens.main_menu screens.modes",
    "MainMenu": _MENUS,
    "Settings": "screens.question",
    "SavedGames": "screens.end_a_game",
    "EndAGame": "screens.question screens.initials",
    "Pairing": "screens.ending screens.versus",
    "Scores": "screens.record",
    "Record": "screens.replay pilots.ghost ui.shadow ui.race_hud",
    "StageMap": _ADVENTURE[0] + " screens.record",
}
_SAVES_OFFERED = {"Title": 1, "SavedGames": None}


def wanted(stack: Stack) -> tuple[list[str], list[str]]:
    """Return the modules that one press may need, and those that are worth any spare room.

    The second list changes only with the kind of game.
    """
    if any(type(screen).__name__.startswith("Editor") for screen in stack.screens):
        return in_snake(_EDITOR), in_snake(_MENUS)
    screen, game = type(stack.top).__name__, getattr(stack.top, "game", None)
    files, mode = stack.shell.files, game.mode.name if game else stack.shell.settings["mode"]
    to_begin, to_end = _KINDS.get(mode, _SCORING)
    to_end = _IN_ANY_GAME + to_end
    soon = ["ui.large", to_begin, _BY_SCREEN.get(screen, "")]
    if game:
        soon.append(to_end)
    elif saves.at_the_limit(files):
        soon.append("screens.end_a_game")
    if screen in _SAVES_OFFERED:
        offered = saves.newest_first(files)[: _SAVES_OFFERED[screen]]
        soon += {_KINDS.get(save.mode(), _SCORING)[0] for save in offered}
    listed = [row[1].rpartition(".")[0] for row in stack.table if row[2:3] == ("menu",)]
    return in_snake(" ".join(soon)), in_snake(to_end + _MENUS + _OTHER_GAMES) + listed
