// The yardstick: textbook BM25 over the path and text of each file that has the fixed file's extension, tests included.
import { extname } from 'node:path';
import type { Workspace } from '../../src/workspace/workspace.ts';
import type { Case } from './cases.ts';

const [K1, B] = [1.2, 0.75];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

export async function rankByBm25(workspace: Workspace, { issue, fixed_file }: Case): Promise<string[]> {
  const wanted = new Set(wordsOf(issue));
  const filesWith = new Map<string, number>();
  const files: { path: string; length: number; counts: Map<string, number> }[] = [];
  for (const path of await workspace.files()) {
    if (extname(path) !== extname(fixed_file)) continue;
    const words = wordsOf(`${path} ${(await workspace.readText(path)) ?? ''}`);
    const counts = new Map<string, number>();
    for (const word of words) if (wanted.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const word of counts.keys()) filesWith.set(word, (filesWith.get(word) ?? 0) + 1);
    files.push({ path, length: words.length, counts });
  }
  const usualLength = files.reduce((sum, file) => sum + file.length, 0) / files.length;
  const rarity = (having = 0): number => Math.log(1 + (files.length - having + 0.5) / (having + 0.5));
  const scored = files.map(({ path, length, counts }) => {
    const damping = K1 * (1 - B + (B * length) / usualLength);
    const parts = [...counts].map(([word, count]) => (rarity(filesWith.get(word)) * count) / (count + damping));
    return { path, score: parts.reduce((sum, part) => sum + part, 0) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ path }) => path);
}
