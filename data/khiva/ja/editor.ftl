### Khiva's editor, in Japanese. Model-translated.

editor_token = { $pile ->
        [tea] { $token }点の茶器
        [salt] { $token }点の塩
        [unscored] 未確定の絨毯「{ NAME($token) }」
       *[carpets] 得点済みの絨毯「{ NAME($token) }」
    }

editor_pile = { $pile ->
        [tea] 茶器
        [carpets] 絨毯
       *[salt] 塩
    }

editor =
    .prompt-camels = ラクダを選んでから、マスか都をクリックしてください。カードと各プレイヤーの持ち物は上のタブにあります。
    .prompt-cards = 手札か置き場を選んでから、そこに移すカードをクリックしてください。
    .prompt-player = ＋と−で{ SEAT($seat) }の持ち物を設定してください。
    .page-camels = ラクダと山を表示します。
    .page-cards = 手札と、出たカードを表示します。
    .tool-camel = マスか都をクリックすると、{ NAME($colour) }のラクダをそこに置きます。
    .tool-hand = カードをクリックすると、{ SEAT($seat) }の手札に入れます。
    .tool-played = カードをクリックすると、このラウンドに出たカードにします。
    .tool-unseen = カードをクリックすると、誰も見ていないカードに戻します。
    .tool-passed = 手札のカードをクリックすると、その持ち主が最後に渡されたカードとして印を付けます。
    .camel = { NAME($colour) }のラクダを{ $space ->
            [0] 都
           *[other] { SEAT($road) }の道のマス{ $space }
        }に置きます。
    .load = { NAME($colour) }のラクダに{ $value }点の茶器を載せます。
    .cleared = すべてのラクダを都に戻します。
    .last = 山の{ editor_pile }を1枚だけ残し、ほかは全員で公平に分けて得点済みにします。
    .in-hand = 「{ NAME($card) }」を{ SEAT($seat) }の手札に入れます。
    .played = 「{ NAME($card) }」を、このラウンドに出たカードにします。
    .unseen = 「{ NAME($card) }」を、誰も見ていないカードに戻します。
    .passed = { SEAT($seat) }は「{ NAME($card) }」を渡したので、{ SEAT($left) }が持っていると知っています。
    .not-passed = { SEAT($seat) }は、{ SEAT($left) }が「{ NAME($card) }」を持っていると知らないことにします。
    .hands = 全員の手札が{ $count }枚になるまで、カードを出すか手札に加えます。
    .no-cards = すべてのカードを、誰も見ていないカードに戻します。
    .gems = { SEAT($seat) }の宝石を{ $before }個から{ $after }個にします。
    .gets = { SEAT($seat) }は{ editor_token }を受け取ります。
    .returns = { SEAT($seat) }は{ editor_token }を返します。
    .reset = { SEAT($seat) }は宝石とトークンをすべて返します。
    .banked = { SEAT($seat) }の得点済みの{ editor_pile }：{ NAME($tokens) }

palette =
    .tab-camels = ラクダ
    .tab-cards = カード
    .camel = ラクダを選択
    .load = 載せる茶器
    .clear-board = ラクダをすべて都へ
    .endings = 山が空になるとゲーム終了
    .leave-one = 1枚残す
    .send-to = クリックしたカードの行き先
    .played = 出たカード
    .unseen = 未使用
    .passed = 渡されたカードに印を付ける
    .is-played = 出た
    .is-unseen = 未使用
    .is-passed = 受取済
    .hands = 全員の手札の枚数
    .last-turn = ラウンドの最後
    .clear-cards = すべて戻す
    .gems = 宝石
    .reset = すべて返す
    .tea = 得点済みの茶器
    .salt = 得点済みの塩
    .unscored = 未確定の絨毯
    .carpets = 得点済みの絨毯

impossible =
    .tea = { $item }点の茶器が多すぎます。箱には{ $most }枚ですが、ラクダとプレイヤーの分で{ $count }枚必要です。
    .carpets = 絨毯「{ NAME($item) }」が多すぎます。箱には{ $most }枚ですが、この局面には{ $count }枚必要です。
    .salt = { $item }点の塩が多すぎます。箱には{ $most }枚ですが、この局面には{ $count }枚必要です。
    .cards = カード「{ NAME($item) }」が多すぎます。箱には{ $most }枚ですが、この局面には{ $count }枚必要です。
    .same-space = { SEAT($road) }の道のマス{ $space }に立てるラクダは1頭だけです。
    .no-tea = { NAME($colour) }のラクダには茶器が必要です。
    .hand-size = 手札は{ $least }〜{ $most }枚でなければなりませんが、{ SEAT($seat) }の手札は{ $count }枚です。
    .hands-differ = 手札の枚数は全員同じでなければなりませんが、P1は{ $first }枚、{ SEAT($seat) }は{ $count }枚です。
    .passed = { SEAT($seat) }が「{ NAME($card) }」を渡したので、{ SEAT($left) }がそれを持っていなければなりません。
