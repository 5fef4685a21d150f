const FALLBACK = 'Digspot';
/** File systems allow 255 bytes, and a character takes up to 4. */
const MOST_CHARACTERS = 48;
/** What Windows, or a browser's downloads, refuse in a name: also controls and marks that reorder text. */
const UNSAFE = /[<>:"/\\|?*%~\p{C}\s]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|clock\$|(com|lpt)\d)(?=\s*(\.|$))/i;

/** A name that every system saves as one plain file in the downloads folder. `ending` includes the dot. */
export function safeFileName(name: string, ending: string): string {
  const short = [...name.normalize().replace(UNSAFE, ' ').trim()].slice(0, MOST_CHARACTERS).join('');
  const stem = short.replace(/^[\s.=+@-]+|[\s.]+$/g, '').replace(WINDOWS_DEVICE, '$1_');
  return (stem || FALLBACK) + ending;
}
