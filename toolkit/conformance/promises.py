"""What must hold in every game, at every step of play."""

import json
from copy import deepcopy
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any
from xml.etree import ElementTree

from toolkit.inputs.normalise import plain
from toolkit.language.messages import messages_for
from toolkit.model.abilities import CountsPieces, score_places
from toolkit.model.errors import IllegalMove
from toolkit.model.events import Event
from toolkit.model.game import Game, State, View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import clickable_picture
from toolkit.records.node import Node
from toolkit.records.record import Record

MOST_REFUSALS = 400
MALFORMED: list[Any] = ["", "   ", "fly away", "take", "<b>", None, 7]


def require(holds: object, complaint: str) -> None:
    """Unlike `assert`, it also works under `python -O`."""
    if not holds:
        raise AssertionError(complaint)


def check_rules(game: Game[Any]) -> None:
    words = messages_for(game.name)
    for part in ("title", "about"):
        require(words.has(f"game:{part}"), f"the game has no {part}")
    for rule_id, rule in game.rules.items():
        require(rule.id == rule_id, f"{rule_id} is listed under another id")
        require(rule.basis in ("text", "published", "house"), f"{rule_id} has no known basis")
        require(rule.title() and rule.text(), f"{rule_id} has no words")
        require(words.has(f"section:{rule.section}"), f"the section of {rule_id} has no title")
        if rule.basis == "house" and not rule_id.startswith("core."):
            require(rule.note(), f"{rule_id} is a house ruling, and needs a .note that says why")
    for option in game.offered_options:
        require(option.rule in game.rules, f"the option {option.name} belongs to no rule")


def check_copy(state: State) -> None:
    scores, copy = state.scores(), deepcopy(state)
    require((copy, copy.scores()) == (state, scores), "a copy differs from its state")


def check_pieces(state: State, start: State) -> None:
    require(_pieces(state) == _pieces(start), "pieces appeared or vanished")


def _pieces(state: State) -> object:
    return isinstance(state.game, CountsPieces) and state.game.census(state.facts)


def check_mover(state: State) -> None:
    mover, is_over = state.to_move, state.to_move is None
    require(mover in (*range(state.game.players), CHANCE, None), f"{mover!r} is no seat")
    require(state.moves() or is_over, "the mover has no legal move")
    require(not (state.moves() and is_over), "there are moves, but nobody is to move")
    require(bool(state.winners()) == is_over, "winners and mover disagree")
    require(state.at_turn_start or not is_over, "the game ends in mid-turn")
    _check_event(state.prompt(), state.game)


def check_odds(state: State) -> None:
    odds = state.odds()
    if state.to_move != CHANCE:
        require(odds == {}, "there are odds, but chance is not to move")
        return
    require(list(odds) == state.moves(), "odds and moves disagree")
    are_exact = all(isinstance(share, Fraction) and share > 0 for share in odds.values())
    require(are_exact, "odds are not fractions above 0")
    require(sum(odds.values()) == 1, "odds do not sum to 1")


def check_legal_moves(state: State) -> None:
    moves, before = state.moves(), state.to_position()
    require(len(set(moves)) == len(moves), "a move is listed twice")
    unlisted = set(moves) - set(state.game.all_moves())
    require(not unlisted, f"the notation lacks {sorted(unlisted)}")
    for move in moves:
        is_same = state.play(move) == state.play(f"  {move.upper()} ")
        require(is_same, f"{move} has another result when it is played again, in capitals")
        events = state.explain(move)
        require(events, f"{move} is not explained")
        for event in events:
            _check_event(event, state.game)
    require(state.to_position() == before, "a move changed the state that it was made from")


def check_refusals(state: State, step: int) -> None:
    """A game with a very large notation has a different share of it tried at each step."""
    legal = set(state.moves())
    illegal = [move for move in state.game.all_moves() if move not in legal]
    stride = 1 + len(illegal) // MOST_REFUSALS
    for move in illegal[step % stride :: stride]:
        refusal = refusal_of(state, move)
        _check_event(refusal.reason, state.game)
        is_timely = (refusal.rule == "core.over") == (state.to_move is None)
        require(is_timely, f"{move}: core.over is for every move after the end, and no other")
        require(refusal.rule != "core.notation", f"{move} is well formed")
    for move in _malformed(state.game) if state.at_turn_start else ():
        rule = refusal_of(state, move).rule
        require(rule in ("core.notation", "core.over"), f"{move!r} is taken for a move")


@lru_cache(maxsize=1)
def _malformed(game: Game[Any]) -> list[Any]:
    """In somebody's game, "take" is a move."""
    notation = set(map(plain, game.all_moves()))
    return [move for move in MALFORMED if not (move and move in notation)]


