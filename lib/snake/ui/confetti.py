"""For a snake that has filled its arena, which is too rare to keep this loaded."""

from snake.ui.canvas import OFF, ON, Canvas
from snake.ui.layout import Layout


def throw_confetti(canvas: Canvas, layout: Layout, frame: int) -> None:
    """Each frame is drawn on top of the one before."""
    for piece in range(frame * 6, frame * 6 + 6):
        x = layout.left + piece * piece * 37 % 1009 % (layout.width - 2)
        canvas.invert(x, layout.top + piece * 23 % (layout.height - 2), 3, 3)
    centre, lit = layout.left + layout.width // 2, frame // 2 % 2
    canvas.fill(centre - 27, 27, 54, 18, OFF)
    canvas.fill(centre - 25, 29, 50, 14)
    canvas.fill(centre - 24, 30, 48, 12, lit)
    canvas.text_centred(33, "YOU WIN!", centre, OFF if lit else ON)
