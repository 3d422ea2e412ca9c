"""Games whose answers can be worked out by hand. They use the words of the sealed-bids game."""

from fractions import Fraction

from tests.conformance.sealed_bids import SealedBids
from toolkit.model.seats import CHANCE

# P1 picks a row and P2 an entry. Alpha-beta skips the 4 and the 6, and the answer is 3.
TEXTBOOK = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


class Nested(SealedBids):
    """Seats choose in turn from nested lists. A number is P1's score, and a tuple a fair draw."""

    has_secrets = False

    def __init__(self, tree):
        super().__init__({})
        self.tree = tree

    def start(self, rng):
        return ()

    def below(self, path):
        tree = self.tree
        for index in path:
            tree = tree[index]
        return tree

    def to_move(self, path):
        below = self.below(path)
        if isinstance(below, tuple):
            return CHANCE
        return len(path) % 2 if isinstance(below, list) else None

    def at_turn_start(self, path):
        return True

    def all_moves(self):
        return []

    def moves(self, path):
        count = 0 if self.to_move(path) is None else len(self.below(path))
        return [f"pick {index}" for index in range(count)]

    def odds(self, path):
        return dict.fromkeys(self.moves(path), Fraction(1, len(self.below(path))))

    def play(self, path, move, tell):
        if tell:
            tell("prize", "said", move=move)
        return (*path, int(move.split()[1]))

    def prompt(self, path, tell):
        return tell("prize", "prompt")

    def score_sheet(self, path, seat):
        return {"score.prize": self.below(path) if self.to_move(path) is None and not seat else 0}

    def view(self, path, seat):
        return path

    def sample(self, path, seat, rng):
        return path


class Blind(Nested):
    """P1 picks a row and P2 a column, at the same time."""

    has_secrets = True

    def at_turn_start(self, path):
        return len(path) != 1

    def play(self, path, move, tell):
        if tell:
            tell("prize", "said", move=move, audience=None if path else (0,), reveals=bool(path))
        return super().play(path, move, None)

    def moves(self, path):
        return super().moves((0,) if path == (None,) else path)

    def to_move(self, path):
        return len(path) if len(path) < 2 else None

    def view(self, path, seat):
        return (None,) if len(path) == 1 and seat != 0 else path

    def sample(self, path, seat, rng):
        return (rng.randrange(len(self.tree)),) if path == (None,) else path


class Shuttle(SealedBids):
    """Two seats pass a token until it has gone `far`, or for ever. Either may stop, and lose."""

    has_secrets = False
    far = None

    def start(self, rng):
        return 0

    def to_move(self, step):
        return None if step in (-1, -2, self.far) else step % 2

    def at_turn_start(self, step):
        return True

    def moves(self, step):
        return [] if self.to_move(step) is None else ["stop", "pass"]

    def play(self, step, move, tell):
        return -1 - step % 2 if move == "stop" else (step + 1 if self.far else 1 - step)

    def prompt(self, step, tell):
        return tell("prize", "prompt")

    def score_sheet(self, step, seat):
        return {"score.prize": -(step == -1 - seat)}

    def view(self, step, seat):
        return step

    def sample(self, step, seat, rng):
        return step
