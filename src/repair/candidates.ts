import { sharedEnds } from '../lists.ts';
import type { Clues } from './clues.ts';
import { naturalness } from './naturalness.ts';
import type { Edit, Kind, Unit } from './protocol.ts';
import { Scope } from './scope.ts';
import type { Source } from './source.ts';
import type { Suspect } from './suspects.ts';
import { descendants, isDocstring, isStatement, type Node } from './syntax.ts';
import type { Proposal, Template } from './templates/template.ts';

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
  /** Below 1 for such a candidate, which goes back into the queue behind others. */
  urgency: number;
}

export type Kinds = Record<string, Record<string, Kind>>;

export interface Findings {
  clues: Clues;
  kinds: Kinds;
  sourceOf(file: number): Source;
}

/** Every edit that the templates propose for one statement, the likeliest first. */
export function candidatesFor(suspect: Suspect, templates: readonly Template[], findings: Findings): Candidate[] {
  const { file, line } = suspect.statement;
  const source = findings.sourceOf(file);
  const inStatement = (statement: Node): Candidate[] => {
    const scope = new Scope(source, statement, findings.clues, (name) => findings.kinds[`${file}:${name}`] ?? {});
    const [nodes, rate] = [nodesOf(statement, line, source), naturalness(scope)];
    const around = suspect.isCold ? undefined : source.unitAround(statement);
    const unitStart = source.lineSpan(around?.firstLine ?? 1, 1).start;
    return templates.flatMap((template) => {
      const prior = template.prior * (template.isBlunt ? suspect.failingShare ** 0.6 : 1);
      return proposals(template, nodes, scope).map((proposal) => {
        const edit = { file, ...trimmed(proposal, source) };
        const unit = edit.start > unitStart ? around : undefined;
        return {
          suspect,
          edit,
          unit,
          action: template.action,
          prior: prior * proposal.share * rate(proposal),
          patience: 1,
          urgency: 1,
        };
      });
    });
  };
  const statements = source.statementsOn(line).filter((statement) => !isDocstring(statement));
  return statements.flatMap(inStatement).sort((a, b) => b.prior - a.prior);
}

function proposals({ at, propose }: Template, nodes: Node[], scope: Scope): Proposal[] {
  return nodes
    .filter((node) => (typeof at === 'string' ? node.type === at : at(node)))
    .flatMap((node) => propose(node, scope))
    .filter((proposal) => proposal.share > 0 && proposal.text !== scope.source.slice(proposal));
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
  const { text } = proposal;
  const { head, tail } = sharedEnds(source.slice(proposal), text);
  return { start: proposal.start + head, end: proposal.end - tail, text: text.slice(head, text.length - tail) };
}
