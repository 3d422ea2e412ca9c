### Written by: python -m scripts.mine_puzzles five-tribes-ring --seed 1000 --games 60

lesson =
    .title = معماها: ⁨پنج قبیله روی حلقه⁩

step-puzzle-19 =
    .title = معمای ⁨1⁩
    .chapter = آسان

step-puzzle-17 =
    .title = معمای ⁨2⁩

step-puzzle-18 =
    .title = معمای ⁨3⁩

step-puzzle-5 =
    .title = معمای ⁨4⁩

step-puzzle-16 =
    .title = معمای ⁨5⁩

step-puzzle-6 =
    .title = معمای ⁨6⁩
    .chapter = متوسط

step-puzzle-7 =
    .title = معمای ⁨7⁩

step-puzzle-8 =
    .title = معمای ⁨8⁩

step-puzzle-9 =
    .title = معمای ⁨9⁩

step-puzzle-10 =
    .title = معمای ⁨10⁩

step-puzzle-11 =
    .title = معمای ⁨11⁩
    .chapter = دشوار

step-puzzle-12 =
    .title = معمای ⁨12⁩

step-puzzle-13 =
    .title = معمای ⁨13⁩

step-puzzle-14 =
    .title = معمای ⁨14⁩

step-puzzle-15 =
    .title = معمای ⁨15⁩
