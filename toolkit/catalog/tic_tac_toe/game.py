"""The rules of tic-tac-toe. Sentences such as "taken" are in data/tic-tac-toe/, by language."""

from collections.abc import Iterator

from toolkit.adapters.simple.base import Saying, SimpleGame
from toolkit.catalog.tic_tac_toe import picture
from toolkit.catalog.tic_tac_toe.state import EMPTY, MARKS, SQUARES, full_line, next_seat
from toolkit.drawing.svg import Canvas
from toolkit.files.bundled import DATA


class TicTacToe(SimpleGame[str]):
    """Three in a row wins. It is small enough to solve.

    Tic-tac-toe, or noughts and crosses, is a traditional game. With best play it is a draw.
    """

    name = "tic-tac-toe"
    title = "Tic-tac-toe"
    data_folder = DATA / name
    rules = {
        "mark": "Players take turns to mark an empty square. P1 begins with X, and P2 has O.",
        "full": "If the grid is full and nobody has three in a row, the game is a draw.",
        "score.line": "Three of your marks in a row, column or diagonal end the game and score 1.",
    }
    all_moves = SQUARES
    start = EMPTY * 9

    def to_move(self, cells: str) -> int | None:
        return None if EMPTY not in cells or full_line(cells) else next_seat(cells)

    def moves(self, cells: str) -> list[str]:
        return [SQUARES[at] for at, cell in enumerate(cells) if cell == EMPTY]

    def play(self, cells: str, move: str) -> str:
        at = SQUARES.index(move)
        return cells[:at] + MARKS[next_seat(cells)] + cells[at + 1 :]

    def scores(self, cells: str) -> list[int]:
        line = full_line(cells)
        return [int(cells[line[0]] == mark) for mark in MARKS] if line else [0, 0]

    # The game works without what follows, which makes it pleasant.

    def prompt(self, cells: str) -> Saying:
        seat = next_seat(cells)
        return self.say("mark", "prompt", seat=seat, mark=MARKS[seat])

    def refusal(self, cells: str, move: str) -> Saying:
        return self.say("mark", "taken", move, square=move, mark=cells[SQUARES.index(move)])

    def explain(self, cells: str, move: str) -> Iterator[Saying]:
        seat, after = next_seat(cells), self.play(cells, move)
        yield self.say("mark", "made", move, seat=seat, mark=MARKS[seat], square=move)
        if line := full_line(after):
            squares = [SQUARES[at] for at in line]
            yield self.say("score.line", "made", *squares, seat=seat, squares=squares)
        elif EMPTY not in after:
            yield self.say("full", "drawn")

    def text(self, cells: str) -> str:
        rows = [f"{row + 1} {' '.join(cells[3 * row : 3 * row + 3])}" for row in range(3)]
        return "\n".join(["  a b c", *rows])

    def draw(self, cells: str, canvas: Canvas) -> None:
        picture.draw(cells, canvas)
