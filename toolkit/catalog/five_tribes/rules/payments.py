"""What djinns and their powers cost. A payment is named `elder`, `elders` or `fakir`."""

from typing import NamedTuple

from toolkit.catalog.five_tribes.components import ELDER, FAKIR
from toolkit.catalog.five_tribes.state import Facts


class Payment(NamedTuple):
    elders: int
    fakirs: int


ONE = {"elder": Payment(1, 0), "fakir": Payment(0, 1)}
TWO = {"elders": Payment(2, 0), "fakir": Payment(1, 1)}  # also the price of a djinn

COSTS = {
    **dict.fromkeys(("anun-nak", "bouraq", "enki", "hagis", "iblis", "lamia"), ONE),
    **dict.fromkeys(("echidna", "leta", "sibittis", "utug"), TWO),
    "sloar": {"fakir": Payment(0, 1)},
}


def affordable(facts: Facts, cost: dict[str, Payment], fakirs: int) -> dict[str, Payment]:
    elders = facts.player.elders
    return {
        name: each for name, each in cost.items() if each.elders <= elders and each.fakirs <= fakirs
    }


def payments_to_use(facts: Facts, djinn: str, fakirs: int) -> dict[str, Payment]:
    """Empty unless the player has the djinn, has not yet used it in this turn, and can pay."""
    is_ready = djinn in facts.player.djinns and djinn not in facts.used
    return affordable(facts, COSTS[djinn], fakirs) if is_ready else {}


def pay(facts: Facts, payment: Payment) -> Facts:
    if payment.elders:
        facts = facts.with_player(facts.seat, elders=facts.player.elders - payment.elders)
        facts = facts.into_bag(ELDER * payment.elders)
    return facts.discarding((FAKIR,) * payment.fakirs)