def refusal_of(state: State, move: str) -> IllegalMove:
    try:
        state.play(move)
    except IllegalMove as refusal:
        return refusal
    raise AssertionError(f"{move!r} is not listed as legal, but is not refused")


def _check_event(event: Event, game: Game[Any]) -> None:
    unknown = {event.rule, *event.see} - game.rules.keys()
    require(not unknown, f"unknown rule {sorted(unknown)}")
    key, checked = (event.rule, event.sentence, json.dumps(event.values)), _sentences_checked(game)
    if key not in checked:
        require(event.text().strip(), f"{event.rule} says nothing")
        checked.add(key)


@lru_cache(maxsize=1)
def _sentences_checked(game: Game[Any]) -> set[tuple[str, str, str]]:
    """The sentences that have been put into words, which is slow."""
    return set()


def check_position(state: State) -> None:
    position = state.to_position()
    again = state.game.position(json.loads(json.dumps(position)))
    require(again == state, "the position does not give the state back")
    require(hash(again) == hash(state), "equal states have different hashes")
    require(again.to_position() == position, "the position changes when it is read and written")
    require(again.moves() == state.moves(), "equal states have different moves")


def check_record(node: Node) -> None:
    """The last moves up to this step go through JSON, and at the end the whole game does."""
    path = node.path() if node.state.to_move is None else node.path()[-4:]
    record = Record(path[0].state)
    for step in path[1:]:
        record.play(step.move)
    loaded = Record.from_data(json.loads(json.dumps(record.to_data())))
    is_same = (loaded.state, loaded.moves) == (node.state, record.moves)
    require(is_same, "a saved record does not give the game back")


def check_scores(state: State) -> None:
    scores = state.scores()
    for seat, score in enumerate(scores):
        sheet = state.score_sheet(seat)
        require(sum(sheet.values()) == score, "a score sheet does not sum to the score")
        are_rules = all(rule.startswith("score.") and rule in state.game.rules for rule in sheet)
        require(are_rules, "a line of the score sheet is no scoring rule")
    require(all(scores[seat] == max(scores) for seat in state.winners()), "a winner is not ahead")


def check_views(state: State) -> None:
    """A view must look the same for every state that it could have come from."""
    game = state.game
    for seat in (*range(game.players), None):
        view = state.view(seat)
        own_moves = state.moves() if state.to_move == seat else []
        require(view.moves() == own_moves, "a view has other moves than its seat")
        other = view.sample(Random(1))
        require(_pieces(other) == _pieces(state), "a sample has other pieces")
        require(other.view(seat) == view, "a sample does not fit its view")
        require(hash(other.view(seat)) == hash(view), "equal views have different hashes")
        require(other.view(seat).facts == view.facts, "a view holds a secret")
        if not game.has_secrets:
            require(other == state, "a sample differs from the state, in a game without secrets")
        elif seat is not None and state.to_move not in (seat, None):
            _check_secret_moves(state, seat)


def _check_secret_moves(state: State, seat: int) -> None:
    """A seat's view may differ between others' moves only if it is told of a difference."""
    view_after: dict[str, View] = {}
    for move in state.moves():
        told = repr([event for event in state.explain(move) if event.is_known_to(seat)])
        view = state.play(move).view(seat)
        is_told = view_after.setdefault(told, view) == view
        require(is_told, "a view shows what its seat was not told")


def check_picture(state: State, is_whole: bool = True) -> None:
    """Unless it `is_whole`, it may leave legal moves to the widget's plain buttons."""
    game = state.game
    view = state.view(state.to_move if state.to_move != CHANCE else None)
    markup, legal = clickable_picture(view, "en", view.moves()), set(view.moves())
    picture = ElementTree.fromstring(markup)
    require(markup.count("<!---->") == len(picture) + 1, "a part of the picture is not one element")

    def named(attribute: str) -> set[str]:
        return {name for part in picture.iter() if (name := part.get(attribute)) is not None}

    offered, places = named("data-move"), named("data-place")
    require(offered <= legal, f"the picture offers the illegal {sorted(offered - legal)}")
    require(legal <= offered or not is_whole, f"the picture leaves out {sorted(legal - offered)}")
    require(named("data-rule") <= game.rules.keys(), "the picture opens an unknown rule")
    require(set(view.prompt().places) <= places, "the prompt points at nothing")
    for seat in range(game.players):
        for rule, points in view.score_sheet(seat).items():
            is_shown = not points or set(score_places(game, seat, rule)) <= places
            require(is_shown, f"{rule} points at nothing")
    require(ElementTree.fromstring(state.svg()).tag.endswith("svg"), "the picture is no SVG")
    require(state.prompt().text() in repr(state), "the text lacks the prompt")


STATE_CHECKS = (
    check_mover,
    check_odds,
    check_legal_moves,
    check_position,
    check_scores,
    check_views,
)
