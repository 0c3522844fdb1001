import { createHash } from 'node:crypto';

/** Stored in markers and branch names, so it may never change. */
export function fingerprint(text: string, length = 8): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}

/** The same for the same edits, wherever they have moved to in their files. */
export function changeFingerprint(patch: Buffer): string {
  const edits = patch.toString('latin1').split('\n');
  return fingerprint(edits.filter((line) => !/^( |@@|index |similarity |$)/.test(line)).join('\n'), 16);
}
