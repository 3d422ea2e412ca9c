### Five Tribes, in Japanese: the djinns. Model-translated.

## Using djinns

djinn_use =
    魔神は表向きにして持ち、獲得した直後から有効です。コストのある能力は、使うかどうかを選べます。
    使うたびにコストを支払い、各ターンに1回まで使えます。それ以外の能力は自動で働きます。
    .title = 能力を使う
    .used = { SEAT($seat) }は{ payment }を支払い、{ NAME($djinn) }を使います。
    .not-owned = { SEAT($seat) }は{ NAME($djinn) }を持っていません。
    .used-up = { NAME($djinn) }は、このターンにすでに使いました。
    .not-now = { NAME($djinn) }は、能力に書かれたタイミングでしか使えません。
    .cannot-pay = { cannot-pay }

djinn_when = 自分のターンに使う能力は、どのステップのあとでも使えますが、ステップの途中では使えません。
    .title = 使えるタイミング
    .note = ステップが途中で切れないようにするためです。セットの売却は、1組ごとに1つのステップとして扱います。
    .prompt = { SEAT($seat) }：能力を使うか、{ $step ->
            [tribe] 部族
           *[tile] タイル
        }アクションに進んでください。
    .continued = { SEAT($seat) }は先へ進みます。
    .not-now = { NAME($djinn) }を使えるのはステップの合間です。今のステップはまだ終わっていません。

djinn_two-player = 2人プレイでは、マーカーのターンごとに同じ能力をあらためて使えます。クマルビも、入札ごとに使えます。
    .title = マーカーが2個のときの能力
    .note = それぞれが独立した1ターンだからです。

djinn_no-effect = 先にコストを支払い、それから能力が働きます。その時点で何も起こらない能力は使えません。イブリースには標的が2人必要です。
    .title = 空振りは禁止
    .note = 何も起こらないアクションをなくすためです。
    .refused = 今は{ NAME($djinn) }を使っても何も起こりません。
    .one-victim = イブリースには同じ場所に標的が2人必要ですが、{ NAME($target) }には1人しかいません。

djinn_short-bag = 袋にコマが1個か2個しかなければ、アヌン・ナクはあるだけ置きます。
    .title = 袋のコマが足りないとき
    .note = 記載は見つかりませんでした。

djinn_neighbour = ハギスとラミアは、同じブロックにあるほかのタイルなら、種類を問わずどれでも選べます。ブラークやエンキで置くものも移せます。
    .title = 周囲のタイル
    .note = カードの記述があいまいです。

djinn_baal-self = バアルは、シビッティスで得た魔神でもお金をもたらしますが、バアル自身の獲得ではもたらしません。
    .title = バアルの対象
    .note = 獲得する時点では、まだ持っていないからです。

djinn_nekir-once = ネキールでお金を得るのは、暗殺者のアクション1回につき1度です。イブリースやカンディシャがあっても変わりません。
    .title = ネキールは1度だけ
    .note = カードが条件にしているのは暗殺そのもので、標的の数ではありません。

djinn_dead-builder = カンディシャを持っていて建築家を暗殺すると、その建築家がいたタイルのブロックにある青のタイル1枚につき1金を得ます。ファキールやエキドナでは増やせません。
    .title = カンディシャと建築家
    .note = カードの記述があいまいです。

djinn_wild = アル・アミンによる商品は、得点が最も高くなる種類として数えます。売ることはできません。
    .title = アル・アミンの商品
    .note = 選ぶ手間を省くためです。

## The djinns

djinn_al-amin = { $al_amin_points }点。ゲーム終了時、自分のファキールは2枚につき、好きな種類の商品1枚として数えます。
    .title = アル・アミン

