// What each of the files that a user offers is taken for, by its path.
import { baseName, isPictureFile } from './file-names.ts';

export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}

/**
 * A `system` file is one that its owner never saw, and a `companion` comes with pictures in albums and downloads.
 * A `document` may hold a list, but cannot be read. Any other file may be a picture, whatever it is called.
 */
export type FileKind = 'system' | 'companion' | 'document' | 'zip' | 'list' | 'picture';

const SYSTEM = /(^|\/)(__MACOSX(\/.*)?|\._[^/]*|\.DS_Store|(eh)?thumbs\.db|desktop\.ini|icon\r|~\$[^/]*)$/i;
/** A folder that was picked on purpose may itself be a hidden one. */
const HIDDEN = /\/\.[^./]|^\.[^./][^/]*$/;
/** Metadata, edits and the films of live photos; web pages and sources that come with clip art. */
const SIDECAR =
  /\.(json|xmp|xml|aae|thm|pp3|dop|mov|mp4|mp|m4v|3gp|mp3|wav|html?|css|js|url|webloc|lnk|eps|ai|ttf|otf|woff2?|ini|db|log)$/i;
const NOTICE =
  /(licen[cs]e|licencia|lizenz|read[ _-]?me|copying|copyright|credits|attribution|terms[ _-]of[ _-]use|changelog|利用規約|ライセンス|はじめに|お読み|说明|說明|라이선스)[^.]*(\.(txt|md|pdf|rtf|docx?))?$/i;
const DOCUMENT = /\.(pdf|rtf|docx?|od[tsp]|xls|pptx?|numbers|pages|key|hwpx?|apkg)$/i;
const LIST = /\.(csv|tsv|tab|txt|md|xls[xm])$/i;

/** A notice such as a licence is only taken for one `amongOthers`. */
export function kindOfFile(path: string, amongOthers = true): FileKind {
  if (SYSTEM.test(path)) return 'system';
  if (amongOthers && HIDDEN.test(path)) return 'companion';
  if (isPictureFile(path)) return 'picture';
  if (/\.(zip|digspot)$/i.test(path)) return 'zip';
  if (amongOthers && (SIDECAR.test(path) || NOTICE.test(baseName(path)))) return 'companion';
  if (DOCUMENT.test(path)) return 'document';
  return LIST.test(path) ? 'list' : 'picture';
}

/** The order of a file manager, with 2 before 10. */
export const comparePaths = new Intl.Collator('en', { numeric: true }).compare;
