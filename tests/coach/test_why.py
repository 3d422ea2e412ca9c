"""An explanation must account for the very difference that is shown."""

from functools import reduce
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import ring
from tests.search.toy_games import Nested
from tests.teaching.lessons import TWO_TURNS
from toolkit.catalog.features import games_with
from toolkit.coach.accounts import LEADER, REST, Part, chance_of_winning
from toolkit.coach.why import why_of
from toolkit.coach.why_text import rounded_parts, why_sentences
from toolkit.language.messages import messages_for
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.screens.position.explanations import both_lines
from toolkit.search.ratings import rate_from_view
from toolkit.search.work import finish


def ratings_at(state, effort=1):
    return finish(rate_from_view(state.view(state.to_move), effort))


def told(state, best, other, lang="en"):
    return why_sentences(
        why_of(ratings_at(state), best, other), messages_for(state.game.name, lang)
    )


def choices_in(game, seed, count):
    """Some positions of a random game at which a player has a choice, and its last such."""
    rng, state, found = Random(seed), game.new(seed=seed), []
    while state.to_move is not None:
        if state.to_move != CHANCE and len(state.moves()) > 1:
            found.append(state)
        state = state.play(rng.choice(state.moves()))
    return rng.sample(found, min(count, len(found))) + found[-1:]


def mean_points(values, part):
    sheets = ((share, end.state.score_sheet(part.whose)) for share, end in values.ends)
    return sum(share * sheet.get(part.name, 0) for share, sheet in sheets)


def figure_in(text):
    return float(text.replace("\N{MINUS SIGN}", "-"))


def test_it_says_what_each_does_the_reply_and_where_the_difference_comes_from():
    # The values are worked out beside TWO_TURNS.
    assert told(TWO_TURNS, "take A", "take D") == [
        "This turn, “take A, match 2 blue on B” earns P1 2 points (Blue points), "
        "while “take D, loot 1 on E with red” scores nothing.",
        "P2 answers the second of these with “take A, match 2 blue on B”, "
        "which earns P2 2 points (Blue points).",
        "All in all, the first is better by 4: "
        "P1 gets 2 more from Blue points and P2 gets 2 less from Blue points.",
    ]


def test_a_penalty_is_lost_and_not_got():
    last_turn = ring("by,,bb,,g", p2={"proviso": False}, market=[], turn=39)
    assert told(last_turn, "take A", "take E")[-1].endswith(
        "P2 gets 3 more from Blue points and P2 loses 1 less to Loot."
    )


def test_moves_that_are_worth_the_same_are_not_given_a_reason():
    last_turn = ring("b,b,b,r,", p2={"proviso": False}, market=[], turn=3, rounds=1)
    assert told(last_turn, "take A", "take B")[-1] == "All in all, they are worth the same."


def test_a_draw_is_averaged_in_the_parts_and_in_the_chance_of_winning():
    ratings = ratings_at(Nested([3, (10, -2)]).new())
    assert list(why_of(ratings, "pick 1", "pick 0").parts.values()) == [1]
    assert [chance_of_winning(ratings.values(f"pick {n}"), 0) for n in (0, 1)] == [1, 0.5]


@pytest.mark.slow(unless="tic-tac-toe")
@pytest.mark.parametrize(
    ("name", "players"),
    [(name, players) for players in (2, 3) for name in games_with(players=players)],
)
def test_the_parts_add_up_to_the_difference(name, players):
    game, differences = tk.load(name, players=players) if players > 2 else tk.load(name), 0
    for state in (each for seed in (1, 2) for each in choices_in(game, seed, 2)):
        ratings = ratings_at(state, effort=0.1)
        best, worst = ratings.ranked[0], ratings.ranked[-1]
        why, gap = why_of(ratings, best, worst), ratings.gap(worst).points
        assert REST not in why.parts
        assert sum(why.parts.values()) == pytest.approx(gap, abs=1e-6)
        differences += gap > 0
        for part, size in why.parts.items():
            if part.kind in ("rule", "penalty"):
                ours, theirs = (mean_points(each.values, part) for each in (why.best, why.other))
                assert size == pytest.approx(
                    (ours - theirs) * (1 if part.whose == why.seat else -1)
                )
        for lang in ("en", "ja", "fa"):
            shown = both_lines(why, messages_for(name, lang))
            assert 2 <= len(shown["sentences"]) <= 3
        total, rows = shown["parts"]["total"], shown["parts"]["rows"]
        assert sum(figure_in(row["points"]) for row in rows) == pytest.approx(figure_in(total))
        assert figure_in(total) == pytest.approx(gap, abs=0.0501)
        for line, move in zip(why.lines, (best, worst), strict=True):
            start = line.steps[0].before
            assert (start.view(why.seat), line.moves[0]) == (state.view(why.seat), move)
            assert reduce(State.play, line.moves, start) == line.steps[-1].after
    assert differences


