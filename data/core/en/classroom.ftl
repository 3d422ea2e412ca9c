### The words of the classroom: presenter, votes, puzzles, set-up, results and exports.

activity =
    .lesson = Lesson
    .practice = Practice
    .puzzles = Puzzles
    .board = Board
    .explorer = Explorer
    .setup = Set up

about =
    .lesson = Learn the rules, one step at a time.
    .practice = Answer short questions, and check that you are ready to play.
    .puzzles = Find the best move in endings that the solver has proved.
    .board = Play freely or against a bot, replay a game, or let the class vote.
    .explorer = Expand the move tree, and watch a search think.
    .setup = Build any position. Then play it, explore it or put it in a lesson.

class =
    .left-out = { $game } is left out, because it failed: { $error }
    .values = Show values
    .open = Open hands
    .draws = Choose the draws
    .autoplay = Playing the moves back…
    .set-up = The board starts from that position. The last game is kept under “New game”.
    .own-lesson = { $file } · { $count ->
            [one] 1 step
           *[other] { $count } steps
        }

vote =
    .over = The vote is over.
    .closed = The vote is over. To make a move, end the vote, or press ▶ beside it.
    .status = What should { SEAT($seat) } do? A click on a move counts a vote.
    .how = Click each move that the class proposes for { SEAT($seat) }, once for each hand.
    .verdict = The solver's choice is “{ $move }”. Votes for a best move: { $right } of { $votes }.
    .proved = The values are { SEAT($seat) }'s final { $goal }, and are proved.
    .unproved = The values are { SEAT($seat) }'s expected { $goal }. They are not proved.
    .open-hand = They let the players see every secret.
    .blind = They rest only on what that player knows.

puzzle =
    .collection = Puzzles: { $game }
    .title = Puzzle { $number }
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .aim = Play for the best margin: your score minus your best rival's, { $depth ->
            [0] at the end of the game
            [1] at the end of this turn
           *[other] after { $depth } turns, this one included
        }. Your rivals play their best too.
    .open-hand = Every secret is shown, to them as well.
    .task = You are { SEAT($seat) }. Find the best moves{ $turns ->
            [1] .
           *[other] , in this turn and after the replies.
        }
    .solved = The solver proves that nothing beats your margin of { $value }.
    .wrong = After “{ $move }” your margin is at best { $value }, but { $best } was possible.
    .refuted = Best play goes on: { $line }.
    .average = Margins are averages over the draws, and that line shows the likeliest.
    .moves = { SEAT($seat) } “{ $moves }”
    .draws = chance “{ $moves }”
    .between = {"; "}

setup =
    .too-hard = Nothing was saved. Even this one turn has too many lines for the solver: take some pieces away.
    .no-wrong-move = Nothing was saved. Every move is as good as any other here, so there is nothing to find.
    .no-way = Nothing was saved. No line of play was found that passes this step.
    .impossible = Impossible: { $cause }
    .options-set = The options are set. Undo brings back what was here.
    .puzzle = Puzzle: find the best moves
    .move = Task: score points this turn
    .show = Just a position to look at
    .play = A game to finish against a bot
    .gain-task = Score at least { points } this turn.
    .play-task = Play this game to its end.
    .saved = The step is checked and added to { $file }. Open it from the game's menu.{ $depth ->
            [0] {""}
            [1] {" "}The solver could look only to the end of this turn.
           *[other] {" "}The solver could look only { $depth } turns ahead.
        }
    .checking = Checking the step…
    .there = Nothing was added. { $file } has this step already.
    .changed = the lesson has changed since this list was made; open the list again

