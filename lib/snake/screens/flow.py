"""Not a screen: how a game begins and ends, which several screens share."""

from micropython import const

from snake.core.game import OVER, RUNNING, WON
from snake.core.games import new_game
from snake.core.modes import ADVENTURE, DUEL, mode_named
from snake.core.setup import Setup
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.storage import keeper, replay, saves
from snake.ui import tunes
from snake.ui.sprites import sprites_for
from snake.ui.text import fit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.pilots.ghost import Ghost
    from snake.shell.menu import Action


def play(
    stack: Stack, setup: "Any", leave: "Action | None" = None, news: str = "", racing: bool = False
) -> None:
    """Make a new game ready, once there is room to save it."""
    if not leave:
        leave = (lambda: _to_the_map(stack, setup)) if setup.mode is ADVENTURE else stack.home
    if saves.at_the_limit(stack.shell.files):
        stack.shell.ignore_steering()  # the player expects a game
        heading = f"{saves.LIMIT} GAMES SAVED: END ONE"
        stack.switch("end a game", heading, lambda: play(stack, setup, leave, "", racing), leave)
    else:
        stack.make_way(
            lambda: stack.switch("ready", _new_session(stack, setup, racing), leave, news)
        )


def again(stack: Stack, session: Session, racing: bool = False) -> None:
    """Play the same code, and if this was a race, the ghost that is the best by now."""
    stack.shell.tape.let_go()
    play(stack, session.game.setup, racing=racing or session.racing)


def warm_up(stack: Stack) -> None:
    """Do ahead of time what would slow the first game down."""
    settings = stack.shell.settings
    mode = mode_named(settings["mode"])
    if mode.mazes:
        from snake.storage.mazes import find

        find(stack.shell.files, settings[mode.mazes])
    sprites = sprites_for(mode.cell_px)
    if not mode.ranked:
        sprites.add_stage_art()


def play_chosen(stack: Stack) -> None:
    shell = stack.shell
    mode = mode_named(shell.settings["mode"])
    if mode.ranked:
        from snake.storage.mazes import chosen_setup

        play(stack, chosen_setup(shell.files, shell.settings, shell.fresh_code()))
    else:
        stack.open("rival" if mode is DUEL else "map")


def go_on(stack: Stack, save: saves.Save) -> None:
    stack.make_way(lambda: _load(stack, save))


def _load(stack: Stack, save: saves.Save) -> None:
    game = keeper.load(stack.shell.files, save, stack.shell.tape)
    if not game:
        stack.home()
    elif save.racing:
        stack.switch("catching up", game, save)
    else:
        stand_ready(stack, Session(stack.shell, game, save))


def stand_ready(stack: Stack, session: Session) -> None:
    """A game that has begun is left by way of its pause."""
    stack.switch("ready", session, None)


def store_result(stack: Stack, session: Session) -> None:
    """What follows depends on the record, but the replay can wait for the picture."""
    stack.shell.hush()
    session.keeper.end(stack.shell.initials())
    stack.shell.after_drawing(session.keeper.keep_replay)


def quit_game(stack: Stack, session: Session) -> None:
    store_result(stack, session)
    conclude(stack, session, may_restart=False)


def conclude(stack: Stack, session: Session, may_restart: bool) -> None:
    game = session.game
    if game.mode.ranked:
        _conclude_with_a_score(stack, session, may_restart)
        return
    session.close()
    setup = game.setup
    if game.state == RUNNING:
        stack.make_way(stack.home if game.mode is DUEL else lambda: _to_the_map(stack, setup))
    elif game.mode is DUEL or game.state == WON:
        result = "round over" if game.mode is DUEL else "stage cleared"
        stack.make_way(lambda: stack.switch(result, session))
    else:
        again(stack, session)


def describe(setup: Setup) -> str:
    mode, words = setup.mode, [setup.mode.name]
    if mode.levels:
        words.append(f"{mode.levels} {setup.level}")
    if mode.mazes:
        words.append(fit(setup.maze.name, 44))
    return " ".join(words)


def _new_session(stack: Stack, setup: Setup, racing: bool) -> Session:
    ghost = ghost_for(stack, setup) if racing else None
    return Session(stack.shell, new_game(setup, stack.shell.tape), None, ghost)


def ghost_for(stack: Stack, setup: Setup) -> "Ghost | None":
    """There is none once a game with another code has taken the record."""
    from snake.pilots.ghost import Ghost

    files, tape, name = stack.shell.files, stack.shell.second_tape(), replay.ghost_name(setup)
    best = replay.load(files, tape, name)
    if not best or (best.setup.code, best.setup.level) != (setup.code, setup.level):
        files.report("NO GHOST OF THIS GAME")
        return None
    tape.trim(best.steps)
    result = best.steps
    if setup.mode.ranked:
        from snake.storage.scores import table_for

        result = table_for(files, setup).score_of(best.game_id)
    return Ghost(new_game(setup), tape, best.steps, result)


def _to_the_map(stack: Stack, setup: "Any") -> None:
    stack.switch("map", setup.number)


def _conclude_with_a_score(stack: Stack, session: Session, may_restart: bool) -> None:
    def summary() -> None:
        stack.switch("summary", session)

    shell, game, kept = stack.shell, session.game, session.keeper
    new_record = kept.place and not game.rewound
    restarts = game.mode.instant and game.state == OVER and not (kept.owed or session.racing)
    if kept.place and not shell.settings["initials"]:
        stack.switch("initials", kept, summary)
    elif may_restart and restarts:
        news = f"RANK {kept.place}!" if new_record else ""
        play(stack, game.setup.with_code(shell.fresh_code()), summary, news)
    else:
        summary()
    if new_record:
        shell.after_drawing(lambda: shell.sound(tunes.RECORD))
