### What every game's editor says, in Japanese. Model-translated.

editor =
    .seat = { SEAT($seat) }の持ち物を表示します。
    .mover = { SEAT($seat) }の手番です。
    .no-change = それでは何も変わりません。
    .elsewhere = それは、このページや今選んでいるものではできません。
    .mid-turn = この局面はターンの途中です。編集できるのは、ターンとターンの間の局面だけです。
    .over = このゲームは終了しています。編集するには、前のターンに戻ってください。

palette =
    .mover = 手番

punctuation =
    .semicolon = 。
