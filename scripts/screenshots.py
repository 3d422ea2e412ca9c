"""Take the pictures in docs/images from real JupyterLab: python run.py pictures"""

import tempfile
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from tests.browser.explorer import Tree
from tests.browser.lab import Table, free_port, running_lab
from tests.browser.presenter import Room, running_presenter
from tests.hosts.lines import Visitor
from toolkit.catalog.features import games_with

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
MOVES_IN = {"karesansui": 135, "five-tribes": 96}  # and for any other game, 34

SHOWPIECE = {
    "garden": ["mmms mmsm mmss mmss mmms", "smss msws sssw ssss smss", "ssss swss wsss ssss ssss"],
    "stones": {"a1": "large", "b1": "small", "d2": "lying", "e3": "boat", "a3": "flat"},
    "monk": "d3",
    "card": "sleeping-ox",
}

MID_GAME = """
import toolkit as tk
board = tk.Board(tk.load({name!r}).new(seed=7), bots={{1: "greedy"}}, seed=3)
me = tk.bot("greedy", seed=1)
board.screen.table.match.catch_up()
while len(board.record.moves) < {moves}:
    board.play(me.choose(board.state.view(0)))
board
"""

REVIEWED_GAME = """
import toolkit as tk
game = tk.load("five-tribes-ring", rounds=4)
board = tk.Board(game.new(seed=7), bots={0: "greedy", 1: "mcts-easy"}, seed=3)
board.screen.table.match.catch_up()
tk.Review(board.record)
"""

BAKERY = """
import toolkit as tk
baker = ("Baker", {"fight": (-3, -1), "share": (2, 1)})
tk.Board(tk.tree_game(("Newcomer", {"stay out": (0, 2), "open": baker})).new(), keep=False)
"""

WHAT_IF = """
import toolkit as tk
tk.WhatIf("five-tribes-ring", tk.load("five-tribes-ring", setup="one-each"), games=30)
"""

# Random learners, who get a few tries at each step.
BOTS_AT_SCHOOL = """
from pathlib import Path
from random import Random
import toolkit as tk
for number in range(1, 7):
    rng, path = Random(number), Path(f"class/Bot {number}.json")
    course = tk.Lesson("five-tribes-ring", progress=path).screen.course
    for index in range(10 + 2 * number):
        course.go_to(index)
        for _ in range(rng.choice([3, 12, 30])):
            attempt = course.attempt
            if attempt.verdict == "passed":
                break
            if attempt.form.choices:
                course.answer(rng.choice(attempt.form.choices))
            elif attempt.verdict == "failed":
                course.take_back()
            elif attempt.takes_moves:
                course.play(rng.choice(attempt.record.state.moves()))
            else:
                course.advance()
tk.Results("class")
"""

TOURNAMENT = """
import toolkit as tk
bots = {f"alphabeta, {n} deep": tk.bot("alphabeta", depth=n) for n in (2, 6)}
bots |= {"greedy": tk.bot("greedy", lines=30), "mcts-easy": "mcts-easy", "random": "random"}
game = tk.load("five-tribes-ring", rounds=2)
tk.plot_tournament(tk.tournament(game, bots, seed=1, progress=False))
"""


def take_board(lab: Any, name: str) -> None:
    board = Table(
        lab.open_cells(MID_GAME.format(name=name, moves=MOVES_IN.get(name, 34)), height=1100)
    )
    board.settle()
    board.root.locator("[data-move]:visible").last.hover()
    board.root.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def take_lesson(lab: Any) -> None:
    cell = 'import toolkit as tk\ntk.Lesson("five-tribes-ring", progress=False)'
    lesson = Table(lab.open_cells(cell, height=1300))
    lesson.move("take A", "drop blue", "drop blue")
    lesson.press("step 14")
    lesson.move("take C", "drop green")
    lesson.settle()
    lesson.root.locator('[data-move="buy lamp"]').hover()
    lesson.root.screenshot(path=FOLDER / "lesson.png", animations="disabled")


def take_workshop(lab: Any) -> None:
    cell = f'import toolkit as tk\ntk.Workshop("karesansui", {{"players": [{SHOWPIECE!r}, {{}}]}})'
    workshop = Table(lab.open_cells(cell, height=1100))
    workshop.move("tool mmws")
    workshop.root.locator('.bl-scores button[data-rule="score.circles"]').hover()
    workshop.root.screenshot(path=FOLDER / "workshop.png", animations="disabled")


def take_explorer(lab: Any) -> None:
    cell = 'import toolkit as tk\ntk.Explorer(tk.load("five-tribes-ring").new(seed=7))'
    tree = Tree(lab.open_cells(cell, width=1700, height=1080))
    tree.open("take B")
    tree.open("drop yellow on C")
    tree.open("take A")
    tree.move("drop blue")
    tree.settle()
    tree.page.mouse.move(0, 0)
    tree.root.screenshot(path=FOLDER / "explorer.png", animations="disabled")


