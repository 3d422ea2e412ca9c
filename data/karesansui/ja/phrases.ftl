### Karesansui's moves and forecast in words, in Japanese. Model-translated.

phrase =
    .draw-tile = タイル（{ $face }）を引く
    .place = 引いたタイルを配置する
    .place-held = 保管タイルを配置する
    .lay = { $cell }にタイル（{ $face }）を置く
    .lay-held = { $cell }に保管タイル（{ $face }）を置く
    .draw-and-lay = タイル（{ $face }）を引いて{ $cell }に置く
    .store = タイルを保管する
    .done = 保管タイルを残す
    .discard = タイルを廃棄する
    .discard-tile = タイル（{ $face }）を廃棄する
    .give = { the-rival }に譲渡を申し出る
    .accept = タイルを受け取る
    .decline = タイルを断る
    .steal = タイルを強奪する
    .allow = 強奪を見送る
    .meditate = 座禅を組む
    .walk = 禅僧を{ $cell }に移動する
    .stay = 禅僧はとどまる
    .stone = { $cell }に{ NAME($stone) }を据える
    .gardener = { NAME($gardener) }を使う
    .take = { the-rival }の保管タイルを取る
    .move = { $start }の石を{ $end }に動かす
    .turn = { $cell }のタイルを回転する
    .rival = ［相手：{ $phrase }］
    .by = { $phrase }（{ $moves }）

face =
    .all-s = すべて砂
    .all-w = すべて渦
    .all-m = すべて苔
    .w = { $where }に渦
    .m = { $where }に苔

a-tile =
    .all-s = 砂だけのタイル
    .all-w = 渦だけのタイル
    .all-m = 苔だけのタイル
    .mixed = タイル（{ $face }）

corners =
    .xooo = 左上
    .oxoo = 右上
    .ooxo = 右下
    .ooox = 左下
    .xxoo = 上側
    .oxxo = 右側
    .ooxx = 下側
    .xoox = 左側
    .xoxo = 左上と右下
    .oxox = 右上と左下
    .oxxx = 左上以外
    .xoxx = 右上以外
    .xxox = 右下以外
    .xxxo = 左下以外

topic =
    .virtue = 使える徳
    .gardener = 未使用の作庭家
    .card = 名庭園の進み具合
    .stones = 石を据える余地
    .circles = 作りかけの渦の円
    .symmetry = まだ対称にできる行
    .fit = タイルがうまくつながる余地
    .tiles = これから置くタイル

the-rival = { $players ->
        [2] 相手
       *[other] { NAME($rival) }
    }

symbol =
    .sand = 砂
    .whirl = 左上に渦
    .moss = 上側に苔
    .monk = 禅僧
