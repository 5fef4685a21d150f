export const overlay = {
  'overlay.open': 'Overlay',
  'overlay.open.hint': 'The odds over the game.',
  'overlay.open.shown': 'It is open on this tab. Click to close it.',
  'overlay.controls': 'Overlay controls',
  'overlay.move': 'Move the controls: drag, or use the arrow keys',
  'overlay.close': 'Close the overlay',
  'overlay.fold': 'Fold the controls',
  'overlay.unfold': 'Unfold the controls',
  'overlay.opacity': 'Opacity',

  'overlay.mode.edit': 'Edit',
  'overlay.hint.edit': 'Clicks and keys go to Digspot, not to the game.',
  'overlay.hint.answer': 'Choose Edit, then click the tiles that the skill picked.',
  'overlay.hint.key': 'Over a fullscreen frame, press {shortcut} to use these controls.',
  'overlay.hint.noKey': 'Leave fullscreen to use these controls.',

  'overlay.adjust': 'Adjust',
  'overlay.adjust.hint':
    'Drag the board to move it, and its corner to scale it. The arrow keys nudge either.',
  'overlay.adjust.move': 'Move the board with the arrow keys',
  'overlay.adjust.scale': 'Scale the board with the arrow keys',
  'overlay.adjust.done': 'Done',
  'overlay.allOdds': 'Odds on every tile',
  'overlay.find': 'Find the board',
  'overlay.missing': 'No board of this game was found in view.',
  'overlay.lost': 'Waiting for the game',
  'overlay.lost.hint': 'The board comes back with the video or picture that it was lined up on.',
  'overlay.ownMark': 'By this dot Digspot tells its own board from the game’s.',
  'error.capture-forbidden':
    'A policy of this browser forbids screenshots, so Digspot cannot see this page. Line the board up by hand, and tell it what each hit gave.',

  'error.overlay-not-granted':
    'Digspot may not touch this tab yet. Go to the game’s tab, click Digspot’s icon in the toolbar, and choose Overlay there.',
  'error.overlay-forbidden':
    'The browser allows no overlay on this page. Go to the game’s tab and try again. For a local file, allow file access in Digspot’s extension settings.',
};
