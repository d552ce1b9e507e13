"""Two Apps on one store: every change is made to what is stored now."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.player import CountingStore, Player


@pytest.fixture
def windows():
    store = CountingStore()
    return Player(store=store), Player(store=store)


def test_a_record_made_while_the_other_waits_on_initials_stays(windows):
    one, other = windows
    one.finish(8, "zen")
    other.finish(9, "zen")
    other.tap("up", "a", "a", "a")
    one.tap("a", "a", "up", "a")
    assert [row[:2] for row in one.tables()["zen"]] == [[9, "BAA"], [8, "AAB"]]


def test_a_setting_changed_in_one_outlasts_a_change_in_the_other(windows):
    one, other = windows
    one.choose("MENU", "SETTINGS", "SOUND")
    other.choose("MENU", "LEVEL", "LEVEL 9")
    settings = one.after_power_off().app.shell.settings
    assert (settings["sound"], settings["level"]) == (False, 9)


def test_a_save_that_the_other_has_ended_is_not_offered_in_silence(windows):
    one, _ = windows
    one.start()
    one.feed()
    one.pause()
    other = Player(store=one.store)
    one.choose("QUIT")
    other.choose("CONTINUE")
    assert other.sees("THAT GAME HAS MOVED ON") and not other.sees("CONTINUE")


def test_a_window_that_made_no_move_does_not_bring_back_an_old_save(windows):
    one, _ = windows
    one.start()
    one.feed()
    one.pause()
    other = Player(store=one.store)
    other.choose("CONTINUE")
    one.choose("RESUME")
    one.feed()
    one.pause()
    other.wait(120_000)
    assert one.saves() == [("classic", 8)]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 1),
            st.sampled_from(["new", "continue", "continue", "eat", "eat", "quit", "reload"]),
        ),
        min_size=15,
        max_size=30,
    )
)
def test_whatever_two_windows_do_each_games_best_is_kept_and_entered_once(turns):
    """Each game has a code of its own. Between turns, a window with a game has it paused."""
    store = CountingStore()
    windows = [Player(store=store, initials="ABC"), Player(store=store)]
    best = {}
    for code, (who, action) in enumerate(turns, 1):
        if action in ("reload", "continue"):
            windows[who] = Player(store=store)
        player = windows[who]
        if action == "new" and len(best) < 5:
            player.start("zen", code)
        elif action == "continue" and player.sees("CONTINUE"):
            player.go_on()
        elif action == "eat" and player.sees("PAUSED"):
            player.choose("RESUME")
        else:
            if action == "quit" and player.sees("PAUSED"):
                player.choose("QUIT")
            continue
        player.feed(action != "continue")
        player.pause()
        game = player.game
        best[game.setup.code] = max(game.score, best.get(game.setup.code, 0))

    while (player := Player(store=store)).sees("CONTINUE"):
        player.go_on()
        player.pause()
        player.choose("QUIT")
    rows = player.tables().get("zen", [])
    assert Counter((code, score) for score, _, code, _ in rows) == Counter(best.items())


def test_save_and_exit_stores_a_game_with_no_points_that_the_other_has_replaced(windows):
    one, other = windows
    one.start("zen")
    one.pause()
    other.start("arcade")
    other.feed()
    other.pause()
    one.choose("SAVE, EXIT")
    assert one.saves() == [("zen", 0), ("arcade", 10)]


@pytest.mark.parametrize(("way_out", "saves"), [("SAVE, EXIT", [("classic", 8)]), ("QUIT", [])])
def test_save_and_exit_does_not_bring_back_what_the_other_has_played_on(windows, way_out, saves):
    one, _ = windows
    one.start()
    one.feed()
    one.pause()
    other = Player(store=one.store)
    other.go_on()
    other.feed()
    other.pause()
    other.choose(way_out)
    one.choose("SAVE, EXIT")
    assert one.saves() == saves and one.sees("THAT GAME HAS MOVED ON")
