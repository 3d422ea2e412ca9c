"""A board's review of its game. What is tried here stays out of the record."""

from typing import Any

from toolkit.charts.review import draw_course
from toolkit.coach.review import Choice, Findings, Luck
from toolkit.coach.verdict_text import gap_phrase
from toolkit.language.formatting import points, signed
from toolkit.language.messages import Messages
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.records.node import Node
from toolkit.screens.board.hint import plan_data
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.screens.position.playback import Playback
from toolkit.screens.screen import Frame
from toolkit.search.ratings import rate_from_view
from toolkit.search.work import Work


class GameReview:
    """`seat` is the one whose margin is charted."""

    def __init__(self, findings: Findings, seat: int) -> None:
        self.findings = findings
        self._seat = seat
        self._points = findings.turning_points(seat)
        self.jump(findings.line[-1].depth)

    def jump(self, number: int) -> None:
        """To a move of the game, or the nearest to it of those that were gone over."""
        line = self.findings.line
        self.node = line[max(0, min(number - line[0].depth, len(line) - 1))]
        self._point: Choice | Luck | None = None
        self._is_trying = self._shows_better = False

    def step(self, moves: int) -> None:
        self.jump(self._at + moves)

    @property
    def _at(self) -> int:
        """The place in the game. A line that is tried does not move it."""
        return self._point.node.depth - 1 if isinstance(self._point, Choice) else self.node.depth

    def visit(self, index: int) -> None:
        """To the moment before a mistake, or after a stroke of luck."""
        point = self._points[index]
        self.jump(point.node.depth - isinstance(point, Choice))
        self._point = point

    def show_better(self) -> None:
        if isinstance(self._point, Choice):
            self._step_aside(self._point)
            self.node = self.node.reach(self.findings.better[self._point.node].moves)
            self._shows_better = True

    def try_again(self) -> None:
        if isinstance(self._point, Choice):
            self._step_aside(self._point)
            self._is_trying = True

    def _step_aside(self, mistake: Choice) -> None:
        """To a copy of the node before a mistake, so that no line is added to the record."""
        before = mistake.node.parent
        assert before is not None
        self.node = Node(before.state, before.parent, before.move)
        self._is_trying = self._shows_better = False

    @property
    def takes_moves(self) -> bool:
        point, state = self._point, self.node.state
        if not (self._is_trying and isinstance(point, Choice)):
            return False
        is_same_turn = self.node.depth < point.node.depth or not state.at_turn_start
        return is_same_turn and state.to_move == point.ratings.seat

    def judge(self, move: str, words: Messages) -> Work[tuple[bool, str]]:
        """Make a move of a second try. Gives whether it is a good one, and that in words."""
        assert isinstance(self._point, Choice)
        ratings, state = self._point.ratings, self.node.state
        move = state.checked(move)
        if self.node.depth >= self._point.node.depth:
            ratings = yield from rate_from_view(state.view(ratings.seat))
        self.node = self.node.reach([move])
        gap = ratings.gap(move)
        sentence = "review:worse" if gap.is_loss else "review:good"
        return not gap.is_loss, words(sentence, move=move, gap=gap_phrase(gap, words))

    def frame(self, playback: Playback, words: Messages) -> Frame:
        point = self._point
        # At a mistake, the board shows just what the player could see.
        seat = point.ratings.seat if isinstance(point, Choice) else ALL_SEEING
        frame = make_frame(self.node, Viewpoint(seat, words.lang), self.takes_moves, playback)
        if not (self.takes_moves or playback.scene):
            frame["status"] = self._status(words)
        return frame | {
            "isDue": False,
            "place": {"at": self._at, "length": self.findings.line[-1].depth},
            "switches": [],
            "review": {
                "title": words("review:chart", seat=self._seat),
                "chart": draw_course(self.findings, self._seat, self._points, self._at, words),
                "accounts": self._accounts(words),
                "points": [self._point_data(each, words) for each in self._points],
            },
        }

    def _status(self, words: Messages) -> str:
        point = self._point
        if not isinstance(point, Choice):
            return words("review:place", number=self.node.depth)
        stage = "better" if self._shows_better else "tried" if self._is_trying else "before"
        return words(f"review:{stage}", seat=point.ratings.seat)

    def _accounts(self, words: Messages) -> list[dict[str, Any]]:
        """What choice and luck each came to, for every seat."""
        findings, game = self.findings, self.node.state.game
        seats = range(game.players)
        figures = {"choices": [-findings.lost_by(seat) for seat in seats]}
        for kind in dict.fromkeys(each.kind for each in findings.luck):
            figures[kind] = [findings.luck_of(seat, kind) for seat in seats]
        return [
            {"label": words(f"review:account-{kind}"), "figures": list(map(signed, each))}
            for kind, each in figures.items()
        ]

    def _point_data(self, point: Choice | Luck, words: Messages) -> dict[str, Any]:
        node, is_open = point.node, point is self._point
        figures = {"number": node.depth, "move": node.move}
        if isinstance(point, Luck):
            size = point.points[self._seat]
            side = "good" if size > 0 else "bad"
            text = words(
                f"review:{point.kind}", seat=self._seat, points=points(size), side=side, **figures
            )
            return {"seat": CHANCE, "text": text, "isOpen": is_open}
        seat, better = point.ratings.seat, self.findings.better[node]
        return {
            "seat": seat,
            "text": words("review:mistake", gap=gap_phrase(point.gap, words), **figures),
            "isOpen": is_open,
            "isMistake": True,
            "better": plan_data(better, words) if is_open and self._shows_better else None,
        }
