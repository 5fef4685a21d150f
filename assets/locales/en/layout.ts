export const layout = {
  'layout.again': 'Lay out again',
  'layout.again.locked': 'Unlock the card to lay it out again.',
  'layout.lock': 'Lock',
  'layout.lock.hint': 'A locked card stays as it is when the others are shuffled.',
  'layout.hint':
    'Drag a symbol to move it, and its handles to turn or resize it. Arrow keys move; with Shift they turn and resize.',
  'layout.nudge.anticlockwise': 'Turn left',
  'layout.nudge.clockwise': 'Turn right',
  'layout.nudge.smaller': 'Smaller',
  'layout.nudge.larger': 'Larger',
  'layout.violation.overlap': '“{first}” and “{second}” overlap.',
  'layout.violation.gap': '“{first}” and “{second}” are too close.',
  'layout.violation.edge': '“{first}” runs over the edge.',
  'layout.violation.margin': '“{first}” is too near the edge.',
  'layout.violation.small': '“{first}” is too small to read.',
  'layout.cells': 'Show cells',
  'layout.step': 'Lloyd step',
  'layout.step.of': '{step} of {last}',
  'layout.step.back': 'Step back',
  'layout.step.forward': 'Step forward',
  'layout.step.hint': 'Each step moves every dot to the middle of its cell, and draws the cells anew.',

  'error.min-size-too-large':
    '{symbols} symbols of at least {minSize} mm do not fit on this card. Lower the smallest size, or make the card larger.',
  'error.max-size-too-small':
    'At {maxSize} mm, some symbols would be too small to read. Raise the largest size.',
  'error.no-room':
    '{symbols} symbols do not fit on this card with a gap of {gap} mm and a margin of {margin} mm. Make those smaller, or the card larger.',
  'error.no-room-for-words':
    'The words would be too small to read with {symbols} on a card. Choose a larger card, fewer symbols a card, a smaller gap, or shorter words. The Packed method fits the most.',
  'error.margin-too-wide':
    'A margin of {margin} mm leaves no room on this card. Make it smaller, or the card larger.',
  'error.blank-symbol': 'Symbol {number} is blank. Remove it, or choose another crop.',
  'error.deck-impossible':
    'No full deck with {symbolsPerCard} symbols a card exists: that is mathematically proven. Nearest sizes: {nearest}.',
  'error.deck-unknown':
    'Nobody has yet found a full deck with {symbolsPerCard} symbols a card. Nearest sizes: {nearest}.',
  'error.deck-unavailable':
    'Digspot has no deck of this kind with {symbolsPerCard} symbols a card. Nearest sizes: {nearest}.',
  'error.too-many-cards': 'With {symbolsPerCard} symbols a card, this deck has at most {most} cards.',
  'error.rule-broken': 'Cards {cards} share {shared} symbols instead of {expected}, so nothing was saved.',
};
