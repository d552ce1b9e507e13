"""The adventure's rules again, from docs/rules.md and a stage's text: lists and tuples."""

from host_tests.core.model import PERIODS, WAYS, Dice, beside, portals_of

NEAR = 2
RIVALS_LONGEST = 9


def distance(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class StageModel:
    def __init__(self, text):
        lines = text.splitlines()
        words = dict(line.split(": ") for line in lines[:-13])
        self.marks = {(x, y): m for y, row in enumerate(lines[-13:]) for x, m in enumerate(row)}
        self.level, self.foods, self.par, self.grows, self.rests = (
            int(words.get(word, 0)) for word in ("level", "foods", "par", "grows", "rests")
        )
        self.wraps = words.get("edges") == "wrap"
        self.portals = portals_of(self.marks)
        self.walls = set(self.marked("#*"))
        self.keys, self.doors = self.marked("abc"), self.marked("ABC")
        [self.exit] = self.marked("E")
        self.snake, self.rival = self.body("@", "o"), self.body("R", "r")
        if self.rival:
            self.lair = self.rival[0]
            [self.rivals_way] = [w for w in WAYS if self.beside(self.rival[1], w) == self.lair]
        order = self.marked("*")
        for cell in order:
            for other in (beside(cell, way, (30, 13), self.wraps, {}) for way in WAYS):
                if self.marks.get(other) == "+" and other not in order:
                    order.append(other)
        self.sprouts = order[len(self.marked("*")) :]
        self.state, self.steps, self.eaten, self.grown, self.food = "running", 0, 0, 0, None
        self.dice = Dice(int(words["code"]))
        self.refill()

    def marked(self, marks):
        return [cell for cell, mark in self.marks.items() if mark in marks]

    def body(self, head, rest):
        heads = self.marked(head)
        return heads + sorted(self.marked(rest), key=lambda cell: distance(cell, heads[0]))

    def beside(self, cell, way):
        return beside(cell, way, (30, 13), self.wraps, self.portals)

    def is_floor(self, cell):
        """Whether it is empty, or has only the food."""
        things = [self.exit, *self.keys, *self.doors, *self.snake, *self.rival]
        return cell in self.marks and cell not in self.walls and cell not in things

    def step(self, way):
        self.steps += 1
        target = self.beside(self.snake[0], way)
        leaves = target == self.exit and self.eaten == self.foods
        if not (self.is_floor(target) or leaves or target in [self.snake[-1], *self.keys]):
            self.state = "over"
            return
        self.snake.insert(0, target)
        if target == self.food:
            self.food, self.eaten = None, self.eaten + 1
        else:
            self.snake.pop()
        if target in self.keys:
            self.keys.remove(target)
            self.doors = [d for d in self.doors if self.marks[d] != self.marks[target].upper()]
        if leaves:
            self.state = "won"
            return
        if self.rival and not (self.rests and self.steps % self.rests == 0):
            self.move_rival()
        for cell in self.sprouts[self.grown : self.eaten * self.grows][:1]:
            if self.is_out_of_the_way(cell):
                self.walls.add(cell)
                self.grown += 1
        self.refill()

    def is_out_of_the_way(self, cell):
        return self.is_floor(cell) and distance(cell, self.snake[0]) > NEAR

    def move_rival(self):
        targets = {way: self.beside(self.rival[0], way) for way in WAYS}
        ways = [way for way in WAYS if self.is_out_of_the_way(targets[way])]
        if not ways:
            if len(self.rival) > 3:
                self.rival.pop()
            return
        goal = self.food or self.lair
        way = min(ways, key=lambda way: (distance(targets[way], goal), way != self.rivals_way))
        self.rivals_way = way
        self.rival.insert(0, targets[way])
        if targets[way] != self.food or len(self.rival) > RIVALS_LONGEST:
            self.rival.pop()
        if targets[way] == self.food:
            self.food = None

    def refill(self):
        if self.food or self.eaten == self.foods:
            return
        spots = self.marked(".") + ([] if self.keys else self.marked(":"))
        if spots:
            roll = self.dice.below(len(spots))
            self.food = next(filter(self.is_floor, spots[roll:] + spots[:roll]), None)

    def medals(self):
        if self.state != "won":
            return 0
        return 3 if self.steps <= self.par else 2 if self.steps <= 1.5 * self.par else 1

    def describe(self):
        return {
            "state": self.state,
            "steps": self.steps,
            "score": self.eaten,
            "period_ms": PERIODS[self.level - 1],
            "snake": [list(cell) for cell in self.snake],
            "food": [{"x": x, "y": y, "kind": "normal"} for x, y in filter(None, [self.food])],
            "par": self.par,
            "medals": self.medals(),
            "foods_left": self.foods - self.eaten,
            "keys_left": len(self.keys),
            "rival": [list(cell) for cell in self.rival],
        }
