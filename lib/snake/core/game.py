"""One game: a pure function of its set-up and its moves."""

from micropython import const

from snake.core.arena import Arena
from snake.core.cells import BLOCKS
from snake.core.food import RULES, Food
from snake.core.rewind import REWIND_STEPS, History
from snake.core.setup import Setup
from snake.core.snake import Snake
from snake.core.stage import Stage, portals_in
from snake.core.tape import Tape

RUNNING = const(0)
OVER = const(1)
WON = const(2)

SHORTEST = const(3)  # a harmless block stops taking tail cells at this length


class Game:
    """The first snake is the player's: the score, the tape and the rewind follow it alone."""

    _rewind_steps = REWIND_STEPS

    def __init__(self, setup: Setup, tape: "Tape | None" = None) -> None:
        stage = setup.stage()
        self.setup = setup
        self.mode = setup.mode
        self.arena = _new_arena(stage)
        self._winning_length = sum(self.arena.free_in_row)
        self.snakes = [Snake(self.arena, start, side) for side, start in enumerate(stage.starts)]
        self.snake = self.snakes[0]
        self.steps = self.score = self.eaten = 0
        self.food = self._new_food()
        self.history = History(self.snake, self.food, self._rewind_steps)
        self.tape = tape or Tape(limit=0)
        self.state = RUNNING
        self.period = self.mode.pace(setup.level, 0)
        self.rewound = False

    def play(self, move: int) -> None:
        """Make a step in which the player's snake makes this move."""
        self.snake.move = move
        self.step()

    def step(self) -> None:
        """Make each snake's move. This costs the same at any length, and allocates nothing."""
        for snake in self.snakes:
            snake.aim()
        for snake in self.snakes:
            self._resolve(snake)
        self.tape.record(self, self.steps, self.snake.move)
        self.history.note_step(self.steps)
        if self.state == RUNNING:
            self._move()
        self.steps += 1

    def undo(self) -> None:
        """Take back one step. Needs `history.depth` above 0."""
        self.steps -= 1
        points = self.history.take_back(self.steps, 0 if self.state == OVER else self.period)
        self.state = RUNNING
        if points:
            self._count_meals(-1, -points)

    def redo(self) -> None:
        """Make again the step that was last taken back."""
        self.play(self.history.move_at(self.steps))

    def caption(self) -> tuple[str, int]:
        """The word and the number by which a list of saves knows it."""
        return self.mode.name, self.score

    def _new_food(self) -> Food:
        return RULES[self.mode.food](self.arena, self.setup)

    def _resolve(self, snake: Snake) -> None:
        snake.blocked = self._is_blocked(snake)
        if not snake.blocked:
            snake.sheds_tail = not snake.eats
        elif self.mode.harmless:
            snake.sheds_tail = snake.length > SHORTEST
        else:
            snake.sheds_tail = False
            self.state = OVER

    def _is_blocked(self, snake: Snake) -> bool:
        """Every move is judged against the arena as it stands, so no snake goes first."""
        blocked = BLOCKS[self.arena.cells[snake.target]] > 0
        for other in self.snakes:
            if snake.target == other.target and other is not snake:
                return True
            if snake.target == other.tail and not other.eats:
                blocked = False
        return blocked

    def _move(self) -> None:
        food = self.food
        changes = 0 < food.expiry <= food.age + self.period
        for snake in self.snakes:  # tails first, since a head may follow one
            changes = changes or snake.eats > 0
            if snake.sheds_tail:
                snake.shed_tail()
        if changes:
            self.history.note_food(self.steps)
        self._move_heads(self.period)
        if changes and self.state == RUNNING:
            food.refresh()

    def _move_heads(self, period: int) -> None:
        for snake in self.snakes:
            if snake.eats:
                self._eat(snake)
            if not snake.blocked:
                snake.move_head()
        if self.food.expiry:
            self.food.age += period

    def _eat(self, snake: Snake) -> None:
        points = self.food.eat(snake.target)
        if snake is self.snake:
            self.history.note_points(self.steps, points)
            self._count_meals(1, points)
        if snake.length + 1 == self._winning_length:
            self.state = WON

    def _count_meals(self, meals: int, points: int) -> None:
        self.eaten += meals
        self.score += points
        self.period = self.mode.pace(self.setup.level, self.eaten)


def _new_arena(stage: Stage) -> Arena:
    if not portals_in(stage.drawing):
        return Arena(stage)
    from snake.core.portals import PortalArena

    return PortalArena(stage)
