"""Five Tribes' set-up, who is to move and who wins. It joins up the other files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from random import Random
from typing import Any

from toolkit.catalog.five_tribes import guidance, scoring, secrets
from toolkit.catalog.five_tribes.components import (
    CELLS,
    DJINNS,
    DJINNS_ON_OFFER,
    MEEPLES_PER_TILE,
    ROW_LENGTH,
    Components,
    heap,
    markers_of,
)
from toolkit.catalog.five_tribes.editor.changes import FiveTribesEditor
from toolkit.catalog.five_tribes.forecast import signs
from toolkit.catalog.five_tribes.forecast.wide_turns import as_last_turn, openings, worth_trying
from toolkit.catalog.five_tribes.picture import plain_text, table
from toolkit.catalog.five_tribes.position import checks, forms
from toolkit.catalog.five_tribes.rules import turn
from toolkit.catalog.five_tribes.settings import OPTIONS, Settings
from toolkit.catalog.five_tribes.state import DRAWN_STAGES, NOBODY, Facts, Player, player_place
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
    offered_options = OPTIONS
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
        self._worth_trying = lru_cache(4096)(partial(worth_trying, settings=self.settings))
        self._best_moves = lru_cache(64)(partial(signs.worth_of_best_moves, settings=self.settings))

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.components, **self.options)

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
        return forms.with_piles(facts, self.settings)

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        return CHANCE if facts.stage in DRAWN_STAGES else facts.seat

    def at_turn_start(self, facts: Facts) -> bool:
        """Each bid, and each draw of the clean-up, counts as a turn of its own."""
        return facts.stage in ("bid", "take", "refill", "over") and not facts.used

    def all_moves(self) -> Iterator[str]:
        return turn.all_moves(self.settings)

    def moves(self, facts: Facts) -> list[str]:
        return turn.moves(facts, self.settings)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        return turn.odds(facts)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        return turn.play(facts, self.settings, move, tell or SILENCE)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refusal(facts, self.settings, move, tell)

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
        return scoring.score_sheet(facts, self.settings, seat)

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"camels:{seat}" if rule == "score.tiles" else player_place(seat)]

    def worth_trying(self, facts: Facts) -> list[str]:
        return self._worth_trying(facts)

    def openings(self, facts: Facts) -> list[Opening]:
        return list(openings(facts, self.settings, Narrator(self.name)))

    def as_last_turn(self, facts: Facts) -> Facts | None:
        return as_last_turn(facts)

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        board = signs.board_at_stake(facts, self.settings)
        return signs.signs(facts, seat, self._best_moves(board) if board else [])

    # Secrets

    def view(self, facts: Facts, seat: int | None) -> Facts:
        return secrets.view(facts, seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        return secrets.sample(view, rng)

    def needs_secrets(self, facts: Facts) -> bool:
        return secrets.needs_secrets(facts)

    def seen_by(self, facts: Facts) -> list[int] | None:
        return secrets.seen_by(facts)

    # Writing it down and showing it

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        facts = forms.read_table(data, self.settings)
        checks.check(facts, self.settings)
        return facts

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return forms.to_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return plain_text.text(facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        table.draw(facts, self.settings, canvas)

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
        meeples = facts.bag + forms.meeples_out(facts)
        cards = [
            *facts.deck,
            *forms.cards_out(facts),
            *facts.djinn_deck,
            *forms.djinns_out(facts),
        ]
        return Counter([*meeples, *cards, *camels, *markers])
