"""Random games meet each gardener too seldom, so here each gets the conformance checks."""

from random import Random

import pytest

from tests.catalog.karesansui.positions import acting, garden
from toolkit.catalog.karesansui.components import GARDENERS
from toolkit.conformance.promises import STATE_CHECKS, check_picture, check_refusals


@pytest.mark.slow
@pytest.mark.parametrize("gardener", GARDENERS)
def test_every_step_of_a_gardeners_effect_keeps_every_promise(gardener):
    p1 = garden("ssss wsss/mmss mssm", virtue=2, stones={"b1": "flat"}, gardener=gardener)
    start = acting(p1, garden("ssss", held="swss"), discards=["mmmm", "smsw"])
    for seed in range(4):
        rng, state = Random(seed), start.play("gardener")
        while True:
            for check in (*STATE_CHECKS, check_picture):
                check(state)
            check_refusals(state, seed)
            assert state.game.census(state.facts) == state.game.census(start.facts)
            if state.at_turn_start:
                break
            state = state.play(rng.choice(state.moves()))
