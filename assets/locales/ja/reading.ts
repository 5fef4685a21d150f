export const reading = {
  'reading.read': '盤面を読み取る',
  'reading.changed': '読み取り完了：{count} マスを更新しました。',
  'reading.unchanged': '読み取り完了：変化はありません。',
  'reading.unsure': '「?」の {count} マスは判別できませんでした。手動で設定すると Digspot が覚えます。',
  'reading.status.blank': '映像が真っ暗か、コピー保護されています。何も変更していません。',
  'reading.status.covered': '盤面が何かに隠れているか、位置がずれています。何も変更していません。',
  'reading.status.unfamiliar':
    'この絵柄はまだ覚えていません。このフロアを手動で設定すると、次のフロアから読み取れます。',
  'reading.status.learned':
    '設定したマスから絵柄を覚えています。ゲームと同じ状態にすれば、次のフロアから読み取れます。',
  'reading.status.otherFloor': '別のフロアが映っています。何も変更していません。',
  'reading.status.oldFloor': 'ゲームに新しいフロアが表示されるのを待っています。',
  'reading.status.practice': '練習中は画像から読み取れません。先に練習を終了してください。',
  'reading.status.unwatchable':
    'このページの映像は自動で読み取れません。「盤面を読み取る」を使ってください。',
  'reading.nextFloor': '次のフロアとして読み取る',
  'reading.offer': 'マス {tile} にお宝があるようです。',
  'reading.offer.accept': 'お宝です',
  'reading.offer.decline': '空です',
  'reading.forget': '覚えた絵柄を消去',

  'reading.align.title': '盤面の位置合わせ',
  'reading.align.step': '{step} / {steps} マス目',
  'reading.align.topRow': '一番上の行で、左端のマスの中心をクリックしてください。',
  'reading.align.rightColumn': '右端の列で、一番下のマスの中心をクリックしてください。',
  'reading.align.leftColumn': '左端の列で、一番下のマスの中心をクリックしてください。',
  'reading.align.bottomRow': '一番下の行で、右端のマスの中心をクリックしてください。',
  'reading.align.refused': '盤面と合いません。もう一度どうぞ。',
  'reading.align.back': '直前のクリックを取り消す',
  'reading.align.surface': 'マスを指定します。矢印キーで移動（Shift で速く）、Enter で決定',
  'reading.adjust.hint': '枠線はマスに重なっていますか？ずれていたら画像をドラッグしてください。',
  'reading.adjust.move': '矢印キーで画像を動かす',
  'reading.adjust.smaller': '画像を縮小',
  'reading.adjust.larger': '画像を拡大',
  'reading.adjust.again': '最初から',

  'reading.screenshot.title': 'スクリーンショット',
  'reading.screenshot.open': 'スクリーンショットを読み取る',
  'reading.screenshot.hint': '貼り付けやドロップもできます。画像はこのブラウザの外に出ません。',
  'reading.screenshot.crop': 'スクリーンショットの盤面',

  'error.board-out-of-view': '盤面の一部が画面の外にあります。全体を表示するか、位置を合わせ直してください。',
  'error.capture-refused':
    'このタブを読み取る許可がありません。ツールバーの Digspot アイコンを押してから、もう一度お試しください。',
  'error.not-a-screenshot': 'このファイルは画像として開けません。PNG か JPEG をお試しください。',
};
