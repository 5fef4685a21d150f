export const words = {
  'words.title': '文字、数字和表情符号',
  'words.list': '每行一个，或用逗号分隔。两列会组成配对。',
  'words.example': '苹果\n冰淇淋\n7 × 8\n🐙',
  'words.as': '列表的读法',
  'words.as.pairs': '配对',
  'words.as.words': '逐词',
  'words.as.lines': '逐行',
  'words.preview': '将要添加的内容',
  'words.add': '添加 {count} 个图案',
  'words.too-long': '超过 {most} 个字符，不会添加：{words}',
  'words.conflicts': '列表中已有相同的词，不会添加：{words}',
  'words.near-twins': '玩家可能把它们当成相同的：{words}',
};
