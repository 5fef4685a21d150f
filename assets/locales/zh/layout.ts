export const layout = {
  'layout.again': '重新排版',
  'layout.again.locked': '解锁后才能重新排版这张卡片。',
  'layout.lock': '锁定',
  'layout.lock.hint': '重新排列其他卡片时，锁定的卡片保持不变。',
  'layout.hint': '拖动图案可移动，拖动手柄可旋转或缩放。方向键也可移动，按住 Shift 则旋转和缩放。',
  'layout.nudge.anticlockwise': '向左旋转',
  'layout.nudge.clockwise': '向右旋转',
  'layout.nudge.smaller': '缩小',
  'layout.nudge.larger': '放大',
  'layout.violation.overlap': '“{first}”和“{second}”重叠了。',
  'layout.violation.gap': '“{first}”和“{second}”靠得太近。',
  'layout.violation.edge': '“{first}”超出了卡片边缘。',
  'layout.violation.margin': '“{first}”离边缘太近。',
  'layout.violation.small': '“{first}”太小，难以辨认。',
  'layout.cells': '显示分区',
  'layout.step': 'Lloyd 迭代',
  'layout.step.of': '{step} / {last}',
  'layout.step.back': '上一步',
  'layout.step.forward': '下一步',
  'layout.step.hint': '每一步都把各个圆点移到所在分区的重心，再重新划分。',

  'error.min-size-too-large':
    '这张卡片放不下 {symbols} 个不小于 {minSize} mm 的图案。请减小最小尺寸，或加大卡片。',
  'error.max-size-too-small': '{maxSize} mm 时，有些图案会小到无法辨认。请增大最大尺寸。',
  'error.no-room':
    '间距 {gap} mm、边距 {margin} mm 时，这张卡片放不下 {symbols} 个图案。请减小间距或边距，或加大卡片。',
  'error.no-room-for-words':
    '每张 {symbols} 个图案时，文字会小到无法辨认。请加大卡片、减少每张的图案数、减小间距或缩短文字。“紧密排列”能放下的最多。',
  'error.margin-too-wide': '边距为 {margin} mm 时，卡片上没有可用的空间。请减小边距或加大卡片。',
  'error.blank-symbol': '第 {number} 个图案是空白的。请移除它，或重新裁剪。',
  'error.deck-impossible':
    '数学上已证明，不存在每张 {symbolsPerCard} 个图案的完整卡组。最接近的数量：{nearest}。',
  'error.deck-unknown': '至今还没有人找到每张 {symbolsPerCard} 个图案的完整卡组。最接近的数量：{nearest}。',
  'error.deck-unavailable': '这种类型没有每张 {symbolsPerCard} 个图案的卡组。最接近的数量：{nearest}。',
  'error.too-many-cards': '每张 {symbolsPerCard} 个图案时，这个卡组最多有 {most} 张卡片。',
  'error.rule-broken': '卡片 {cards} 有 {shared} 个相同图案，而不是 {expected} 个，因此未保存。',
};
