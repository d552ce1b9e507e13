"""One screen a file. A row here makes it known: docs/design.md shows how to add one."""

# A name, what it stands for, and perhaps the menu that lists it and its label there.
# A Pico loads them ahead in this order, as far as it has room.
SCREENS = (
    ("title", "snake.screens.title.Title"),
    ("ready", "snake.screens.ready.Ready"),
    ("running", "snake.screens.running.Running"),
    ("menu", "snake.screens.main_menu.MainMenu"),
    ("mode", "snake.screens.modes.Modes"),
    ("paused", "snake.screens.paused.Paused"),
    ("ending", "snake.screens.ending.Ending"),
    ("summary", "snake.screens.summary.Summary"),
    ("rewind", "snake.screens.rewind.Rewind"),
    ("replay", "snake.screens.replay.Replay"),
    ("level", "snake.screens.levels.Levels"),
    ("speed", "snake.screens.levels.Speeds"),
    ("maze", "snake.screens.mazes.Mazes"),
    ("code", "snake.screens.enter_code.EnterCode", "menu", "ENTER A CODE"),
    ("scores", "snake.screens.scores.Scores", "menu", "SCORES"),
    ("settings", "snake.screens.settings.Settings"),
    ("saved games", "snake.screens.saved_games.SavedGames"),
    ("end a game", "snake.screens.end_a_game.EndAGame"),
    ("question", "snake.screens.question.Question"),
    ("initials", "snake.screens.initials.Initials"),
    ("demo", "snake.screens.demo.Demo"),
    ("record", "snake.screens.record.Record"),
    ("map", "snake.screens.stage_map.StageMap"),
    ("stage cleared", "snake.screens.stage_cleared.StageCleared"),
    ("finale", "snake.screens.finale.Finale"),
    ("rival", "snake.screens.rivals.Rivals"),
    ("duel maze", "snake.screens.duel_mazes.DuelMazes"),
    ("round over", "snake.screens.round_over.RoundOver"),
    # Ways into a game, for those who cannot wait for its code to load before they show.
    ("warm up", "snake.screens.flow.warm_up"),
    ("play", "snake.screens.flow.play"),
    ("play chosen", "snake.screens.flow.play_chosen"),
    ("go on", "snake.screens.flow.go_on"),
)
