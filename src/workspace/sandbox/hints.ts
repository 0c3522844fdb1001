import type { Exit } from '../process.ts';
import type { Grant } from './policy/rule.ts';

const KILLED = 137;

export const FAILED_CONNECTION =
  /network is unreachable|ENETUNREACH|EAI_AGAIN|\bENOTFOUND\b|in name resolution|name or service not known|nodename nor servname|could(?: not|n't) (?:resolve|translate) host|UnknownHostException|dial tcp|connection ?refused|ECONNREFUSED|(?:failed to|couldn't|can't) connect to/i;
const FAILED_DOWNLOAD =
  /GOPROXY=off|ENOTCACHED|network (?:connectivity is|was) disabled|offline mode|--offline was specified|Could not transfer artifact/i;
const READ_ONLY = /read-only file system|EROFS/i;
const NO_MEMORY =
  /\bMemoryError\b|out of memory|OutOfMemoryError|cannot allocate memory|memory allocation of \d+ bytes failed|bad_alloc/i;
const PRIVILEGES = /"no new privileges" flag|sudo: .*(?:must be|owned by uid|setresuid|unable to)/;
const NO_VARIABLE = [
  /environ(?:\.__getitem__)?\b[\s\S]{0,400}?KeyError: '([A-Z][A-Z0-9_]+)'/g,
  /[Ee]nv(?:ironment)?[ _-]var(?:iable)?s?:? ["'`$]*([A-Z][A-Z0-9_]{2,})/g,
  /\b([A-Z][A-Z0-9_]{2,})["'`]?:? (?:env(?:ironment)? var(?:iable)?|unbound variable|parameter (?:null or )?not set)/g,
  /\b([A-Z][A-Z0-9]*_[A-Z0-9_]+)["'`]? (?:(?:is )?(?:not set|unset)|must be set|is required)/g,
];

export const OUT_OF_MEMORY = 'The command ran out of memory.';

export interface Circumstances extends Grant {
  isConfined: boolean;
  /** Whether the host has this variable and the command did not. */
  isWithheld(name: string): boolean;
}

/** The environment variables whose absence the output complains of. */
export function missingVariables(output: string): string[] {
  return [...new Set(NO_VARIABLE.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = '']) => name)))];
}

/** What a failed command's output says that the sandbox kept from it, and the setting that allows it. */
export function hintFor(exit: Exit, output: string, given: Circumstances): string | undefined {
  if (exit.exitCode === 0) return undefined;
  const withheld = missingVariables(output).filter(given.isWithheld);
  const writable = given.isSetup ? 'the repository' : 'the folder named by `working-directory`';
  const hints = [
    !given.hasNetwork &&
      (FAILED_CONNECTION.test(output) || FAILED_DOWNLOAD.test(output)) &&
      'The sandbox has no network: install dependencies in `setup-command`, or set `sandbox: network` to reach a service.',
    withheld.length > 0 &&
      `Commands do not see ${withheld.join(', ')} unless \`pass-env\` names ${withheld.length > 1 ? 'them' : 'it'}.`,
    given.isConfined &&
      READ_ONLY.test(output) &&
      `The sandbox lets this command write only to ${writable} (but not .git or secret files), $HOME and $TMPDIR.`,
    given.isConfined &&
      PRIVILEGES.test(output) &&
      'Nothing gains privileges in the sandbox: install system packages before GemPilot runs.',
    NO_MEMORY.test(output)
      ? OUT_OF_MEMORY
      : exit.exitCode === KILLED && !exit.stopped && 'The command was killed, most likely because memory ran out.',
  ];
  return hints.filter(Boolean).join(' ') || undefined;
}
