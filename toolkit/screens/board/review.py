"""A board's review of its game. What is tried here stays out of the record."""

from random import Random
from typing import Any

from toolkit.charts.review import draw_course
from toolkit.coach.judging import Choice, choice_in
from toolkit.coach.review import Findings, Luck
from toolkit.coach.verdict_text import gap_phrase
from toolkit.coach.why import Why
from toolkit.coach.why_text import quoted
from toolkit.language.formatting import points, signed
from toolkit.language.messages import Messages
from toolkit.model.game import draw_by_odds
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.records.node import Node
from toolkit.screens.position.explanations import Explanations
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.playback import Playback
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame
from toolkit.search.ratings import rate_from_view
from toolkit.search.verdicts import is_deal
from toolkit.search.work import Work


class GameReview:
    """`seat` is the one whose margin is charted."""

    def __init__(self, findings: Findings, seat: int) -> None:
        self.findings = findings
        self._seat = seat
        self.jump(findings.line[-1].depth)
        self._has_moved = False
        self.catch_up()

    def catch_up(self) -> None:
        """Take in new findings. The last open the worst mistake, unless the user has moved."""
        findings, point = self.findings, self._point
        self._points = findings.turning_points(self._seat)
        self._lead = next(iter(findings.worst(self._seat)), None)
        if point and not any(each is point for each in self._points):
            self._points.append(point)  # worse ones have been found, but this one is being read
        if findings.is_complete and self._lead and not self._has_moved:
            self.visit(0)

    def jump(self, number: int) -> None:
        """To a move of the game, or the nearest to it of those that were gone over."""
        line = self.findings.line
        self.node = line[max(0, min(number - line[0].depth, len(line) - 1))]
        self._has_moved = True
        self._point: Choice | Luck | None = None
        self._try: list[Choice] | None = None  # the choices of a second try, while there is one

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

    def try_again(self) -> None:
        """From a copy of the node before a mistake, so that no line is added to the record."""
        if isinstance(self._point, Choice) and (before := self._point.node.parent):
            self.node, self._try = Node(before.state, before.parent, before.move), []

    @property
    def is_trying(self) -> bool:
        return self._try is not None

    @property
    def takes_moves(self) -> bool:
        point = self._point
        is_own = isinstance(point, Choice) and self.node.state.to_move == point.ratings.seat
        return is_own and self._is_in_tried_turn

    @property
    def _is_draw_due(self) -> bool:
        state = self.node.state
        return state.to_move == CHANCE and not is_deal(state) and self._is_in_tried_turn

    @property
    def _is_in_tried_turn(self) -> bool:
        return self._try is not None and not (self._try and self.node.state.at_turn_start)

    @property
    def _goes_on(self) -> bool:
        return self.takes_moves or self._is_draw_due

    def advance(self) -> None:
        """Make a draw that is due in a try. It is the same in every try, to compare them fairly."""
        if self._is_draw_due:
            self.node = self.node.reach([draw_by_odds(self.node.state, Random(0))])

    def judge(self, move: str, words: Messages) -> Work[tuple[bool, str]]:
        """Make a move of a second try. Gives whether the try is good so far, and that in words."""
        assert isinstance(self._point, Choice) and self._try is not None
        ratings, state = self._point.ratings, self.node.state
        move = state.checked(move)
        if self._try or move not in ratings.verdicts:
            ratings = yield from rate_from_view(state.view(ratings.seat))
        self.node = self.node.reach([move])
        self._try.append(choice_in(ratings, self.node))
        return not self._losses(), self._verdict(words)

    def _verdict(self, words: Messages) -> str:
        assert self._try
        if not (losses := self._losses()):
            key = "review:good" if self._goes_on else "review:good-try"
            return words(key, move=_name_of(self._try[-1].node, words))
        total = losses[0].gap._replace(points=sum(each.gap.points for each in losses))
        names = [_name_of(each.node, words) for each in losses]
        moves = quoted(names, words)
        key = "review:worse-so-far" if self._goes_on else "review:worse"
        return words(key, moves=moves, gap=gap_phrase(total, words))

    def _losses(self) -> list[Choice]:
        """In the try, the worst first."""
        losses = [each for each in self._try or () if each.gap.is_loss]
        return sorted(losses, key=lambda each: -each.gap.points)

    def _why(self) -> Why | None:
        """It would give the answer away during a try."""
        if self._try is not None:
            return losses[0].why() if not self._goes_on and (losses := self._losses()) else None
        return self._point.why() if isinstance(self._point, Choice) else None

    def frame(
        self,
        playback: Playback,
        explanations: Explanations,
        words: Messages,
        is_narrow: bool,
        is_working: bool,
    ) -> Frame:
        point, is_stopped = self._point, not (self.findings.is_complete or is_working)
        # At a mistake, the board shows just what the player could see.
        seat = point.ratings.seat if isinstance(point, Choice) else ALL_SEEING
        viewpoint = Viewpoint(seat, words.lang, is_narrow=is_narrow)
        frame = make_frame(self.node, viewpoint, self.takes_moves, playback)
        if not (self._goes_on or playback.scene):
            frame["status"] = self._status(words)
        return frame | {
            "isDue": self._is_draw_due,
            "place": {"at": self._at, "length": self.findings.line[-1].depth},
            "switches": [],
            "review": {
                "title": words("review:chart", seat=self._seat),
                "chart": draw_course(self.findings, self._seat, self._points, self._at, words),
                "seat": self._seat,
                "accounts": self._accounts(words),
                "lead": self._summary(words, is_stopped),
                "isComplete": self.findings.is_complete,
                "isStopped": is_stopped,
                "points": [self._point_data(each, words) for each in self._points],
                "why": explanations.offer("review", self._why()),
            },
        }

    def _summary(self, words: Messages, is_stopped: bool) -> str | None:
        findings = self.findings
        if not findings.is_complete:
            done, moves = findings.line[findings.done - 1].depth, findings.line[-1].depth
            so_far = words("review:so-far", done=done, moves=moves)
            return f"{so_far} {words('review:stopped')}" if is_stopped else so_far
        return None if self._lead else words("review:no-mistake", seat=self._seat)

    def _status(self, words: Messages) -> str:
        point = self._point
        if not isinstance(point, Choice):
            return words("review:place", number=self.node.depth)
        stage = "before" if self._try is None else "tried"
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
        figures = {"number": node.depth, "move": _name_of(node, words)}
        if isinstance(point, Luck):
            size = point.points[self._seat]
            side = "good" if size > 0 else "bad"
            text = words(
                f"review:{point.kind}", seat=self._seat, points=points(size), side=side, **figures
            )
            return {"seat": CHANCE, "text": text, "isOpen": is_open}
        seat, gap = point.ratings.seat, gap_phrase(point.gap, words)
        text = words("review:mistake", gap=gap, **figures)
        if is_open and self._try is None and node.parent:
            better = in_words(node.parent.state, point.ratings.ranked[:1], words)
            text += " " + words("review:better", move=better)
        title = words("review:worst", seat=seat) if point is self._lead else None
        # A notice alone would not outlast the scenes of a long move.
        verdict = self._verdict(words) if is_open and self._try else None
        shown = {"title": title, "text": text, "verdict": verdict}
        return shown | {"seat": seat, "isOpen": is_open, "isMistake": True}


def _name_of(node: Node, words: Messages) -> str:
    assert node.parent is not None
    return in_words(node.parent.state, [node.move], words)
