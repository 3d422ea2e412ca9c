"""What a puzzle asks for, and the account of a right or a wrong answer."""

from fractions import Fraction
from itertools import groupby

from toolkit.coach.why import Why
from toolkit.language.formatting import signed
from toolkit.language.messages import Messages
from toolkit.model.move_words import in_words
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.search.values import without_tie_break
from toolkit.search.work import finish
from toolkit.teaching.puzzles import Judge
from toolkit.teaching.step import Step


def step_text(step: Step, name: str, words: Messages) -> str:
    """A step's "text" or "task". A puzzle states its aim, whatever its author has written."""
    own, form = step.text(name, words.lang), step.form
    if step.kind != "puzzle":
        return own
    if name == "task":
        return own or words("puzzle:task", seat=step.learner, turns=form.turns)
    sentences = [words("puzzle:aim", depth=form.depth or 0)]
    if step.state.game.has_secrets:
        sentences.append(words("puzzle:open-hand"))
    return "\n\n".join(filter(None, [own, " ".join(sentences)]))


def praise(step: Step, start: Node, words: Messages) -> list[str]:
    best = max(Judge(step.form.depth).values(start).values())
    return [words("puzzle:solved", value=_exactly(best))]


def refutation(step: Step, wrong: Node, words: Messages) -> list[str]:
    """What a wrong move loses, and the line that shows it. The best move stays untold."""
    judge = Judge(step.form.depth)
    assert wrong.parent is not None
    values, line = judge.values(wrong.parent), judge.best_line(wrong)
    figures = {"value": _exactly(values[wrong.move]), "best": _exactly(max(values.values()))}
    sentences = [
        words("puzzle:wrong", move=in_words(wrong.parent.state, [wrong.move], words), **figures)
    ]
    if line:
        sentences.append(words("puzzle:refuted", line=by_mover(line, words)))
    if any(_mover(node) == CHANCE for node in line):
        sentences.append(words("puzzle:average"))
    return sentences


def why_wrong(step: Step, wrong: Node) -> Why:
    judge, before = Judge(step.form.depth), wrong.path()[-2]
    values, best = finish(judge.values_for_all(before)), judge.best_moves(before)[0]
    one, other = (([move], values[move]) for move in (best, wrong.move))
    return Why(before.state.to_move or 0, one, other, is_open_hand=True)


def by_mover(line: list[Node], words: Messages) -> str:
    """Such as "P2: take A, drop red; chance: draw silk"."""
    parts = []
    for mover, nodes in groupby(line, key=_mover):
        run = list(nodes)
        moves = in_words(run[0].path()[-2].state, [node.move for node in run], words)
        key = "puzzle:draws" if mover == CHANCE else "puzzle:moves"
        parts.append(words(key, seat=mover, moves=moves))
    return words("puzzle:between").join(parts)


def _mover(node: Node) -> int | None:
    return node.parent.state.to_move if node.parent else None


def _exactly(value: Fraction) -> str:
    """Two decimals, since averages that differ must not look the same."""
    if (plain := without_tie_break(value)) == int(plain):
        return signed(plain)
    return f"{float(value):+.2f}".replace("-", "\N{MINUS SIGN}")
