"""Five Tribes' set-up, who is to move and who wins. It joins up the other files."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache, partial
from random import Random
from typing import Any

from toolkit.catalog.five_tribes import guidance, phrases, scoring, secrets
from toolkit.catalog.five_tribes.components import (
    CELLS,
    DJINNS,
    DJINNS_ON_OFFER,
    MEEPLES_PER_TILE,
    ROW_LENGTH,
    heap,
    markers_of,
)
from toolkit.catalog.five_tribes.editor import FiveTribesEditor
from toolkit.catalog.five_tribes.forecast import signs
from toolkit.catalog.five_tribes.forecast.wide_turns import as_last_turn, openings, worth_trying
from toolkit.catalog.five_tribes.picture import art, key, plain_text, table
from toolkit.catalog.five_tribes.position import checks, forms
from toolkit.catalog.five_tribes.practice.syllabus import FiveTribesSyllabus
from toolkit.catalog.five_tribes.rules import turn
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import DRAWN_STAGES, NOBODY, Facts, Player, player_place
from toolkit.catalog.skeleton import LargeGame, with_settings
from toolkit.drawing.svg import Canvas
from toolkit.files.reading import FilePath
from toolkit.language.formatting import seat_name
from toolkit.model import abilities
from toolkit.model.editor import HasEditor
from toolkit.model.events import Narrator
from toolkit.model.seats import CHANCE
from toolkit.model.syllabus import HasPractice


class FiveTribes(
    abilities.HasSecrets[Facts],
    abilities.HasWideTurns[Facts],
    abilities.HasForecast[Facts],
    abilities.HasPhrases[Facts],
    abilities.CountsPieces[Facts],
    abilities.DrawsIcons,
    abilities.ShowsScore,
    HasEditor,
    HasPractice,
    LargeGame[Facts, Settings],
):
    name = "five-tribes"
    menu_place = 1
    settings_class = Settings
    passing_places = ("choices",)
    face_down_scores = ("score.gold", "score.goods")
    owner_may_look = True
    secret_scores = ("score.goods",)
    search_turns = 1
    topics = signs.TOPICS
    syllabus = FiveTribesSyllabus()

    all_moves = with_settings(turn.all_moves)
    moves = with_settings(turn.moves)
    odds = staticmethod(turn.odds)
    play = with_settings(turn.play)
    refusal = staticmethod(guidance.refusal)
    prompt = staticmethod(guidance.prompt)
    score_sheet = with_settings(scoring.score_sheet)
    as_last_turn = staticmethod(as_last_turn)
    share_left = with_settings(signs.share_left)
    phrase = staticmethod(phrases.phrase)
    view = staticmethod(secrets.view)
    sample = staticmethod(secrets.sample)
    needs_secrets = staticmethod(secrets.needs_secrets)
    seen_by = staticmethod(secrets.seen_by)
    from_position = with_settings(checks.from_position)
    to_position = staticmethod(forms.to_position)
    text = staticmethod(plain_text.text)
    draw = with_settings(table.draw)

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        # A search comes back to the same few positions, and judging their moves is slow.
        self._worth_trying = lru_cache(4096)(partial(worth_trying, self.settings))
        self._best_moves = lru_cache(64)(partial(signs.worth_of_best_moves, self.settings))

    def start(self, rng: Random) -> Facts:
        box, cells, markers = self.settings.box, len(CELLS), markers_of(self.players)
        meeples = "".join(rng.sample(box.all_meeples(), MEEPLES_PER_TILE * cells))
        cards = box.all_cards()
        facts = Facts(
            tiles=tuple(rng.sample(box.all_tiles(), cells)),
            meeples=tuple(heap(meeples[cell::cells]) for cell in range(cells)),
            owners=(NOBODY,) * cells,
            palms=(0,) * cells,
            palaces=(0,) * cells,
            players=(Player(box.gold, box.camels_each(self.players)),) * self.players,
            row=tuple(rng.sample(cards, min(ROW_LENGTH, len(cards)))),
            djinn_row=tuple(rng.sample(DJINNS, DJINNS_ON_OFFER)),
            queue=tuple(rng.sample(markers, len(markers))),
            stage="bid",
        )
        return forms.with_piles(self.settings, facts)

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        return CHANCE if facts.stage in DRAWN_STAGES else facts.seat

    def at_turn_start(self, facts: Facts) -> bool:
        """Each bid, and each draw of the clean-up, counts as a turn of its own."""
        return facts.stage in ("bid", "take", "refill", "over") and not facts.used

    def identity(self, facts: Facts) -> Hashable:
        """The whole path is kept to be drawn, but only its end bears on the future."""
        kept = 2 if facts.stage == "drop" else 0 if facts.stage == "sell" else 1
        spare = len(facts.path) - kept
        return facts._replace(path=facts.path[spare:]) if spare > 0 else facts

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"camels:{seat}" if rule == "score.tiles" else player_place(seat)]

    def worth_trying(self, facts: Facts) -> list[str]:
        is_slow = facts.stage in ("take", "drop")
        return self._worth_trying(facts) if is_slow else worth_trying(self.settings, facts)

    def openings(self, facts: Facts) -> Iterator[abilities.Opening]:
        return openings(facts, Narrator(self.name))

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        board = signs.board_at_stake(self.settings, facts)
        return signs.signs(facts, seat, self._best_moves(board) if board else [])

    def outlook(self, facts: Facts, seat: int) -> Hashable:
        return signs.outlook(facts, seat)

    def symbols(self, canvas: Canvas) -> dict[str, str]:
        return key.symbols(canvas)

    def draw_icon(self, what: str, canvas: Canvas) -> None:
        match what.split():
            case ["colour", colour]:
                canvas.icon(art.meeple(colour[0], canvas), 44, 44)
            case ["card" | "cards", card]:
                canvas.icon(art.card(card, canvas), 32, 32)

    def editor(self) -> FiveTribesEditor:
        return FiveTribesEditor(self)

    def census(self, facts: Facts) -> Counter[str]:
        camels = [seat_name(seat) for seat in facts.owners if seat != NOBODY]
        camels += [seat_name(seat) for seat, p in enumerate(facts.players) for _ in range(p.camels)]
        markers = [f"marker {seat}" for seat in (*facts.queue, *(m.seat for m in facts.track))]
        meeples = facts.bag + forms.meeples_out(facts)
        cards = [*facts.deck, *forms.cards_out(facts)]
        djinns = [*facts.djinn_deck, *forms.djinns_out(facts)]
        return Counter([*meeples, *cards, *djinns, *camels, *markers])
