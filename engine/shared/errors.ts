import type { ErrorCode } from './error-codes.ts';

/** The values that a message names, so that it can be worded again in the reader's language. */
export type Details = Readonly<Record<string, string | number>>;

/** A refusal or failure with a known cause. Its `code` never changes between releases. */
export class DigspotError extends Error {
  override readonly name = 'DigspotError';
  readonly code: ErrorCode;
  readonly details: Details;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** An error as plain data, which survives JSON and structured cloning. */
export interface Fault {
  readonly code: ErrorCode;
  readonly message: string;
  readonly details: Details;
}

export function toFault(error: unknown): Fault {
  if (error instanceof DigspotError) {
    return { code: error.code, message: error.message, details: error.details };
  }
  const message = error instanceof Error ? error.message : String(error);
  return { code: 'unexpected', message, details: { cause: message } };
}

function fromFault({ code, message, details }: Fault): DigspotError {
  return new DigspotError(code, message, details);
}

/** How some work ended, as plain data. */
export type Outcome<Value> = { readonly value: Value } | { readonly fault: Fault };

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { fault: toFault(error) };
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ('fault' in outcome) throw fromFault(outcome.fault);
  return outcome.value;
}
