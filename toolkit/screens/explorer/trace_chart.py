"""One step of a search's trace, as a tree and in words."""

import math
from itertools import chain
from typing import Any

from toolkit.charts.rows import Mark, Rows, draw_rows
from toolkit.charts.styles import GREY, hover_text, style_of
from toolkit.language.formatting import points, signed
from toolkit.language.messages import Messages
from toolkit.model.move_words import in_words
from toolkit.model.secrets import is_hidden_move
from toolkit.screens.explorer.tree_pane import HOVER_WIDTH, TreePane, label_of, targets_of
from toolkit.search.values import Number
from toolkit.trees.game_tree import ROOT
from toolkit.trees.traces import Finding, Step, Trace

EVALUATING = ("over", "horizon", "cycle", "play-out")  # the steps that ask an evaluation
_OTHER_WAY = {"at least": "at most", "at most": "at least"}


class TraceChart:
    """It draws what the search has met so far. A click on a node goes to its latest step."""

    def __init__(self, trace: Trace, seat: int, words: Messages) -> None:
        self.trace = trace
        self._seat = seat
        self._words = words
        self._labels = {
            node: label_of(self._name(node), trace.edge_to[node].odds) for node in trace.in_order()
        }
        findings = chain(*trace.findings.values())
        values = [float(finding.values[seat]) for finding in findings if finding.values]
        self._value_range = min(values), max(values)

    def _name(self, node: int) -> str:
        if node == ROOT:
            return ""
        trace = self.trace
        return in_words(trace.state(trace.parents[node]), trace.edge_to[node].moves, self._words)

    def tree(self, at: int, pane: TreePane) -> dict[str, Any]:
        trace = self.trace
        known = [(node, found) for node in self._labels if (found := trace.finding_at(node, at))]
        index_of = {node: index for index, (node, _) in enumerate(known)}
        parents = [None if node == ROOT else index_of[trace.parents[node]] for node in index_of]
        rows = Rows(parents, [self._labels[node] for node in index_of])
        path = [trace.steps[at].at]
        while path[-1] != ROOT:
            path.append(trace.parents[path[-1]])
        focus = index_of[path[0]]
        band = pane.band(rows, focus, (self.trace, at))
        marks, requests = {}, {}
        for index in rows.within(band):
            node, finding = known[index]
            marks[index] = self._mark(node, finding, node in path, index == focus)
            requests[index] = {"action": "step", "to": finding.step}
        figure = draw_rows(rows, band, marks, self._value_range)
        return pane.data(
            rows, band, focus, figure, targets_of(rows, marks, requests), self._value_range
        )

    def narration(self, at: int) -> str:
        step = self.trace.steps[at]
        if self.trace.algorithm == "mcts":
            return " ".join([self._of_monte_carlo(step), *self._about_sign(step)])
        sentences = [self._of_minimax(step), *self._about_sign(step)]
        if at in (0, len(self.trace.steps) - 1) and step.node.state.game.has_secrets:
            sentences.append(self._words("watch:secrets"))
        if at == len(self.trace.steps) - 1:
            cuts = self.trace.cuts
            sentences.append(self._words("watch:done", count=self.trace.visits, cuts=cuts))
            if usual := self.trace.usual_visits:
                sentences.append(self._words("watch:usual-order", count=usual))
            if self.trace.has_step("horizon"):
                sentences.append(self._words("watch:cut-off"))
            if self.trace.algorithm == "alpha-beta" and not cuts:
                sentences.append(self._words("watch:no-cuts"))
        return " ".join(sentences)

    def _about_sign(self, step: Step) -> list[str]:
        start, seat = self.trace.state(ROOT), self._seat
        if step.what in EVALUATING and self.trace.own.is_opposite(start, seat):
            return [self._words("tree:opposite", seat=1 - seat, rival=seat)]
        return []

    def _mark(self, node: int, finding: Finding, is_on_path: bool, is_current: bool) -> Mark:
        state, is_cut = self.trace.state(node), finding.kind == "cut"
        look = style_of(state.to_move, self._words)
        is_draw = self.trace.edge_to[node].has_draw
        value = finding.values[self._seat] if finding.values else None
        figures = {"value": signed(value or 0), "visits": finding.visits}
        note = self._words(f"finding:{self._kind(finding.kind)}", **figures)
        return Mark(
            look._replace(colour=GREY) if is_cut else look,
            label=self._labels[node],
            note="" if node == ROOT else note,
            value=None if value is None else float(value),
            edge="cut" if is_cut else "path" if is_on_path else "draw" if is_draw else "choice",
            halo="selected" * is_current,
            is_secret=is_hidden_move(state) and not is_cut,
            hover=hover_text(
                [self.narration(finding.step)] if is_cut else [look.name, note], HOVER_WIDTH
            ),
        )

    def _kind(self, kind: str) -> str:
        """The search keeps its bounds for seat 0."""
        return (_OTHER_WAY.get(kind, kind) if self._seat else kind).replace(" ", "-")

    def _of_minimax(self, step: Step) -> str:
        words, details, seat = self._words, step.details, self._seat
        mover, entry = step.node.state.to_move, details["entry"]
        # An evaluation's figures are neither margins nor payoffs.
        goal = {"goal": words("goal:evaluation")} if self.trace.own.evaluate else {}
        low, high = (
            (-details["beta"], -details["alpha"]) if seat else (details["alpha"], details["beta"])
        )
        if entry is None:
            sentence = (
                words("watch:chance")
                if step.node.state.odds()
                else words("watch:enter", seat=mover)
            )
            if (low, high) != (-math.inf, math.inf):
                sentence += " " + words(
                    "watch:window", viewer=seat, low=_bound(low), high=_bound(high), **goal
                )
            return sentence
        value = words(f"bound:{self._kind(entry.kind)}", value=signed(entry.values[seat]))
        names = [in_words(step.node.state, [move], words) for move in details["moves"] or ()]
        figures = {"viewer": seat, "value": value, "moves": names or "-", **goal}
        if step.what == "cut" and mover is not None:
            figures |= {"rival": 1 - mover, "bound": signed(high if mover == seat else low)}
        is_evaluated = self.trace.own.evaluate and step.what in EVALUATING
        return words(
            f"watch:{'evaluated' if is_evaluated else step.what}", seat=mover or 0, **figures
        )

    def _of_monte_carlo(self, step: Step) -> str:
        details = dict(step.details)
        if choice := details.pop("choice", None):
            details |= {"value": signed(choice.value), "bonus": points(choice.bonus)}
        if margins := details.pop("margins", None):
            details["value"] = signed(margins[self._seat])
        if "moves" in details:
            moves = details["moves"]
            start = step.node.path()[-1 - len(moves)].state
            details |= {"count": len(moves), "moves": in_words(start, moves[:12], self._words)}
            details["basis"] = "over" if step.node.state.to_move is None else "forecast"
            if self.trace.own.evaluate:
                details["basis"] = "evaluation"
        details |= {"move": self._name(step.at), "viewer": self._seat, "of": self.trace.size}
        return self._words(f"simulation:{step.what}", **details)


def _bound(value: Number) -> str:
    return signed(value).replace("inf", "∞")
