export const words = {
  'words.title': 'ことば・数字・絵文字',
  'words.list': '1 行に 1 つ、または読点やカンマで区切って入力。2 列ならペアになります。',
  'words.example': 'りんご\n富士山\n7 × 8\n🐙',
  'words.as': 'リストの読み方',
  'words.as.pairs': 'ペア',
  'words.as.words': '1 語ずつ',
  'words.as.lines': '1 行ずつ',
  'words.preview': '追加されるもの',
  'words.add': '{count} 個を追加',
  'words.too-long': '{most} 文字を超えるため追加しません：{words}',
  'words.conflicts': '同じことばが先にあるため追加しません：{words}',
  'words.near-twins': '同じものと間違えやすいことばがあります：{words}',
};