results =
    .lesson = { $title } ({ $count ->
            [one] 1 learner
           *[other] { $count } learners
        })
    .left-out = { $count ->
            [one] 1 file was left out
           *[other] { $count } files were left out
        }
    .copy = { $file } is a copy of { $other }, and counts once.
    .replaced = { $file } is an earlier hand-in. The same learner's later one, { $other }, counts.
    .again = { $file } was handed in more than once. The later work counts.
    .differs = { $file } and { $other } have the same learner and time, but different work. Only { $other } counts.
    .fewer = { $name } has fewer passes in “{ $title }” than before: { $now } in the later hand-in, which counts, and { $was } in an earlier one.
    .added = { $count ->
            [0] No new hand-in was found.
            [one] 1 file was added.
           *[other] { $count } files were added.
        }
    .namesakes = { $count } learners are called { $name }, and each is counted. If they are one person, delete the row that you do not want.
    .renamed = { $name } and { $other } handed in work that began as one learner's. Both are counted.
    .not-kept = These results are shown, but could not be kept for next time: { $cause }
    .learners = { $count ->
            [one] 1 learner
           *[other] { $count } learners
        }
    .played = Played:
    .answered = Answered:
    .blamed = Named the rule:
    .missed = Got its question wrong in the check
    .ready = ready
    .not-ready = not ready
    .no-check = no check yet
    .unfinished = unfinished

csv =
    .learner = Learner
    .file = File
    .lesson = Lesson
    .steps = Steps
    .passed = Steps passed
    .hints = Hints
    .wrong = Wrong tries
    .mark = { $title } (%)
    .result = Result
    .questions = Questions
    .right = Right answers

export =
    .start = Start
    .record = A game of { $game }
    .tree = A move tree of { $game }
    .rules = { $game }: the rules
    .worksheet = { $title }: worksheet
    .answers = Answer key
    .symbols = Key to the symbols
    .name = Name:
    .answer = Answer:
    .one-way = One way: { $line }.
    .first-moves = The best first moves: { $moves }.
    .your-move = You are { SEAT($seat) }.
    .draws = Expect these draws and replies: { $line }.
    .move = Move { $number }
    .next-shows = Think first: the answer comes next.
    .played-in-app = A whole game can be played only in Boardlab itself. Here is how one could begin.
    .contents = Contents
    .keys = The arrow keys step too.

# The page shows these as they are, so none of them takes a value.
class-label =
    .language = Language
    .type-move = Type a move…
    .as-text = Position as text
    .legal-moves = Moves:
    .downloaded = Your browser downloads it.
    .games = Games
    .pick-game = Pick a game
    .quick-start = Start here: the short path
    .quick-start-about = About ten minutes, and then a game that teaches the rest.
    .own-lessons = Your own lessons
    .upload = Open a lesson file…
    .results = Class results
    .activities = What to do
    .pen = Draw
    .pen-tip = Drag for an arrow, and click for a ring. With keys: the arrows, and Enter at each end.
    .erase = Erase
    .autoplay = Autoplay
    .vote = Vote
    .close-vote = End the vote
    .reveal = Reveal the verdict
    .back-to-vote = Back to the vote
    .play-out = Play it out
    .more-votes = One vote more
    .fewer-votes = One vote less
    .best = best
    .at-random = At random
    .to-board = To the board
    .to-explorer = Explore
    .to-setup = Edit
    .options = Options
    .apply = Apply
    .save-step = Save as a puzzle or step
    .step-kind = Kind
    .step-title = Title
    .step-text = Text
    .step-gain = Points to score
    .lesson-file = Add it to the lesson
    .hand-in = Hand in
    .learner = Your name
    .hand-in-about = This downloads your progress in every lesson and puzzle, as one file for your teacher.
    .download = Download
    .resume = Or go on from such a file
    .results-about = Choose the files that your learners made with “Hand in”.
    .choose-folder = Choose a folder…
    .choose-files = Choose files…
    .lesson = Lesson
    .csv = Download CSV
    .by-rule = Learners by rules
    .learner-column = Learner
    .passed-column = Passed
    .right-column = Right
    .class-mean = Class
    .lesson-key = For each step that tests the rule: 100 if passed cleanly, 50 after a hint or a wrong move, 0 if tried and not passed. A dot is not tried.
    .check-key = 100 if the rule's question was answered rightly, and 0 if not. A dot is not asked yet.
    .practice-key = The share of right answers on each rule, in practice and in checks. A dot is not asked yet.
    .slips = The most common wrong moves
    .slips-key = Each line has the step, the wrong move or answer, and how many learners gave it.
    .no-slips = Nobody has made a wrong move.
    .lessons = Your lessons
    .no-lessons = You have saved no step for this game yet.
    .lesson-unread = Could not be opened:
    .clear = Remove all
    .clear-question = Remove these results? The files that were handed in stay as they are.
