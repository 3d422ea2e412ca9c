### Written by: python -m scripts.mine_puzzles khiva --seed 1000 --games 60

lesson =
    .title = 問題集：ヒヴァ

step-puzzle-16 =
    .title = 第1問
    .chapter = 初級

step-puzzle-19 =
    .title = 第2問

step-puzzle-17 =
    .title = 第3問

step-puzzle-5 =
    .title = 第4問

step-puzzle-18 =
    .title = 第5問

step-puzzle-6 =
    .title = 第6問
    .chapter = 中級

step-puzzle-7 =
    .title = 第7問

step-puzzle-8 =
    .title = 第8問

step-puzzle-9 =
    .title = 第9問

step-puzzle-10 =
    .title = 第10問

step-puzzle-11 =
    .title = 第11問
    .chapter = 上級

step-puzzle-12 =
    .title = 第12問

step-puzzle-13 =
    .title = 第13問

step-puzzle-14 =
    .title = 第14問

step-puzzle-15 =
    .title = 第15問
