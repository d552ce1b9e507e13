"""What the cells look like. Each `*_art` module has no function, so a board can drop it after use.

A cell's top row and left column are the gap between coils, and hold the joins to its upper and
left neighbours. Whatever comes in fours is in the order up, down, left, right.
"""

from framebuf import MONO_VLSB, FrameBuffer
from micropython import const

from snake.core import OPPOSITE
from snake.core.cells import (
    BONUS,
    DOOR,
    HUGE,
    KEY,
    MEDIUM,
    NORMAL,
    PORTAL,
    SHUT_EXIT,
    VALUES,
    WALL,
    WITH_LUMP,
    snake_cell,
)
from snake.ui.art import SEE_THROUGH, columns, from_columns, pictures

# Pictures that no cell's value has. A mark on the floor never covers a later one.
DOT = VALUES
BONES = DOT + 1
CREATURE = DOT + 2  # and 3 more, which take turns at being the bonus
SPROUT, EXIT_LIT, EXIT_DIM = range(DOT + 6, DOT + 9)
GHOST = DOT + 9  # and 7 more
AROUND = DOT + 17  # and 3 more, for the sides of a cell that must stand out

# Places in a skin. The head with its mouth open comes second.
HEAD = const(0)
TAIL = const(2)
NECK = const(3)

_CREATURES = const(4)

_STILL_VALUES = (NORMAL, WALL, DOT, BONES, MEDIUM, HUGE) + tuple(range(CREATURE, SPROUT))


class Sprites:
    def __init__(self, size: int) -> None:
        self.size = size
        self.blank = from_columns(bytes(size), size)
        # By a cell's value: its picture, and the same as one byte for each column.
        self.tiles = [self.blank] * (AROUND + 4)
        self.columns = [bytearray(size)] * len(self.tiles)
        # For each snake, by direction.
        self.skins: list[list[tuple[FrameBuffer, ...]]] = []
        if size == 4:
            from snake.ui.usual_art import SNAKE, STILL
        elif size == 6:
            from snake.ui.junior_art import SNAKE, STILL
        else:
            from snake.ui.small_art import ART

            STILL, SNAKE = ART[size]
        self.add(_STILL_VALUES, STILL)
        self.add_snake(SNAKE)

    def add_stage_art(self) -> None:
        """Only stages, duels and mazes with portals need it."""
        if len(self.skins) == 1:
            from snake.ui import stage_art

            values = (KEY, DOOR, SHUT_EXIT, SPROUT, EXIT_LIT, EXIT_DIM)
            self.add(values + tuple(range(AROUND, AROUND + 4)), stage_art.SCENERY)
            self.add(range(PORTAL, PORTAL + 10), stage_art.PORTALS)
            self.add_snake(stage_art.RIVAL)

    def add(self, values: "tuple[int, ...] | range", art: bytes) -> None:
        for value, picture in zip(values, pictures(art)):
            self._keep(value, columns(picture, self.size))

    def add_snake(self, art: bytes) -> None:
        parts = [picture[0] for picture in pictures(art.replace(b"   ", b" "))]
        side, size, joins = len(self.skins), self.size, parts[13:17]
        packed = bytearray(size)
        skin: list[tuple[FrameBuffer, ...]] = []
        pen = FrameBuffer(packed, size, size, MONO_VLSB)
        for one in range(4):
            pen.fill(0)
            pen.blit(joins[OPPOSITE[one]], 0, 0, SEE_THROUGH)
            skin.append(
                (parts[one], parts[4 + one], parts[8 + one], from_columns(bytes(packed), size))
            )
            for other in range(one + 1):
                pen.fill(0)
                for part in (parts[12], joins[one], joins[other]):
                    pen.blit(part, 0, 0, SEE_THROUGH)
                there = snake_cell(OPPOSITE[one], other, side)
                back = snake_cell(OPPOSITE[other], one, side)
                self._keep(there, packed)
                self.show_as(back, there)
                pen.blit(parts[17], 0, 0, SEE_THROUGH)
                self._keep(WITH_LUMP[there], packed)
                self.show_as(WITH_LUMP[back], WITH_LUMP[there])
        self.skins.append(skin)

    def show_as(self, value: int, other: int) -> None:
        self.columns[value] = self.columns[other]
        self.tiles[value] = self.tiles[other]

    def choose_creature(self, cell: int) -> None:
        """Its cell decides, so that a rewind or a replay meets the same one."""
        self.show_as(BONUS, CREATURE + cell % _CREATURES)

    def _keep(self, value: int, packed: "bytes | bytearray") -> None:
        self.columns[value] = packed = bytearray(packed)
        self.tiles[value] = FrameBuffer(packed, self.size, self.size, MONO_VLSB)


last_sprites: "list[Sprites]" = []


def sprites_for(size: int) -> Sprites:
    """Making them takes longer than a whole frame's drawing, so the last ones are kept."""
    if not (last_sprites and last_sprites[0].size == size):
        last_sprites.clear()  # first, so that the new ones can take their room
        last_sprites.append(Sprites(size))
    return last_sprites[0]
