const DOCUMENTATION = 'https://docs.github.com/rest';

/** An error reply. A person's act that GitHub would refuse throws it too. */
export class Refusal extends Error {
  readonly reply;

  constructor(status: number, message: string, { errors = undefined, headers = {} } = {}) {
    super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
    this.reply = { status, headers, body: { message, errors, documentation_url: DOCUMENTATION, status: `${status}` } };
  }
}

export function found<T>(value: T | undefined, message = 'Not Found') {
  if (!value) throw new Refusal(404, message);
  return value;
}

export const invalid = (resource: string, error: { field?: string; code?: string; message?: string }) =>
  new Refusal(422, 'Validation Failed', { errors: [{ resource, code: 'custom', ...error }] });

export const unprocessable = (reason: string) => new Refusal(422, 'Unprocessable Entity', { errors: [reason] });

const LIMITS = { title: 256, body: 65_536 };

export function checkLengths(resource: string, texts: { title?: string; body?: string | null }) {
  for (const [field, limit] of Object.entries(LIMITS)) {
    if ([...(texts[field] ?? '')].length <= limit) continue;
    throw invalid(resource, { field, message: `${field} is too long (maximum is ${limit} characters)` });
  }
}

export function checkComment(resource: string, body: string | undefined) {
  if (!body?.trim()) throw invalid(resource, { field: 'body', code: 'unprocessable', message: 'Body cannot be blank' });
  checkLengths(resource, { body });
}
