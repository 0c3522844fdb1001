// The proxy variables. Their lower-case spelling outranks the upper-case one.
import { environment } from '../environment.ts';
import { addressIn } from './address.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Which proxy leads to an address, or `undefined` when none can apply. `base` is the service's address, if the user
 * named one. Throws a `UserError` for a variable that is no address.
 */
export function readProxies(base?: URL): ((url: URL) => URL | undefined) | undefined {
  if (base && LOOPBACK.test(base.hostname)) return undefined;
  const [plain, secure] = ['http_proxy', 'https_proxy'].map((name) => addressIn(spelling(name), 'http'));
  if (!plain && !secure) return undefined;
  const exceptions = environment[spelling('no_proxy')]?.toLowerCase().match(/[^\s,]+/g) ?? [];
  return (url) => {
    if (exceptions.some((exception) => covers(exception, url))) return undefined;
    return url.protocol === 'https:' ? (secure ?? plain) : plain;
  };
}

function spelling(lowerCase: string): string {
  return environment[lowerCase]?.trim() ? lowerCase : lowerCase.toUpperCase();
}

/** An exception is `*`, or a host with all below it, and may name a port. */
function covers(exception: string, { protocol, hostname, port }: URL): boolean {
  const domain = `.${exception.replace(/^\*?\./, '')}`;
  const hosts = [`.${hostname}`, `.${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  return exception === '*' || hosts.some((host) => host.endsWith(domain));
}
