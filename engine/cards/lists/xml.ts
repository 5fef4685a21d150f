// Just enough XML for the parts of a workbook, since workers and Node have no DOMParser. It makes one pass,
// keeps no tree, and expands no entity but the five of XML itself, so its cost is that of the text.

export interface Tag {
  /** Without its namespace prefix, and with a leading `/` where the element ends. */
  readonly name: string;
  readonly attributes: string;
  /** The text up to the next tag, still escaped. */
  readonly text: string;
}

const TAG = /<(\/?)(?:\w+:)?([\w.-]+)(?![\w.:-])([^<>]*)>([^<]*)/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const LAST_CODE_POINT = 0x10ffff;

/** The tags in order. An empty element yields both its start and its end. */
export function* tagsOf(xml: string): Generator<Tag> {
  for (const [, slash, name, attributes, text] of xml.matchAll(TAG)) {
    const empty = attributes.endsWith('/');
    yield { name: slash + name, attributes, text: empty ? '' : text };
    if (empty) yield { name: `/${name}`, attributes: '', text };
  }
}

const ATTRIBUTE = /\s(?:\w+:)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export function attribute({ attributes }: Tag, wanted: string): string | undefined {
  for (const [, name, double, single] of attributes.matchAll(ATTRIBUTE)) {
    if (name === wanted) return unescapeXml(double ?? single);
  }
  return undefined;
}

export function unescapeXml(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);/g, (whole, entity: string) => {
    if (!entity.startsWith('#')) return ENTITIES[entity];
    const code = Number(`0${entity.slice(1)}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
  });
}
