/**
 * Stella Sora's support skills, named by effect, since the characters change between runs.
 * Source: the game's tables, as published in AutumnVN/StellaSoraData (August 2026).
 */
// biome-ignore format: one skill reads best as one row
export const SKILLS = [
  { id: 'enterFragile', trigger: 'enter', effect: 'fragile', tiles: 3 },
  { id: 'firstSplash', trigger: 'hit', first: 1, effect: 'splash', tiles: 3 },
  { id: 'firstDouble', trigger: 'hit', first: 3, effect: 'double' },
  { id: 'normalFree', trigger: 'normalHit', chance: 0.5, limit: 3, effect: 'free' },
  { id: 'brokenSplash', trigger: 'broken', limit: 1, effect: 'splash', tiles: 1 },
  { id: 'brokenFragile', trigger: 'broken', chance: 0.77, limit: 2, effect: 'fragile', tiles: 1 },
  { id: 'emptySplash', trigger: 'empty', limit: 1, effect: 'splash', tiles: 2 },
  { id: 'emptyFree', trigger: 'empty', chance: 0.25, limit: 1, effect: 'free' },
  { id: 'emptiesFragile', trigger: 'empty', every: 3, effect: 'fragile', tiles: 1 },
  { id: 'emptiesMark', trigger: 'empty', every: 3, limit: 1, effect: 'mark', tiles: 1 },
  // The game does not say whether this fires once or for each treasure.
  { id: 'treasureFragile', trigger: 'treasure', effect: 'fragile', tiles: 2 },
] as const;
