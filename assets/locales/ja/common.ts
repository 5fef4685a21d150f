export const common = {
  'manifest.description':
    '宝探しミニゲームのお宝確率とおすすめの一手を表示。ドブル風カードも印刷用に作れます。',
  'manifest.overlay': 'オーバーレイを開く／編集モードを切り替える',

  'common.more': 'その他',
  'common.close': '閉じる',
  'common.cancel': 'キャンセル',
  'common.delete': '削除',
  'common.dismiss': '閉じる',
  'common.range': '{min}～{max}の数を入力してください。',

  'app.tab.board': 'ボード',
  'app.tab.cards': 'カード',
  'app.open-board': 'ボードを開く',
  'app.open-board.hint': 'お宝の確率と、次に掘るマスを表示。',
  'app.reload': '再読み込み',

  'settings.title': '設定',
  'settings.language': '言語',
  'settings.language.browser': 'ブラウザーに合わせる',
  'settings.data': 'データ',
  'settings.data.hint':
    '階層、盤面、デッキ、画像はこのブラウザー内にだけ保存されます。バックアップはすべてを1つのファイルにまとめます。',
  'settings.back-up': 'すべてバックアップ',
  'settings.restore': 'バックアップを復元',
  'settings.backing-up': 'バックアップ中…',
  'settings.restoring': '復元中…',
  'settings.clash':
    '次のゲームは、このブラウザーとバックアップで内容が異なります。どちらを残しますか？置き換えられたデータは削除されず、退避されます。',
  'settings.clash.own': '今のまま',
  'settings.clash.backup': 'バックアップを使う',
  'settings.clash.restore': '復元',
  'settings.restored': 'バックアップを復元しました。',
  'settings.about': 'Digspot {version}。アカウントも通信も不要です。どのゲームとも提携していません。',
  'web.may-clear':
    'このブラウザーはDigspotのデータを消去することがあります。ときどきバックアップするか、ページをインストールしてください。',
  'web.may-clear.safari':
    'Safariは、7日間開かないとDigspotのデータを消去します。残すには、バックアップしてからこのページをホーム画面に追加し、そこでバックアップを復元してください。',
  'web.installed':
    'インストールしたDigspotは空の状態で始まります。フロアやデッキを引き継ぐには、Safariでバックアップし、そのファイルをここで復元してください。',
  'web.back-up': 'バックアップ',
  'web.update': '更新',
  'web.update.other-tabs': 'Digspotのほかのタブを閉じてから、もう一度「更新」を押してください。',
  'web.insecure': 'Digspotは https:// で始まるアドレスか localhost で開いてください。',

  'aside.title': '退避したデータ',
  'aside.hint': 'そのままの状態で保管しています。書き出したファイルはバックアップと同じように復元できます。',
  'aside.notice.damaged': '保存データの一部が壊れています。そのまま退避したので、書き出せます。',
  'aside.notice.newer': '保存データの一部は新しいDigspotのものです。そのまま退避したので、書き出せます。',
  'aside.reason.damaged': '破損',
  'aside.reason.newer': '新しいバージョンのデータ',
  'aside.reason.replaced': '復元前のデータ',
  'aside.export': '書き出す',
  'aside.confirm': '完全に削除',

  'error.unexpected': '問題が起きました：{cause}',
  'error.unreachable': 'Digspotが応答しません。更新した直後なら、このページを再読み込みしてください。',
  'error.refused': '1件の変更は適用できなかったため、取り消されました。ほかはすべて保存されています。',
  'error.not-fetched':
    'カード作成機能はまだこの端末にありません。オンラインで再読み込みするか、「更新」があれば押してください。以後はオフラインでも使えます。',
  'error.unknown-game': 'このリンクのゲームはDigspotにありません：{id}',
  'error.unknown-event': 'このリンクのイベントはDigspotにありません：{month}',
  'error.job-died': '計算が何度も止まりました。タブを閉じてメモリを空けてから、もう一度お試しください。',
  'error.not-saved':
    'ストレージがいっぱいで、最新の変更をまだ保存できていません。この画面を開いたまま空きを作ると保存されます。',
  'error.no-room-to-restore':
    'ストレージにこのバックアップを入れる空きがありません。何も変更していません。空きを作ってから、もう一度復元してください。',
  'error.not-a-backup': 'このファイルはDigspotのバックアップではないか、壊れています。何も変更していません。',
  'error.backup-too-large': 'バックアップは{most} MBまでです。大きなデッキは1つずつ書き出してください。',
  'error.newer-backup':
    'このバックアップは新しいDigspotのものです。更新してから復元してください。何も変更していません。',
  'error.over-limit.tiles': '盤面は{most}マスまでです（この盤面は{amount}マス）。',
  'error.over-limit.kinds': 'お宝は{most}種類までです（この盤面は{amount}種類）。',
  'error.over-limit.treasures': 'お宝は{most}個までです（この盤面は{amount}個）。',
  'error.over-limit.shapeTiles': '1つの形は{most}マスまでです（この形は{amount}マス）。',
  'error.over-limit.hits': '1マスの耐久値は{most}までです（このマスは{amount}）。',
  'error.over-limit.boardFileMegabytes': '盤面ファイルは{most} MBまでです（このファイルは{amount} MB）。',
  'error.over-limit.symbols': 'シンボルは1デッキ{most}個までです（{amount}個になります）。',
  'error.over-limit.pictureMegabytes': '画像は{most} MBまでです（この画像は{amount} MB）。',
  'error.over-limit.pictureMegapixels':
    '画像は{most}メガピクセルまでです（この画像は{amount}メガピクセル）。',
  'error.over-limit.symbolsPerCard': 'シンボルは1枚{most}個までです（指定は{amount}個）。',
};
