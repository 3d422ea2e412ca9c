"""`tk.hint` and `tk.review`: what a board's Hint and Review say, as data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from toolkit.coach.advice import Advice, advise
from toolkit.coach.judging import Judge
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import View
from toolkit.records.record import Record
from toolkit.search.values import is_only_a_tie_break
from toolkit.search.work import finish

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = ["number", "move", "seat", "best", "loss", "basis", "mistake"]


def hint(view: View) -> Advice:
    """Advise the seat that is to move, from what it knows, as **Hint** does on a board.

    The result has the best `moves` for the rest of the turn, and `text()` says how they compare.

    >>> import toolkit as tk
    >>> state = tk.load("tic-tac-toe").new().play("a1")
    >>> tk.hint(state.view(1)).moves
    ['b2']
    """
    if not isinstance(view, View):
        raise InvalidInput(f"expected a view, such as state.view(0); found {type(view).__name__}")
    if view.seat is None or not view.moves():
        raise InvalidInput("this view's seat is not to move, so there is nothing to advise")
    return finish(advise(view))


def review(record: Record) -> pd.DataFrame:
    """Judge each choice in a game by what its mover knew, as **Review** does on a board.

    It takes the line that the record is on, to its end, and gives a row for each move that was not
    forced, by its number. `best` is the best move there, and `loss` is what the move made gave
    away. `basis` says how sure that is, and `mistake` whether it is beyond doubt.

    >>> import toolkit as tk
    >>> record = tk.Record(tk.load("tic-tac-toe").new())
    >>> _ = record.play("a1"), record.play("a2")
    >>> tk.review(record).loc[2].to_dict()
    {'move': 'a2', 'seat': 1, 'best': 'b2', 'loss': 1.0, 'basis': 'proved', 'mistake': True}
    """
    import pandas as pd  # slow to import, and a hint does without

    if not isinstance(record, Record):
        found = type(record).__name__
        raise InvalidInput(f"expected a record, such as board.record; found {found}")
    rows, line, judge = [], record.node.line(), Judge()
    finish(judge.solve_ending(line))
    for node in line[1:]:
        if choice := finish(judge.choice_at(node)):
            gap, ratings = choice.gap, choice.ratings
            best = ratings.ranked[0] if gap.points > 0 else node.move
            loss = 0.0 if is_only_a_tie_break(gap.points) else max(0.0, round(gap.points, 5))
            rows.append(
                (node.depth, node.move, ratings.seat, best, loss, gap.basis, gap.is_mistake)
            )
    return pd.DataFrame(rows, columns=COLUMNS).set_index("number")
