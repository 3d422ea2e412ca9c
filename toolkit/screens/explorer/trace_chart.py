"""One step of a search's trace, as a tree and in words."""

from __future__ import annotations

import math
from typing import Any

from toolkit.charts.looks import GREY, hover_text, look_of
from toolkit.charts.rows import Mark, Rows, draw_rows
from toolkit.language.formatting import line_of, points, signed
from toolkit.language.messages import Messages
from toolkit.model.secrets import is_hidden_move
from toolkit.screens.explorer.tree_pane import TreePane, label_of, targets_of
from toolkit.search.depth_first import Value
from toolkit.trees.traces import Finding, Step, Trace, Visit

_OTHER_WAY = {"at least": "at most", "at most": "at least"}


class TraceChart:
    """It draws what the search has met so far. A click on a node goes to its latest step."""

    def __init__(self, trace: Trace, seat: int, words: Messages) -> None:
        self.trace = trace
        self._seat = seat
        self._words = words
        self._visits = trace.root.walk()
        self._labels = {visit: self._label(visit) for visit in self._visits}
        findings = [finding for visit in self._visits for finding in visit.findings]
        values = [float(finding.values[seat]) for finding in findings if finding.values]
        self._value_range = min(values), max(values)

    def tree(self, at: int, pane: TreePane) -> dict[str, Any]:
        known = [(visit, finding) for visit in self._visits if (finding := visit.finding_at(at))]
        index_of = {visit: index for index, (visit, _) in enumerate(known)}
        parents = [index_of[visit.parent] if visit.parent else None for visit in index_of]
        rows = Rows(parents, [self._labels[visit] for visit in index_of])
        path = [self.trace.steps[at].visit]
        while parent := path[-1].parent:
            path.append(parent)
        focus = index_of[path[0]]
        band = pane.band(rows, focus, (self.trace, at))
        marks, requests = {}, {}
        for index in rows.within(band):
            visit, finding = known[index]
            marks[index] = self._mark(visit, finding, visit in path, index == focus)
            requests[index] = {"action": "step", "to": finding.step}
        figure = draw_rows(rows, band, marks, self._value_range)
        return pane.data(
            rows, band, focus, figure, targets_of(rows, marks, requests), self._value_range
        )

    def narration(self, at: int) -> str:
        step = self.trace.steps[at]
        if self.trace.algorithm == "mcts":
            return self._of_monte_carlo(step)
        sentences = [self._of_minimax(step)]
        if at == len(self.trace.steps) - 1:
            kinds = [visit.findings[-1].kind for visit in self._visits]
            cuts = kinds.count("cut")
            sentences.append(self._words("watch:done", count=len(kinds) - cuts, cuts=cuts))
            if any(each.what == "horizon" for each in self.trace.steps):
                sentences.append(self._words("watch:cut-off"))
            if self.trace.algorithm == "alpha-beta" and not cuts:
                sentences.append(self._words("watch:no-cuts"))
        return " ".join(sentences)

    def _label(self, visit: Visit) -> str:
        node = visit.node
        return (
            label_of((node.move,), node.parent.state.odds().get(node.move)) if node.parent else ""
        )

    def _mark(self, visit: Visit, finding: Finding, is_on_path: bool, is_current: bool) -> Mark:
        state, is_cut = visit.node.state, finding.kind == "cut"
        look = look_of(state.to_move, self._words)
        is_draw = visit.node.parent and visit.node.parent.state.odds()
        value = finding.values[self._seat] if finding.values else None
        figures = {"value": signed(value or 0), "visits": finding.visits}
        note = self._words(f"finding:{self._kind(finding.kind)}", **figures)
        return Mark(
            look._replace(colour=GREY) if is_cut else look,
            label=self._labels[visit],
            note=note if visit.parent else "",
            value=None if value is None else float(value),
            edge="cut" if is_cut else "path" if is_on_path else "draw" if is_draw else "choice",
            halo="selected" * is_current,
            is_secret=is_hidden_move(state) and not is_cut,
            hover=hover_text([self.narration(finding.step)] if is_cut else [look.name, note]),
        )

    def _kind(self, kind: str) -> str:
        """The search keeps its bounds for seat 0."""
        return (_OTHER_WAY.get(kind, kind) if self._seat else kind).replace(" ", "-")

    def _of_minimax(self, step: Step) -> str:
        words, details, seat = self._words, step.details, self._seat
        mover, entry = step.node.state.to_move, details["entry"]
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
                    "watch:window", viewer=seat, low=_bound(low), high=_bound(high)
                )
            return sentence
        value = words(f"bound:{self._kind(entry.kind)}", value=signed(entry.values[seat]))
        figures = {"viewer": seat, "value": value, "moves": details["moves"] or "-"}
        if step.what == "cut" and mover is not None:
            figures |= {"rival": 1 - mover, "bound": signed(high if mover == seat else low)}
        return words(f"watch:{step.what}", seat=mover or 0, **figures)

    def _of_monte_carlo(self, step: Step) -> str:
        details = dict(step.details)
        if choice := details.pop("choice", None):
            details |= {"value": signed(choice.value), "bonus": points(choice.bonus)}
        if margins := details.pop("margins", None):
            details["value"] = signed(margins[self._seat])
        if "moves" in details:
            details |= {"count": len(details["moves"]), "moves": line_of(details["moves"][:12])}
            details["basis"] = "over" if step.node.state.to_move is None else "forecast"
        details |= {"move": step.visit.node.move, "viewer": self._seat, "of": self.trace.size}
        return self._words(f"simulation:{step.what}", **details)


def _bound(value: Value) -> str:
    return signed(value).replace("inf", "∞")
