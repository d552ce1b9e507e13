"""Heads straight for the food, and avoids only an immediate crash."""

WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def choose(view):
    (x, y), neck, food = view["snake"][0], view["snake"][1], view["food"][0]
    taken = view["snake"][:-1] + view["rival"][:-1] + view["walls"]
    targets = {letter: [x + dx, y + dy] for letter, (dx, dy) in WAYS.items()}

    def cost(letter):
        x, y = targets[letter]
        crashes = [x, y] in taken or not (0 <= x < view["width"] and 0 <= y < view["height"])
        return crashes, abs(x - food["x"]) + abs(y - food["y"])

    return min((letter for letter in WAYS if targets[letter] != neck), key=cost)
