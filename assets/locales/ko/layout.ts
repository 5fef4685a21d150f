export const layout = {
  'layout.again': '다시 배치',
  'layout.again.locked': '다시 배치하려면 잠금을 해제하세요.',
  'layout.lock': '잠금',
  'layout.lock.hint': '잠근 카드는 다른 카드를 섞어도 그대로 유지됩니다.',
  'layout.hint':
    '심볼을 끌어 옮기고, 핸들로 돌리거나 크기를 바꾸세요. 화살표 키로 옮기고, Shift와 함께 누르면 회전과 크기를 조절합니다.',
  'layout.nudge.anticlockwise': '왼쪽으로 회전',
  'layout.nudge.clockwise': '오른쪽으로 회전',
  'layout.nudge.smaller': '작게',
  'layout.nudge.larger': '크게',
  'layout.violation.overlap': '“{first}”, “{second}” 심볼이 겹칩니다.',
  'layout.violation.gap': '“{first}”, “{second}” 심볼이 너무 가깝습니다.',
  'layout.violation.edge': '“{first}” 심볼이 카드 밖으로 나갑니다.',
  'layout.violation.margin': '“{first}” 심볼이 가장자리에 너무 가깝습니다.',
  'layout.violation.small': '“{first}” 심볼이 너무 작아 읽기 어렵습니다.',
  'layout.cells': '셀 표시',
  'layout.step': '로이드 단계',
  'layout.step.of': '{step} / {last}',
  'layout.step.back': '이전 단계',
  'layout.step.forward': '다음 단계',
  'layout.step.hint': '단계마다 각 점을 셀의 무게중심으로 옮기고 셀을 다시 나눕니다.',

  'error.min-size-too-large':
    '{minSize}mm 이상인 심볼 {symbols}개는 이 카드에 들어가지 않습니다. 최소 크기를 줄이거나 카드를 키우세요.',
  'error.max-size-too-small':
    '{maxSize}mm에서는 너무 작아 읽을 수 없는 심볼이 있습니다. 최대 크기를 늘리세요.',
  'error.no-room':
    '간격 {gap}mm, 여백 {margin}mm로는 심볼 {symbols}개가 카드에 들어가지 않습니다. 간격이나 여백을 줄이거나 카드를 키우세요.',
  'error.no-room-for-words':
    '한 장에 {symbols}개를 넣으면 글자가 너무 작아 읽을 수 없습니다. 카드를 키우거나, 심볼 수나 간격을 줄이거나, 더 짧은 단어를 쓰세요. “빽빽하게” 방식에 가장 많이 들어갑니다.',
  'error.margin-too-wide':
    '여백이 {margin}mm이면 카드에 남는 공간이 없습니다. 여백을 줄이거나 카드를 키우세요.',
  'error.blank-symbol': '{number}번째 심볼이 비어 있습니다. 삭제하거나 다르게 잘라 주세요.',
  'error.deck-impossible':
    '한 장에 심볼이 {symbolsPerCard}개인 완전한 덱은 없다는 것이 수학적으로 증명되었습니다. 가까운 개수: {nearest}',
  'error.deck-unknown':
    '한 장에 심볼이 {symbolsPerCard}개인 완전한 덱은 아직 아무도 찾지 못했습니다. 가까운 개수: {nearest}',
  'error.deck-unavailable':
    '이 종류에는 한 장에 심볼이 {symbolsPerCard}개인 덱이 없습니다. 가까운 개수: {nearest}',
  'error.too-many-cards': '한 장에 심볼이 {symbolsPerCard}개이면 이 덱은 최대 {most}장입니다.',
  'error.rule-broken': '카드 {cards}의 공통 심볼이 {expected}개가 아니라 {shared}개여서 저장하지 않았습니다.',
};