djinn_anun-nak =
    { $anun_nak_points }点。自分のターンに長老1人かファキール1枚を支払うと、コマもラクダもヤシの木も
    宮殿もないタイル1枚に、袋からランダムに引いたコマ3個を置けます。
    .title = アヌン・ナク
    .refused = 袋に{ NAME($what) }のコマはありません。
    .prompt = { SEAT($seat) }：アヌン・ナクの対象にする、何もないタイルを選んでください。
    .prompt-pour = 袋からコマを引いています。
    .chosen = アヌン・ナクが、{ $cell }に置くコマを袋から{ $count }個引きます。
    .poured = 引いたコマは{ NAME($colour) }で、{ $cell }に置きます。
    .elsewhere = アヌン・ナクの対象は何もないタイルですが、{ $cell }には何かが置かれています。

djinn_baal = { $baal_points }点。誰かが魔神を獲得するたびに、それが自分なら1金、ほかのプレイヤーなら2金を得ます。
    .title = バアル
    .paid = バアルの能力で、{ SEAT($seat) }は{ $gold }金を得ます。

djinn_boaz = { $boaz_points }点。自分の前にある大臣と長老は暗殺されません。
    .title = ボアズ
    .refused = { SEAT($seat) }の前にあるコマは、ボアズに守られています。

djinn_bouraq = { $bouraq_points }点。自分のターンに長老1人かファキール1枚を支払うと、好きな村に宮殿を1個置けます。
    .title = ブラーク
    .prompt = { SEAT($seat) }：宮殿を置く村を選んでください。
    .placed = ブラークが{ $cell }に宮殿を建てます。
    .elsewhere = ブラークが宮殿を建てられるのは村だけです。{ $cell }は村ではありません。

djinn_echidna = { $echidna_points }点。自分の建築家のアクションで、長老2人、または長老1人とファキール1枚を支払うと、得るお金がファキールの分も含めて2倍になります。
    .title = エキドナ
    .doubled = エキドナの能力で、2倍の{ $gold }金になります。

djinn_enki = { $enki_points }点。自分のターンに長老1人かファキール1枚を支払うと、好きなオアシスにヤシの木を1本置けます。
    .title = エンキ
    .prompt = { SEAT($seat) }：ヤシの木を置くオアシスを選んでください。
    .placed = エンキが{ $cell }にヤシの木を植えます。
    .elsewhere = エンキがヤシの木を植えられるのはオアシスだけです。{ $cell }はオアシスではありません。

djinn_hagis = { $hagis_points }点。宮殿を置くときに長老1人かファキール1枚を支払うと、その宮殿を代わりに周囲のタイルに置けます。
    .title = ハギス
    .prompt = { SEAT($seat) }：宮殿を置くタイルを、周囲から選んでください。
    .placed = ハギスが宮殿を{ $cell }に移します。
    .elsewhere = ハギスで選べるのは村の周囲のタイルだけです。{ $cell }はそこに含まれません。

djinn_haurvatat = { $haurvatat_points }点。自分のヤシの木は、1本3点ではなく5点になります。
    .title = ハルワタート

djinn_iblis = { $iblis_points }点。自分の暗殺者のアクションで長老1人かファキール1枚を支払うと、同じタイルのコマ2個か、ほかのプレイヤー1人の前にあるコマ2個を暗殺できます。
    .title = イブリース
    .two = { SEAT($seat) }の暗殺者は、2人を暗殺します。
    .same-place = 2人目の標的は、1人目と同じ場所（{ NAME($target) }）から選んでください。

djinn_jafaar = { $jafaar_points }点。自分の大臣は、1人1点ではなく3点になります。人数で上回ったときのボーナスは変わりません。
    .title = ジャファール

djinn_kandicha =
    { $kandicha_points }点。自分の暗殺者が商人を暗殺したら、資源カードを1枚引きます。建築家なら、
    その建築家が稼ぐはずのお金を得ます。大臣か長老なら、自分の前に置きます。
    .title = カンディシャ
    .kept = カンディシャの能力で、{ SEAT($seat) }はその{ one-of-tribe }を自分の前に置きます。
    .card = カンディシャの能力で、{ SEAT($seat) }は山札からカードを1枚得ます。
    .gold = カンディシャの能力で、{ SEAT($seat) }は建築家の稼ぎ{ $gold }金を得ます。

