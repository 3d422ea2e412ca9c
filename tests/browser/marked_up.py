"""A user's game in which every text looks like markup."""

import toolkit as tk

MOVES = (
    "<img src=x onerror=window.ran=1>",
    "<b>b</b><br><a href='x'>a</a>",
    "</script><script>window.ran=1</script>",
    "$x^2$ %{x} %{value}",
    '={ $x } &amp; "<!---->',
)
MARKUP = " ".join(MOVES)


class MarkedUp(tk.SimpleGame):
    name = "marked-up"
    title = MARKUP
    rules = {"pick": MARKUP, "score.picks": MARKUP}
    all_moves = MOVES
    start = ()

    def to_move(self, picks):
        return len(picks) if len(picks) < 2 else None

    def moves(self, picks):
        return MOVES

    def play(self, picks, move):
        return (*picks, MOVES.index(move))

    def scores(self, picks):
        return [*picks, 0, 0][:2]

    def text(self, picks):
        return MARKUP

    def explain(self, picks, move):
        return [self.say("pick", MARKUP)]

    def prompt(self, picks):
        return self.say("pick", MARKUP)
