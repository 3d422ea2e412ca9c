"""Take the pictures in docs/images from real JupyterLab: python -m scripts.screenshots"""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

import toolkit as tk
from tests.browser.lab import Table, running_lab

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
MOVES_IN = 34

MID_GAME = """
import toolkit as tk
board = tk.Board(tk.load({name!r}).new(seed=7), bots={{1: "greedy"}}, seed=3)
me = tk.bot("greedy", seed=1)
while len(board.record.moves) < {moves}:
    board.play(me.choose(board.state.view(0)))
board
"""


def take_board(lab: Any, name: str) -> None:
    board = Table(lab.open_cells(MID_GAME.format(name=name, moves=MOVES_IN), height=1100))
    board.root.locator("[data-move]").last.hover()
    board.root.screenshot(path=FOLDER / f"{name}.png")


def take_lesson(lab: Any) -> None:
    lesson = Table(lab.open(height=1300))
    lesson.move("take A", "drop blue", "drop blue")
    lesson.press("step 14")
    lesson.move("take C", "drop green")
    lesson.settle()
    lesson.root.locator('[data-move="buy lamp"]').hover()
    lesson.root.screenshot(path=FOLDER / "lesson.png", animations="disabled")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, running_lab(home) as jupyter:
        take_lesson(jupyter)
        for game_name in tk.games():
            take_board(jupyter, game_name)
