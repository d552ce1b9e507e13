"""Draws a game as the panel would show it, at true speed."""

from collections.abc import Iterator
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops
from tqdm import tqdm

from pico_snake.pc.headless import MemoryDisplay, MemoryStore, Silence
from snake.app import App
from snake.core.game import Game
from snake.screens.play import Moving, View

_SCALE = 4
_PALETTE = (0, 0, 0, 170, 225, 255)
_SHORTEST_FRAME_MS = 20  # browsers slow down anything quicker
_LAST_FRAME_MS = 1000


def write_gif(path: Path, game: Game, moves: list[int]) -> None:
    """Write frame by frame: `Image.save` would hold a long game's gigabytes in memory."""
    with path.open("wb") as file:
        shown = None
        for image, duration in _timed(_frames(game, moves)):
            if shown is None:
                file.writelines(GifImagePlugin.getheader(_enlarge(image), info={"loop": 0})[0])
                box = (0, 0, 128, 64)
            else:
                box = ImageChops.logical_xor(shown, image).getbbox() or (0, 0, 1, 1)
            corner = (box[0] * _SCALE, box[1] * _SCALE)
            patch = _enlarge(image.crop(box))
            file.writelines(GifImagePlugin.getdata(patch, corner, duration=duration, disposal=1))
            shown = image
        file.write(b";")


def _frames(game: Game, moves: list[int]) -> Iterator[tuple[int, Image.Image]]:
    """Yield each picture with the time at which it appears."""
    display = MemoryDisplay()
    app = App(display, Silence(), MemoryStore(), lambda: 0)
    screen = Moving(View(app, game))
    app.show(screen)
    now = 0
    with tqdm(total=len(moves), unit="step", desc="Drawing", delay=1, mininterval=0.5) as progress:
        while True:
            wait = screen.slide(game.period, 1)
            app.flush()
            yield now, display.image()
            if game.steps == len(moves) and not screen.view.field.lag:
                return
            now += wait
            screen.clock.add(wait, 1)
            if game.steps < len(moves) and screen.clock.take(game.period):
                screen.step(moves[game.steps])
                progress.update()


def _timed(frames: Iterator[tuple[int, Image.Image]]) -> Iterator[tuple[Image.Image, int]]:
    """A GIF counts hundredths of a second. Round the times, not the durations, so none drifts."""
    since, image = next(frames)
    for now, following in frames:
        now = round(now, -1)
        if now - since >= _SHORTEST_FRAME_MS:
            yield image, now - since
            since = now
        image = following
    yield image, _LAST_FRAME_MS


def _enlarge(image: Image.Image) -> Image.Image:
    size = (image.width * _SCALE, image.height * _SCALE)
    indexed = (
        image.convert("L").point(lambda value: value // 255).resize(size, Image.Resampling.NEAREST)
    )
    indexed.putpalette(_PALETTE)
    return indexed
