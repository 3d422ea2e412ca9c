### Five Tribes, in Japanese: the actions, the clean-up and the score. Model-translated.

## Tribe actions

tribe_keep = 大臣と長老は自分の前に置いておきます。ほかの3部族は、袋に入れてそのアクションを行います。
    .title = 大臣と長老
    .kept = { SEAT($seat) }は{ many-of-tribe }を自分の前に置きます。

tribe_merchant = 商人1人につき1枚、資源の列の先頭からカードを取ります。足りなければ、あるだけ取ります。
    .title = 商人
    .taken = { SEAT($seat) }は列から{ NAME($cards) }を取ります。
    .no-cards = 列が空なので、商人からは何も得られません。

tribe_builder =
    ファキールを好きな枚数だけ捨てて、建築家の人数に加えられます。その1人ごとに、終点タイルのブロック
    （そのタイルと周囲のタイル）にある青のタイル1枚につき1金を得ます。タイルの持ち主は問いません。
    .title = 建築家
    .note = ブロックに青のタイルがなければ得るものがないので、ファキールを加えるかは尋ねません。
    .prompt = { SEAT($seat) }：建築家{ $count }人に、ファキールを何枚加えますか？
    .built = { SEAT($seat) }は{ $gold }金を得ます（建築家{ $count }人{ $fakirs ->
            [0] {""}
           *[other] と{ fakirs }の合計
        } × 青のタイル{ $tiles }枚）。
    .no-fakirs = { SEAT($seat) }は{ fakirs }を持っていません。

tribe_assassin =
    コマを1個暗殺します。対象は、ほかのプレイヤーの前にある大臣か長老、または終点タイルから
    暗殺者の人数と同じ歩数以内にある任意のコマです。ファキールを1枚捨てるごとに、射程が1歩伸びます。
    .title = 暗殺者
    .prompt = { SEAT($seat) }：暗殺者{ $count }人の標的を選んでください。
    .prompt-more = { SEAT($seat) }：2人目の標的を選んでください。
    .on-tile = { SEAT($seat) }は{ $fakirs ->
            [0] {""}
           *[other] { fakirs }で射程を伸ばし、
        }{ $cell }の{ one-of-tribe }を暗殺します。
    .kept = { SEAT($seat) }は{ SEAT($rival) }の{ one-of-tribe }を暗殺します。
    .own = 自分の前にあるコマは暗殺できません。
    .no-victim = { NAME($target) }には、暗殺できる{ one-of-tribe }はいません。
    .too-far = 暗殺者{ $count }人の射程は{ $count }歩です。{ $cell }を狙うには{ fakirs }も必要ですが、手札が足りません。

tribe_kill-camel = 暗殺でタイルが空になったときも、移動のときと同じようにラクダを置きます。ただし、そのタイルのアクションは行いません。ラクダは終点タイルに先に置きます。
    .title = 暗殺でラクダを置く
    .camel = { camel-placed }

tribe_kill-forced =
    終点タイル自体も射程に入ります。ファキールなしで暗殺できるなら、必ず暗殺します。できなければ、
    見送ってもかまいません。ファキールは必要な枚数だけ捨てます。
    .title = 暗殺が必須のとき
    .note = 記載は見つかりませんでした。
    .spared = { SEAT($seat) }の暗殺者は、誰も暗殺しません。
    .refused = 狙える標的がいるので、{ SEAT($seat) }は暗殺しなければなりません。

## Tile actions

tile_which = 終点タイルのアクションを行います。行えるのは1回までで、タイルの持ち主は問いません。
    .title = 終点タイルのアクション
    .declined = { SEAT($seat) }はタイルアクションを行いません。
    .once = タイルアクションは終わりました。機会は1回だけで、支払えるときに限られます。

tile_oasis = オアシスにヤシの木を必ず1本置きます。1枚のタイルに何本でも置けます。
    .title = オアシス
    .prompt = { SEAT($seat) }：ヤシの木を置くか、ラミアを使ってください。
    .placed = { $cell }にヤシの木を植えます。
    .elsewhere = ヤシの木を置くのは、{ $cell }ではなく終点タイルです。

tile_village = 村に宮殿を必ず1個置きます。1枚のタイルに何個でも置けます。
    .title = 村
    .prompt = { SEAT($seat) }：宮殿を置くか、ハギスを使ってください。
    .placed = { $cell }に宮殿を建てます。
    .elsewhere = 宮殿を置くのは、{ $cell }ではなく終点タイルです。

tile_small-market = 3金を支払って、資源の列の先頭3枚から1枚を買えます。
    .title = 小市場
    .prompt = { SEAT($seat) }：3金で、先頭3枚から1枚を買いますか？
    .bought = { SEAT($seat) }は{ $gold }金を支払い、列の{ $number }枚目の{ NAME($card) }を買います。
    .refused = 小市場で買えるのは、先頭{ $count }枚のカードだけです。

tile_large-market = 6金を支払って、資源の列の先頭6枚から2枚を買えます。
    .title = 大市場
    .note = 2枚は同時に選びます。ここでは、同じ6枚の中から1枚ずつクリックします。
    .prompt = { SEAT($seat) }：6金で、先頭6枚から2枚を買いますか？
    .prompt-second-card = { SEAT($seat) }：もう1枚のカードを選んでください。
    .bought = { SEAT($seat) }は{ $gold }金を支払い、列の{ $number }枚目の{ NAME($card) }を取ります。
    .second = { SEAT($seat) }はさらに、列の{ $number }枚目の{ NAME($card) }を取ります。
    .refused = そのカードは先頭6枚に入っていませんでした。残りの先頭{ $count }枚から選んでください。

