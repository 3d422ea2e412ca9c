"""The cards: picking two in secret, the reveal, and the deal when hands run low."""

from toolkit.catalog.khiva.components import colour_of, in_order, value_of
from toolkit.catalog.khiva.rules.roads import journey
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts, spot_place
from toolkit.model.events import Narrator


def pick_to_play(facts: Facts, card: str, tell: Narrator | None) -> Facts:
    seat = facts.picker
    if tell:
        stop = journey(facts, colour_of(card), seat, value_of(card)).stop
        about = {"seat": seat, "card": card, **stop._asdict()}
        tell("choose.two", "play", spot_place(stop), audience=(seat,), routine=True, **about)
        tell("choose.two", "laid", routine=True, seat=seat)
    return facts.with_player(seat, playing=card)


def pick_to_pass(facts: Facts, card: str, tell: Narrator | None) -> Facts:
    seat = facts.picker
    if tell:
        left = facts.left_of(seat)
        tell("choose.two", "pass", audience=(seat,), routine=True, seat=seat, card=card, left=left)
        tell("choose.two", "ready", routine=True, seat=seat)
    facts = facts.with_player(seat, passing=card)
    return reveal(facts, tell) if seat == len(facts.players) - 1 else facts


def reveal(facts: Facts, tell: Narrator | None) -> Facts:
    players, played = [], list(facts.played)
    for seat, player in enumerate(facts.players):
        hand = [*player.hand, facts.players[seat - 1].passing]
        hand.remove(player.playing)
        hand.remove(player.passing)
        played.append(player.playing)
        players.append(player._replace(hand=in_order(hand), passed=player.passing, passing=""))
    facts = facts._replace(players=tuple(players), played=in_order(played), stage="walk")
    if tell:
        for seat, player in enumerate(players):
            card = player.playing
            tell("choose.reveal", "shown", f"played:{seat}", reveals=True, seat=seat, card=card)
        for seat in range(len(players)):
            card = players[seat - 1].passed
            tell("choose.reveal", "received", audience=(seat,), routine=True, seat=seat, card=card)
        tell.scene(facts._replace(camel=-1))
    return facts


def end_turn(facts: Facts, tell: Narrator | None) -> Facts:
    players = tuple([player._replace(playing="") for player in facts.players])
    if not (facts.tea_pile and facts.carpet_pile and facts.salt_pile):
        if tell:
            tell("end.pile", "ended", f"pile:{facts.empty_piles[0]}", pile=facts.empty_piles[0])
        return facts._replace(players=players, camel=0, stage="over")
    if len(players[0].hand) > 1:
        return facts._replace(players=players, camel=0, stage="pick")
    if tell:
        tell("round.end", "shuffled", "played")
    return facts._replace(players=players, camel=0, stage="deal", played=())


def next_to_be_dealt(settings: Settings, facts: Facts) -> int | None:
    for seat, player in enumerate(facts.players):
        if len(player.hand) < settings.hand:
            return seat
    return None


def deal(settings: Settings, facts: Facts, card: str, tell: Narrator | None) -> Facts:
    seat = next_to_be_dealt(settings, facts)
    assert seat is not None
    hand = in_order([*facts.players[seat].hand, card])
    if tell:
        tell("round.end", "dealt", audience=(seat,), routine=True, seat=seat, card=card)
        tell("round.end", "holds", routine=True, seat=seat, count=len(hand))
    facts = facts.with_player(seat, hand=hand)
    return facts._replace(stage="pick") if next_to_be_dealt(settings, facts) is None else facts
