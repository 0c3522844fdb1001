import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { MIB } from '../limits.ts';
import type { ExchangeFolder } from './sandbox.ts';

const MAX_READ_BYTES = 256 * MIB;

/**
 * Hands out folders that both GemPilot and commands write to. Making and filling one never yields to the event loop,
 * so a test run starts before other work, such as loading a client, can hold it up.
 */
export class Exchange {
  readonly #folder: string;
  readonly #seenAs: string;
  readonly #descriptors: number[] = [];

  constructor(folder: string, seenAs: string) {
    this.#folder = folder;
    this.#seenAs = seenAs;
  }

  async newFolder(): Promise<ExchangeFolder> {
    const folder = mkdtempSync(join(this.#folder, 'files-'));
    const anchor = this.#anchor(folder);
    const pathOf = (name: string): string => {
      if (name !== basename(name)) throw new Error(`${name} is a path, not a file's name.`);
      return join(anchor, name);
    };
    return {
      path: join(this.#seenAs, basename(folder)),
      async write(name, content) {
        rmSync(pathOf(name), { recursive: true, force: true });
        writeFileSync(pathOf(name), content, { flag: 'wx' });
      },
      read: async (name) => readRegularFile(pathOf(name)),
      async list() {
        const entries = await readdir(anchor, { withFileTypes: true }).catch(() => []);
        return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
      },
    };
  }

  close(): void {
    for (const descriptor of this.#descriptors.splice(0)) closeSync(descriptor);
  }

  /** A path that leads to this very folder, even if a command puts a link in its place. On macOS, none can. */
  #anchor(folder: string): string {
    if (process.platform !== 'linux') return folder;
    const descriptor = openSync(folder, constants.O_DIRECTORY | constants.O_NOFOLLOW);
    this.#descriptors.push(descriptor);
    return `/proc/self/fd/${descriptor}`;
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
