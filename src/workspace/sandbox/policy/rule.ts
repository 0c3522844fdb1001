/** What commands find at a path and below it. The deepest rule wins, and what no rule covers does not exist. */
export interface Rule {
  path: string;
  /** `setup` is read-only, except to `setup-command`. */
  access: 'read' | 'setup' | 'write' | 'hidden';
  /** The host's folder, where that is not `path`. */
  source?: string;
  /** Writes must not reach the host's folder. Where no private layer can take them, it is read-only or left out. */
  layer?: 'toolchain' | 'store' | 'cache';
  /** What a hidden file appears to hold. Otherwise it appears empty. */
  standIn?: string;
}

export interface Policy {
  /** Shallowest first. */
  rules: Rule[];
  links: ReadonlyMap<string, string>;
  /** The repository's top folder, and its git folders wherever they are. */
  repository: string[];
  /** As commands see it. */
  home: string;
  /** The host's folder that holds the sandbox's home, temporary folder and all else of its own. */
  own: string;
}

/** What differs from one command to the next. */
export interface Grant {
  isSetup: boolean;
  hasNetwork: boolean;
}

export function hide(path: string): Rule {
  return { path, access: 'hidden' };
}

export function isWritable(rule: Rule, isSetup: boolean): boolean {
  return rule.access === 'write' || (rule.access === 'setup' && isSetup);
}

/** One way to hold commands to a policy. */
export interface Route {
  name: string;
  /** Where commands find one of the sandbox's own folders. */
  seenAs(folder: OwnFolder): string;
  /** The program and arguments that run `words` confined. Closing its standard input ends every process in it. */
  launch(words: readonly string[], grant: Grant): string[];
  close(): Promise<void>;
}

export const OWN_FOLDERS = ['home', 'tmp', 'exchange', 'commands'] as const;
export type OwnFolder = (typeof OWN_FOLDERS)[number];
