"""After the reveal: each camel in turn finds its driver, walks, and earns a reward.

Each method does one rule's work and hands over to the next, until somebody has a choice.
"""

from typing import Any

from toolkit.catalog.khiva.components import COLOURS, SALT_PRICE, colour_of, in_order, value_of
from toolkit.catalog.khiva.rules import cards
from toolkit.catalog.khiva.rules.roads import Journey, journey
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import CITY, Facts, spot_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import without

GEMS_ON_SPACE = {1: 1, 3: 2}


def most_boost(settings: Settings, facts: Facts) -> int:
    player = facts.players[facts.driver]
    return player.gems and min(player.gems, settings.box.slots_on(player.playing))


def can_buy_salt(facts: Facts) -> bool:
    return bool(facts.salt_pile) and facts.players[facts.driver].gems >= SALT_PRICE


class Caravan:
    """Carries out the camels' part of one move."""

    __slots__ = ("settings", "tell")

    def __init__(self, settings: Settings, tell: Narrator | None) -> None:
        self.settings = settings
        self.tell = tell

    def start_from(self, facts: Facts, first: int) -> Facts:
        for camel in facts.camels_bid_for:
            if camel >= first:
                return self.find_driver(facts._replace(camel=camel, stage="walk"))
        return cards.end_turn(facts, self.tell)

    def next_camel(self, facts: Facts) -> Facts:
        if self.tell:
            self.show(facts)
        return self.start_from(facts, facts.camel + 1)

    def find_driver(self, facts: Facts) -> Facts:
        driver, *others = facts.bidders
        if self.tell:
            card = facts.players[driver].playing
            self.say(facts, "camel.order", "next", f"camel:{facts.colour}", routine=True)
            sentence = "lowest" if others else "alone"
            self.say(facts, "camel.lowest", sentence, f"played:{driver}", card=card)
            self.show(facts)
        for seat in others:
            facts = facts.with_player(seat, gems=facts.players[seat].gems + 1)
            if self.tell:
                card = facts.players[seat].playing
                self.tell("camel.consolation", "gem", f"gems:{seat}", seat=seat, card=card)
                self.show(facts)
        can_boost = most_boost(self.settings, facts)
        return facts._replace(stage="boost") if can_boost else self.walk(facts, 0)

    def boost(self, facts: Facts, gems: int) -> Facts:
        if self.tell:
            self.say(facts, "camel.boost", "paid", f"gems:{facts.driver}", gems=gems)
        facts = facts._replace(stage="walk")
        return self.walk(self.gain_gems(facts, -gems) if gems else facts, gems)

    def walk(self, facts: Facts, boost: int) -> Facts:
        seat = facts.driver
        steps = value_of(facts.players[seat].playing) + boost
        trip = journey(facts, facts.colour, seat, steps)
        if self.tell:
            self.tell_journey(facts, trip, steps)
        return self.reward(facts.with_camel(spot=trip.stop))

    def tell_journey(self, facts: Facts, trip: Journey, steps: int) -> None:
        assert self.tell
        start = facts.camels[facts.camel].spot
        standing = {camel.spot: COLOURS[index] for index, camel in enumerate(facts.camels)}
        walker = f"camel:{facts.colour}"
        self.say(facts, "camel.steps", "sets-off", walker, steps=steps, **trip.stop._asdict())
        if CITY in trip.spots:
            self.say(facts, "camel.back", "turns", spot_place(start), road=start.road)
        self.show(facts)
        for spot in trip.spots:
            caption, place = None, spot_place(spot)
            if spot == CITY:
                self.say(facts, "camel.back", "city", place)
            elif spot in trip.counted:
                step = trip.counted.index(spot) + 1
                caption = self.tell.aside("camel.steps", "step", place, step=step, steps=steps)
            else:
                self.say(facts, "camel.jump", "jumps", place, other=standing[spot])
            self.tell.scene(facts.with_camel(spot=spot), caption)
        if spare := steps - len(trip.counted):
            self.say(facts, "camel.overshoot", "stops", spot_place(trip.stop), spare=spare)

    # The five spaces

    def reward(self, facts: Facts) -> Facts:
        spot = facts.camels[facts.camel].spot
        if self.tell and spot.road != facts.driver:
            self.say(facts, "space.who", "rivals-road", spot_place(spot), road=spot.road)
        match spot.space:
            case 1 | 3:
                if self.tell:
                    self.say(facts, f"space.{spot.space}", "gems", f"gems:{facts.driver}")
                return self.next_camel(self.gain_gems(facts, GEMS_ON_SPACE[spot.space]))
            case 2:
                if self.tell:
                    self.say(facts, "space.2", "carpet", "pile:carpet")
                return self.start_carpet_draw(facts)
            case 4:
                return self.offer_salt(facts)
            case _:
                return self.deliver(facts)

    def offer_salt(self, facts: Facts) -> Facts:
        if can_buy_salt(facts):
            if self.tell:
                self.say(facts, "space.4", "offered", "pile:salt", value=facts.salt_pile[0])
            return facts._replace(stage="trade")
        if self.tell and facts.salt_pile:
            self.say(facts, "space.4", "too-dear", gems=facts.players[facts.driver].gems)
        elif self.tell:
            self.say(facts, "space.empty", "no-salt", "pile:salt")
        return self.start_carpet_draw(facts)

    def buy_salt(self, facts: Facts) -> Facts:
        seat, top = facts.driver, facts.salt_pile[0]
        if self.tell:
            self.say(facts, "space.4", "salt", "pile:salt", goes_to=f"salt:{seat}", value=top)
        facts = facts.with_player(seat, salt=tuple(sorted((*facts.players[seat].salt, top))))
        facts = facts._replace(salt_pile=facts.salt_pile[1:], stage="walk")
        return self.next_camel(self.gain_gems(facts, -SALT_PRICE))

    def choose_carpet(self, facts: Facts) -> Facts:
        if self.tell:
            self.say(facts, "space.4", "carpet", "pile:carpet")
        return self.start_carpet_draw(facts._replace(stage="walk"))

    def start_carpet_draw(self, facts: Facts) -> Facts:
        if facts.carpet_pile:
            return facts._replace(stage="draw-carpet")
        if self.tell:
            self.say(facts, "space.empty", "no-carpet", "pile:carpet")
        return self.next_camel(facts)

    def draw_carpet(self, facts: Facts, carpet: str) -> Facts:
        seat = facts.driver
        if self.tell:
            rule = f"space.{facts.camels[facts.camel].spot.space}"
            self.say(facts, rule, "drawn", f"unscored:{seat}", carpet=carpet)
        facts = facts.with_player(seat, unscored=in_order([*facts.players[seat].unscored, carpet]))
        pile = without(facts.carpet_pile, carpet)
        return self.next_camel(facts._replace(carpet_pile=pile, stage="walk"))

    def deliver(self, facts: Facts) -> Facts:
        seat, camel = facts.driver, facts.camels[facts.camel]
        player = facts.players[seat]
        assert camel.tea is not None  # only the game's last turn leaves a camel without tea
        banked = [carpet for carpet in player.unscored if colour_of(carpet) == facts.colour]
        if self.tell:
            self.say(facts, "space.5", "tea", f"tea:{seat}", value=camel.tea)
            if banked:
                worth = {"count": len(banked), "value": sum(map(value_of, banked))}
                self.say(facts, "space.5", "carpets", goes_to=f"carpets:{seat}", **worth)
            self.say(facts, "space.5", "returns", "city", routine=True)
        facts = facts.with_camel(spot=CITY, tea=None).with_player(
            seat,
            tea=tuple(sorted((*player.tea, camel.tea))),
            carpets=in_order([*player.carpets, *banked]),
            unscored=tuple(carpet for carpet in player.unscored if carpet not in banked),
        )
        if facts.tea_pile:
            return facts._replace(stage="draw-tea")
        if self.tell:
            self.say(facts, "space.empty", "no-tea", "pile:tea")
        return self.next_camel(facts)

    def draw_tea(self, facts: Facts, value: int) -> Facts:
        if self.tell:
            self.say(facts, "space.5", "drawn", f"camel:{facts.colour}", routine=True, value=value)
        facts = facts._replace(tea_pile=without(facts.tea_pile, value), stage="walk")
        return self.next_camel(facts.with_camel(tea=value))

    # Helpers

    def gain_gems(self, facts: Facts, gems: int) -> Facts:
        seat = facts.driver
        return facts.with_player(seat, gems=facts.players[seat].gems + gems)

    def say(self, facts: Facts, rule: str, sentence: str, *places: str, **values: Any) -> None:
        """Tell of something to do with the camel being dealt with, and its driver."""
        assert self.tell
        self.tell(rule, sentence, *places, seat=facts.driver, colour=facts.colour, **values)

    def show(self, facts: Facts) -> None:
        assert self.tell
        self.tell.scene(facts)
