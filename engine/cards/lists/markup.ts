// The text that HTML shows, for the clipboard's tables and Anki's fields. Nothing in it runs or loads.
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { tabbedText } from './delimited.ts';
import { MOST_COLUMNS } from './table.ts';

export type MarkupNode = ReturnType<typeof parseDocument>['children'][number];
export type MarkupElement = ReturnType<typeof DomUtils.findAll>[number];

/** `rt` and `rp` hold furigana. */
const UNSEEN = /^(head|title|xml|rt|rp)$/;
const BLOCK = /^(p|div|li|dt|dd|h\d|tr|td|th|caption|blockquote|pre)$/;
/** Stands for the edge of a block, of which several make one line break. */
const EDGE = '\r';

const byPlainForm = (letters: string): Map<string, string> =>
  new Map([...letters].map((letter) => [letter.normalize('NFKC').replace('−', '-'), letter]));
const SHIFTED = {
  super: { sign: '^', forms: byPlainForm('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ') },
  sub: { sign: '_', forms: byPlainForm('₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ') },
};

/** Raised or lowered text in Unicode's own small letters, or else as `^(text)`, so that 2³ is never 23. */
export function shifted(text: string, position: string | undefined): string {
  if (!position || !/^su(p|b)/.test(position) || text.trim() === '') return text;
  const { sign, forms } = SHIFTED[position.startsWith('sup') ? 'super' : 'sub'];
  const small = [...text.replaceAll('−', '-')].map((letter) =>
    /\s/.test(letter) ? letter : forms.get(letter),
  );
  return small.includes(undefined) ? `${sign}(${text})` : small.join('');
}

/** A table in it becomes rows of cells between tabs. */
export function htmlText(html: string): string {
  return blockText(parseDocument(html).children);
}

/** What to take from a clipboard: its HTML where that holds what the plain text loses. */
export function clipboardText(plain: string, html: string): string {
  return /<(table|sup|sub|ruby)\b|vertical-align:\s*su/i.test(html) ? htmlText(html) || plain : plain;
}

function blockText(nodes: readonly MarkupNode[]): string {
  const blocks = nodes.map(textOf).join('').split(EDGE);
  return blocks
    .map((block) => block.replace(/^ +| +$/g, ''))
    .filter((block) => block !== '')
    .join('\n');
}

function textOf(node: MarkupNode): string {
  if (node.type === ElementType.Text) return node.data.replace(/[ \t\r\n]+/g, ' ');
  if (node.type !== ElementType.Tag || UNSEEN.test(node.name)) return '';
  const { name, children, attribs } = node;
  const { style = '' } = attribs;
  if (/display:\s*none/.test(style)) return '';
  if (name === 'br') return '\n';
  // Word writes a tab as a span of spaces.
  if (style.includes('mso-tab-count')) return '\t';
  // A table with another inside only lays out its page.
  if (name === 'table' && !DomUtils.existsOne((inner) => inner.name === 'table', children)) {
    const lines = DomUtils.getElementsByTagName('tr', node);
    const isBold = (row: number): boolean => row < lines.length && plainText(lines[row]).trim() === '';
    return EDGE + tabbedText(cellsOf(lines), isBold) + EDGE;
  }
  const text = children.map(textOf).join('');
  if (BLOCK.test(name)) return EDGE + text + EDGE;
  return shifted(text, /^su[pb]$/.test(name) ? name : /vertical-align:\s*(\w+)/.exec(style)?.[1]);
}

/** What is not in bold. */
function plainText(node: MarkupNode): string {
  if (node.type !== ElementType.Tag) return DomUtils.textContent(node);
  const isBold =
    /^(th|b|strong)$/.test(node.name) || /font-weight:\s*(bold|[6-9]00)/.test(node.attribs.style ?? '');
  return isBold ? '' : node.children.map(plainText).join('');
}

/** A merged cell has its text in its first place, and keeps the others empty. */
function cellsOf(lines: readonly MarkupElement[]): string[][] {
  const rows = lines.map((): string[] => []);
  lines.forEach((line, at) => {
    let column = 0;
    for (const { attribs, children } of DomUtils.findAll(({ name }) => /^t[dh]$/.test(name), line.children)) {
      while (rows[at][column] !== undefined) column++;
      const end = column + Math.min(Number(attribs.colspan) || 1, MOST_COLUMNS);
      for (const row of rows.slice(at, at + (Number(attribs.rowspan) || 1))) {
        for (let covered = column; covered < end; covered++) row[covered] = '';
      }
      rows[at][column] = blockText(children).trim();
    }
  });
  return rows;
}
