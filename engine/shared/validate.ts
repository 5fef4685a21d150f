import * as v from 'valibot';
import type { ErrorCode } from './error-codes.ts';
import { DigspotError } from './errors.ts';

const LONGEST_QUOTE = 40;

/** Checks data where it enters. The first fault becomes an error that names its field and cause. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  subject: { code: ErrorCode; name: string },
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true, message: causeOf });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw invalid(subject.code, subject.name + pathOf(issue), issue.message);
}

/** Where an issue lies, such as `.treasures[0].count`. */
export function pathOf({ path = [] }: { readonly path?: readonly v.IssuePathItem[] }): string {
  return path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
}

export function invalid(code: ErrorCode, field: string, cause: string): DigspotError {
  return new DigspotError(code, `${field}: ${cause}`, { field, cause });
}

/** Words a fault whose schema has no message of its own. */
function causeOf(issue: v.BaseIssue<unknown>): string {
  if (issue.input === undefined) return 'is missing';
  const wanted = wantedBy(issue);
  return wanted ? `must be ${wanted}, not ${issue.received.slice(0, LONGEST_QUOTE)}` : issue.message;
}

function wantedBy({ type, expected, requirement }: v.BaseIssue<unknown>): string | undefined {
  const words: Record<string, string> = {
    array: 'a list',
    boolean: 'true or false',
    finite: 'finite',
    gt_value: `more than ${requirement}`,
    integer: 'a whole number',
    max_value: `${requirement} or less`,
    min_value: `${requirement} or more`,
    number: 'a number',
    object: 'an object',
    string: 'text',
  };
  return words[type] ?? expected?.replace(/^\((.*)\)$/, '$1').replaceAll(' | ', ' or ');
}
