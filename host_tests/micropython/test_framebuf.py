"""The stand-in for `framebuf`, held to MicroPython's own."""

import inspect
import json
import random

import framebuf
import pytest


def pictures(shapes, calls):
    """Yield the bytes after each call. This runs on both interpreters."""
    buffers = [bytearray(content) for content, _ in shapes]
    frames = [framebuf.FrameBuffer(buffers[n], *shapes[n][1]) for n in range(len(shapes))]
    negative = framebuf.FrameBuffer(bytearray([1, 0] * 128), 256, 1, framebuf.GS8)
    for target, name, arguments in calls:
        if name == "blit":
            source, x, y, key, inverted = arguments
            arguments = (frames[source], x, y, key, negative if inverted else None)
        getattr(frames[target], name)(*arguments)
        yield list(buffers[target])


def random_shape(chance, mono):
    width, height, spare = chance.randint(1, 20), chance.randint(1, 20), chance.choice((0, 0, 3))
    content = chance.randbytes((width + spare) * ((height + 7) // 8 if mono else height))
    shape = (width, height, framebuf.MONO_VLSB if mono else framebuf.GS8)
    return content, (*shape, width + spare) if spare else shape


def random_call(chance, frames):
    target, source = chance.sample(range(frames), 2)
    x, y, colour = chance.randint(-8, 16), chance.randint(-8, 16), chance.choice((0, 0, 1, 1, 7))
    box = (x, y, chance.randint(-2, 24), chance.randint(-2, 24), colour)
    blit = (source, x, y, chance.choice((-1, 0, 1)), chance.random() < 0.4)
    calls = [("fill", (colour,))] + [("fill_rect", box), ("rect", box), ("blit", blit)] * 6
    return target, *chance.choice(calls)


@pytest.mark.parametrize("seed", range(3))
def test_random_calls_leave_the_same_bytes_as_on_micropython(micropython, seed):
    chance = random.Random(seed)
    shapes = [random_shape(chance, mono=n % 3 > 0) for n in range(24)]
    calls = [random_call(chance, len(shapes)) for _ in range(600)]
    real = micropython(f"""
import framebuf
{inspect.getsource(pictures)}
for picture in pictures({shapes}, json.loads({json.dumps(calls)!r})):
    print(picture)
""")
    for call, ours, theirs in zip(calls, pictures(shapes, calls), real, strict=True):
        assert ours == theirs, call


def test_the_stand_in_has_no_call_that_goes_untried():
    chance = random.Random(0)
    tried = {random_call(chance, 2)[1] for _ in range(600)}
    calls = {name for name, value in vars(framebuf.FrameBuffer).items() if callable(value)}
    assert tried == {name for name in calls if not name.startswith("_")}
