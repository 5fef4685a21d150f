export const common = {
  'manifest.description':
    'Treasure odds and advice for digging minigames, and print-ready Dobble-style card decks.',
  'manifest.overlay': 'Open the overlay, or switch its Edit mode on and off',

  'common.more': 'More',
  'common.close': 'Close',
  'common.cancel': 'Cancel',
  'common.delete': 'Delete',
  'common.dismiss': 'Dismiss',
  'common.range': 'Enter a number from {min} to {max}.',

  'app.tab.board': 'Board',
  'app.tab.cards': 'Cards',
  'app.open-board': 'Open board',
  'app.open-board.hint': 'Treasure odds and the best tile to dig.',
  'app.reload': 'Reload',

  'settings.title': 'Settings',
  'settings.language': 'Language',
  'settings.language.browser': 'Same as the browser',
  'settings.data': 'Your data',
  'settings.data.hint':
    'Floors, boards, decks and pictures stay in this browser. A backup holds them all in one file.',
  'settings.back-up': 'Back up everything',
  'settings.restore': 'Restore a backup',
  'settings.backing-up': 'Backing up…',
  'settings.restoring': 'Restoring…',
  'settings.clash':
    'This browser and the backup differ in these games. Which should stay? What is replaced is set aside, not deleted.',
  'settings.clash.own': 'Keep mine',
  'settings.clash.backup': 'Use the backup’s',
  'settings.clash.restore': 'Restore',
  'settings.restored': 'The backup is restored.',
  'settings.about': 'Digspot {version}. No account, no network, and not affiliated with any game.',
  'web.may-clear': 'This browser may clear Digspot’s data. Back up now and then, or install the page.',
  'web.may-clear.safari':
    'Safari erases Digspot’s data after seven days without a visit. To keep it, back up, add this page to the Home Screen, and restore the backup there.',
  'web.installed':
    'The installed Digspot starts empty. To bring your floors and decks along, back up in Safari and restore that file here.',
  'web.back-up': 'Back up',
  'web.update': 'Update',
  'web.update.other-tabs': 'Close Digspot’s other tabs, then press Update again.',
  'web.insecure': 'Digspot needs an address that starts with https://, or localhost.',

  'aside.title': 'Set aside',
  'aside.hint': 'Digspot keeps these untouched. An exported one can be restored like a backup.',
  'aside.notice.damaged': 'Some saved data is damaged. It was set aside untouched, and you can export it.',
  'aside.notice.newer':
    'Some saved data comes from a newer Digspot. It was set aside untouched, and you can export it.',
  'aside.reason.damaged': 'Damaged',
  'aside.reason.newer': 'From a newer version',
  'aside.reason.replaced': 'Replaced by a backup',
  'aside.export': 'Export',
  'aside.confirm': 'Delete for good',

  'error.unexpected': 'Something went wrong: {cause}',
  'error.unreachable': 'Digspot is not answering. If it was just updated, reload this page.',
  'error.refused': 'One change could not be applied and was left out. Everything else is saved.',
  'error.not-fetched':
    'The card maker is not on this device yet. Go online and reload, or press Update if it shows. After that it works offline.',
  'error.unknown-game': 'This link names a game that Digspot does not know: {id}',
  'error.unknown-event': 'This link names an event that Digspot does not know: {month}',
  'error.job-died': 'The calculation keeps stopping. Close some tabs to free memory, then try again.',
  'error.not-saved':
    'Storage is full, so your latest changes are not saved yet. Keep this open and free some space: they will be saved then.',
  'error.no-room-to-restore':
    'Storage has no room for this backup. Nothing was changed. Free some space and restore it again.',
  'error.not-a-backup': 'This file is not a Digspot backup, or it is damaged. Nothing was changed.',
  'error.backup-too-large': 'A backup can be at most {most} MB. Export large decks one by one instead.',
  'error.newer-backup': 'This backup comes from a newer Digspot. Update to restore it. Nothing was changed.',
  'error.over-limit.tiles': 'A board can have at most {most} tiles, and this one has {amount}.',
  'error.over-limit.kinds': 'A board can have at most {most} kinds of treasure, and this one has {amount}.',
  'error.over-limit.treasures': 'A board can have at most {most} treasures, and this one has {amount}.',
  'error.over-limit.shapeTiles': 'A shape can have at most {most} tiles, and this one has {amount}.',
  'error.over-limit.hits': 'A tile can take at most {most} hits, and this one takes {amount}.',
  'error.over-limit.boardFileMegabytes':
    'A board file can be at most {most} MB, and this one is {amount} MB.',
  'error.over-limit.symbols': 'A deck can have at most {most} symbols, and this would make {amount}.',
  'error.over-limit.pictureMegabytes': 'A picture can be at most {most} MB, and this one is {amount} MB.',
  'error.over-limit.pictureMegapixels':
    'A picture can have at most {most} megapixels, and this one has {amount}.',
  'error.over-limit.symbolsPerCard': 'A card can have at most {most} symbols, not {amount}.',
};
