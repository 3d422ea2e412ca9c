"""The three kinds of question, each made from one moment of seeded play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from toolkit.language.messages import Messages, messages_for
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game, State
from toolkit.model.seats import CHANCE
from toolkit.model.syllabus import Episode, Goal, Quiz, Syllabus
from toolkit.records.node import Node
from toolkit.search.turns import Edge, edge_of, hands_over, walk_turn
from toolkit.teaching.attempts import Phrase
from toolkit.teaching.practice.options import OPTIONS, answers_to_offer

LEGAL_SHARE = 0.5  # of the moves that are asked about
MOST_TRIED = 60  # moves in one position, to find an illegal one
MOST_STEPS = 400  # of the search for the lines of one turn
MOST_BY_LUCK = 0.5  # the share of those lines that may do what is asked


class Option(NamedTuple):
    text: Phrase
    place: str = ""  # in the picture, where it can be chosen too


class Question(NamedTuple):
    """With no options, it is answered by moving."""

    rule: str
    state: State
    text: Phrase
    options: Sequence[Option] = ()
    answer: int = 0  # the index of the right option
    line: Sequence[str] = ()  # the moves that show the answer
    reasons: Sequence[Event] = ()
    point_at: Sequence[str] = ()
    goal: Goal | None = None  # of the moves
    move: str = ""  # that may or may not be made
    gist: object = None  # of the answer: what a learner could learn to say each time

    def verdict_at(self, node: Node) -> bool | None:
        """On the moves that lead to a node. None while the learner has more to make."""
        assert self.goal
        start, events = self.state, list(node.events_so_far())
        line = Episode(start.game, start.facts, node.move, node.state.facts, events)
        verdict = self.goal(self.rule, line) if node.parent else None
        return (
            False if verdict is None and node.parent and hands_over(start, node.state) else verdict
        )


# How much, or where?


def from_quiz(rule: str, quiz: Quiz, episode: Episode[Any], rng: Random) -> Question | None:
    game = episode.game
    if not (answers := answers_to_offer(quiz, rng)):
        return None

    def text(words: Messages) -> str:
        return words(f"ask:{quiz.question}", rule=game.rules[rule].title(words.lang), **quiz.values)

    def option(answer: int | str) -> Option:
        def its_text(words: Messages) -> str:
            if quiz.option:
                return words(f"answer:{quiz.option}", **quiz.values, answer=answer)
            return words.name(str(answer)).replace("-", "\N{MINUS SIGN}")

        return Option(its_text, quiz.place(answer) if quiz.place else "")

    options = [option(answer) for answer in answers]
    line = [episode.move, *quiz.then] * quiz.plays
    reasons = quiz.reasons or [each for each in episode.events if each.rule == rule and quiz.plays]
    state, right = State(game, episode.before), answers.index(quiz.answer)
    return Question(
        rule, state, text, options, right, line, reasons, quiz.point_at, gist=quiz.answer
    )


# May this move be made?


@lru_cache(maxsize=16)
def _all_moves(game: Game[Any], syllabus: Syllabus) -> dict[str, list[str]]:
    return syllabus.by_kind(game.all_moves())


def refusals_at(state: State, kind: str, syllabus: Syllabus, rng: Random) -> dict[str, Event]:
    """Some illegal moves of one kind, each with the rules' answer to it."""
    game, moves = state.game, _all_moves(state.game, syllabus)[kind]
    tried = rng.sample(moves, min(len(moves), MOST_TRIED))
    illegal = [move for move in tried if move not in state.moves()]
    return {move: game.refusal(state.facts, move, Narrator(game.name)) for move in illegal}


def may_question(rule: str, state: State, syllabus: Syllabus, rng: Random) -> Question | None:
    """A move that a rule forbids or, so that "No" is no safe answer, a legal one of its kind."""
    game, english = state.game, messages_for(state.game.name)
    if state.to_move == CHANCE:
        return None
    kind = rng.choice([kind for kind, rules in syllabus.refusals.items() if rule in rules])
    refused = refusals_at(state, kind, syllabus, rng)
    illegal = [move for move, reason in refused.items() if reason.rule == rule]
    if not (illegal := [move for move in illegal if syllabus.attempt(state, move, english)]):
        return None
    move = rng.choice(illegal)
    reason = refused[move]
    # Only rules that could refuse such a move are offered, or its verb would tell which it is.
    others = [each for each in syllabus.refusals[kind] if each not in (rule, *reason.see)]
    blamed = [rule, *rng.sample(others, min(len(others), OPTIONS - 2))]
    rng.shuffle(blamed)
    legal = syllabus.by_kind(state.moves())[kind]
    legal = [each for each in legal if syllabus.attempt(state, each, english)]
    if is_legal := bool(legal) and rng.random() < LEGAL_SHARE:
        move = rng.choice(legal)

    def text(words: Messages) -> str:
        return words("practice:may", seat=state.to_move, move=syllabus.attempt(state, move, words))

    def no(rule: str) -> Option:
        key = "practice:no-by-rule" if others else "practice:no"
        return Option(lambda words: words(key, rule=game.rules[rule].title(words.lang)))

    options = [Option(lambda words: words("practice:yes")), *map(no, blamed)]
    if is_legal:
        return Question(rule, state, text, options, 0, [move], move=move, gist=True)
    right = 1 + blamed.index(rule)
    return Question(rule, state, text, options, right, [], [reason], move=move, gist=False)


# Find a move that does this.


def find_question(rule: str, state: State, syllabus: Syllabus) -> Question | None:
    def text(words: Messages) -> str:
        return words(f"find:{rule.replace('.', '-')}", seat=state.to_move)

    question = Question(rule, state, text, goal=syllabus.finds[rule])
    if state.to_move == CHANCE or not syllabus.suits_finding(state, rule):
        return None

    def moves_from(node: Node) -> Iterator[Edge[Node]]:
        return (edge_of(m, Node(node.state.play(m), node, m)) for m in node.state.moves())

    def is_end(line: Edge[Node]) -> bool:
        return question.verdict_at(line.end) is not None

    walked = list(islice(walk_turn(Node(state), moves_from, is_end), MOST_STEPS))
    ends = [line.end for line, is_whole in walked if is_whole]
    right = [end for end in ends if question.verdict_at(end)]
    if len(walked) == MOST_STEPS or not 0 < sum(map(_odds_of, right)) <= MOST_BY_LUCK:
        return None
    return question._replace(line=min((end.moves() for end in right), key=len))


def _odds_of(end: Node) -> float:
    """That a learner who moves at random comes to it."""
    return _odds_of(end.parent) / len(end.parent.state.moves()) if end.parent else 1
