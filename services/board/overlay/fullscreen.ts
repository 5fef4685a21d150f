/** Looks into the page's own shadow roots too. */
export function fullscreenElement(root: Document | ShadowRoot = document): Element | undefined {
  const element = root.fullscreenElement ?? undefined;
  return (element?.shadowRoot && fullscreenElement(element.shadowRoot)) ?? element;
}

/** Whether an element is drawn, and not behind another that fills the screen. */
export function isOnShow(element: Element): boolean {
  const { ownerDocument } = element;
  const front = fullscreenElement(ownerDocument);
  const frame = ownerDocument.defaultView?.frameElement;
  const isFrameOnShow = frame ? isOnShow(frame) : ownerDocument === document;
  return (
    isFrameOnShow &&
    element.checkVisibility({ visibilityProperty: true }) &&
    (!front || isWithin(element, front))
  );
}

function isWithin(element: Element | undefined, outer: Element): boolean {
  if (!element || element === outer) return element === outer;
  return isWithin(element.assignedSlot ?? element.parentElement ?? shadowRootOf(element)?.host, outer);
}

export function shadowRootOf(element: Element): ShadowRoot | undefined {
  const root = element.getRootNode();
  return isShadowRoot(root) ? root : undefined;
}

function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}
