import type { Clues } from './clues.ts';
import { naturalness } from './naturalness.ts';
import type { Edit, Kind, Unit } from './protocol.ts';
import { Scope } from './scope.ts';
import type { Source } from './source.ts';
import type { Suspect } from './suspects.ts';
import { descendants, isStatement, type Node } from './syntax.ts';
import { TEMPLATES } from './templates/all.ts';
import type { Proposal } from './templates/template.ts';

export interface Candidate {
  suspect: Suspect;
  edit: Edit;
  /** Set when a trial can patch one function in a warm process. */
  unit: Unit | undefined;
  /** What the template does, in words. */
  action: string;
  /** How likely this edit is the fix, if the fault is in this statement. */
  prior: number;
  /** Multiplies the time limits, for a candidate that ran out of time before. */
  patience: number;
}

export type Kinds = Record<string, Record<string, Kind>>;

/** Every edit that the templates propose for one statement, the likeliest first. */
export function candidatesFor(suspect: Suspect, source: Source, clues: Clues, kinds: Kinds): Candidate[] {
  const { file, line } = suspect.statement;
  const byEdit = new Map<string, Candidate>();
  for (const statement of source.statementsOn(line)) {
    const scope = new Scope(source, statement, clues, (name) => kinds[`${file}:${name}`] ?? {});
    const rate = naturalness(scope);
    const around = suspect.isCold ? undefined : source.unitAround(statement);
    const unitStart = around ? source.lineSpan(around.firstLine, around.lastLine).start : 0;
    for (const { action, proposal, prior } of proposals(nodesOf(statement, line, source), scope)) {
      const edit = { file, ...trimmed(proposal, source) };
      const unit = edit.start > unitStart ? around : undefined;
      const key = `${edit.start} ${edit.end} ${edit.text}`;
      const weight = prior * rate(proposal);
      const isBest = weight > (byEdit.get(key)?.prior ?? 0) && edit.text !== source.slice(edit);
      if (isBest) byEdit.set(key, { suspect, edit, unit, action, prior: weight, patience: 1 });
    }
  }
  return [...byEdit.values()].sort((a, b) => b.prior - a.prior);
}

function* proposals(nodes: Node[], scope: Scope): Generator<{ action: string; proposal: Proposal; prior: number }> {
  for (const { action, prior, at, propose } of TEMPLATES) {
    for (const node of nodes.filter((each) => (typeof at === 'string' ? each.type === at : at(each)))) {
      for (const proposal of propose(node, scope)) {
        if (proposal.share > 0) yield { action, proposal, prior: prior * proposal.share };
      }
    }
  }
}

/** A statement's own nodes. Each `elif` runs apart from its `if`, and so is a suspect of its own. */
function nodesOf(statement: Node, line: number, source: Source): Node[] {
  const isForeign = (node: Node): boolean => node.type === 'Body' || isStatement(node);
  if (statement.type !== 'IfStatement') {
    const decorators = statement.parent?.children.filter((node) => node.type === 'Decorator') ?? [];
    return [statement, ...decorators].flatMap((node) => descendants(node, isForeign));
  }
  const at = statement.children.findIndex((node) => /^(el)?if$/.test(node.type) && source.lineAt(node.start) === line);
  const clause = statement.children.slice(at, at + 2).flatMap((node) => descendants(node));
  return at === 0 ? [statement, ...clause] : clause;
}

/** The same change with the least text, so that two templates' ways to one result are tried once. */
function trimmed(proposal: Proposal, source: Source): Omit<Edit, 'file'> {
  const [old, { text }] = [source.slice(proposal), proposal];
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { start: proposal.start + head, end: proposal.end - tail, text: text.slice(head, text.length - tail) };
}
