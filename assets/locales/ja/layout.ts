export const layout = {
  'layout.again': '並べ直す',
  'layout.again.locked': '並べ直すには、ロックを解除してください。',
  'layout.lock': 'ロック',
  'layout.lock.hint': 'ロックしたカードは、ほかのカードをシャッフルしても変わりません。',
  'layout.hint':
    'ドラッグで移動、ハンドルで回転や拡大縮小ができます。矢印キーでも移動でき、Shift を押しながらだと回転・拡大縮小します。',
  'layout.nudge.anticlockwise': '左に回転',
  'layout.nudge.clockwise': '右に回転',
  'layout.nudge.smaller': '小さく',
  'layout.nudge.larger': '大きく',
  'layout.violation.overlap': '「{first}」と「{second}」が重なっています。',
  'layout.violation.gap': '「{first}」と「{second}」が近すぎます。',
  'layout.violation.edge': '「{first}」がカードからはみ出しています。',
  'layout.violation.margin': '「{first}」がカードの縁に近すぎます。',
  'layout.violation.small': '「{first}」が小さすぎて読めません。',
  'layout.cells': 'セルを表示',
  'layout.step': 'ロイド法のステップ',
  'layout.step.of': '{step} / {last}',
  'layout.step.back': '前のステップ',
  'layout.step.forward': '次のステップ',
  'layout.step.hint': '1ステップごとに、各点をセルの重心へ動かしてセルを引き直します。',

  'error.min-size-too-large':
    '{minSize} mm 以上のシンボル{symbols}個は、このカードに収まりません。最小サイズを下げるか、カードを大きくしてください。',
  'error.max-size-too-small':
    '{maxSize} mm では、小さすぎて読めないシンボルがあります。最大サイズを上げてください。',
  'error.no-room':
    '間隔 {gap} mm、余白 {margin} mm では、シンボル{symbols}個がカードに収まりません。間隔や余白を小さくするか、カードを大きくしてください。',
  'error.no-room-for-words':
    '1枚に{symbols}個では、文字が小さすぎて読めません。カードを大きくするか、1枚のシンボル数や間隔を減らすか、ことばを短くしてください。いちばん多く収まるのは「ぎっしり」です。',
  'error.margin-too-wide':
    '余白が {margin} mm では、シンボルを置く場所が残りません。余白を小さくするか、カードを大きくしてください。',
  'error.blank-symbol': '{number}番目のシンボルが空白です。削除するか、切り抜きを変えてください。',
  'error.deck-impossible':
    '1枚に{symbolsPerCard}個の完全なデッキは存在しないことが、数学的に証明されています。近い個数: {nearest}',
  'error.deck-unknown':
    '1枚に{symbolsPerCard}個の完全なデッキは、まだ誰も見つけていません。近い個数: {nearest}',
  'error.deck-unavailable': 'この種類には、1枚に{symbolsPerCard}個のデッキがありません。近い個数: {nearest}',
  'error.too-many-cards': '1枚に{symbolsPerCard}個の場合、このデッキは最大{most}枚です。',
  'error.rule-broken':
    'カード {cards} に共通するシンボルが{expected}個ではなく{shared}個のため、保存しませんでした。',
};
