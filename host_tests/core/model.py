"""The rules again, as plainly as they can be written: lists, tuples and whole integers."""

WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
# width, height, wraps, head, length, points, first food
MODES = {
    "classic": (30, 13, False, (4, 6), 3, None, None),
    "arcade": (20, 20, False, (10, 10), 3, 10, None),
    "feast": (30, 13, False, (15, 6), 3, None, None),
    "dash": (30, 30, False, (4, 2), 3, 1, (6, 4)),
    "marathon": (40, 30, False, (10, 15), 3, 10, (25, 8)),
    "loop": (20, 20, True, (10, 10), 1, 1, None),
    "zen": (30, 13, True, (4, 6), 3, 1, None),
    "junior": (20, 7, True, (4, 3), 3, 1, None),
}
PERIODS = (400, 320, 250, 200, 160, 130, 105, 85, 65)
FEAST = {"normal": (1, 60000), "medium": (3, 30000), "huge": (5, 15000)}


class Dice:
    def __init__(self, code):
        self.random = code
        for _ in range(8):
            self.below(1)

    def below(self, limit):
        self.random ^= self.random << 13 & 0xFFFFFFFF
        self.random ^= self.random >> 17
        self.random ^= self.random << 5 & 0xFFFFFFFF
        return self.random % limit


def portals_of(marks):
    """Map each portal to its twin."""
    digits = [cell for cell, mark in marks.items() if mark.isdigit()]
    return {a: b for a in digits for b in digits if a != b and marks[a] == marks[b]}


def beside(cell, letter, size, wraps, portals):
    x, y = cell[0] + WAYS[letter][0], cell[1] + WAYS[letter][1]
    cell = (x % size[0], y % size[1]) if wraps else (x, y)
    return beside(portals[cell], letter, size, wraps, portals) if cell in portals else cell


class Model:
    def __init__(self, mode, code, level, drawing, wraps):
        width, height, self.wraps, (x, y), length, self.points, first = MODES[mode]
        self.mode, self.level, self.size = mode, level, (width, height)
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.walls, self.portals = set(), {}
        if mode == "classic":
            marks = dict(zip(self.cells, drawing))
            self.walls = {cell for cell, mark in marks.items() if mark != "."}
            self.portals, self.wraps = portals_of(marks), wraps
        if mode == "dash":
            self.walls = {cell for cell in self.cells if {0, 29} & set(cell)}
        self.snake = [(x - back, y) for back in range(length)]
        self.food = {first: ["normal", None]} if first else {}
        self.state, self.steps, self.score, self.eaten, self.normals = "running", 0, 0, 0, 0
        self.below = Dice(code).below
        self.refill(False)

    def period(self):
        n = self.eaten
        return {
            "classic": PERIODS[self.level - 1],
            "zen": PERIODS[self.level - 1],
            "arcade": max(70, 140 - 3 * n),
            "feast": 10000 // min(50, 15 + n),
            "dash": 100,
            "junior": max(220, 350 - 2 * n),
            "marathon": max(50, 150 - 5 * n),
        }.get(self.mode, 200)

    def place(self, kind, life=None):
        taken = self.walls | set(self.snake) | set(self.food)
        if free := [cell for cell in self.cells if cell not in taken]:
            self.food[free[self.below(len(free))]] = [kind, life]

    def refill(self, earned_bonus):
        kinds = [kind for kind, _ in self.food.values()]
        if self.mode != "feast":
            if "normal" not in kinds:
                self.place("normal")
            if self.mode == "classic" and earned_bonus and "bonus" not in kinds:
                self.place("bonus", 40 * self.period())
        elif not kinds:
            if self.below(10) == 9:
                batch = ["normal", "medium" if self.below(10) < 7 else "huge"]
            else:
                batch = [(["normal"] * 6 + ["medium"] * 3 + ["huge"])[self.below(10)]]
            for kind in batch:
                self.place(kind, FEAST[kind][1])

    def step(self, letter):
        period, kind = self.period(), None
        self.steps += 1
        target = beside(self.snake[0], letter, self.size, self.wraps, self.portals)
        if target not in self.cells or target in self.walls or target in self.snake[:-1]:
            if self.mode != "zen":
                self.state = "over"
                return
            if len(self.snake) > 3:
                self.snake.pop()
        elif target in self.food:
            self.snake.insert(0, target)
            kind, life = self.food.pop(target)
            self.eaten += 1
            self.normals += kind == "normal"
            if kind == "bonus":
                self.score += 5 * self.level + life // period
            else:
                self.score += FEAST[kind][0] if self.mode == "feast" else self.points or self.level
        else:
            self.snake = [target, *self.snake[:-1]]
        for cell, food in list(self.food.items()):
            if food[1] is not None:
                food[1] -= period
                if food[1] <= 0:
                    del self.food[cell]
        if len(self.snake) == len(self.cells) - len(self.walls):
            self.state = "won"
        else:
            self.refill(kind == "normal" and self.normals % 5 == 0)

    def describe(self):
        food = sorted(self.food.items(), key=lambda item: item[0][::-1])
        return {
            "state": self.state,
            "steps": self.steps,
            "score": self.score,
            "period_ms": self.period(),
            "snake": [list(cell) for cell in self.snake],
            "food": [{"x": x, "y": y, "kind": kind} for (x, y), (kind, _) in food],
        }
