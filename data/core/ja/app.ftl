### The words of the site and the presenter, in Japanese. Model-translated.

link =
    .no-game = リンクはゲーム「{ $name }」を指していますが、ここにはありません。
    .no-activity = リンクは「{ $name }」を指していますが、ここにはありません。
    .no-step = リンクはステップ「{ $name }」を指していますが、このレッスンにはありません。
    .damaged = このリンクは壊れているか、途中で切れています。もう一度送ってもらい、全体をコピーしてください。
    .too-long = このリンクは長すぎます。上限は{ $most }文字です。
    .too-big = このリンクは内容が大きすぎます。上限は1 MBです。
    .too-big-to-share = リンクにするには大きすぎます。保存して、ファイルを送ってください。
    .holds = このリンクの対局
    .opened = この対局はリンクから開きました。

share =
    .game = この対局（手順、名前、コメントを含む）
    .position = この局面
    .step = このステップ
    .page = このページ
    .secrets = このリンクを持つ人は、手札などの秘密をすべて見られます。この対局の相手には送らないでください。

app-label =
    .share = 共有
    .share-file = これらのリンクは、このファイルが同じ場所にある端末でだけ使えます。別の端末では、「.html」より後ろの部分を、その端末でのファイルのアドレスの後ろに付けてください。
    .copy = コピー
    .copied = コピーしました

site-label =
    .downloading = ダウンロード中です。その間も読んだり選んだりできます。
    .starting = 起動中です。その間も読んだり選んだりできます。
    .opening = ルールを読み込んでいます…
    .not-downloaded = Boardlabをダウンロードできませんでした。ネットワークを確認してください。作業は保存されています。
    .cannot-run = このブラウザーではBoardlabを動かせません。更新するか、別のブラウザーを試してください。学習プラットフォームでは、ファイルをダウンロードして開いてください。
    .needs-server = このフォルダーにはウェブサーバーが必要です。ディスクから開くには、1つの.htmlファイルとして書き出してください。
    .try-again = もう一度試す
    .offline = オフラインで使えます
    .licences = ライセンス