djinn_kumarbi = { $kumarbi_points }点。入札のとき、ファキールを1枚捨てるごとに、マスの値段が18、12、8、5、3、1、0の順に1段階ずつ下がります。
    .title = クマルビ
    .lowered = { fakirs }と引き換えに、クマルビが値段を{ $price }金から{ $gold }金に下げました。
    .cannot-pay = { cannot-pay }

djinn_lamia = { $lamia_points }点。ヤシの木を置くときに長老1人かファキール1枚を支払うと、そのヤシの木を代わりに周囲のタイルに置けます。
    .title = ラミア
    .prompt = { SEAT($seat) }：ヤシの木を置くタイルを、周囲から選んでください。
    .placed = ラミアがヤシの木を{ $cell }に移します。
    .elsewhere = ラミアで選べるのはオアシスの周囲のタイルだけです。{ $cell }はそこに含まれません。

djinn_leta =
    { $leta_points }点。自分のターンに長老2人、または長老1人とファキール1枚を支払うと、コマもラクダも
    ヤシの木も宮殿もないタイルに、自分のラクダを置けます。
    .title = レタ
    .prompt = { SEAT($seat) }：ラクダを置く、何もないタイルを選んでください。
    .camel = { camel-placed }
    .elsewhere = レタの対象は何もないタイルですが、{ $cell }には何かが置かれています。

djinn_marid = { $marid_points }点。移動で自分のタイルにコマが1個置かれるたびに、自分の移動なら1金、ほかのプレイヤーの移動なら2金を得ます。
    .title = マリード
    .paid = マリードの能力で、{ SEAT($seat) }は{ $gold }金を得ます。

djinn_monkir = { $monkir_points }点。宮殿が置かれるたびに、置いたのが自分なら1金、ほかのプレイヤーなら2金を得ます。
    .title = モンキール
    .paid = モンキールの能力で、{ SEAT($seat) }は{ $gold }金を得ます。

djinn_nekir = { $nekir_points }点。暗殺が行われるたびに、自分の暗殺者なら1金、ほかのプレイヤーの暗殺者なら2金を得ます。
    .title = ネキール
    .paid = ネキールの能力で、{ SEAT($seat) }は{ $gold }金を得ます。

djinn_shamhat = { $shamhat_points }点。自分の長老は、1人2点ではなく4点になります。
    .title = シャムハト

djinn_sibittis = { $sibittis_points }点。自分のターンに長老2人、または長老1人とファキール1枚を支払うと、魔神を3枚引いて1枚を獲得できます。残りは捨てます。
    .title = シビッティス
    .prompt = { SEAT($seat) }：獲得する魔神を選んでください。
    .prompt-summon = シビッティスの能力で魔神を引いています。
    .drawn = シビッティスが{ NAME($djinn) }を引きます。
    .kept = { SEAT($seat) }は{ NAME($djinn) }を獲得し、残りがあれば捨てます。
    .not-offered = 引いた魔神の中に{ NAME($djinn) }はありません。

djinn_sloar = { $sloar_points }点。自分のターンにファキール1枚を支払うと、資源の山札のいちばん上のカードを引けます。
    .title = スロアー
    .card = スロアーの能力で、{ SEAT($seat) }は山札からカードを1枚得ます。

djinn_utug =
    { $utug_points }点。自分のターンに長老2人、または長老1人とファキール1枚を支払うと、コマがあって、
    ラクダもヤシの木も宮殿もないタイルに、自分のラクダを置けます。コマはそのまま残ります。
    .title = ウトゥグ
    .prompt = { SEAT($seat) }：ラクダを置く、コマのあるタイルを選んでください。
    .camel = { camel-placed }
    .elsewhere = ウトゥグの対象はコマだけがあるタイルですが、{ $cell }はそうではありません。
