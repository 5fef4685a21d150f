/** The printed rules. Each line is a step. */
export const rules = {
  'rules.match.heading': 'How to play',
  'rules.match.classic':
    'Any two cards share exactly one symbol.\n{looks}\nBe the first to name it: that is the match!',
  'rules.match.twin':
    'Any two cards share exactly two symbols.\n{looks}\nBe the first to name both: that is the match!',
  'rules.match.triple':
    'Any three cards share exactly one symbol.\n{looks}\nBe the first to name it: that is the match!\nIn every game, turn up one extra card for all.',
  'rules.match.size': 'It can be bigger, smaller or upside down.',
  'rules.match.meaning': 'It can be shown in two ways: go by the meaning.',
  'rules.dig.heading': 'Treasure dig',
  'rules.dig':
    'Turn up two cards beside the deck.\nName the match first, and keep one card.\nTurn up the next. The most cards win.',
  'rules.dig.piles':
    'Turn up a card of pile A and one of B.\nName the match first, and keep both.\nTurn up two more. The most cards win.',
  'rules.bury.heading': 'Bury it',
  'rules.bury':
    'Put one card in the middle. Deal the rest.\nMatch your top card with it, and lay yours on top.\nThe first with no cards wins.',
  'rules.bury.piles':
    'Deal pile A. Put B face up in the middle.\nMatch your top card with it, and put both away.\nThe first with no cards wins.',
  'rules.castle.heading': 'Sandcastle',
  'rules.castle':
    'Take a card each. Stack the rest face up.\nMatch your card with the top one, and pile it on yours.\nThe tallest castle wins.',
  'rules.castle.piles':
    'Take a card of pile A each. Stack B face up.\nMatch your card with the top one, and put it under yours.\nThe tallest castle wins.',
  'rules.rock.heading': 'Hot rock',
  'rules.rock':
    'Everyone shows a card on an open hand.\nMatch another player’s card, and give them all you hold.\nDon’t end up with them all!',
  'rules.rock.piles':
    'Deal a card each, from A and B in turn.\nMatch another player’s card, and give them all you hold.\nDon’t end up with them all!',
  'rules.tunnel.heading': 'The long tunnel',
  'rules.tunnel':
    'Lay down one card. Deal the rest.\nIn turn, add a card at the end, and name the match.\nNo hurry: you all win together.',
  'rules.tunnel.piles':
    'Lay down one card of pile A.\nIn turn, add one of the other pile, and name the match.\nNo hurry: you all win together.',
  'rules.fair.heading': 'Playing fair',
  'rules.fair':
    'A tie? The first to touch the symbol wins.\nAfter a wrong call, wait for the next card.\nWith little ones, grown-ups count to five before they look.',
};
