"""What a game tells the searches that they may skip must make no difference."""

import gc
from itertools import product
from random import Random

import pytest

import toolkit as tk
from tests.search.toy_games import Shuttle
from toolkit.catalog.five_tribes.forecast import wide_turns
from toolkit.search import places, verdicts
from toolkit.search.finder import best_turn_by_move, find_turns
from toolkit.search.sources import judged
from toolkit.search.work import finish


def states_of(name, seed, **options):
    state, rng = tk.load(name, **options).new(seed), Random(seed)
    while moves := state.moves():
        yield state
        state = state.play(rng.choice(moves))


@pytest.mark.parametrize("players", [2, 5])
def test_khiva_s_scoreless_moves_leave_the_same_scores_at_the_end_of_the_turn(players):
    def scores_after(state):
        while not state.at_turn_start:
            state = state.play(state.moves()[-1])
        return tuple(state.scores())

    verbs = set()
    for state in states_of("khiva", 1, players=players):
        if state.moves()[0].startswith(state.game.scoreless_moves):
            verbs.add(state.moves()[0].split()[0])
            assert len({scores_after(state.play(move)) for move in state.moves()}) == 1
    assert verbs == set(state.game.scoreless_moves)


@pytest.mark.parametrize("turns", [1, 2])
def test_following_one_of_the_ring_games_late_draws_changes_no_value(monkeypatch, turns):
    lines = (states_of("five-tribes-ring", seed, setup="three") for seed in range(8))
    purchases = [state for line in lines for state in line if state.facts.stage == "buy"]
    states = sorted(purchases, key=lambda state: max(map(len, state.facts.regions)))[:3]

    def values():
        found = finish(verdicts.look_ahead(states, 10**6, most_turns=turns))
        return [found[state].values[0] for state in states]

    quick = values()
    for state in states:
        monkeypatch.setattr(state.game, "late_draws", ())
    assert len(quick) == 3 and quick == pytest.approx(values())


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", ["karesansui", "five-tribes", "five-tribes-ring"])
def test_one_outlook_has_one_score_and_one_set_of_signs(name, players):
    seen, met_again = {}, 0
    for state in states_of(name, 2, players=players):
        game = state.game
        ends = [state.play(move) for move in state.moves()]
        if name == "five-tribes" and state.facts.stage == "drop":
            ends = [turn.end for turn in finish(find_turns(state))]
        for facts, seat in product([end.facts for end in ends], range(players)):
            if game.outlook(facts, seat) is not None:
                found = game.signs(facts, seat), game.score_sheet(facts, seat)
                met_again += game.outlook(facts, seat) in seen
                assert seen.setdefault(game.outlook(facts, seat), found) == found
    assert met_again > len(seen) / 2


def test_a_rival_s_coins_change_the_outlook_of_whoever_has_the_crown():
    game = tk.load("five-tribes-ring")
    richest = game.new(1).facts.with_player(0, djinns=("crown",), coins=2)
    level = richest.with_player(1, coins=2)
    assert game.score_sheet(richest, 0) != game.score_sheet(level, 0)
    assert game.outlook(richest, 0) != game.outlook(level, 0)


def test_the_best_turns_in_five_tribes_are_those_that_trying_every_line_finds(monkeypatch):
    starts = [each for each in states_of("five-tribes", 3) if each.facts.stage == "take"][:24:4]
    found = [tk.best_turns(state, None) for state in starts]
    monkeypatch.setattr(wide_turns, "_may_use_the_board", lambda *_: True)
    assert found == [tk.best_turns(state, None) for state in starts]


def test_each_moves_best_turn_is_worth_what_trying_every_line_finds(monkeypatch):
    starts = [each for each in states_of("five-tribes", 3) if each.facts.stage in ("take", "drop")]

    def values():
        found = [finish(best_turn_by_move(state, judged)) for state in starts[:70:7]]
        return [judged(turn.end)[0] for turns in found for turn in turns.values()]

    quick = values()
    monkeypatch.setattr(wide_turns, "_may_use_the_board", lambda *_: True)
    assert quick == pytest.approx(values())


