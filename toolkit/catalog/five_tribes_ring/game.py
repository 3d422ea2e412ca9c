"""The ring game's set-up, who is to move and who wins. It joins up the other files."""

from collections import Counter
from collections.abc import Hashable
from random import Random

from toolkit.catalog.five_tribes_ring import forecast, guidance, phrases, position, scoring
from toolkit.catalog.five_tribes_ring.components import COLOURS, MARKET_SIZE, REGIONS, in_order
from toolkit.catalog.five_tribes_ring.editor import RingEditor
from toolkit.catalog.five_tribes_ring.picture import art, key, mats, plain_text, table
from toolkit.catalog.five_tribes_ring.practice import RingSyllabus
from toolkit.catalog.five_tribes_ring.rules import turn
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import PROVISO_SEAT, Facts, Player, owner
from toolkit.catalog.skeleton import LargeGame, with_settings
from toolkit.drawing.svg import Canvas
from toolkit.model.abilities import CountsPieces, DrawsIcons, HasForecast, HasPhrases, ShowsScore
from toolkit.model.editor import HasEditor
from toolkit.model.seats import CHANCE
from toolkit.model.syllabus import HasPractice


class Ring(
    HasForecast[Facts],
    HasPhrases[Facts],
    CountsPieces[Facts],
    DrawsIcons,
    ShowsScore,
    HasEditor,
    HasPractice,
    LargeGame[Facts, Settings],
):
    name = "five-tribes-ring"
    settings_class = Settings
    one_off_moves = ("again",)
    late_draws = ("reveal",)
    topics = forecast.TOPICS
    syllabus = RingSyllabus()

    all_moves = with_settings(turn.all_moves)
    moves = staticmethod(turn.moves)
    odds = staticmethod(turn.odds)
    play = with_settings(turn.play)
    refusal = with_settings(guidance.refusal)
    prompt = with_settings(guidance.prompt)
    score_sheet = with_settings(scoring.score_sheet)
    score_places = staticmethod(mats.score_places)
    signs = with_settings(forecast.signs)
    outlook = with_settings(forecast.outlook)
    share_left = with_settings(forecast.share_left)
    phrase = staticmethod(phrases.phrase)
    from_position = with_settings(position.from_position)
    to_position = staticmethod(position.to_position)
    text = with_settings(plain_text.text)
    draw = with_settings(table.draw)

    def start(self, rng: Random) -> Facts:
        box, one_of_each = self.settings.box, "".join(COLOURS)
        match self.settings.setup:
            case "three":
                meeples = rng.sample(one_of_each * box.meeples_per_colour, 15)
            case "five-random":
                meeples = rng.sample(one_of_each * 5, 25)
            case _:
                meeples = list(one_of_each * 5)
        size = len(meeples) // len(REGIONS)
        heaps = [meeples[start : start + size] for start in range(0, len(meeples), size)]
        djinns = box.djinn_deck()
        market = rng.sample(djinns, min(MARKET_SIZE, len(djinns)))
        facts = Facts(
            regions=tuple("".join(sorted(heap)) for heap in heaps),
            players=tuple(Player(proviso=seat == PROVISO_SEAT) for seat in range(self.players)),
            market=in_order(market),
            boxed=box.meeples_per_colour * len(COLOURS) - len(meeples),
        )
        return position.with_piles(self.settings, facts)

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        if facts.stage in ("draw-goods", "draw-score", "reveal"):
            return CHANCE
        return owner(self.settings, facts)

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.stage in ("take", "over")

    def identity(self, facts: Facts) -> Hashable:
        # With no limit on rounds, the turn's number matters only for whose turn it is.
        if self.settings.rounds:
            return facts
        return facts._replace(turn=facts.turn % len(self.settings.turn_order))

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        return (*super().rank(facts, seat), facts.players[seat].coins)

    def symbols(self, canvas: Canvas) -> dict[str, str]:
        return key.symbols(canvas)

    def draw_icon(self, what: str, canvas: Canvas) -> None:
        match what.split():
            case ["colour" | "colours", colour]:
                canvas.icon(art.meeple(colour[0]), 44, 44)
            case ["good", good]:
                canvas.icon(art.GOODS[good], 30, 30)

    def editor(self) -> RingEditor:
        return RingEditor(self)

    def census(self, facts: Facts) -> Counter[str]:
        pieces = Counter([*facts.goods_deck, *facts.market, *facts.djinn_deck])
        pieces.update(f"score card {value}" for value in facts.score_deck)
        pieces["meeples"] = len("".join(facts.regions) + facts.hand) + facts.boxed
        for player in facts.players:
            pieces.update([*player.goods, *player.djinns])
            pieces.update(f"score card {value}" for value in player.cards)
            pieces["meeples"] += player.killed + player.loot
        return pieces
