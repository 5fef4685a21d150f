export const words = {
  'words.title': '낱말, 숫자, 이모지',
  'words.list': '한 줄에 하나씩, 또는 쉼표로 구분. 두 열이면 짝이 됩니다.',
  'words.example': '사과\n아이스크림\n7 × 8\n🐙',
  'words.as': '목록을 읽는 방법',
  'words.as.pairs': '짝',
  'words.as.words': '낱말마다',
  'words.as.lines': '줄마다',
  'words.preview': '추가될 항목',
  'words.add': '심볼 {count}개 추가',
  'words.too-long': '{most}자를 넘어 제외합니다: {words}',
  'words.conflicts': '같은 낱말이 이미 목록에 있어 제외합니다: {words}',
  'words.near-twins': '같은 것으로 착각할 수 있습니다: {words}',
};
