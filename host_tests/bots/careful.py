"""Takes the shortest path to the food, and checks by flood fill that it has room."""

WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def choose(view):
    width, height = view["width"], view["height"]
    head, neck = map(tuple, view["snake"][:2])
    taken = set(map(tuple, view["snake"][:-1] + view["rival"][:-1] + view["walls"]))

    def beside(cell, way):
        x, y = cell[0] + way[0], cell[1] + way[1]
        return (x % width, y % height) if view["wraps"] else (x, y)

    def is_free(cell):
        return cell not in taken and 0 <= cell[0] < width and 0 <= cell[1] < height

    def flood(start, enough):
        distances, queue = {start: 0}, [start] * is_free(start)
        for cell in queue:
            if enough(cell, len(queue)):
                break
            for way in WAYS.values():
                if (new := beside(cell, way)) not in distances and is_free(new):
                    distances[new] = distances[cell] + 1
                    queue.append(new)
        return distances if queue else {}

    targets = {letter: beside(head, way) for letter, way in WAYS.items()}
    length, food = len(view["snake"]), view["food"][0]
    to_food = flood((food["x"], food["y"]), lambda cell, _: cell == head)

    def cost(letter):
        room = len(flood(targets[letter], lambda _, found: found >= length))
        return -min(room, length), to_food.get(targets[letter], width * height)

    return min((letter for letter in WAYS if targets[letter] != neck), key=cost)
