"""Khiva's set-up, who is to move and who wins. It joins up the other files."""

from collections import Counter
from random import Random
from typing import Any

from toolkit.catalog.khiva import forecast, guidance, phrases, position, scoring, secrets
from toolkit.catalog.khiva.components import CARDS, COLOURS, in_order
from toolkit.catalog.khiva.editor import KhivaEditor
from toolkit.catalog.khiva.picture import art, key, plain_text, table
from toolkit.catalog.khiva.practice import KhivaSyllabus
from toolkit.catalog.khiva.rules import turn
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import CITY, Camel, Facts, Player
from toolkit.catalog.skeleton import LargeGame, with_settings
from toolkit.drawing.svg import Canvas
from toolkit.model.abilities import (
    CountsPieces,
    DrawsIcons,
    HasForecast,
    HasPhrases,
    HasSecrets,
    ShowsScore,
)
from toolkit.model.editor import HasEditor
from toolkit.model.seats import CHANCE
from toolkit.model.syllabus import HasPractice
from toolkit.model.tuples import left_in


class Khiva(
    HasSecrets[Facts],
    HasForecast[Facts],
    HasPhrases[Facts],
    CountsPieces[Facts],
    DrawsIcons,
    ShowsScore,
    HasEditor,
    HasPractice,
    LargeGame[Facts, Settings],
):
    name = "khiva"
    menu_place = 2
    settings_class = Settings
    passing_places = ("played", "city", "space", "pile")
    has_scenes = True
    search_turns = 1
    scoreless_moves = ("pass", "draw", "deal")  # a carpet scores only with a later delivery
    face_down_scores = ("score.tea", "score.carpets", "score.salt")
    topics = forecast.TOPICS
    syllabus = KhivaSyllabus()

    all_moves = with_settings(turn.all_moves)
    moves = with_settings(turn.moves)
    odds = staticmethod(turn.odds)
    play = with_settings(turn.play)
    refusal = with_settings(guidance.refusal)
    prompt = with_settings(guidance.prompt)
    score_sheet = with_settings(scoring.score_sheet)
    signs = staticmethod(forecast.signs)
    share_left = with_settings(forecast.share_left)
    phrase = staticmethod(phrases.phrase)
    view = staticmethod(secrets.view)
    sample = staticmethod(secrets.sample)
    needs_secrets = staticmethod(secrets.needs_secrets)
    seen_by = with_settings(secrets.seen_by)
    from_position = with_settings(position.from_position)
    to_position = staticmethod(position.to_position)
    text = staticmethod(plain_text.text)
    draw = with_settings(table.draw)

    def start(self, rng: Random) -> Facts:
        box = self.settings.box
        tea = rng.sample(box.tea_pile(), len(COLOURS))
        cards = rng.sample(CARDS, self.players * self.settings.hand)
        camels = tuple(Camel(CITY, value) for value in tea)
        hands = (in_order(cards[seat :: self.players]) for seat in range(self.players))
        tea_pile = left_in(box.tea_pile(), tea)
        players = tuple(map(Player, hands))
        return Facts(camels, players, tea_pile, box.carpet_pile(), box.salt_pile())

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "pick":
            return facts.picker
        if facts.stage in ("boost", "trade"):
            return facts.driver
        return None if facts.stage == "over" else CHANCE

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.at_turn_start

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"{rule.removeprefix('score.')}:{seat}"]

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        player = facts.players[seat]
        return (*super().rank(facts, seat), len(player.tea), sum(player.salt))

    def symbols(self, canvas: Canvas) -> dict[str, str]:
        return key.symbols(canvas)

    def draw_icon(self, what: str, canvas: Canvas) -> None:
        match what.split(maxsplit=1):
            case ["card", card]:
                canvas.icon(art.small_card(card), 24, 32)
            case ["carpet", carpet]:
                canvas.icon(art.carpet(carpet), 44, 32)

    def editor(self) -> KhivaEditor:
        return KhivaEditor(self)

    def census(self, facts: Facts) -> Counter[str]:
        tea, carpets, salt = position.tokens_out(facts)
        held = [card for player in facts.players for card in player.hand]
        kinds: dict[str, list[Any]] = {
            "tea": [*facts.tea_pile, *tea],
            "card": [*facts.stock, *facts.played, *held],
            "carpet": [*facts.carpet_pile, *carpets],
            "salt": [*facts.salt_pile, *salt],
        }
        return Counter(f"{kind} {piece}" for kind, pieces in kinds.items() for piece in pieces)