def test_one_rivals_points_are_not_set_against_anothers():
    ratings = ratings_at(tk.load("khiva", players=3).new(seed=7), effort=0.2)
    why = why_of(ratings, ratings.ranked[0], ratings.ranked[-1])
    assert {part.whose for part in why.parts} == {0, None}
    assert LEADER in why.parts
    assert "the best rival ends with" in str(both_lines(why, messages_for("khiva"))["parts"])


def test_a_hints_lines_pass_the_card_that_it_advises():
    advice = tk.hint(tk.load("khiva").new(seed=7).view(0))
    assert len(advice.moves) == 2
    for line in advice.why.lines:
        assert line.moves[1] == advice.moves[1]
        assert reduce(State.play, line.moves, line.steps[0].before) == line.steps[-1].after


def test_the_main_reason_is_told_though_greater_parts_count_against_it():
    sizes = {"a": -3, "b": -2.5, "c": 2, "d": 1.9, "e": 1.8}
    total, rows = rounded_parts({Part(0, "rule", name): n for name, n in sizes.items()}, 2)
    assert (total, {part.name: size for part, size in rows.items()}) == (
        0.2,
        {"a": -3, "c": 2, "": 1.2},
    )


def test_both_lines_meet_the_same_secret_choice():
    why = why_of(ratings_at(tk.load("khiva").new(seed=7)), "play pink 5", "play pink 2")
    first, second = (line.moves[2] for line in why.lines)  # after P1's two cards
    assert first == second and first.startswith("play")


def test_with_three_players_both_lines_are_in_one_deal():
    ratings = ratings_at(tk.load("khiva", players=3).new(seed=7))
    for other in ratings.ranked[1:]:
        first, second = why_of(ratings, ratings.ranked[0], other).lines
        assert first.steps[0].before == second.steps[0].before
        assert first.moves[2:6] == second.moves[2:6]  # the rivals' cards


def test_among_secrets_it_is_the_same_whatever_the_rival_holds():
    view = tk.load("khiva").new(seed=7).view(0)
    one, other = (view.sample(Random(seed)) for seed in (1, 2))
    assert one != other
    whys = [why_of(ratings_at(each, 0.1), "play pink 5", "play pink 2") for each in (one, other)]
    first, second = (both_lines(why, messages_for("khiva")) for why in whys)
    assert first == second


def whys_of_picks(seat):
    """Between the best card to play and the worst, along a game."""
    for state in choices_in(tk.load("khiva"), 1, 40):
        if state.to_move == seat and state.moves()[0].startswith("play"):
            best, *_, worst = (ratings := ratings_at(state, 0.4)).ranked
            yield why_of(ratings, best, worst)


def test_only_a_secret_pick_is_named_as_one_that_cannot_be_ruled_out():
    replies = [why.reply for seat in range(2) for why in whys_of_picks(seat)]
    named = [each.moves[0] for each in replies if each and each.kind == "blind-reply"]
    assert named and all(move.startswith("play") for move in named)


def test_a_rivals_pick_is_named_only_if_it_widens_the_gap():
    def mean(option, card):
        met = [line for line in option.turns if card in line.moves[2:]]
        return sum(line.share * line.values[0] for line in met) / sum(line.share for line in met)

    whys = list(whys_of_picks(0))
    assert any(why.reply for why in whys) and not all(why.reply for why in whys)
    for why in filter(lambda each: each.reply, whys):
        [card] = why.reply.moves
        assert mean(why.best, card) - mean(why.other, card) > why.points
        assert not why.reply.gains


def test_a_move_that_scores_only_for_rivals_says_so():
    why = why_of(ratings_at(tk.load("khiva").new(seed=7)), "play pink 5", "play pink 4")
    said = both_lines(why, messages_for("khiva"))["sentences"][0]
    assert "“play pink 4” on average earns P1 nothing and earns P2" in said


@pytest.mark.parametrize("seat", range(2))
def test_both_lines_of_a_secret_pick_meet_the_same_card(seat):
    def rivals_card(line):
        cards = (step.after.facts.players[1 - seat].playing for step in line.steps)
        return next(filter(None, cards))

    pairs = [tuple(map(rivals_card, why.lines)) for why in whys_of_picks(seat)]
    assert len(pairs) > 2 and all(first == second for first, second in pairs)
