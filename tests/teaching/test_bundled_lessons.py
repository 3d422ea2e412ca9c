"""Every game's lesson teaches every rule, and every step of it can be passed."""

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.model.secrets import clickable_picture
from toolkit.teaching.attempts import start_attempt
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import pass_step

PLANS = {name: load_plan(name) for name in games_with("lesson")}
STEPS = [
    pytest.param(step, id=f"{name} {step.id}")
    for name, plan in PLANS.items()
    for step in plan.steps
]


@pytest.mark.parametrize("name", PLANS)
def test_every_rule_is_taught(name):
    assert {rule for step in PLANS[name].steps for rule in step.rules} == set(tk.load(name).rules)


@pytest.mark.parametrize("name", PLANS)
def test_it_begins_with_a_move_ends_with_a_game_and_has_every_kind_of_step(name):
    kinds = [step.kind for step in PLANS[name].steps]
    assert (kinds[0], kinds[-1]) == ("move", "play")
    assert set(kinds) == {"show", "move", "predict", "why", "play"}


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize("step", STEPS)
def test_a_step_can_be_passed_but_is_not_given_away(step):
    assert pass_step(step).verdict == "passed"
    assert start_attempt(step).verdict == ("passed" if step.kind == "show" else "open")


@pytest.mark.parametrize("step", STEPS)
def test_a_step_points_at_places_in_the_picture(step):
    picture = clickable_picture(step.state.view(step.learner), "en", [])
    places = set(step.form.point_at) - {"score"}  # which lies beside it
    assert [place for place in places if f'data-place="{place}"' not in picture] == []


def test_the_ring_lesson_says_that_it_is_not_the_boxed_game():
    assert "not the boxed game" in PLANS["five-tribes-ring"].text("notice", "en")
