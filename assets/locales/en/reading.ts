export const reading = {
  'reading.read': 'Read board',
  'reading.changed': { one: 'Board read: 1 tile changed.', other: 'Board read: {count} tiles changed.' },
  'reading.unchanged': 'Board read: nothing new.',
  'reading.unsure': {
    one: 'The tile marked “?” is unclear. Set it by hand, and Digspot learns from it.',
    other: 'The {count} tiles marked “?” are unclear. Set them by hand, and Digspot learns from them.',
  },
  'reading.status.blank': 'The picture is blank or copy-protected. Nothing was changed.',
  'reading.status.covered': 'Something covers the board, or it is not lined up. Nothing was changed.',
  'reading.status.unfamiliar':
    'Digspot does not know these tiles yet. Set up this floor by hand: it learns from you, and reads the next one.',
  'reading.status.learned':
    'Digspot is learning from your marks. Once they match the game, it can read the next floor.',
  'reading.status.otherFloor': 'The picture shows another floor. Nothing was changed.',
  'reading.status.oldFloor': 'Waiting for the game to show the new floor.',
  'reading.status.practice': 'A practice floor cannot be read from a picture. Leave practice first.',
  'reading.status.unwatchable': 'This page does not let Digspot watch its picture. Use “Read board” instead.',
  'reading.nextFloor': 'Read it as the next floor',
  'reading.offer': 'Tile {tile} looks like treasure.',
  'reading.offer.accept': 'It is treasure',
  'reading.offer.decline': 'It is empty',
  'reading.forget': 'Forget learned tiles',

  'reading.align.title': 'Line up the board',
  'reading.align.step': 'Tile {step} of {steps}',
  'reading.align.topRow': 'Click the centre of the leftmost tile in the top row.',
  'reading.align.rightColumn': 'Click the centre of the lowest tile in the right column.',
  'reading.align.leftColumn': 'Click the centre of the lowest tile in the left column.',
  'reading.align.bottomRow': 'Click the centre of the rightmost tile in the bottom row.',
  'reading.align.refused': 'Those did not fit the board. Try again.',
  'reading.align.back': 'Take back the last click',
  'reading.align.surface': 'Point at the tile. Arrow keys aim, faster with Shift, and Enter clicks',
  'reading.adjust.hint': 'Do the outlines sit on the tiles? If not, drag the picture.',
  'reading.adjust.move': 'Move the picture with the arrow keys',
  'reading.adjust.smaller': 'Make the picture smaller',
  'reading.adjust.larger': 'Make the picture larger',
  'reading.adjust.again': 'Start over',

  'reading.screenshot.title': 'Screenshot',
  'reading.screenshot.open': 'Read a screenshot',
  'reading.screenshot.hint': 'Or paste or drop one here. It stays in this browser.',
  'reading.screenshot.crop': 'The board in the screenshot',

  'error.board-out-of-view':
    'Part of the board is out of view. Bring all of it into view, or line it up again.',
  'error.capture-refused': 'Digspot may not look at this tab. Click its toolbar icon, then try again.',
  'error.not-a-screenshot': 'This file is not a picture that the browser can open. Try a PNG or JPEG.',
};
