/** Each frame has classes of its own, so `instanceof` would not do. */
export function isKind<Tag extends keyof HTMLElementTagNameMap>(
  element: Element | undefined,
  tag: Tag,
): element is HTMLElementTagNameMap[Tag] {
  return element?.localName === tag;
}
