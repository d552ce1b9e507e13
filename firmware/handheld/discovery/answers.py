"""What the player has answered in set-up so far, and the wiring that it comes to."""

from micropython import const

from handheld.wiring import BUTTONS, CONTROLS, STICK_OPTIONS, free_pins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.wiring import Wiring

    Press = tuple[int, bool]  # a pin, and whether it went high: a button to 3V3, or a stick's axis

_FEW_BUTTONS = ("left", "right", "a")


class Answers:
    def __init__(self, stick_rest: dict[int, int], stick_reach: "dict[Press, int]") -> None:
        """These have where each pin that is a stick's axis rests, and how far each lean went."""
        self._stick_rest = stick_rest
        self._stick_reach = stick_reach
        self.questions: tuple[str, ...] = BUTTONS
        self.given: list[Press | None] = []

    def question(self) -> str:
        """Return the control to ask for next, or nothing once all are known."""
        return self.questions[len(self.given)] if len(self.given) < len(self.questions) else ""

    def may_skip(self) -> bool:
        return self.question() in ("a", "b")

    def takes_two_at_once(self) -> bool:
        """At the first question, and where a board with two or three buttons has run out."""
        return not self.given or (self.questions == BUTTONS and len(self.given) in (2, 3))

    def two_at_once(self) -> None:
        """Start again, asking for just two directions or else for all four."""
        if self.takes_two_at_once():
            self.questions = _FEW_BUTTONS if self.questions == BUTTONS else BUTTONS
            self.given = []

    def take(self, press: "Press | None") -> None:
        """None skips, and so does right. Any other answer given before undoes the last."""
        given = self.given
        if self.may_skip() and press in (None, given[self.questions.index("right")]):
            given.append(None)
        elif press in given:
            given.pop()
        elif press and self._fits(press[0]):
            given.append(press)

    def apply_to(self, wiring: "Wiring") -> None:
        named = {name: press for name, press in zip(self.questions, self.given) if press}
        for key in CONTROLS + STICK_OPTIONS:
            wiring.pop(key, None)
        if named["left"][0] in self._stick_rest:
            axes = {"x": named["left"], "y": named["up"]}
            wiring["stick_x"], wiring["stick_y"] = axes["x"][0], axes["y"][0]
            wiring["stick_reversed"] = [axis for axis in "xy" if axes[axis][1]]
            wiring["stick_rest"] = [self._stick_rest[axes[axis][0]] for axis in "xy"]
            reaches = [self._stick_reach[named[name]] for name in BUTTONS[:4]]
            wiring["stick_travel"] = min(50, *reaches)
            named = {name: named[name] for name in ("a", "b") if name in named}
        for name in BUTTONS:
            wiring[name] = named[name][0] if name in named else None
        wiring["to_3v3"] = [name for name in BUTTONS if name in named and named[name][1]]
        if wiring["buzzer"] not in free_pins(wiring, CONTROLS):
            wiring["buzzer"] = None

    def _fits(self, pin: int) -> bool:
        """A stick gives all four directions, an axis to each pair. A button serves once."""
        pins = [press[0] for press in self.given if press]
        count, is_axis = len(self.given), pin in self._stick_rest
        if self.questions != BUTTONS or count >= 4 or (pins and pins[0] not in self._stick_rest):
            return not is_axis and pin not in pins
        return not pins or (pin == pins[-1] if count % 2 else is_axis and pin not in pins)
