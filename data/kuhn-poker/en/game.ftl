### Kuhn poker, in English. The title, pitch, about and rules repeat the game's class, word for word.

game =
    .title = Kuhn poker
    .pitch = Three cards and one bet: the smallest game with a bluff.
    .about =
        Harold W. Kuhn described this simplified poker in 1950. With best play, P1 loses 1/18 of a
        chip a hand on average.
    .notation =
        Chance deals to P1 and then to P2, with `deal J`, `deal Q` or `deal K`. The players' moves
        are `check`, `bet`, `call` and `fold`. As text, a seat is its card and then, in brackets,
        its chips in the pot.

table =
    .pot = Pot: { $chips }
    .check = Check
    .bet = Bet
    .call = Call
    .fold = Fold

deal = Each player puts 1 chip in the pot, and is dealt one of J, Q and K in secret.
    .title = Ante and deal
    .prompt = { SEAT($seat) } is about to be dealt a card.
    .dealt = { SEAT($seat) } is dealt the { $card }.
    .gone = That card has been dealt already.
    .first = Both cards are dealt before anyone bets.
    .done = Both players have their card, and the third stays unseen.

open = P1 moves first. While nobody has bet, you may check, or bet 1 chip.
    .title = Check or bet
    .prompt = { SEAT($seat) }: check, or bet 1 chip.
    .check = { SEAT($seat) } checks.
    .bet = { SEAT($seat) } bets 1 chip.
    .no-bet = Nobody has bet, so there is nothing to call or fold to. Check or bet.

answer = After a bet, you must call with 1 chip, or fold and give up the pot.
    .title = Call or fold
    .prompt = { SEAT($seat) }: call with 1 chip, or fold.
    .call = { SEAT($seat) } calls with 1 chip.
    .fold = { SEAT($seat) } folds, and no card is shown.
    .due = There is a bet to answer, and it cannot be raised. Call or fold.

showdown = After a call or two checks, the higher card wins. K beats Q, and Q beats J.
    .title = Showdown
    .shown = The cards are shown: { SEAT($seat) }'s { $high } beats the { $low }.

score_chips = The winner scores the chips that the loser put in. The loser scores 0.
    .title = Chips won
    .note =
        The 0 is ours. A seat plays for its score minus its rival's, and so that margin is the
        usual pay-off in chips: 1 or 2, won or lost.
    .won = { SEAT($seat) } takes the pot, and gains { $chips ->
            [one] 1 chip
           *[other] { $chips } chips
        }.

stock =
    .drawn-unseen = A card is dealt face down.
