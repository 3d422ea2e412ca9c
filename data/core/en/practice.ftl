### Practice and its check, in English. Each game's own questions are in its folder.

practice =
    .title = Practice: { $game }
    .check-title = { $game }: ready to play?
    .all-title = { $game }: practice
    .place = Question { $number }
    .check-place = Check: question { $number } of { $count }
    .known = Rules known: { $known } of { $count }
    .best = Best check: { $right } of { $count }
    .answered = Read the answer, then go on.
    .on-the-board = Answer by moving on the board.
    .may = May { SEAT($seat) } { $move } now?
    .any-move = make the move “{ $move }”
    .yes = Yes
    .no = No
    .no-by-rule = No, by the rule “{ $rule }”
    .answer = The answer is “{ $answer }”.
    .one-way = One way to do it is “{ $moves }”.
    .ready = Ready to play: { $right } of { $count } right.
    .not-ready = Not ready yet: { $right } of { $count } right, and it takes { $needed }.
    .game = You are { SEAT($seat) }, against a bot that moves at random. “New game” has stronger ones.

ask =
    .score = If the game ended now, what would { SEAT($seat) } score for “{ $rule }”?
    .gain = { SEAT($seat) } makes the move “{ $move }”. How many points does that add?

practice-label =
    .practice-passed = Right.
    .practice-failed = Not quite.
    .start-check = Am I ready to play?
    .leave-check = Leave the check
    .next-question = Next question
    .practise-on = Practise on
    .play-a-game = Play a game
    .play-a-game-about = A whole game against an easy bot, with hints.
    .see-again = See again:
