/** Made by scripts/game-program.ts. */
declare module 'virtual:game-program' {
  export const program: import('../../../engine/cards/play/game-file.ts').GameProgram;
}
