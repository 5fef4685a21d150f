// The encodings that lists and the names in zips come in. It is apart from the guessing, whose model is large.

/** What a view offers when the guess was wrong. Each is a label of `TextDecoder`, or a DOS code page. */
export const LIST_ENCODINGS = [
  'utf-8',
  'windows-1252',
  'shift_jis',
  'gbk',
  'big5',
  'euc-kr',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'utf-16le',
  'utf-16be',
] as const;

/** Windows writes a zip's names in the DOS code page of its language. */
export const ZIP_ENCODINGS = [
  'utf-8',
  'cp850',
  'shift_jis',
  'gbk',
  'big5',
  'euc-kr',
  'cp852',
  'ibm866',
] as const;

export type Encoding = (typeof LIST_ENCODINGS | typeof ZIP_ENCODINGS)[number];

/** The characters from 0x80 of the code pages that `TextDecoder` lacks. */
const DOS_PAGES = new Map([
  [
    'cp850',
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
  ],
  [
    'cp852',
    'ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u00ad˝˛ˇ˘§÷¸°¨˙űŘř■\u00a0',
  ],
]);

export function decode(bytes: Uint8Array, encoding: string): string {
  const upper = DOS_PAGES.get(encoding);
  if (upper) return Array.from(bytes, (byte) => upper[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
