import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Host, textOf } from '../host.ts';
import { USER_SETTINGS } from './locations.ts';
import { safeMirrorSettings } from './settings-files.ts';

/** Tests that make commits need a name, and the checkout may be another user's. */
const GIT_SETTINGS = '[user]\nname = GemPilot\nemail = gempilot@localhost\n[safe]\ndirectory = *\n';

/** Gives the sandbox's new home the user's mirrors, without their credentials. */
export function furnishHome(folder: string, host: Host): void {
  writeFileSync(join(folder, '.gitconfig'), GIT_SETTINGS);
  for (const { path, elsewhere } of USER_SETTINGS) {
    const [source] = host.find([...elsewhere, path]);
    if (!source) continue;
    const copy = join(folder, path.slice(1));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, safeMirrorSettings(path, textOf(source)));
  }
}
