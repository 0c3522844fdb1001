import { environment } from '../environment.ts';
import { UserError } from '../errors.ts';

/** The address that a variable holds, with `scheme` if it has none. No message shows it: it may hold a password. */
export function addressIn(name: string, scheme: 'http' | 'https', value = environment[name]?.trim()): URL | undefined {
  if (!value) return undefined;
  const address = value.includes('://') ? value : `${scheme}://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new UserError(`${name} is not an HTTP address: write it like ${scheme}://host:port, or unset it.`);
}
