export const print = {
  'print.paper': 'Paper',
  'print.papers.a4': 'A4',
  'print.papers.a3': 'A3',
  'print.papers.letter': 'Letter',
  'print.sheets': {
    one: '{count} sheet · {cards} per sheet',
    other: '{count} sheets · {cards} per sheet',
  },
  'print.trueSize': 'Print at 100% (“Actual size”), not “Fit to page”.',
  'print.duplex.long-edge': 'Print on both sides, flipping on the long edge.',
  'print.duplex.short-edge': 'Print on both sides, flipping on the short edge.',
  'print.testSheet': 'Save a test sheet',
  'print.more': 'More print options',
  'print.cutting': 'Cutting',
  'print.outline': 'Outline',
  'print.cutMarks': 'Cut marks',
  'print.bleed': 'Bleed',
  'print.bleedHint': 'Bleed keeps cards apart, and runs the colour of the backs past the cut.',
  'print.extras': 'Extras',
  'print.scaleBar': 'Scale bar, to check the size',
  'print.indexCards': 'Index cards with each symbol’s name',
  'print.rulesSheet': 'Rules sheet',
  'print.backs': 'Card backs',
  'print.flip.none': 'None',
  'print.flip.long-edge': 'Flip on the long edge',
  'print.flip.short-edge': 'Flip on the short edge',
  'print.offsetX': 'Move right',
  'print.offsetY': 'Move down',
  'print.offsetHint':
    'Hold a test sheet to the light, backs facing you, and move them onto the fronts. Negative numbers move them left or up.',
  'print.pictures': 'Cards as pictures',
  'print.resolution': 'Resolution',
  'print.dpi': 'dpi',
  'print.zip': 'Save PNG zip',
  'print.zipHint': 'One PNG a card, with CSV lists of each card’s symbols and every match.',
  'print.scaleBarCaption': 'This bar is {length} mm long. If it is not, print again at 100%.',
  'print.rules.title': '{name}: how to play',
  'print.rules.heading.idea': 'The idea',
  'print.rules.idea.classic':
    'The deck has {cards} cards of {symbols} symbols. Take any two cards: exactly one symbol is on both, though its size and turn differ. That symbol is the match. Everyone looks at once, and the first to name it wins the round.',
  'print.rules.idea.twin':
    'The deck has {cards} cards of {symbols} symbols. Take any two cards: exactly two symbols are on both, though their sizes and turns differ. Together they are the match. Everyone looks at once, and the first to name both wins the round.',
  'print.rules.idea.triple':
    'The deck has {cards} cards of {symbols} symbols. Take any three cards: exactly one symbol is on all three, though its size and turn differ. That symbol is the match. Everyone looks at once, and the first to name it wins the round.',
  'print.rules.heading.race': 'Game 1: dig for cards',
  'print.rules.body.race':
    'Shuffle, and put the deck face down. Turn {shown} cards face up. Whoever names the match keeps one of them, and turns up a new card in its place. When the deck runs out, the player with the most cards wins.',
  'print.rules.heading.table': 'Game 2: bury your cards',
  'print.rules.body.table': {
    one: 'Put one card face up in the middle, and deal the rest evenly. Everyone turns over their top card. Name the match between yours and the middle one, cover it with your card, and turn over your next. The first with no cards left wins.',
    other:
      'Put two cards face up in the middle, and deal the rest evenly. Everyone turns over their top card. Name the match between yours and the middle two, cover one of them with your card, and turn over your next. The first with no cards left wins.',
  },
  'print.rules.heading.fair': 'Playing fair',
  'print.rules.body.fair':
    'Agree on the symbols’ names before you start. If two players call together, the first to touch the symbol wins. After a wrong call, wait for the next card. With young children, let the grown-ups count to five before they look.',
  'error.card-too-large':
    'A card of {width} × {height} mm does not fit on this paper. Choose larger paper, make the cards smaller, or turn off the scale bar.',
  'error.pictures-too-large':
    'At {dpi} dpi the pictures would pass the limit of {megapixels} megapixels a card or {megabytes} MB in all. Choose a lower resolution.',
  'error.names-format': 'This is not a CSV, TSV or xlsx list. Save it as one of those, without a password.',
  'error.names-empty': 'The list has no row with both a file and a name.',
  'error.names-columns': 'The list needs two columns, headed “file” and “name”.',
  'error.names-quote': 'A quotation mark on line {line} of the list is not closed, or text follows it.',
  'error.names-too-long': 'The list is over the limit of {most} rows.',
  'error.names-too-large': 'The list is over the limit of {most} MB.',
};
