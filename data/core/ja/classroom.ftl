### The words of the classroom, in Japanese. Model-translated.

activity =
    .lesson = レッスン
    .practice = 練習
    .puzzles = 問題集
    .board = 対局盤
    .explorer = 探索
    .setup = 局面作成

about =
    .lesson = ルールを一歩ずつ学びます。
    .practice = 短い問題に答えて、もう遊べるかどうか確かめます。
    .puzzles = ソルバーが読み切った終盤で、最善手を探します。
    .board = 自由に動かす、ボットと対局する、棋譜を再生する、クラスで投票する。
    .explorer = ゲーム木を広げ、探索の様子を観察します。
    .setup = 好きな局面を作り、対局、探索、レッスンに使います。

class =
    .left-out = { $game }はエラーのため表示していません：{ $error }
    .values = 評価値を表示
    .open = 手札公開
    .draws = 引くものを選ぶ
    .autoplay = 手順を再生しています…
    .set-up = この局面から始めます。前の対局は「新規対局」から戻せます。
    .own-lesson = { $file }・{ $count }ステップ

vote =
    .over = 投票は締め切られました。
    .closed = 投票は締め切られました。手を指すには、投票を終えるか、その手の横の▶を押してください。
    .status = { SEAT($seat) }はどうすべきでしょう？手をクリックすると1票入ります。
    .how = クラスが提案する{ SEAT($seat) }の手を、挙手の数だけクリックしてください。
    .verdict = ソルバーの選択は「{ $move }」です。最善手への票は{ $votes }票中{ $right }票でした。
    .proved = 評価値は{ SEAT($seat) }の最終的な{ $goal }で、確定しています。
    .unproved = 評価値は{ SEAT($seat) }の{ $goal }の見込みです。確定していません。
    .open-hand = 全員がすべての秘密を見られるものとしています。
    .blind = そのプレイヤーが知っていることだけに基づいています。

puzzle =
    .collection = 問題集：{ $game }
    .title = 第{ $number }問
    .easy = 初級
    .medium = 中級
    .hard = 上級
    .aim = { $depth ->
            [0] ゲーム終了時
            [1] このターンの終了時
           *[other] このターンを含めて{ $depth }ターン後
        }の点差（自分の得点から相手の最高得点を引いた値）を最大にしましょう。相手も最善を尽くします。
    .open-hand = 秘密はすべて、相手にも公開されています。
    .task = あなたは{ SEAT($seat) }です。{ $turns ->
            [1] 最善の手順を見つけてください。
           *[other] このターンと、相手が応じた後の最善の手順を見つけてください。
        }
    .solved = あなたの点差{ $value }を上回る手がないことを、ソルバーが証明しました。
    .wrong = 「{ $move }」の後の点差は最善でも{ $value }です。{ $best }にできる手がありました。
    .refuted = 最善の進行は次のとおりです：{ $line }。
    .average = 点差は引きの平均で、この手順は最も起こりやすい場合です。
    .moves = { SEAT($seat) }「{ $moves }」
    .draws = 偶然「{ $moves }」
    .between = 、

setup =
    .too-hard = 保存していません。このターンだけでも手順が多すぎて読み切れません。コマやカードを減らしてください。
    .no-wrong-move = 保存していません。どの手も同じ価値なので、問題になりません。
    .no-way = 保存していません。このステップに合格できる手順が見つかりませんでした。
    .impossible = ありえない局面です：{ $cause }
    .options-set = オプションを設定しました。「戻す」で元の局面に戻せます。
    .puzzle = 問題：最善手を見つける
    .move = 課題：このターンに得点する
    .show = 局面を見せるだけ
    .play = ボットと最後まで対局する
    .gain-task = このターンに{ points }以上を取ってください。
    .play-task = この対局を最後までプレイしてください。
    .saved = ステップを検証し、{ $file } に追加しました。ゲームのメニューから開けます。{ $depth ->
            [0] {""}
            [1] ソルバーが読めたのは、このターンの終わりまでです。
           *[other] ソルバーが読めたのは、{ $depth }ターン先までです。
        }
    .checking = ステップを確認しています…
    .there = 追加しませんでした。このステップはすでに { $file } にあります。
    .changed = この一覧を開いたあとでレッスンが変更されました。一覧を開き直してください

