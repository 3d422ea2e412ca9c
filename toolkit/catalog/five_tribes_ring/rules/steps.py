"""The steps of a turn, from taking a region to passing the turn on.

Each method does one rule's work and hands over to the next, until somebody has a choice.
"""

from typing import Any

from toolkit.catalog.five_tribes_ring.components import COLOURS, REGIONS, in_order
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts, ending, region_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import replaced, without


class Steps:
    """Carries out one move for the seat whose turn it is."""

    __slots__ = ("seat", "settings", "tell")

    def __init__(self, settings: Settings, seat: int, tell: Narrator | None) -> None:
        self.settings = settings
        self.seat = seat
        self.tell = tell

    # Sowing

    def take(self, facts: Facts, region: int) -> Facts:
        hand = facts.regions[region]
        if self.tell:
            colours = [COLOURS[letter] for letter in hand]
            self.say("move.take", "taken", region, routine=True, count=len(hand), colours=colours)
            if len(hand) >= len(REGIONS):
                self.say("move.wrap", "round", region, routine=True)
            if len(set(hand)) > 1:
                last = (region + len(hand)) % len(REGIONS)
                self.say("move.order", "choice", last, routine=True)
        regions = replaced(facts.regions, region, "")
        return facts._replace(regions=regions, stage="drop", hand=hand, at=region)

    def drop(self, facts: Facts, meeple: str) -> Facts:
        region = facts.next_region
        before = facts.regions[region]
        hand = facts.hand.replace(meeple, "", 1)
        if self.tell:
            colour = COLOURS[meeple]
            self.say("move.drop", "dropped", region, routine=True, colour=colour, left=len(hand))
        regions = replaced(facts.regions, region, "".join(sorted(before + meeple)))
        facts = facts._replace(regions=regions, hand=hand, at=region)
        if hand:
            return facts
        return self.take_control(facts, meeple) if meeple in before else self.loot(facts, meeple)

    def loot(self, facts: Facts, meeple: str) -> Facts:
        count = len(facts.regions[facts.at])
        if self.tell:
            self.say("land.loot", "looted", facts.at, "loot", count=count, colour=COLOURS[meeple])
        facts = self.gain(facts, "loot", count)
        return self.offer_proviso(facts._replace(regions=replaced(facts.regions, facts.at, "")))

    # The five actions

    def take_control(self, facts: Facts, meeple: str) -> Facts:
        if self.tell:
            self.say("land.control", "matched", facts.at, colour=COLOURS[meeple])
        facts = facts._replace(matched=meeple)
        count = facts.regions[facts.at].count(meeple)
        match COLOURS[meeple]:
            case "blue":
                if self.tell:
                    self.say("action.blue", "scored", facts.at, "points", count=count)
                return self.offer_djinn(self.gain(facts, "points", count))
            case "yellow":
                if self.tell:
                    self.say("action.yellow", "paid", facts.at, "coins", count=count)
                return self.offer_djinn(self.gain(facts, "coins", count))
            case "white":
                return self.start_draw(facts._replace(stage="draw-goods"), "action.white")
            case "green":
                return self.start_draw(facts._replace(stage="draw-score"), "action.green")
            case _:
                return self.kill_whites(facts)

    def kill_whites(self, facts: Facts) -> Facts:
        meeples = facts.regions[facts.at]
        count = meeples.count("w")
        if self.tell:
            self.say("action.red", "killed", facts.at, "killed", count=count)
        facts = facts._replace(regions=replaced(facts.regions, facts.at, meeples.replace("w", "")))
        return self.offer_djinn(self.gain(facts, "killed", count))

    def start_draw(self, facts: Facts, action: str) -> Facts:
        if self.tell:
            self.say(action, "draws", facts.at)
        if facts.deck_in_use:
            return facts
        if self.tell:
            self.tell("cards.open", "empty", "decks")
        return self.offer_djinn(facts)

    def draw_goods(self, facts: Facts, good: str) -> Facts:
        if self.tell:
            self.tell("cards.open", "goods", f"cards:{self.seat}", seat=self.seat, good=good)
        goods = in_order((*facts.players[self.seat].goods, good))
        facts = facts.with_player(self.seat, goods=goods)
        return self.offer_djinn(facts._replace(goods_deck=without(facts.goods_deck, good)))

    def draw_score_card(self, facts: Facts, value: int) -> Facts:
        if self.tell:
            self.tell("cards.open", "score", f"cards:{self.seat}", seat=self.seat, value=value)
        cards = tuple(sorted((*facts.players[self.seat].cards, value)))
        facts = facts.with_player(self.seat, cards=cards)
        return self.offer_djinn(facts._replace(score_deck=without(facts.score_deck, value)))

    # Djinns

    def offer_djinn(self, facts: Facts) -> Facts:
        if not facts.market:
            return self.release_region(facts)
        price, coins = facts.djinn_price, facts.players[self.seat].coins
        if self.tell:
            sentence = "offered" if coins >= price else "too-dear"
            figures = {"price": price, "reds": price - 1, "coins": coins}
            self.say("djinn.buy", sentence, facts.at, "", routine=coins >= price, **figures)
        return facts._replace(stage="buy") if coins >= price else self.release_region(facts)

    def buy(self, facts: Facts, djinn: str) -> Facts:
        player, price = facts.players[self.seat], facts.djinn_price
        if self.tell:
            mat = f"cards:{self.seat}"
            self.tell("djinn.buy", "bought", goes_to=mat, seat=self.seat, djinn=djinn, price=price)
        djinns = in_order((*player.djinns, djinn))
        facts = facts.with_player(self.seat, coins=player.coins - price, djinns=djinns)
        facts = facts._replace(market=without(facts.market, djinn))
        if facts.djinn_deck:
            return facts._replace(stage="reveal")
        if self.tell:
            self.tell("djinn.refill", "empty", "decks")
        return self.release_region(facts)

    def skip_purchase(self, facts: Facts) -> Facts:
        if self.tell:
            self.tell("djinn.buy", "skipped", seat=self.seat)
        return self.release_region(facts)

    def refill(self, facts: Facts, djinn: str) -> Facts:
        if self.tell:
            self.tell("djinn.refill", "revealed", f"market:{djinn}", routine=True, djinn=djinn)
        market = in_order((*facts.market, djinn))
        deck = without(facts.djinn_deck, djinn)
        return self.release_region(facts._replace(market=market, djinn_deck=deck))

    # The end of the turn

    def release_region(self, facts: Facts) -> Facts:
        if self.settings.matched == "leave":
            meeples = facts.regions[facts.at]
            count = meeples.count(facts.matched)
            if self.tell:
                self.say("land.stay", "left", facts.at, count=count, colour=COLOURS[facts.matched])
            regions = replaced(facts.regions, facts.at, meeples.replace(facts.matched, ""))
            facts = facts._replace(regions=regions, boxed=facts.boxed + count)
        return self.offer_proviso(facts)

    def offer_proviso(self, facts: Facts) -> Facts:
        if facts.players[self.seat].proviso and any(facts.regions):
            return facts._replace(stage="proviso", at=0, matched="")
        return self.finish(facts)

    def use_proviso(self, facts: Facts) -> Facts:
        if self.tell:
            self.tell("proviso.again", "used", f"mat:{self.seat}", seat=self.seat)
        return facts.with_player(self.seat, proviso=False)._replace(stage="take", extra=True)

    def keep_proviso(self, facts: Facts) -> Facts:
        if self.tell:
            self.tell("proviso.again", "kept", routine=True, seat=self.seat)
        return self.finish(facts)

    def finish(self, facts: Facts) -> Facts:
        facts = facts._replace(turn=facts.turn + 1, extra=False, stage="take", at=0, matched="")
        rule = ending(self.settings, facts)
        if rule is None:
            return facts
        if self.tell:
            self.tell(rule, "ended", rounds=self.settings.rounds or 0)
        return facts._replace(stage="over")

    # Helpers

    def gain(self, facts: Facts, pile: str, count: int) -> Facts:
        before = getattr(facts.players[self.seat], pile)
        return facts.with_player(self.seat, **{pile: before + count})

    def say(self, rule: str, sentence: str, region: int, pile: str = "", **values: Any) -> None:
        """Tell of something that happens in a region, and may add to one of the mover's piles."""
        assert self.tell
        values |= {"seat": self.seat, "region": REGIONS[region]}
        goes_to = f"{pile}:{self.seat}" if pile else None
        self.tell(rule, sentence, region_place(region), goes_to=goes_to, **values)
