"""What a longer search has changed at the explorer's selected node."""

from typing import NamedTuple

from toolkit.coach.verdict_text import value_text, verdict_sentence
from toolkit.language.messages import Messages
from toolkit.model.move_words import in_words
from toolkit.model.seats import CHANCE
from toolkit.screens.explorer.selection import Selection
from toolkit.search.turns import Edge
from toolkit.search.verdicts import Verdict


class Finding(NamedTuple):
    best: Edge[int] | None
    is_tied: bool  # another edge is just as good
    verdict: Verdict
    values: dict[tuple[str, ...], str]  # of each edge, as it is shown


def finding(selection: Selection) -> Finding:
    tree, position = selection.tree, selection.unfolding.position(selection.selected)
    edges = tree.edges(position, selection.by)
    values = {e.moves: value_text(tree.verdict_of(position, e), selection.seat) for e in edges}
    best = tree.best_edge(position, selection.by)
    worths = [tree.value_to_mover(position, edge) for edge in edges]
    return Finding(
        best,
        worths.count(max(worths, default=0)) > 1,
        tree.verdict_of(None, Edge(position)),
        values,
    )


def what_was_learnt(selection: Selection, before: Finding, words: Messages) -> str:
    state, now = selection.selected.state, finding(selection)
    if not selection.is_told_at(selection.selected):
        return words("learnt:hidden")
    news = [verdict_sentence(now.verdict, selection.seat, words)]
    if now.values == before.values:
        key = "learnt:known" if now.verdict.basis == "proved" else "learnt:nothing"
        return " ".join([words(key), *news])
    if now.best and before.best and state.to_move != CHANCE:
        position, value = (
            selection.unfolding.position(selection.selected),
            selection.tree.value_to_mover,
        )
        has_changed = value(position, before.best) < value(position, now.best)
        best, old = (in_words(state, each.moves, words) for each in (now.best, before.best))
        key = "best" if before.is_tied else "other" if has_changed else "still"
        news.insert(0, words(f"learnt:{key}", best=best, old=old))
    return " ".join([*news, words("learnt:was", value=value_text(before.verdict, selection.seat))])
