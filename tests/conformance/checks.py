"""What must hold in every game, at every step of play."""

import json
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

import toolkit as tk
from toolkit.core.events import Event
from toolkit.core.options import Choice
from toolkit.core.record_file import history_from_data, history_to_data
from toolkit.core.state import clickable_picture, draw_by_odds

MOVE_LIMIT = 3000
MOST_REFUSALS = 400
MALFORMED = ["", "   ", "fly away", "take", "<b>", None, 7]


def option_sets(game_class):
    """Every combination of named values, and each limit at its least and switched off."""
    choices = [option for option in game_class.offered_options if isinstance(option, Choice)]
    limits = [option for option in game_class.offered_options if option not in choices]
    names = [option.name for option in choices]
    sets = [
        dict(zip(names, values, strict=True)) for values in product(*(c.values for c in choices))
    ]
    players = next(option.values for option in choices if option.name == "players")
    for limit, value, count in product(limits, (1, None), players):
        sets.append({"players": count, limit.name: value})
    return [options for options in sets if _is_allowed(game_class, options)]


def _is_allowed(game_class, options):
    try:
        game_class(options)
    except tk.InvalidInput:
        return False
    return True


def random_game(game, seed):
    rng = Random(seed)
    record = tk.Record(game.new(seed))
    for _ in range(MOVE_LIMIT):
        state = record.state
        if state.to_move is None:
            return record
        record.play(
            draw_by_odds(state, rng) if state.to_move == tk.CHANCE else rng.choice(state.moves())
        )
    raise AssertionError(f"random play did not end in {MOVE_LIMIT} moves")


def check_game(game, seed):
    record = random_game(game, seed)
    assert game.new(seed) == record.start
    pieces = game.census(record.start._facts)
    for node in record._node.path():
        state = node.state
        try:
            assert game.census(state._facts) == pieces, "pieces appeared or vanished"
            for check in STATE_CHECKS:
                check(state)
            check_refusals(state, node.depth)
            check_record(node)
            if node.depth % 7 == 0 or state.to_move is None:
                check_picture(state)
        except (AssertionError, pytest.fail.Exception) as failure:
            failure.add_note(f"{game}, seed {seed}, after {node.moves()}")
            raise


def check_mover(state):
    assert state.to_move in (*range(state.game.players), tk.CHANCE, None)
    assert bool(state.moves()) == (state.to_move is not None), "moves and mover disagree"
    assert bool(state.winners()) == (state.to_move is None)
    assert state.at_turn_start or state.to_move is not None
    check_event(state.prompt(), state.game)


def check_odds(state):
    odds = state.odds()
    if state.to_move != tk.CHANCE:
        assert odds == {}
        return
    assert list(odds) == state.moves()
    assert all(isinstance(share, Fraction) and share > 0 for share in odds.values())
    assert sum(odds.values()) == 1, "odds do not sum to 1"


def check_legal_moves(state):
    moves, before = state.moves(), state.to_position()
    assert len(set(moves)) == len(moves)
    assert set(moves) <= set(state.game.every_move())
    for move in moves:
        assert state.play(move) == state.play(f"  {move.upper()} ")
        events = state.explain(move)
        assert events, f"{move} is not explained"
        for event in events:
            check_event(event, state.game)
    assert state.to_position() == before, "a move changed the state that it was made from"


def check_refusals(state, step):
    """A game with a very large notation has a different share of it tried at each step."""
    legal = set(state.moves())
    illegal = [move for move in state.game.every_move() if move not in legal]
    stride = 1 + len(illegal) // MOST_REFUSALS
    for move in illegal[step % stride :: stride]:
        refusal = refusal_of(state, move)
        check_event(refusal.reason, state.game)
        assert (refusal.rule == "core.over") == (state.to_move is None)
        assert refusal.rule != "core.notation", f"{move} is well formed"
    if state.at_turn_start:
        for move in MALFORMED:
            assert refusal_of(state, move).rule in ("core.notation", "core.over")


def refusal_of(state, move):
    with pytest.raises(tk.IllegalMove) as refused:
        state.play(move)
    return refused.value


def check_event(event, game):
    assert {event.rule, *event.see} <= game.rules.keys(), "unknown rule"
    _check_sentence(event.game, event.rule, event.sentence, json.dumps(event.values))


@cache
def _check_sentence(game, rule, sentence, values):
    assert Event(game, rule, sentence, json.loads(values)).text().strip()


def check_position(state):
    position = state.to_position()
    again = state.game.position(json.loads(json.dumps(position)))
    assert again == state, "the position does not give the state back"
    assert hash(again) == hash(state)
    assert again.to_position() == position
    assert again.moves() == state.moves()


def check_record(node):
    """The last moves up to this step go through JSON, and at the end the whole game does."""
    path = node.path() if node.state.to_move is None else node.path()[-4:]
    record = tk.Record(path[0].state)
    for step in path[1:]:
        record.play(step.move)
    data = json.loads(json.dumps(history_to_data(record._root, record._node)))
    loaded = history_from_data(data)
    assert (loaded.state, loaded.moves()) == (node.state, record.moves)


def check_scores(state):
    scores = state.scores()
    for seat, score in enumerate(scores):
        sheet = state.score_sheet(seat)
        assert sum(sheet.values()) == score
        assert all(rule.startswith("score.") and rule in state.game.rules for rule in sheet), (
            "a line of the score sheet is no scoring rule"
        )
    assert all(scores[seat] == max(scores) for seat in state.winners()), "a winner is not ahead"


def check_views(state):
    """A view must look the same for every state that it could have come from."""
    game = state.game
    for seat in (*range(game.players), None):
        view = state.view(seat)
        assert view.moves() == (state.moves() if state.to_move == seat else [])
        other = view.sample(Random(1))
        assert game.census(other._facts) == game.census(state._facts), "a sample has other pieces"
        assert other.view(seat) == view, "a sample does not fit its view"
        assert hash(other.view(seat)) == hash(view)
        assert other.view(seat)._facts == view._facts, "a view holds a secret"
        if not game.has_secrets:
            assert other == state
        elif seat is not None and state.to_move not in (seat, None):
            _check_secret_moves(state, seat)


def _check_secret_moves(state, seat):
    """A seat's view may differ between others' moves only if it is told of a difference."""
    view_after = {}
    for move in state.moves():
        told = repr([event for event in state.explain(move) if event.is_known_to(seat)])
        view = state.play(move).view(seat)
        assert view_after.setdefault(told, view) == view, "a view shows what its seat was not told"


def check_picture(state):
    view = state.view(state.to_move if state.to_move != tk.CHANCE else None)
    markup = clickable_picture(view, "en", view.moves())
    picture = ElementTree.fromstring(markup)
    assert markup.count("<!---->") == len(picture) + 1, "a part of the picture is not one element"
    assert {part.get("data-move") for part in picture.iter()} - {None} == set(view.moves())
    assert {part.get("data-rule") for part in picture.iter()} - {None} <= state.game.rules.keys()
    places = {part.get("data-place") for part in picture.iter()}
    assert set(view.prompt().places) <= places, "the prompt points at nothing"
    for seat in range(state.game.players):
        for rule, points in view.score_sheet(seat).items():
            assert not points or set(state.game.score_places(seat, rule)) <= places, rule
    assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("svg")
    assert state.prompt().text() in repr(state)


STATE_CHECKS = (
    check_mover,
    check_odds,
    check_legal_moves,
    check_position,
    check_scores,
    check_views,
)
