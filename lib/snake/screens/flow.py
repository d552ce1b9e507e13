"""Not a screen: how a game begins and ends, which several screens share."""

from micropython import const

from snake.core.game import OVER, Game
from snake.core.modes import mode_named
from snake.core.setup import Setup
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.storage import keeper, mazes, saves
from snake.ui import tunes
from snake.ui.sprites import sprites_for
from snake.ui.text import fit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Action


def play(stack: Stack, setup: Setup, leave: "Action | None" = None, news: str = "") -> None:
    """Make a new game ready, once there is room to save it."""
    shell, leave = stack.shell, leave or stack.home
    if saves.at_the_limit(shell.files):
        shell.ignore_steering()  # the player expects a game
        heading = f"{saves.LIMIT} GAMES SAVED: END ONE"
        stack.switch("end a game", heading, lambda: play(stack, setup, leave), leave)
    else:
        stack.switch("ready", Session(shell, Game(setup, shell.tape)), leave, news)


def warm_up(stack: Stack) -> None:
    """Do ahead of time what would slow the first game down."""
    settings = stack.shell.settings
    mazes.find(stack.shell.files, settings["maze"])
    sprites_for(mode_named(settings["mode"]).cell_px)


def play_chosen(stack: Stack, code: int = 0) -> None:
    shell = stack.shell
    play(stack, mazes.chosen_setup(shell.files, shell.settings, code or shell.fresh_code()))


def go_on(stack: Stack, save: saves.Save) -> None:
    game = keeper.load(stack.shell.files, save, stack.shell.tape)
    if game:
        stand_ready(stack, Session(stack.shell, game, save))
    else:
        stack.home()


def stand_ready(stack: Stack, session: Session) -> None:
    """A game that has begun is left by way of its pause."""
    stack.switch("ready", session, lambda: stack.switch("paused", session))


def store_result(stack: Stack, session: Session) -> None:
    """What follows depends on the record, but the replay can wait for the picture."""
    stack.shell.hush()
    session.keeper.end(stack.shell.initials())
    stack.shell.after_drawing(session.keeper.keep_replay)


def quit_game(stack: Stack, session: Session) -> None:
    store_result(stack, session)
    conclude(stack, session, may_restart=False)


def conclude(stack: Stack, session: Session, may_restart: bool) -> None:
    def summary() -> None:
        stack.switch("summary", session)

    shell, game, kept = stack.shell, session.game, session.keeper
    new_record = kept.place and not game.rewound
    if kept.place and not shell.settings["initials"]:
        stack.switch("initials", kept, summary)
    elif may_restart and game.state == OVER and game.mode.instant and not kept.owed:
        news = f"RANK {kept.place}!" if new_record else ""
        play(stack, game.setup.with_code(shell.fresh_code()), summary, news)
    else:
        summary()
    if new_record:
        shell.after_drawing(lambda: shell.sound(tunes.RECORD))


def describe(setup: Setup) -> str:
    mode, words = setup.mode, [setup.mode.name]
    if mode.levels:
        words.append(f"{mode.levels} {setup.level}")
    if mode.mazes:
        words.append(fit(setup.maze.name, 44))
    return " ".join(words)
