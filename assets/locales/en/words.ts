export const words = {
  'words.title': 'Words, numbers and emoji',
  'words.list': 'One a line, or separated by commas. Two columns make pairs.',
  'words.example': 'apple\nice cream\n7 × 8\n🐙',
  'words.as': 'Read the list as',
  'words.as.pairs': 'Pairs',
  'words.as.words': 'Words',
  'words.as.lines': 'Whole lines',
  'words.preview': 'What will be added',
  'words.add': { one: 'Add 1 symbol', other: 'Add {count} symbols' },
  'words.too-long': 'Left out, as a symbol has at most {most} characters: {words}',
  'words.conflicts': 'Left out, as the first side is in the list already: {words}',
  'words.near-twins': 'Players may take these for a match: {words}',
};
