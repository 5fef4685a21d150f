/** Something that the user may not have meant to lose. */
export type Loss = { readonly undo: () => void } & (
  | { readonly kind: 'deck'; readonly name: string }
  | { readonly kind: 'locks'; readonly count: number }
);
