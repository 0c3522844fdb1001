// The description of GemPilot's own pull requests. A follow-up replaces the two parts between markers, and no other.

import { fitted, MAX_BODY_CHARS, plain } from '../../report/markdown.ts';
import { isReady, issueReference, type PullRequestParts, pullRequestParts } from '../../report/pull-request.ts';
import type { Frame } from '../../report/sections.ts';
import type { Changed } from '../../result.ts';
import { paragraphs } from '../../text.ts';
import type { Api } from '../api.ts';
import { isBot, isByGemPilot } from '../authorship.ts';
import { changeFingerprint, fingerprint } from '../fingerprint.ts';
import { type MarkerFields, marker, readMarker } from '../markers.ts';
import { isFork } from '../pulls.ts';
import type { Pull } from '../shapes.ts';

export interface OwnPull {
  pull: Pull;
  facts: MarkerFields;
}

const END = marker('end');
const EVIDENCE = new RegExp(`^<!-- gempilot:v1 pull-request (?:(?!^<!-- gempilot:)[\\s\\S])*^${END}`, 'm');
const DETAILS = new RegExp(`^${marker('details')}[\\s\\S]*?^${END}`, 'm');
const MAX_DOUBTS = 50;

export async function asOwnPull(api: Api, pull: Pull): Promise<OwnPull | undefined> {
  const facts = factsOf(pull);
  if (!facts || isFork(pull, api.repository)) return undefined;
  // Another workflow may run GemPilot as an App, which takes write access to make such a branch.
  const byAnApp = pull.user && isBot(pull.user) && pull.head.ref.startsWith('gempilot/');
  return byAnApp || (await isByGemPilot(api, pull)) ? { pull, facts } : undefined;
}

export function newBody(result: Changed, issue: number | undefined, frame: Frame): string {
  const facts = { change: changeFingerprint(result.change.patch) };
  return fitted((room) => {
    const { evidence, account, details } = markedParts(result, facts, frame, room);
    const reference = issue !== undefined && issueReference(result, issue);
    return paragraphs(evidence, '### What changed and why', account, reference, details);
  });
}

/** Nothing when a person has removed the evidence's markers or left no room. */
export function updatedBody({ pull, facts }: OwnPull, result: Changed, frame: Frame): string | undefined {
  const old = textOf(pull);
  const body = fitted((room) => {
    const { evidence, account, details } = markedParts(result, facts, frame, room);
    const addition = paragraphs(`### Follow-up: ${plain(result.title, 120)}`, account, details);
    const added = DETAILS.test(old) ? old.replace(DETAILS, () => addition) : paragraphs(old, addition);
    return added.replace(EVIDENCE, () => evidence);
  });
  return EVIDENCE.test(old) && body.length <= MAX_BODY_CHARS ? body : undefined;
}

/** Whether there is a reason for a draft that the description did not give before. */
export function hasNewDoubt({ facts }: OwnPull, result: Changed): boolean {
  return doubts(result).some((doubt) => !facts.doubts?.split(',').includes(doubt));
}

function markedParts(result: Changed, facts: MarkerFields, frame: Frame, room: number): PullRequestParts {
  const { evidence, account, details } = pullRequestParts(result, frame, room);
  // A log or a code sample may hold a line that looks like a marker.
  const unmarked = (text: string): string => text.replace(/^(?=<!-- gempilot:)/gm, ' ');
  const opening = marker('pull-request', { ...facts, doubts: doubts(result).slice(0, MAX_DOUBTS).join(',') });
  return {
    evidence: paragraphs(opening, evidence, END),
    account: unmarked(account),
    details: paragraphs(marker('details'), unmarked(details), END),
  };
}

function doubts(result: Changed): string[] {
  const untested = isReady({ ...result, cautions: [] }) ? [] : ['untested'];
  return [...untested, ...result.cautions.map(({ kind, text }) => fingerprint(`${kind} ${text}`))];
}

/** The web editor saves CRLF. */
function textOf(pull: Pull): string {
  return (pull.body ?? '').replaceAll('\r\n', '\n');
}

/** People write above the marker too. */
function factsOf(pull: Pull): MarkerFields | undefined {
  return readMarker('pull-request', /^<!-- gempilot:.*/m.exec(textOf(pull))?.[0] ?? '');
}
