// What the file tools share: finding a text file, and saving one safely.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { UserError } from '../../errors.ts';
import { findSecrets, REDACTED } from '../../secrets.ts';
import { listed } from '../../text.ts';
import { differenceOf, encodeLike, textOf } from '../../workspace/file-text.ts';
import { dropBytecode } from '../../workspace/files.ts';
import { MAX_EDIT_BYTES } from '../../workspace/limits.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Run } from '../run.ts';

const COMMENT = String.raw`^\s*(#|//|/\*|\{/\*|<!--|--|;|\.\.\.|…|\(|\[)`;
const ELISION = String.raw`\b(rest|remainder) of (the )?(file|code|class|function|module|method|implementation|tests)\b|\b(rest|code|methods|functions|tests|everything else)( \w+)? (unchanged|the same|as before|omitted)\b|(\.\.\.|…).*\b(existing|unchanged|remaining|same as)\b|\bexisting (code|tests|methods)( here| ?\.\.\.)`;
const PLACEHOLDER = new RegExp(`(?=${COMMENT}).{0,80}(${ELISION})`, 'i');

export interface TextFile {
  path: string;
  bytes: Buffer;
  text: string;
}

/** The path and size of a regular file that exists. */
export async function locateFile(workspace: Workspace, given: string): Promise<{ path: string; size: number }> {
  const path = await workspace.resolve(given);
  const entry = statSync(join(workspace.directory, path), { throwIfNoEntry: false });
  if (entry?.isFile()) return { path, size: entry.size };
  if (entry) throw new UserError(`${given} is not a regular file.`);
  const namesakes = [...(await workspace.files())].filter(
    (other) => other !== path && posix.basename(other) === posix.basename(path),
  );
  throw new UserError(`${given} does not exist.${namesakes.length > 0 ? ` Did you mean ${listed(namesakes)}?` : ''}`);
}

export async function openTextFile(workspace: Workspace, given: string): Promise<TextFile> {
  const { path, size } = await locateFile(workspace, given);
  if (size > MAX_EDIT_BYTES) throw new UserError(`${given} is over the limit of 20 MiB for a file to edit.`);
  const bytes = readFileSync(join(workspace.directory, path));
  const text = textOf(bytes);
  refuseBinary(given, text);
  return { path, bytes, text };
}

export function refuseBinary(name: string, text: string): void {
  if (text.includes('\0')) throw new UserError(`${name} is binary or UTF-16, which the file tools do not handle.`);
}

/** The bytes of a new version of a file. Throws where the model's text would destroy what it stands for. */
export function revise({ bytes, text }: TextFile, newText: string): Buffer {
  if (newText.split(REDACTED).length > text.split(REDACTED).length && findSecrets(text).length > 0) {
    throw new UserError(
      `${REDACTED} stands for a hidden value and must not be written: use edit_file on the text around it.`,
    );
  }
  const difference = differenceOf(text, newText);
  const [before, after] = [new Set(difference.removed), new Set(difference.added)];
  const placeholder = [...after].find((line) => !before.has(line) && PLACEHOLDER.test(line));
  if (placeholder && [...before].some((line) => !after.has(line))) {
    throw new UserError(
      `"${placeholder.trim()}" would replace real code. Write every line out, or change less with edit_file.`,
    );
  }
  return encodeLike(bytes, difference);
}

export async function saveFile({ workspace, guard }: Run, path: string, bytes: Buffer): Promise<void> {
  const refusal = await guard.refusal(path);
  if (refusal) throw new UserError(`${path} ${refusal}.`);
  const file = join(workspace.directory, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  dropBytecode(workspace.directory, path);
}
