import { constants, mkdtempSync } from 'node:fs';
import { type FileHandle, open, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { MIB } from '../limits.ts';
import type { ExchangeFolder } from './sandbox.ts';

const MAX_READ_BYTES = 256 * MIB;

/** Hands out folders that both GemPilot and commands write to. */
export class Exchange {
  readonly #folder: string;
  readonly #seenAs: string;
  readonly #handles: FileHandle[] = [];

  constructor(folder: string, seenAs: string) {
    this.#folder = folder;
    this.#seenAs = seenAs;
  }

  async newFolder(): Promise<ExchangeFolder> {
    const folder = mkdtempSync(join(this.#folder, 'files-'));
    const anchor = await this.#anchor(folder);
    const pathOf = (name: string): string => {
      if (name !== basename(name)) throw new Error(`${name} is a path, not a file's name.`);
      return join(anchor, name);
    };
    return {
      path: join(this.#seenAs, basename(folder)),
      async write(name, content) {
        await rm(pathOf(name), { recursive: true, force: true });
        await writeFile(pathOf(name), content, { flag: 'wx' });
      },
      read: async (name) => readRegularFile(pathOf(name)),
      async list() {
        const entries = await readdir(anchor, { withFileTypes: true }).catch(() => []);
        return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#handles.splice(0).map((handle) => handle.close()));
  }

  /** A path that leads to this very folder, even if a command puts a link in its place. On macOS, none can. */
  async #anchor(folder: string): Promise<string> {
    if (process.platform !== 'linux') return folder;
    const handle = await open(folder, constants.O_DIRECTORY | constants.O_NOFOLLOW);
    this.#handles.push(handle);
    return `/proc/self/fd/${handle.fd}`;
  }
}

async function readRegularFile(path: string): Promise<string | undefined> {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = await open(path, constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(() => undefined);
  try {
    const entry = await file?.stat();
    return entry?.isFile() && entry.size <= MAX_READ_BYTES ? await file?.readFile('utf8') : undefined;
  } finally {
    await file?.close();
  }
}
