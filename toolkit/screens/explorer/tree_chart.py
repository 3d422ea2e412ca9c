"""How an explorer's outline looks: its labels, colours and best line."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from textwrap import shorten

import networkx as nx

from toolkit.charts.looks import GREY, MEETING_COLOUR, Look, hover_text, look_of
from toolkit.charts.rows import Figure, Mark, Rows, draw_rows
from toolkit.language.formatting import line_of
from toolkit.language.messages import Messages
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.screens.explorer.tree_pane import LABEL_WIDTH, label_of
from toolkit.screens.verdict_text import verdict_note, verdict_sentence
from toolkit.search.verdicts import SAME
from toolkit.trees.outline import Outline, Twig

STAR = "★ "


class TreeChart:
    """`is_told` says whether the values of a position and of its ways may be shown."""

    def __init__(
        self,
        outline: Outline,
        twigs: list[Twig],
        selected: Node,
        seat: int,
        is_told: Callable[[int], bool],
        words: Messages,
    ) -> None:
        self._positions = outline.positions
        self._seat = seat
        self._is_told = is_told
        self._words = words
        self.twigs = twigs
        self.focus = next(
            index
            for index, twig in enumerate(twigs)
            if twig.node is selected and twig.kind == "node"
        )
        # Any label may get a star, and columns must not jump when it does.
        self.rows = Rows(
            [twig.parent for twig in twigs], [STAR + self._label(twig) for twig in twigs]
        )

    def marks(self, band: range) -> dict[int, Mark]:
        return {index: self._mark(index) for index in self.rows.within(band)}

    def figure(self, band: range, marks: dict[int, Mark]) -> Figure:
        twins = [
            (index, self.first_of(index)) for index in marks if self.twigs[index].kind == "twin"
        ]
        return draw_rows(self.rows, band, marks, self.value_range or (0, 0), twins)

    def graph(self) -> nx.DiGraph:
        graph = nx.DiGraph(root=0)
        for index, twig in enumerate(self.twigs):
            if twig.kind == "node":
                verdict = self._positions.verdict(twig.way.end)
                graph.add_node(
                    index,
                    state=twig.node.state,
                    values=list(verdict.values),
                    basis=verdict.basis,
                    error=verdict.error,
                )
        for index, twig in enumerate(self.twigs):
            if twig.parent is not None and twig.kind != "fold":
                way = twig.way
                data = {"moves": list(way.moves), "lines": way.lines}
                end = self.first_of(index) if twig.kind == "twin" else index
                graph.add_edge(twig.parent, end, **data, **({"odds": way.odds} if way.odds else {}))
        return graph

    def first_of(self, twin: int) -> int:
        """The node that a twin stands for."""
        return self._drawn_at[self.twigs[twin].way.end]

    def shows_value(self, twig: Twig) -> bool:
        deciding = twig if twig.parent is None else self.twigs[twig.parent]
        return twig.kind != "fold" and self._is_told(deciding.way.end)

    def regret(self, twig: Twig) -> float | None:
        """What the way to a twig gives away, if it holds a choice and that may be told."""
        if twig.parent is None or not self.shows_value(twig):
            return None
        parent = self.twigs[twig.parent]
        if parent.node.state.to_move == CHANCE and len(twig.way.moves) == 1:
            return None
        return self._positions.regret(parent.way.end, twig.way.moves)

    @cached_property
    def value_range(self) -> tuple[float, float] | None:
        values = [self._value(twig) for twig in self.twigs if self.shows_value(twig)]
        return (min(values), max(values)) if values else None

    @cached_property
    def alike(self) -> set[int]:
        """The positions at the selected one's depth that its mover cannot tell from it."""
        chosen = self.twigs[self.focus]
        state = chosen.node.state
        if not state.game.has_secrets or state.to_move in (None, CHANCE):
            return set()
        view, moves = state.view(state.to_move), state.moves()
        others = {
            twig.way.end: twig.node.state
            for twig in self.twigs
            if twig.node.depth == chosen.node.depth and twig.way.end != chosen.way.end
        }
        return {
            position
            for position, other in others.items()
            if other.to_move == state.to_move
            and other.moves() == moves
            and other.view(state.to_move) == view
        }

    @cached_property
    def _drawn_at(self) -> dict[int, int]:
        return {twig.way.end: at for at, twig in enumerate(self.twigs) if twig.kind == "node"}

    @cached_property
    def _best_line(self) -> set[int]:
        """It forks at ties and draws."""
        found = {0}
        for index, twig in enumerate(self.twigs):
            if twig.parent in found and self.shows_value(twig):
                regret = self._positions.regret(self.twigs[twig.parent].way.end, twig.way.moves)
                if regret is not None and regret < SAME:
                    found.add(index)
        return found

    def _value(self, twig: Twig) -> float:
        return float(self._positions.verdict(twig.way.end).values[self._seat])

    def _label(self, twig: Twig) -> str:
        if name := twig.way.name:
            group = self._words(
                "tree:group", name=name.text(self._words.lang), count=twig.way.lines
            )
            return f"{group}\n{shorten(line_of(twig.way.moves), LABEL_WIDTH, placeholder='…')}"
        if twig.kind != "fold":
            return label_of(twig.way.moves, twig.way.odds)
        return self._words("tree:fold", count=twig.folded or 0)

    def _mark(self, index: int) -> Mark:
        twig, words = self.twigs[index], self._words
        if twig.kind == "fold":
            look = Look("", GREY, "triangle-right")
            return Mark(look, self._label(twig), hover=hover_text([words("tree:unfold")]))
        state, verdict = twig.node.state, self._positions.verdict(twig.way.end)
        is_shown, is_best = self.shows_value(twig), self.regret(twig) == 0
        is_twin = twig.kind == "twin"
        look = (
            Look(words("tree:twin"), MEETING_COLOUR, "hourglass")
            if is_twin
            else look_of(state.to_move, words)
        )
        hover = [", ".join(twig.way.moves), look.name]
        if twig.way.lines > 1:
            hover.insert(1, words("chart:lines", count=twig.way.lines))
        if is_shown:
            hover.append(verdict_sentence(verdict, self._seat, words))
        edge = "draw" if twig.way.odds else "choice"
        can_open = state.to_move is not None and not is_twin
        return Mark(
            look,
            label=STAR * is_best + self._label(twig),
            note=""
            if twig.parent is None
            else verdict_note(verdict, self._seat, words)
            if is_shown
            else "?",
            value=self._value(twig) if is_shown else None,
            edge="best" if is_best and index in self._best_line else edge,
            handle=("\N{MINUS SIGN}" if twig.is_open else "+") * can_open,
            halo="selected" if index == self.focus else "alike" * (twig.way.end in self.alike),
            is_secret=is_hidden_move(state) and not is_twin,
            hover=hover_text(hover),
        )

    def sentences(self) -> list[str]:
        """About the selected node."""
        twig, words = self.twigs[self.focus], self._words
        verdict = self._positions.verdict(twig.way.end)
        is_shown = self.shows_value(twig)
        found = [verdict_sentence(verdict, self._seat, words) if is_shown else words("tree:hidden")]
        if self.alike:
            found.append(words("tree:alike", seat=twig.node.state.to_move, count=len(self.alike)))
        return found
