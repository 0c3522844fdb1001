// What GemPilot leaves on GitHub for later runs to read. Every later release must go on reading version 1:
// docs/action.md has the format.

type MarkerKind = 'status' | 'pull-request' | 'details' | 'end' | 'review' | 'review-comment';

export type MarkerFields = Readonly<Record<string, string | undefined>>;

const MARKER = /^<!-- gempilot:v1 ([\w-]+)((?: \w+=\S*)*) -->/;
const TRAILER = /^GemPilot: v1 tree=([0-9a-f]+)\s*$/m;

/** Values hold no spaces. */
export function marker(kind: MarkerKind, fields: MarkerFields = {}): string {
  const pairs = Object.entries(fields).map(([name, value]) => (value ? ` ${name}=${value}` : ''));
  return `<!-- gempilot:v1 ${kind}${pairs.join('')} -->`;
}

/** The marker must open the text, so that a quoted one counts for nothing. */
export function readMarker(kind: MarkerKind, body: string | null): MarkerFields | undefined {
  const [, found, pairs = ''] = MARKER.exec(body ?? '') ?? [];
  if (found !== kind) return undefined;
  return Object.fromEntries([...pairs.matchAll(/(\w+)=(\S*)/g)].map(([, name, value]) => [name, value]));
}

/** By any release, so that an older one never answers a newer one. */
export function isMarked(body: string): boolean {
  return /^<!-- gempilot:/m.test(body);
}

export function commitTrailer(tree: string): string {
  return `GemPilot: v1 tree=${tree}`;
}

/** The tree that GemPilot committed. A commit that now has another was amended or rebased by a person. */
export function treeInTrailer(message: string): string | undefined {
  return TRAILER.exec(message)?.[1];
}
