export const overlay = {
  'overlay.open': 'オーバーレイ',
  'overlay.open.hint': 'ゲームに確率を重ねます。',
  'overlay.open.shown': 'このタブで表示中です。クリックで閉じます。',
  'overlay.controls': 'オーバーレイの操作パネル',
  'overlay.move': '操作パネルを移動（ドラッグまたは矢印キー）',
  'overlay.close': 'オーバーレイを閉じる',
  'overlay.fold': '操作パネルをたたむ',
  'overlay.unfold': '操作パネルを広げる',
  'overlay.opacity': '不透明度',

  'overlay.mode.edit': '編集',
  'overlay.hint.edit': 'クリックとキー入力はDigspotが受け取り、ゲームには届きません。',
  'overlay.hint.answer': '「編集」に切り替えて、スキルが選んだマスをクリックしてください。',
  'overlay.hint.key': '全画面のフレーム上では、{shortcut} を押すと操作できます。',
  'overlay.hint.noKey': '操作するには全画面表示を終了してください。',

  'overlay.adjust': '位置を調整',
  'overlay.adjust.hint':
    '盤面をドラッグして移動、角をドラッグして拡大・縮小します。矢印キーで微調整できます。',
  'overlay.adjust.move': '矢印キーで盤面を移動',
  'overlay.adjust.scale': '矢印キーで盤面を拡大・縮小',
  'overlay.adjust.done': '完了',
  'overlay.allOdds': 'すべてのマスに確率を表示',
  'overlay.find': '盤面を探す',
  'overlay.missing': 'このゲームの盤面が見つかりませんでした。',
  'overlay.lost': 'ゲームを待っています',
  'overlay.lost.hint': '位置を合わせた動画や画像が表示されると、盤面も戻ります。',
  'overlay.ownMark': 'この点で、Digspot は自分の盤面とゲームの盤面を見分けます。',
  'error.capture-forbidden':
    'このブラウザのポリシーでスクリーンショットが禁止されているため、このページは見えません。盤面を手動で合わせ、結果を毎回入力してください。',

  'error.overlay-not-granted':
    'このタブへのアクセスはまだ許可されていません。ゲームのタブでツールバーのDigspotアイコンをクリックし、「オーバーレイ」を選んでください。',
  'error.overlay-forbidden':
    'このページではブラウザがオーバーレイを許可していません。ゲームのタブでもう一度お試しください。ローカルファイルの場合は、拡張機能の設定でファイルへのアクセスを許可してください。',
};
