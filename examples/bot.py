def choose(view):
    """Go towards the food, but not into a snake or off the edge."""
    (x, y), food = view["snake"][0], view["food"][0]
    moves = {"U": [x, y - 1], "D": [x, y + 1], "L": [x - 1, y], "R": [x + 1, y]}
    costs = {}
    for move, (x, y) in moves.items():
        inside = 0 <= x < view["width"] and 0 <= y < view["height"]
        safe = inside and [x, y] not in view["snake"] + view["rival"]
        costs[move] = abs(x - food["x"]) + abs(y - food["y"]) + (0 if safe else 100)
    return min((move for move in moves if moves[move] != view["snake"][1]), key=costs.get)