tile_sacred = 長老2人、または長老1人とファキール1枚を支払って、表向きの魔神を1枚獲得できます。このターンに得たものも支払いに使えます。
    .title = 聖地
    .prompt = { SEAT($seat) }：コストを支払って魔神を獲得するか、見送ってください。
    .invoked = { SEAT($seat) }は{ payment }を支払い、{ NAME($djinn) }を獲得します。
    .not-offered = { NAME($djinn) }は列にありません。
    .cannot-pay = { cannot-pay }

tile_short-row = 列が空なら何も買えません。カードが1枚しかなくても、大市場の値段は6金のままです。
    .title = 列のカードが足りないとき
    .note = 記載は見つかりませんでした。
    .empty = 列が空なので、市場で買えるものはありません。
    .lone = 2枚目に取れるカードは残っていません。
    .refused = 列にそのカードはありません。買えるのは先頭{ $count }枚です。

tile_supply = ヤシの木や宮殿が箱に残っていなければ、置きません。
    .title = 在庫切れ
    .note = 箱に入っている数に従いました。
    .none = 置ける{ $building ->
            [palm] ヤシの木
           *[palace] 宮殿
        }は残っていません。

## Selling and clean-up

sell_sets = 自分のターンの最後に、セットを好きな数だけ捨ててお金に換えられます。セットとは、種類がすべて異なる商品の組です。ファキールは入れられません。
    .title = セットの売却
    .note = 自分の最後のターンだとわかっているときは、売って得点が増えうる場合を除き、売るかどうかを尋ねません。
    .prompt = { SEAT($seat) }：必要なら商品を売るか能力を使い、ターンを終えてください。
    .prompt-more = { SEAT($seat) }：セットに別の種類を加えるか、セットを売ってください。
    .offered = { SEAT($seat) }はセットに{ NAME($card) }を加えます。今売れば{ $gold }金です。
    .sold = { SEAT($seat) }は{ NAME($cards) }を{ $gold }金で売ります。
    .same-kind = セットにはすでに{ NAME($card) }があります。同じ種類の商品は入れられません。
    .not-held = { SEAT($seat) }は{ NAME($card) }を持っていません。
    .empty = 売る前に、セットに商品を入れてください。
    .unsold = 作りかけのセットを先に売ってください。

sell_table = 商品1〜9枚のセットの価値は、順に{ NAME($set_values) }です。
    .title = セットの価値

cleanup_refill =
    列の空きは先頭に向かって詰めます。補充するのはラウンドの最後のターンのあとだけで、
    資源カードが9枚、魔神が3枚になるまで列の後ろに足します。
    .title = 列の補充
    .prompt = 列を補充しています。
    .round-over = ラウンド終了です。
    .card = 資源の列に{ NAME($card) }が加わります。
    .djinn = 魔神の列に{ NAME($djinn) }が加わります。
    .card-all = 資源の列に{ NAME($card) }を補充します。
    .djinn-all = 魔神の列に{ NAME($djinn) }を補充します。
    .other-row = 先に資源の列を補充し、そのあとで魔神を補充します。

cleanup_empty = 山札が尽きたら、捨て札をシャッフルして新しい山札にします。捨て札もなければ、列は足りないままにします。
    .title = 山札が尽きたとき
    .shuffled = { reshuffled }
    .refused = それは引けません。そこに「{ NAME($what) }」は残っていません。

cleanup_draws = 魔神の能力で引くときも、山札が尽きたら同じように作り直します。それでも足りなければ、あるだけ引きます。
    .title = 魔神の能力で引くとき
    .note = 列の補充のルールにならいました。
    .shuffled = { reshuffled }
    .none-left = 引けるカードは残っていません。

## End and score

end_camel = 誰かが最後のラクダを置いたら、そのラウンドを最後まで行ってゲームを終えます。
    .title = 最後のラクダ
    .last = { SEAT($seat) }が最後のラクダを置いたので、これが最終ラウンドです。
    .over = 最後のラクダが置かれたラウンドが終わり、ゲーム終了です。

end_no-move = 可能な移動がなくなったら、そのラウンドを最後まで行ってゲームを終えます。
    .title = 移動が尽きたとき
    .last-round = そのため、これが最終ラウンドです。
    .over = 可能な移動がなくなったので、このラウンドでゲーム終了です。

end_check = 誰かがターンの移動を飛ばすことになったとき、またはラウンド終了時に可能な移動がないとき、移動が尽きたとみなします。あとでコマが増えても取り消されません。
    .title = 移動が尽きたかの判定
    .note = 判定の時点をはっきりさせるためです。

score_gold = 1金につき1点です。
    .title = 所持金

score_viziers = 大臣1人につき1点です。さらに、大臣が自分より少ないプレイヤー1人につき10点を得ます。
    .title = 大臣

score_elders = 長老1人につき2点です。
    .title = 長老

score_djinns = 魔神は、それぞれの点数が得点になります。
    .title = 魔神

score_tiles = 自分のラクダがいるタイルごとに、タイルの点数と、そこのヤシの木1本につき3点、宮殿1個につき5点を得ます。
    .title = タイル

score_goods = 商品は、売却と同じようにセットにして数えます。持っている全種類から1枚ずつ取ってセットにし、これを繰り返すと最高点になります。ファキールは0点です。
    .title = 商品

score_winner = 合計点が最も高い人の勝ちです。
    .title = 勝者

score_tie = 最高点で並んだプレイヤーは、勝利を分け合います。
    .title = 同点
    .note = 同点時の判定方法は公開されていません。
