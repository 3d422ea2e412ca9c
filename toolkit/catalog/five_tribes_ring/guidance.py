"""What the mover has to do now, and why any other move is refused."""

from toolkit.catalog.five_tribes_ring.components import REGIONS
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts, owner, region_place
from toolkit.model.events import Event, Narrator

# For each stage: the rule that governs it, the verbs that it takes, and where to look.
STAGES = {
    "take": ("move.take", ("take",), "regions"),
    "drop": ("move.drop", ("drop",), "hand"),
    "draw-goods": ("action.white", ("draw",), "decks"),
    "draw-score": ("action.green", ("draw",), "decks"),
    "buy": ("djinn.buy", ("buy", "skip"), "market"),
    "reveal": ("djinn.refill", ("reveal",), "decks"),
    "proviso": ("proviso.again", ("again", "end"), "centre"),
}

# The rule that says when each verb's time comes.
TIMING = {verb: rule for rule, verbs, _ in STAGES.values() for verb in verbs} | {
    "draw": "cards.open"
}


def prompt(settings: Settings, facts: Facts, tell: Narrator) -> Event:
    seat = owner(settings, facts)
    rule, _, place = STAGES[facts.stage]
    if facts.stage == "drop":
        sentence = "prompt-last" if len(facts.hand) == 1 else "prompt"
        return tell(rule, sentence, place, seat=seat, region=REGIONS[facts.next_region])
    if facts.stage == "buy":
        return tell(rule, "prompt", place, seat=seat, price=facts.djinn_price)
    if facts.stage == "take" and facts.extra:
        return tell(rule, "prompt-extra", place, seat=seat)
    return tell(rule, "prompt", place, seat=seat)


def refusal(settings: Settings, facts: Facts, move: str, tell: Narrator) -> Event:
    verb, _, word = move.partition(" ")
    rule, verbs, place = STAGES[facts.stage]
    if verb not in verbs:
        return _out_of_phase(facts, owner(settings, facts), move, tell)
    if verb == "take":
        return tell(rule, "refused", f"region:{word}", region=word)
    if verb == "drop":
        return tell(rule, "refused", place, colour=word)
    if verb == "buy":
        return tell(rule, "refused", place, djinn=word, market=list(dict.fromkeys(facts.market)))
    if verb == "draw" and word.isdigit() != (facts.stage == "draw-score"):
        return tell(rule, "refused", place)
    return tell("pieces.cards", "refused", place, card=word)


def _out_of_phase(facts: Facts, seat: int, move: str, tell: Narrator) -> Event:
    verb, _, word = move.partition(" ")
    rule, _, place = STAGES[facts.stage]
    if facts.stage == "drop" and verb == "take":
        # A click on a region with meeples in hand: most likely an attempt to drop one there.
        target = REGIONS[facts.next_region]
        sentence, see = ("which", "move.order") if word == target else ("sowing", "move.drop")
        places = (place, region_place(facts.next_region))
        return tell("core.phase", sentence, *places, see=(see,), region=target)
    see_also = tuple(dict.fromkeys((TIMING[verb], rule)))
    return tell("core.phase", "early", place, see=see_also, verb=verb, stage=facts.stage, seat=seat)
