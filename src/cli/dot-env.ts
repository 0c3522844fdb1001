import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from '../environment.ts';
import { UserError } from '../errors.ts';

/** The variables of the `.env` in the current folder. */
export function readDotEnv(): Environment {
  // Some projects keep their virtual environment in a folder of this name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return {};
  const text = new TextDecoder().decode(readFileSync('.env'));
  if (text.includes('\0')) throw new UserError('.env is not UTF-8 text (PowerShell writes UTF-16): save it as UTF-8.');
  // Line by line: over a whole file, some versions of Node lose the line after an indented comment or a blank value.
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return Object.assign({}, ...lines.map((line) => parseEnv(line)));
}
