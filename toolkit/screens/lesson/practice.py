"""Endless questions on a game's rules, and a check of whether one is ready to play."""

import re
from collections.abc import Mapping
from typing import Any

from toolkit.language.messages import Messages
from toolkit.model.events import Event
from toolkit.model.game import Game
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import is_secret_choice
from toolkit.records.node import Node
from toolkit.screens.lesson.learner_screen import LearnerScreen
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.screen import HandOn
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame, Still
from toolkit.screens.task import Task
from toolkit.search.work import finish
from toolkit.teaching.learners import Learners
from toolkit.teaching.practice.drill import Drill, Try
from toolkit.teaching.practice.recall import (
    KNOWN,
    has_finished_a_check,
    pass_mark,
    practice_outline,
)

MOST_SENTENCES = 4


class PracticeScreen(LearnerScreen):
    need_a_learner = ("move", "answer", "next", "check", "show")

    def __init__(
        self,
        game: Game[Any],
        learners: Learners,
        lang: str,
        seed: int | None,
        hand_on: HandOn | None = None,
    ) -> None:
        self._game, self._seed = game, seed
        super().__init__(practice_outline(game), learners, lang, hand_on)

    def take_up_progress(self) -> None:
        self._drill = Drill(self._game, self.panel.progress, self.panel.learner, self._seed)
        finish(self._drill.ask())

    @property
    def drill(self) -> Drill:
        self.panel.follow()
        return self._drill

    @property
    def node(self) -> Node:
        return self.drill.current.node

    def still(self) -> Still:
        return Still(super().still().picture, self.drill.current.question.text(self.words))

    def is_stale(self, request: Mapping[str, Any]) -> bool:
        """While the next question is being made, the last one takes no answer."""
        is_early = self.task is not None and request.get("action") in ("move", "answer")
        return is_early or super().is_stale(request)

    # What the page shows

    def compose_position(self) -> Frame:
        drill, words, is_asking = self.drill, self.words, self.panel.is_open
        current = drill.current
        takes_moves, is_open = current.takes_moves and not is_asking, current.is_right is None
        viewpoint = Viewpoint(
            _viewer(current), self.lang, is_narrow=self.is_narrow, foretells=not is_open
        )
        frame = make_frame(self.node, viewpoint, takes_moves, self.playback)
        if not (takes_moves or self.playback.scene):
            frame["status"] = words("lesson:waiting" if is_open else "practice:answered")
        if is_open:  # these would give the answer away
            frame |= {"previews": {}, "scores": None}
        # Or the page would offer previews, or tell what a pick may bring.
        if takes_moves and not self.playback.scene:
            frame["news"] = words("practice:on-the-board")
        card = _card(current, words)
        card["place"] = self._place(words)
        if is_open:
            card["places"] += _named_by(current.question.move, frame["picture"])
        return frame | {
            "isDue": current.is_showing and not is_asking,
            "title": words("practice:title", game=words("game:title")),
            "tally": self._tally(words),
            "card": card,
            "isOutdated": is_open and self.task is not None,
            "isChecking": drill.progress.form.check is not None,
            "result": None if drill.result is None else self._result(drill.result, words),
        }

    def _place(self, words: Messages) -> str:
        drill = self.drill
        if drill.place_in_check is not None:
            number, count = drill.place_in_check + 1, len(drill.basics)
            return words("practice:check-place", number=number, count=count)
        number = drill.progress.form.answered + (drill.current.is_right is None)
        return words("practice:place", number=number)

    def _tally(self, words: Messages) -> str:
        form, rules = self.drill.progress.form, self.drill.rules
        known = sum(form.recall[rule].level >= KNOWN for rule in rules if rule in form.recall)
        parts = [words("practice:known", known=known, count=len(rules))]
        if has_finished_a_check(form):
            parts.append(words("practice:best", right=form.passed, count=len(form.steps)))
        return " · ".join(parts)

    def _result(self, check: list[bool], words: Messages) -> dict[str, Any]:
        right, count = sum(check), len(check)
        is_ready = right >= pass_mark(count)
        key = "practice:ready" if is_ready else "practice:not-ready"
        basics = zip(self.drill.basics, check, strict=True)
        return {
            "isReady": is_ready,
            "canPlay": is_ready and self.hand_on is not None,
            "text": words(key, right=right, count=count, needed=pass_mark(count)),
            "again": [rule for rule, is_right in basics if not is_right],
        }

    # Requests

    def on_answer(self, choice: int) -> None:
        self.drill.choose(choice)

    def on_move(self, move: str) -> None:
        if self.drill.current.takes_moves and not self.playback.scene:
            self.drill.play(move)

    def advance(self) -> None:
        current = self.drill.current
        if current.is_showing:
            current.advance()
        while current.is_showing and is_secret_choice(current.node.state):
            self.pass_over()  # a pick's own preview leaves the others' cards out
            current.advance()

    def on_show(self) -> None:
        if self.drill.current.is_right is not None:
            self.drill.current.show()

    def on_next(self) -> None:
        if self.drill.current.is_right is not None:
            self.begin(Task(self.drill.ask(), "task:thinking"))

    def on_check(self, is_on: bool = True) -> None:
        self.drill.set_checking(is_on)
        self.begin(Task(self.drill.ask(), "task:thinking"))

    def on_play(self) -> None:
        if self.hand_on:
            self.hand_on("game", self._game.new())

    def on_clicker(self, by: int) -> None:
        if by > 0:
            self.on_next()


