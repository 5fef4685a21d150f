// Every cause of a `DigspotError`. The type checker sees to it that each one that a user can meet has a text.

/** Only a program that calls the engine wrongly meets these. */
const PROGRAMMERS_CODES = [
  'invalid-options',
  'invalid-deck',
  'invalid-move',
  'invalid-shot',
  'invalid-layout',
  'names-columns',
  'names-empty',
  'names-quote',
] as const;

type ProgrammersCode = (typeof PROGRAMMERS_CODES)[number];

export function isProgrammersCode(code: ErrorCode): code is ProgrammersCode {
  return PROGRAMMERS_CODES.some((known) => known === code);
}

type AppCode =
  | 'backup-too-large'
  | 'job-died'
  | 'newer-backup'
  | 'no-room-to-restore'
  | 'not-a-backup'
  | 'not-fetched'
  | 'not-saved'
  | 'refused'
  | 'unexpected'
  | 'unknown-event'
  | 'unknown-game'
  | 'unreachable';

type BoardCode =
  | 'board-code-damaged'
  | 'board-code-short'
  | 'board-duplicate'
  | 'board-field-missing'
  | 'board-field-wrong'
  | 'board-newer'
  | 'board-no-shape'
  | 'board-no-tiles'
  | 'board-no-treasure'
  | 'board-overfull'
  | 'board-syntax'
  | 'board-too-many-rounds'
  | 'board-too-wide'
  | 'invalid-position'
  | 'no-practice'
  | 'not-a-board'
  | 'not-copied'
  | 'too-complex'
  | 'undecided';

type WatchingCode =
  | 'board-out-of-view'
  | 'capture-forbidden'
  | 'capture-refused'
  | 'float-refused'
  | 'not-a-screenshot'
  | 'overlay-forbidden'
  | 'overlay-not-granted'
  | 'sharing-refused';

type DeckCode =
  | 'blank-symbol'
  | 'deck-damaged'
  | 'deck-gone'
  | 'deck-impossible'
  | 'deck-newer'
  | 'deck-unavailable'
  | 'deck-unknown'
  | 'download-failed'
  | 'download-no-space'
  | 'library-failed'
  | 'library-full'
  | 'library-private'
  | 'margin-too-wide'
  | 'max-size-too-small'
  | 'min-size-too-large'
  | 'no-room'
  | 'no-room-for-words'
  | 'not-a-deck'
  | 'picture-missing'
  | 'rule-broken'
  | 'symbols-missing'
  | 'too-many-cards';

type SymbolCode =
  | 'builtin-unknown'
  | 'cut-empty'
  | 'cut-no-drawing'
  | 'cut-no-memory'
  | 'cut-unavailable'
  | 'document-unsupported'
  | 'file-unreadable'
  | 'font-missing'
  | 'heic-unavailable'
  | 'drawings-unavailable'
  | 'import-cancelled'
  | 'import-deck-gone'
  | 'names-format'
  | 'names-too-large'
  | 'names-too-long'
  | 'picture-blank'
  | 'picture-damaged'
  | 'picture-empty'
  | 'picture-unknown'
  | 'picture-unsupported'
  | 'svg-damaged'
  | 'svg-flowed-text'
  | 'svg-linked-picture'
  | 'svg-prefix'
  | 'svg-too-complex'
  | 'word-too-long'
  | 'zip-damaged'
  | 'zip-encrypted'
  | 'zip-method'
  | 'zip-nested'
  | 'zip-too-large'
  | 'zip-too-many';

type PrintCode = 'card-too-large' | 'export-too-large' | 'pictures-too-large';

export type ErrorCode =
  ProgrammersCode | 'over-limit' | AppCode | BoardCode | WatchingCode | DeckCode | SymbolCode | PrintCode;
