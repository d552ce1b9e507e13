"""The screens that only a Pico has. They join the table of `snake.screens`."""

SCREENS = (
    ("set up", "handheld.screens.set_up.SetUp", "settings", "SET UP BUTTONS"),
    ("buzzer pin", "handheld.screens.buzzer_pin.BuzzerPin", "settings", "BUZZER PIN"),
    ("cable", "handheld.screens.cable.open_cable", "rival", "FRIEND\tON A CABLE"),
)
