"""Five Tribes' options and set-up, and the rest of its rules joined up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from toolkit.catalog.five_tribes import (
    bidding,
    guidance,
    judgement,
    position,
    possible,
    scoring,
    secrets,
    turn,
)
from toolkit.catalog.five_tribes.djinns import OWN_TURN
from toolkit.catalog.five_tribes.editor import FiveTribesEditor
from toolkit.catalog.five_tribes.facts import (
    DRAWN_STAGES,
    NOBODY,
    Facts,
    Marker,
    Player,
    player_place,
)
from toolkit.catalog.five_tribes.grid import CELLS
from toolkit.catalog.five_tribes.payments import COSTS, TWO
from toolkit.catalog.five_tribes.picture import draw_table
from toolkit.catalog.five_tribes.picture.plain_text import describe_table
from toolkit.catalog.five_tribes.pieces import (
    CARDS,
    COLOURS,
    DJINNS,
    DJINNS_ON_OFFER,
    FAKIR,
    GOODS,
    MARKETS,
    MEEPLES_PER_TILE,
    PRICES,
    ROW_LENGTH,
    Components,
    heap,
    markers_of,
)
from toolkit.drawing.svg import Canvas
from toolkit.files.reading import FilePath
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.model.abilities import (
    CountsPieces,
    HasForecast,
    HasSecrets,
    HasWideTurns,
    Opening,
    ShowsScore,
)
from toolkit.model.editor import HasEditor
from toolkit.model.events import SILENCE, Event, Narrator
from toolkit.model.game import Game
from toolkit.model.options import Choice
from toolkit.model.seats import CHANCE
from toolkit.model.tuples import tally


class FiveTribes(
    HasSecrets[Facts],
    HasWideTurns[Facts],
    HasForecast[Facts],
    CountsPieces[Facts],
    ShowsScore,
    HasEditor,
    Game[Facts],
):
    name = "five-tribes"
    offered_options = (Choice("players", "pieces.camels", (2, 3, 4)),)
    components_form = Components
    components: Components
    face_down_scores = ("score.gold", "score.goods")
    owner_may_look = True
    secret_scores = ("score.goods",)
    search_turns = 1

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        # A search comes back to the same few positions, and judging their moves is slow.
        self._worth_trying = lru_cache(maxsize=4096)(self._judge_moves)
        self._best_moves = lru_cache(maxsize=64)(self._judge_board)

    def start(self, rng: Random) -> Facts:
        box, cells, markers = self.components, len(CELLS), markers_of(self.players)
        meeples = rng.sample(box.all_meeples(), MEEPLES_PER_TILE * cells)
        cards = box.all_cards()
        facts = Facts(
            tiles=tuple(rng.sample(box.all_tiles(), cells)),
            meeples=tuple(heap(meeples[cell::cells]) for cell in range(cells)),
            owners=(NOBODY,) * cells,
            palms=(0,) * cells,
            palaces=(0,) * cells,
            bag="",
            players=(Player(box.gold, box.camels_each(self.players)),) * self.players,
            row=tuple(rng.sample(cards, min(ROW_LENGTH, len(cards)))),
            deck=(),
            discards=(),
            djinn_row=tuple(rng.sample(DJINNS, DJINNS_ON_OFFER)),
            djinn_deck=(),
            djinn_discards=(),
            queue=tuple(rng.sample(markers, len(markers))),
            track=(),
            stage="bid",
        )
        return position.with_piles(facts, box)

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        return CHANCE if facts.stage in DRAWN_STAGES else facts.seat

    def at_turn_start(self, facts: Facts) -> bool:
        """Each bid, and each draw of the clean-up, counts as a turn of its own."""
        return facts.stage in ("bid", "take", "refill", "over") and not facts.used

    def all_moves(self) -> Iterator[str]:
        colours, seats = COLOURS.values(), map(seat_name, range(self.players))
        for price in PRICES:
            yield from (bidding.bid_move(price, n) for n in range(bidding.steps_to_zero(price) + 1))
        kinds = [
            product(["take", "palm", "palace", "camel", "choose"], CELLS),
            product(["drop", "kill"], CELLS, colours),
            product(["kill"], seats, ["white", "yellow"]),
            product(["build"], map(str, range(self.components.cards[FAKIR] + 1))),  # type: ignore[index]
            product(["buy"], map(str, range(1, MARKETS["large-market"].reach + 1))),
            product(["invoke"], DJINNS, TWO),
            (("use", djinn, payment) for djinn, cost in COSTS.items() for payment in cost),
            product(["keep", "reveal"], DJINNS),
            product(["offer"], GOODS),
            product(["deal", "draw"], CARDS),
            product(["place"], colours),
        ]
        yield from (" ".join(words) for kind in kinds for words in kind)
        yield from ("pass", "continue", "skip", "sell", "end")

    def moves(self, facts: Facts) -> list[str]:
        return turn.legal_moves(facts, self.components)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        return turn.chances(facts)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        return turn.apply(facts, self.components, move, tell or SILENCE)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refuse(facts, self.components, move, tell)

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return guidance.prompt(facts, tell)

    def identity(self, facts: Facts) -> Hashable:
        """The whole path is kept to be drawn, but only its end bears on the future."""
        kept = 2 if facts.stage == "drop" else 0 if facts.stage == "sell" else 1
        return (
            facts._replace(path=facts.path[len(facts.path) - kept :])
            if len(facts.path) > kept
            else facts
        )

    # Score and search

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        return scoring.score_lines(facts, self.components, seat)

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"camels:{seat}" if rule == "score.tiles" else player_place(seat)]

    def worth_trying(self, facts: Facts) -> list[str]:
        return self._worth_trying(facts)

    def _judge_moves(self, facts: Facts) -> list[str]:
        return judgement.worth_trying(facts, self.components, self.moves(facts))

    def openings(self, facts: Facts) -> list[Opening]:
        return list(judgement.openings(facts, self.components, Narrator(self.name)))

    def as_last_turn(self, facts: Facts) -> Facts | None:
        if facts.stage != "take" or facts.used:
            return None
        played = (*facts.queue, *(marker.seat for marker in facts.track[1:]))
        return facts._replace(queue=played, track=facts.track[:1], is_ending=True)

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        has_bid = facts.stage == "bid" and facts.track
        best_moves: list[float] = []
        if has_bid or (facts.stage == "take" and not facts.queue and not facts.used):
            # As a player with nothing would find the board, which is then the same for every bid.
            nobody = (Player(self.components.gold, len(CELLS)),) * self.players
            best_moves = self._best_moves(
                facts._replace(
                    stage="take",
                    players=nobody,
                    queue=(),
                    track=(Marker(0, 0),) * 2,
                    discards=(),
                    deck=(),
                )
            )
        return judgement.signs(facts, seat, best_moves)

    def _judge_board(self, facts: Facts) -> list[float]:
        worths = [worth for worth, _ in judgement.promising(facts, self.components)]
        markers = len(markers_of(self.players))
        return (worths + [0] * markers)[:markers]

    # Secrets

    def view(self, facts: Facts, seat: int | None) -> Facts:
        return secrets.conceal(facts, seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        return secrets.imagine(view, rng)

    def needs_secrets(self, facts: Facts) -> bool:
        """Only if a card that nobody else has seen could be spent."""
        if self.to_move(facts) in (None, CHANCE) or not facts.player.drawn:
            return False
        if facts.stage in ("bid", "take"):
            powers = ["kumarbi"] if facts.stage == "bid" else OWN_TURN
            return any(djinn in powers for djinn in facts.player.djinns)
        return facts.stage in ("pause", "build", "kill", "palm", "palace", "invoke", "sell")

    def seen_by(self, facts: Facts) -> list[int] | None:
        return [facts.seat] if facts.stage == "draw" else None

    # Writing it down and showing it

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        facts = position.read_table(data, self.components, self.players)
        possible.check(facts, self.components)
        return facts

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.write_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return describe_table(facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        draw_table(self.components, facts, canvas)

    def editor(self) -> Game[Any]:
        return FiveTribesEditor(self)

    def rule_figures(self) -> dict[str, Any]:
        box = self.components
        return {
            **{
                f"{kind.replace('-', '_')}_values": tally(v) or ["0"]
                for kind, v in box.tiles.items()
            },
            **{
                f"{name}_count": count for name, count in (*box.meeples.items(), *box.cards.items())
            },
            **{f"{djinn.replace('-', '_')}_points": points for djinn, points in box.djinns.items()},
            "start_gold": box.gold,
            "palm_count": box.palms,
            "palace_count": box.palaces,
            "camels_for_two": box.camels.two_players,
            "camels_for_more": box.camels.more_players,
            "set_values": box.sets,
        }

    def census(self, facts: Facts) -> Counter[str]:
        camels = [seat_name(seat) for seat in facts.owners if seat != NOBODY]
        camels += [seat_name(seat) for seat, p in enumerate(facts.players) for _ in range(p.camels)]
        markers = [f"marker {seat}" for seat in (*facts.queue, *(m.seat for m in facts.track))]
        meeples = facts.bag + position.meeples_out(facts)
        cards = [
            *facts.deck,
            *position.cards_out(facts),
            *facts.djinn_deck,
            *position.djinns_out(facts),
        ]
        return Counter([*meeples, *cards, *camels, *markers])
