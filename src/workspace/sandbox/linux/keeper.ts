import { once } from 'node:events';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { runQuietly } from '../../process.ts';
import { requireProgram } from '../host.ts';
import { fstabLine, MOUNT_ALL, mountsOf, mountTableOf, viewLines } from './fstab.ts';
import type { View } from './view.ts';

/** Where the right to mount comes from. */
export type Privilege = 'root' | 'user namespace' | 'sudo';

const START_MS = 10_000;

/**
 * Mounts the layers (some may fail), gives its process id, mounts the view when told to, and waits for its input to
 * close, as it also does when GemPilot is killed. Only it may remove what the kernel wrote in the layers.
 */
const SCRIPT = `
  mount=$1 rm=$2; cd "$3" || exit; shift 3
  "$mount" "$@" layers.fstab 2>/dev/null
  echo $$
  read -r _ && "$mount" "$@" view.fstab && echo ready && read -r _
  exec "$rm" -rf --one-file-system changes`;

/**
 * A process that keeps a mount namespace for the whole run, with a private writable layer over each toolchain and
 * store, and with the view mounted ahead of time. Each command starts from a copy of that namespace.
 */
export class Keeper {
  readonly privilege: Privilege;
  readonly folder: string;
  readonly hostMounts = mountsOf('self');
  readonly #view: View;
  readonly #viewFolder: string;
  readonly #input = new PassThrough();
  readonly #output = new PassThrough();
  #ended: Promise<string> | undefined;
  #pid: number | undefined;
  #mountTable = '';

  private constructor(privilege: Privilege, own: string, view: View) {
    this.privilege = privilege;
    this.folder = mkdtempSync(join(own, 'keeper-'));
    this.#view = view;
    this.#viewFolder = join(this.folder, 'view');
  }

  static async start(privilege: Privilege, own: string, view: View): Promise<Keeper> {
    const keeper = new Keeper(privilege, own, view);
    try {
      await keeper.#mount();
      return keeper;
    } catch (error) {
      await keeper.close();
      throw error;
    }
  }

  /**
   * The folder with the view ready in it, if that still fits. When git or an editor replaces a file, Linux takes off
   * what was mounted over it, and from then on each command needs a view of its own.
   */
  readyView(isSetup: boolean): string | undefined {
    const fits = !isSetup && this.#view.isAsAtStart && this.#pid && mountTableOf(this.#pid) === this.#mountTable;
    return fits ? this.#viewFolder : undefined;
  }

  /** Put before any program that needs the privilege. Sudo adds variables, /etc/environment's among them. */
  get elevate(): string[] {
    return this.privilege === 'sudo' ? [requireProgram('sudo'), '-n', '--', requireProgram('env'), '-i'] : [];
  }

  /** Put before a program to start it in the namespace. */
  get enter(): string[] {
    // The id of a process that has ended may be another's by now.
    if (!this.#pid) throw new Error('The process that kept the sandbox has ended.');
    const user = this.privilege === 'user namespace' ? ['--user', '--preserve-credentials'] : [];
    return [requireProgram('nsenter'), `--target=${this.#pid}`, ...user, '--mount', '--root', '--'];
  }

  async close(): Promise<void> {
    this.#input.end();
    await this.#ended;
  }

  async #mount(): Promise<void> {
    const view = this.#view;
    const sources = view.layered;
    mkdirSync(this.#viewFolder);
    // Root owns the devices, and could otherwise change the host's from inside.
    const devices = fstabLine('/dev', '/dev', 'none', 'rbind,ro,nosuid');
    writeFileSync(
      join(this.folder, 'layers.fstab'),
      sources.map((source, index) => this.#layer(source, index)).join('') + devices,
    );
    this.#spawn();
    const pid = Number(await this.#answer());
    const mounted = mountsOf(pid);
    const layers = sources.map((source, index) => [source, join(this.folder, `layer-${index}`)] as const);
    view.layers = new Map(layers.filter(([, layer]) => mounted.has(layer)));
    writeFileSync(join(this.folder, 'view.fstab'), viewLines(view.mounts(false), this.#viewFolder, this.hostMounts));
    this.#input.write('\n');
    await this.#answer();
    this.#mountTable = mountTableOf(pid);
    this.#pid = pid;
  }

  /** Relative paths and a link keep commas and colons in the host's paths out of the options. */
  #layer(source: string, index: number): string {
    const [lower, upper, work] = [`host-${index}`, `changes/${index}`, `changes/work-${index}`];
    symlinkSync(source, join(this.folder, lower));
    for (const folder of [upper, work, `layer-${index}`]) mkdirSync(join(this.folder, folder), { recursive: true });
    const userOptions = this.privilege === 'user namespace' ? ',userxattr' : '';
    const options = `lowerdir=${lower},upperdir=${upper},workdir=${work},volatile${userOptions}`;
    return fstabLine('overlay', join(this.folder, `layer-${index}`), 'overlay', options);
  }

  #spawn(): void {
    const user = this.privilege === 'user namespace' ? ['--user', '--map-root-user'] : [];
    const shell = [requireProgram('sh'), '-c', SCRIPT, 'gempilot', requireProgram('mount'), requireProgram('rm')];
    const words = [...this.elevate, requireProgram('unshare'), ...user, '--mount', ...shell, this.folder, ...MOUNT_ALL];
    this.#ended = runQuietly(words, { input: this.#input, stdout: this.#output }).then(({ output }) => {
      this.#pid = undefined;
      return output;
    });
  }

  async #answer(): Promise<string> {
    const answer = once(this.#output, 'data', { signal: AbortSignal.timeout(START_MS) });
    const failure = this.#ended?.then((output) => Promise.reject(new Error(output)));
    return String(await Promise.race([answer, failure]));
  }
}