def take_kuhn_explorer(lab: Any) -> None:
    cell = 'import toolkit as tk\ntk.Explorer(tk.load("kuhn-poker").new())'
    tree = Tree(lab.open_cells(cell, width=1800, height=1150))
    tree.move("deal K", "deal Q", "bet")
    tree.press("crumb 0")
    tree.move("deal J", "deal Q", "bet")
    tree.settle()
    tree.page.mouse.move(0, 0)
    tree.root.screenshot(path=FOLDER / "kuhn-explorer.png", animations="disabled")


def take_textbook(lab: Any) -> None:
    board = Table(lab.open_cells(BAKERY, height=900))
    board.move("open")
    board.page.mouse.move(0, 0)
    board.root.screenshot(path=FOLDER / "textbook.png", animations="disabled")


def take_review(lab: Any) -> None:
    board = Table(lab.open_cells(REVIEWED_GAME, height=1000))
    board.settle()
    with board.answered():
        board.root.locator('[data-button="review-seat"]').select_option(label="P2")
    board.root.locator(".bl-course path.point").first.wait_for()
    board.root.screenshot(path=FOLDER / "review.png", animations="disabled")


def take_persian(lab: Any) -> None:
    cell = 'import toolkit as tk\ntk.Lesson("five-tribes-ring", "fa", progress=False)'
    lesson = Table(lab.open_cells(cell, height=1000))
    lesson.press("step 4")
    lesson.move("take A", "drop yellow")
    lesson.page.mouse.move(0, 0)
    lesson.root.screenshot(path=FOLDER / "persian.png", animations="disabled")


def take_results(lab: Any) -> None:
    page = lab.open_cells(BOTS_AT_SCHOOL, height=1400)
    page.locator(".bl-heat").wait_for()
    page.locator(".bl-root").screenshot(path=FOLDER / "results.png")


def take_what_if(lab: Any) -> None:
    root = lab.open_cells(WHAT_IF, height=1200).locator(".bl-what-if")
    root.locator('[data-button="play"]').click()
    root.get_by_text("Games played: 60.").wait_for(timeout=600_000)
    root.locator('[data-button="points"]').click()
    root.get_by_text("Mean points of a player").wait_for()
    root.screenshot(path=FOLDER / "what-if.png")


def take_tournament(lab: Any) -> None:
    chart = lab.open_cells(TOURNAMENT, height=1000).locator(".jp-OutputArea .js-plotly-plot")
    chart.get_by_text("Each bot against each").first.wait_for(timeout=600_000)
    chart.screenshot(path=FOLDER / "tournament.png")


def take_presenter(lab: Any) -> None:
    with running_presenter(lab.folder) as address:
        room = Room.visit(lab.browser, address)
        puzzles = room.open("five-tribes-ring", "puzzles")
        puzzles.press("step 7")
        with room.changing():
            puzzles.root.locator('[data-button="to-board"]').click()
        board = room.table()
        board.press("vote")
        moves = board.moves()
        board.move(*moves[:1] * 4, *moves[1:2] * 7, *moves[2:3] * 2)
        board.press("reveal")
        board.settle()
        room.lobby.locator('[data-button="pen"]').click()
        start, end = (board.root.locator(f'[data-move="{move}"]') for move in moves[:2])
        start.drag_to(end, force=True)
        room.page.keyboard.press("Escape")
        room.page.screenshot(path=FOLDER / "presenter.png")


def take_class(lab: Any) -> None:
    """Its pupils are bots, who try the first steps at random."""
    with running_presenter(lab.folder, "--class", port=(port := free_port())) as link:
        page = Room.visit(lab.browser, link).page
        code = page.locator(".bl-code").inner_text()
        pupils = [Visitor(port, code=code, name=f"Bot {number}") for number in range(10, 34)]
        page.locator('[data-button="set-work"]').click()
        page.locator('[data-button="submit"]').click()
        for number, pupil in enumerate(pupils):
            rng = Random(number)
            pupil.until(partial(getattr, pupil, "kind"))
            for _ in range(rng.randrange(30)):
                frame = pupil.settle()
                if frame["card"]["verdict"] == "passed" or not frame["previews"]:
                    steps = frame["contents"]["steps"]
                    pupil.ask("step", index=steps[(frame["contents"]["at"] + 1) % 6]["index"])
                elif frame["card"]["verdict"] == "open":
                    pupil.ask("move", move=rng.choice(list(frame["previews"])))
        page.locator('[data-button="class"]').click()
        page.wait_for_timeout(1000)
        page.screenshot(path=FOLDER / "class.png")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, running_lab(home) as jupyter:
        take_lesson(jupyter)
        take_workshop(jupyter)
        take_explorer(jupyter)
        take_kuhn_explorer(jupyter)
        take_textbook(jupyter)
        take_review(jupyter)
        take_persian(jupyter)
        take_results(jupyter)
        take_what_if(jupyter)
        take_tournament(jupyter)
        take_presenter(jupyter)
        take_class(jupyter)
        for game_name in games_with("size"):
            take_board(jupyter, game_name)