def with_djinns(seed, own, on_offer):
    """A few heaps, some camels and palms, and a mover who can pay for any power."""
    rng, game = Random(seed), tk.load("five-tribes")
    facts = next(
        each for each in states_of("five-tribes", seed) if each.facts.stage == "take"
    ).facts
    heaps = ["".join(sorted(rng.choices("bgrrwy", k=rng.choice([0, 1, 2, 2])))) for _ in range(12)]
    owners = rng.choices([-1, -1, 0, 1], k=12) + rng.choices([0, 1], k=18)
    facts = facts._replace(
        meeples=(*heaps, *[""] * 18), owners=tuple(owners), row=facts.row[:2], djinn_row=on_offer
    )
    return type(game.new())(game, facts.with_player(facts.seat, djinns=own, elders=2))


@pytest.mark.parametrize(
    ("own", "on_offer"),
    [
        (("enki", "lamia"), ()),
        (("bouraq", "hagis"), ()),
        (("utug",), ("leta",)),
        (("kandicha",), ()),
        (("marid",), ()),
        (("sibittis",), ("sibittis",)),
    ],
)
def test_the_finder_s_shortcuts_with_djinns_lose_nothing(monkeypatch, own, on_offer):
    def values():
        starts = [with_djinns(seed, own, on_offer) for seed in range(4)]
        found = [(each.to_move, finish(best_turn_by_move(each, judged))) for each in starts]
        return [judged(turn.end)[seat] for seat, turns in found for turn in turns.values()]

    quick = values()
    monkeypatch.setattr(wide_turns, "_may_use_the_board", lambda *_: True)
    for shortcut in ("_telling_sites", "_telling_kills"):
        monkeypatch.setattr(wide_turns, shortcut, lambda _, legal: legal)
    assert quick and quick == pytest.approx(values())


def test_work_leaves_the_garbage_collector_as_it_found_it():
    def work():
        yield None
        assert gc.get_threshold() > usual
        raise KeyError

    usual = gc.get_threshold()
    with pytest.raises(KeyError):
        finish(work())
    assert gc.get_threshold() == usual


@pytest.mark.parametrize("turns", [1, 2])
def test_states_that_are_searched_together_get_the_verdicts_that_each_gets_alone(turns):
    bases = set()
    for state in list(states_of("five-tribes-ring", 5, setup="three", rounds=1))[-12:]:
        after = [state, *map(state.play, state.moves())]  # so that their lines meet
        together = finish(verdicts.look_ahead(after, 10**6, turns))
        for each in after:
            alone = finish(verdicts.look_ahead([each], 10**6, turns))[each]
            assert together[each].values == pytest.approx(alone.values)
            assert together[each].basis == alone.basis
            bases.add(alone.basis)
    assert bases == {"proved", "cut-off"}


def test_a_cycle_below_one_state_casts_no_doubt_on_the_next():
    game = Shuttle({})
    game.at_turn_start = lambda step: game.to_move(step) is None  # so that one turn can circle
    circling, over = game.new().play("pass"), game.new().play("stop")
    found = finish(verdicts.look_ahead([circling, over], 100, most_turns=1))
    assert (found[circling].basis, found[over].basis) == ("cut-off", "proved")


def test_a_turn_far_too_wide_for_a_search_is_not_begun(monkeypatch):
    state = tk.load("five-tribes").new(seed=7)
    for bid in ("bid 1", "bid 0", "bid 0", "bid 0"):
        state = state.play(bid)
    after = [state.play(move) for move in state.moves()]
    with monkeypatch.context() as patch:
        patch.setattr(verdicts, "_search_turns", None)
        assert finish(verdicts.look_ahead(after, 500)) is None
    monkeypatch.setattr(state.game, "search_turns", None)  # so it is tried, and indeed fails
    assert finish(verdicts.look_ahead(after, 500)) is None


def test_a_search_that_forgets_its_places_finds_the_same(monkeypatch):
    view = tk.load("five-tribes-ring").new(seed=7).view(0)

    def values():
        return {m: each.values for m, each in finish(verdicts.estimate(view, 200)).items()}

    remembering = values()
    monkeypatch.setattr(places, "PLACES_KEPT", 1)
    assert values() == remembering