def _named_by(move: str, picture: str) -> list[str]:
    """The squares that a move names, such as e3, where the picture has just one of that name."""
    squares = re.findall(r"\b[a-z]\d\b", move)
    found = (set(re.findall(rf'data-place="([^"]*:{each})"', picture)) for each in squares)
    return [places.pop() for places in found if len(places) == 1]


def _viewer(current: Try) -> int | None:
    """Once the turn has passed on, a picture of everything would turn to the next player."""
    asked, node = current.question.state.to_move, current.node
    has_passed_on = node.parent and node.state.at_turn_start and node.state.to_move is not None
    return asked if has_passed_on and asked != CHANCE else ALL_SEEING


def _card(current: Try, words: Messages) -> dict[str, Any]:
    """The rule and the answer stay in the kernel until the learner has answered."""
    question, is_open = current.question, current.is_right is None
    marks = {} if is_open else {current.chosen: "wrong", question.answer: "right"}
    choices = [
        {"id": at, "text": option.text(words), "place": option.place, "mark": marks.get(at)}
        for at, option in enumerate(question.options)
    ]
    places = [*question.point_at, *(option.place for option in question.options if option.place)]
    if not is_open:
        right = question.options and question.options[question.answer].place
        places = [right] if right else [at for each in question.reasons for at in each.places]
    return {
        "task": question.text(words),
        "choices": choices,
        "places": places,
        "verdict": "open" if is_open else "passed" if current.is_right else "failed",
        "explanation": [] if is_open else _explanation(current, words),
        "rule": None if is_open else question.rule,
        "canShow": current.is_right is False and not (question.options or current.is_showing),
    }


def _explanation(current: Try, words: Messages) -> list[str]:
    question, start = current.question, current.question.state
    told, lead = list(question.reasons), []
    if not question.options:
        told = _own_doings(current)
        if not current.is_right and not question.verdict_at(current.node):
            lead = [words("practice:one-way", moves=in_words(start, question.line, words))]
    elif not question.line:  # of the wrong places, only the chosen one needs a word
        given = (question.answer, current.chosen)
        passed_over = {each.place for at, each in enumerate(question.options) if at not in given}
        told = [event for event in told if passed_over.isdisjoint(event.places)]
    if question.options and not (told or current.is_right):
        lead = [words("practice:answer", answer=question.options[question.answer].text(words))]
    return [*(event.text(words.lang) for event in told[:MOST_SENTENCES]), *lead]


def _own_doings(current: Try) -> list[Event]:
    """What came of the learner's moves. Rivals' moves may have come out with them."""
    seat, events = current.question.state.to_move, current.node.events_so_far()
    own = [each for each in events if not each.routine and each.values.get("seat", seat) == seat]
    ends = [at + 1 for at, each in enumerate(own) if each.rule == current.question.rule]
    return own[: max([MOST_SENTENCES, *ends])][-MOST_SENTENCES:]
