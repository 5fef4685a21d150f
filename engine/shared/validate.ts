import * as v from 'valibot';
import { DigspotError } from './errors.ts';

/** Checks data where it enters. The first fault becomes an error that names its field and cause. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  subject: { code: string; name: string },
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  throw invalid(subject.code, subject.name + path.join(''), issue.message);
}

export function invalid(code: string, field: string, cause: string): DigspotError {
  return new DigspotError(code, `${field}: ${cause}`, { field, cause });
}