results =
    .lesson = { $title }（{ $count }人）
    .left-out = { $count }件のファイルを除外しました
    .copy = { $file } は { $other } の写しなので、1件として数えます。
    .replaced = { $file } は以前の提出物です。同じ学習者の新しい { $other } を数えます。
    .again = { $file } は複数回提出されました。新しいほうを数えます。
    .differs = { $file } と { $other } は学習者も時刻も同じですが、内容が異なります。{ $other } だけを数えます。
    .fewer = { $name }さんの「{ $title }」の合格数が減っています。集計する新しい提出物では{ $now }、以前の提出物では{ $was }です。
    .added = { $count ->
            [0] 新しい提出物はありませんでした。
           *[other] { $count }件のファイルを追加しました。
        }
    .namesakes = { $name }という名前の学習者が{ $count }人いて、それぞれ数えています。同じ人なら、不要な行を削除してください。
    .renamed = { $name }さんと{ $other }さんの提出物は、もとは同じ学習者の記録です。どちらも数えています。
    .not-kept = 結果は表示していますが、次回のために保存できませんでした：{ $cause }
    .learners = { $count }人
    .played = 選んだ手：
    .answered = 答え：
    .blamed = 挙げたルール：
    .missed = チェックでこのルールの問題を間違えた
    .ready = 準備完了
    .not-ready = 準備不足
    .no-check = チェック未受験
    .unfinished = 未完了

csv =
    .learner = 学習者
    .file = ファイル
    .lesson = レッスン
    .steps = ステップ数
    .passed = 合格したステップ
    .hints = ヒント
    .wrong = まちがい
    .mark = { $title }（%）
    .result = 結果
    .questions = 問題数
    .right = 正解数

export =
    .start = 開始局面
    .record = { $game }の棋譜
    .tree = { $game }のゲーム木
    .rules = { $game }のルール
    .worksheet = { $title }：ワークシート
    .answers = 解答
    .symbols = 記号の見方
    .name = 名前：
    .answer = 答え：
    .one-way = 手順の一例：{ $line }。
    .first-moves = 最善の初手：{ $moves }。
    .your-move = あなたは{ SEAT($seat) }です。
    .draws = 引きと相手の応手は次のとおりとします：{ $line }。
    .move = { $number }手目
    .next-shows = まず考えてみましょう。答えはこの次に出ます。
    .played-in-app = 一局を通してのプレイは Boardlab 本体でのみできます。ここでは序盤の一例を示します。
    .contents = 目次
    .keys = 矢印キーでも進められます。

class-label =
    .language = 言語
    .type-move = 手を入力…
    .as-text = 局面を文章で
    .legal-moves = 指せる手：
    .downloaded = ブラウザーでダウンロードされます。
    .games = ゲーム一覧
    .pick-game = ゲームを選んでください
    .quick-start = まずはここから：短縮コース
    .quick-start-about = 10分ほどで覚えて、残りのルールは遊びながら学びます。
    .own-lessons = 自作のレッスン
    .upload = レッスンファイルを開く…
    .results = クラスの成績
    .activities = メニュー
    .pen = ペン
    .pen-tip = ドラッグで矢印、クリックで丸を描きます。キー操作では、矢印キーで動かし、両端で Enter を押します。
    .erase = 消す
    .autoplay = 自動再生
    .vote = 投票
    .close-vote = 投票終了
    .reveal = 判定を見る
    .back-to-vote = 投票に戻る
    .play-out = この手で進める
    .more-votes = 1票増やす
    .fewer-votes = 1票減らす
    .best = 最善
    .at-random = ランダムに引く
    .to-board = 対局盤へ
    .to-explorer = 探索する
    .to-setup = 編集
    .options = オプション
    .apply = 適用
    .save-step = 問題・ステップに保存
    .step-kind = 種類
    .step-title = タイトル
    .step-text = 説明
    .step-gain = 必要な得点
    .lesson-file = 追加先のレッスン
    .hand-in = 提出
    .learner = 名前
    .hand-in-about = すべてのレッスンと問題集の学習記録を、先生に渡す1つのファイルとしてダウンロードします。
    .download = ダウンロード
    .resume = または、そのファイルから再開
    .results-about = 学習者が「提出」で作ったファイルを選んでください。
    .choose-folder = フォルダーを選ぶ…
    .choose-files = ファイルを選ぶ…
    .lesson = レッスン
    .csv = CSV をダウンロード
    .by-rule = 学習者とルール
    .learner-column = 学習者
    .passed-column = 合格
    .right-column = 正解
    .class-mean = クラス平均
    .lesson-key = そのルールを問うステップごとに、自力で合格なら100、ヒントや誤答の後の合格なら50、挑戦して未合格なら0です。「·」は未挑戦です。
    .check-key = そのルールの問題に正解なら100、不正解なら0です。「·」は未出題です。
    .practice-key = 練習とチェックでの、ルールごとの正解率です。「·」は未出題です。
    .slips = 多かった誤答
    .slips-key = 各行は、ステップ、誤った手や答え、そう答えた学習者の人数です。
    .no-slips = 誤答はありません。
    .lessons = 作ったレッスン
    .no-lessons = このゲームのステップはまだ保存されていません。
    .lesson-unread = 開けませんでした：
    .clear = すべて削除
    .clear-question = 結果をすべて削除しますか。提出されたファイルはそのまま残ります。
