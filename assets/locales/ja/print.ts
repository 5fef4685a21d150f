export const print = {
  'print.paper': '用紙サイズ',
  'print.papers.a4': 'A4',
  'print.papers.a3': 'A3',
  'print.papers.letter': 'レター',
  'print.sheets': '用紙{count}枚（1枚にカード{cards}枚）',
  'print.trueSize': '倍率100%（「実際のサイズ」）で印刷してください。「用紙に合わせる」は選びません。',
  'print.duplex.long-edge': '両面印刷（長辺とじ）にしてください。',
  'print.duplex.short-edge': '両面印刷（短辺とじ）にしてください。',
  'print.testSheet': '試し刷り用に1枚保存',
  'print.more': 'その他の印刷設定',
  'print.cutting': '切り取り',
  'print.outline': '輪郭線',
  'print.cutMarks': 'トンボ',
  'print.bleed': '塗り足し',
  'print.bleedHint': '塗り足しはカードの間隔を空け、裏面の色を切り取り線の外まで広げます。',
  'print.extras': '追加するもの',
  'print.scaleBar': 'サイズ確認用の目盛り',
  'print.indexCards': 'シンボルと名前の一覧カード',
  'print.rulesSheet': '遊び方の説明書',
  'print.backs': 'カードの裏面',
  'print.flip.none': 'なし',
  'print.flip.long-edge': '長辺とじ',
  'print.flip.short-edge': '短辺とじ',
  'print.offsetX': '右へずらす',
  'print.offsetY': '下へずらす',
  'print.offsetHint':
    '試し刷りの裏面を手前にして光に透かし、表面と重なるようにずらします。マイナスの値で左・上へ動きます。',
  'print.pictures': 'カードを画像にする',
  'print.resolution': '解像度',
  'print.dpi': 'dpi',
  'print.zip': 'PNGをzipで保存',
  'print.zipHint': 'カードごとのPNGと、各カードのシンボルと正解の一覧（CSV）が入ります。',
  'print.scaleBarCaption': 'この目盛りの長さは{length} mmです。違う場合は倍率100%で印刷し直してください。',
  'print.rules.title': '{name}の遊び方',
  'print.rules.heading.idea': 'どんなゲーム？',
  'print.rules.idea.classic':
    'カードは{cards}枚で、それぞれに{symbols}個のシンボルがあります。どの2枚を比べても、同じシンボルが必ず1つだけあります。大きさや向きは違うかもしれません。それが「正解」です。全員で同時に探し、最初に名前を言った人の勝ちです。',
  'print.rules.idea.twin':
    'カードは{cards}枚で、それぞれに{symbols}個のシンボルがあります。どの2枚を比べても、同じシンボルが必ず2つあります。大きさや向きは違うかもしれません。その2つが「正解」です。全員で同時に探し、最初に両方の名前を言った人の勝ちです。',
  'print.rules.idea.triple':
    'カードは{cards}枚で、それぞれに{symbols}個のシンボルがあります。どの3枚を比べても、3枚すべてにあるシンボルが必ず1つだけあります。大きさや向きは違うかもしれません。それが「正解」です。全員で同時に探し、最初に名前を言った人の勝ちです。',
  'print.rules.heading.race': '遊び方1：カード集め',
  'print.rules.body.race':
    'よく切った山札を伏せて置き、{shown}枚を表にします。正解を言った人はそのうち1枚をもらい、代わりに山札から1枚めくります。山札がなくなったとき、カードがいちばん多い人の勝ちです。',
  'print.rules.heading.table': '遊び方2：手札を減らせ',
  'print.rules.body.table':
    '中央に{count}枚を表にして置き、残りを同じ枚数ずつ配ります。全員が自分のいちばん上のカードをめくります。中央のカードとの正解を言えたら、自分のカードを中央のカードに重ね、次の1枚をめくります。最初に手札がなくなった人の勝ちです。',
  'print.rules.heading.fair': 'みんなで楽しむために',
  'print.rules.body.fair':
    '始める前にシンボルの呼び方を決めておきましょう。同時に言ったときは、先にシンボルに触れた人の勝ちです。間違えたら、次のカードまでお休みです。小さな子と遊ぶときは、大人は5つ数えてから探しましょう。',
  'error.card-too-large':
    '{width} × {height} mmのカードはこの用紙に収まりません。用紙を大きくするか、カードを小さくするか、目盛りを外してください。',
  'error.pictures-too-large':
    '{dpi} dpiでは画像が上限（1枚{megapixels}メガピクセル、合計{megabytes} MB）を超えます。解像度を下げてください。',
  'error.names-format':
    'CSV・TSV・xlsxのリストではありません。パスワードを付けず、いずれかの形式で保存してください。',
  'error.names-empty': 'ファイル名と名前の両方がある行がリストにありません。',
  'error.names-columns': 'リストには「ファイル名」と「名前」という見出しの2列が必要です。',
  'error.names-quote': 'リストの{line}行目の引用符が閉じていないか、その後ろに文字が続いています。',
  'error.names-too-long': 'リストが上限の{most}行を超えています。',
  'error.names-too-large': 'リストが上限の{most} MBを超えています。',
};
