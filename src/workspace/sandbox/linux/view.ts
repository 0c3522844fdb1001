import { lstatSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ignoreMissing, UserError } from '../../../errors.ts';
import { byDepth, holds, isFolder, nearest } from '../host.ts';
import { isWritable, type OwnFolder, type Policy, type Rule } from '../policy/rule.ts';
import { type Mount, withPins } from './mounts.ts';

export const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'].map((name) => `/dev/${name}`);

const DEVICE_LINKS = Object.entries({
  '/dev/fd': '/proc/self/fd',
  '/dev/stdin': '/proc/self/fd/0',
  '/dev/stdout': '/proc/self/fd/1',
  '/dev/stderr': '/proc/self/fd/2',
  '/dev/ptmx': 'pts/ptmx',
});

/** A policy as Linux mounts: the file tree that commands see. */
export class View {
  /** For each folder of the host, the mounted layer over it. */
  layers: ReadonlyMap<string, string> = new Map();
  readonly #policy: Policy;
  readonly #rules: Rule[];
  readonly #emptyFolder: string;
  #hasRunSetup = false;

  constructor(policy: Policy) {
    this.#policy = policy;
    this.#emptyFolder = this.#ownFolder('empty');
    writeFileSync(join(policy.own, 'empty-file'), '');
    const own: Rule[] = [
      { path: '/', source: this.#ownFolder('root'), access: 'read' },
      { path: '/var/tmp', source: this.#ownFolder('var-tmp'), access: 'write' },
      ...(['home', 'tmp', 'exchange', 'commands'] as const).map(
        (name): Rule => ({
          path: this.seenAs(name),
          source: join(policy.own, name),
          access: name === 'commands' ? 'read' : 'write',
        }),
      ),
    ];
    const free = own.filter((rule) => !policy.rules.some(({ path }) => path === rule.path));
    const all = [...free, ...policy.rules.map((rule, index) => this.#withStandIn(rule, index))].sort(byDepth);
    // A folder of the sandbox's own has nothing of the host's to hide.
    this.#rules = all.filter((rule) => rule.access !== 'hidden' || !this.#isOwn(nearest(all, rule.path)));
    this.#makeMountPoints();
  }

  seenAs(folder: OwnFolder): string {
    if (folder === 'home') return this.#policy.home;
    return folder === 'tmp' ? '/tmp' : `/run/gempilot/${folder}`;
  }

  /** The host's folders that want a layer. */
  get layered(): string[] {
    return [...new Set(this.#rules.filter((rule) => rule.layer).map(({ path, source = path }) => source))];
  }

  /** In the order of mounting. Setup cannot write to a store that has no layer, so from then on it is left out. */
  mounts(isSetup: boolean): Mount[] {
    this.#hasRunSetup ||= isSetup;
    const isLeftOut = (rule: Rule | undefined): boolean =>
      !!rule && !this.#layerOf(rule) && (rule.layer === 'cache' || (rule.layer === 'store' && this.#hasRunSetup));
    const rules = this.#rules
      .filter((rule) => rule.access !== 'hidden' || !isLeftOut(nearest(this.#rules, rule.path)))
      .filter((rule) => !this.#policy.repository.some((folder) => holds(folder, rule.path)) || isPresent(rule.path));
    const mounts = rules
      .filter((rule) => !isLeftOut(rule))
      .map((rule): Mount => {
        const layer = this.#layerOf(rule);
        const source = layer ?? rule.source ?? rule.path;
        return { path: rule.path, source, isWritable: isWritable(rule, isSetup) && (!rule.layer || !!layer) };
      });
    return withPins(
      mounts,
      rules.map((rule) => rule.path),
      this.#emptyFolder,
    );
  }

  /** Whether a command other than setup still gets the mounts that the first one got. */
  get isAsAtStart(): boolean {
    return !this.#hasRunSetup || this.layers.size === this.layered.length;
  }

  #layerOf(rule: Rule): string | undefined {
    return rule.layer && this.layers.get(rule.source ?? rule.path);
  }

  #isOwn(rule: Rule | undefined): boolean {
    return holds(this.#policy.own, rule?.source ?? '');
  }

  #withStandIn(rule: Rule, index: number): Rule {
    if (rule.access !== 'hidden') return rule;
    if (isFolder(rule.source ?? rule.path)) return { ...rule, source: this.#ownFolder(`stand-in-${index}`) };
    const source = join(this.#policy.own, rule.standIn ? `stand-in-${index}` : 'empty-file');
    if (rule.standIn) writeFileSync(source, rule.standIn);
    return { ...rule, source };
  }

  /** Made once, before any command has run, so that no privileged program ever creates a path. */
  #makeMountPoints(): void {
    const ownFolders = this.#rules.filter((rule) => this.#isOwn(rule));
    const make = (path: string, create: (place: string) => void): void => {
      const outer = nearest(ownFolders, path);
      if (!outer?.source) return;
      const place = join(outer.source, path.slice(outer.path.length));
      mkdirSync(dirname(place), { recursive: true });
      if (!lstatSync(place, { throwIfNoEntry: false })) create(place);
    };
    const makeFile = (place: string): void => writeFileSync(place, '');
    for (const { path, source = path, access } of this.#rules) {
      const outer = nearest(this.#rules, path);
      // A store may be left out later, and what lay inside it then needs a place.
      if (access !== 'hidden' && (this.#isOwn(outer) || outer?.access === 'write'))
        make(path, isFolder(source) ? mkdirSync : makeFile);
    }
    for (const path of ['/proc', '/dev/pts', '/dev/shm']) make(path, mkdirSync);
    for (const path of DEVICES) make(path, makeFile);
    const links = [...this.#policy.links, ...DEVICE_LINKS].filter(([path]) => this.#isOwn(nearest(this.#rules, path)));
    for (const [path, target] of links) make(path, (place) => symlinkSync(target, place));
  }

  #ownFolder(name: string): string {
    const folder = join(this.#policy.own, name);
    mkdirSync(folder);
    return folder;
  }
}

/** A file that the user has since removed needs no mount. One that a command has locked away still does. */
function isPresent(path: string): boolean {
  try {
    return realpathSync.native(path) === path;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') return ignoreMissing(error as Error) ?? false;
    throw new UserError(
      `${path} must be protected from commands, but a folder above it cannot be entered: restore its permissions.`,
    );
  }
}
