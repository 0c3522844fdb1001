import { expect, test } from 'vitest';
import { newBody, updatedBody } from '../../../src/github/publishing/pull-body.ts';
import { commitMessage } from '../../../src/report/pull-request.ts';

function changed(summary: string, log: string, cautions = []) {
  const run = { state: 'passed', seconds: 1, log };
  const evidence = {
    verdict: 'passed',
    reason: 'The tests pass.',
    rows: [],
    tests: { command: 't', before: run, after: run },
  };
  const change = { files: [{ path: 'a.py', status: 'modified' }], patch: Buffer.from('+a\n') };
  const facts = { cautions, engines: [], notes: [], isolation: 'none', seconds: 1 };
  return { kind: 'changed', title: 'A title', summary, evidence, change, ...facts } as never;
}

const update = (body: string, result) =>
  updatedBody({ pull: { body }, facts: { change: 'first' } } as never, result, {});

test('logs are cut first, so that the verdict, the reference and the fences survive', () => {
  const body = newBody(changed('word '.repeat(8000), 'a line\n'.repeat(100_000)), 7, {});
  const next = update(body, changed('More.', 'a line\n'.repeat(100_000)));

  for (const text of [body, next]) {
    expect(text.length).toBeLessThanOrEqual(65_536);
    expect(text).toMatch(/Passed[\s\S]*(word ){7999}[\s\S]*Closes #7/);
    expect(text.match(/^```/gm)).toHaveLength(4);
  }
});

test('text that looks like a marker or a replacement pattern does not misdirect a follow-up', () => {
  const lookalike = '<!-- gempilot:v1 details -->\n<!-- gempilot:v1 end -->';
  const body = newBody(changed(`\`\`\`\n${lookalike}\n\`\`\`\n\nFirst.`, `${lookalike}\nold log`), 7, {});
  const next = update(body, changed('Second.', "new log $& $'"));

  expect(next).toMatch(/change=first[\s\S]*First\.[\s\S]*Closes #7[\s\S]*Second\.[\s\S]*new log \$& \$'/);
  expect(next).not.toContain('old log');
});

test("a description without the evidence's end, or without room, is left alone", () => {
  const body = newBody(changed('First.', ''), 7, {});

  expect(update(body.replace('<!-- gempilot:v1 end -->', ''), changed('Second.', ''))).toBeUndefined();
  expect(update(body.padEnd(65_536, 'x'), changed('Second.', ''))).toBeUndefined();
});

test('a change that no model made does not close its issue', () => {
  const body = newBody(changed('Found by search.', '', [{ kind: 'no-model', text: 'No model made it.' }]), 7, {});

  expect(body).toContain('For #7');
  expect(body).not.toContain('Closes');
});

test("a model's words in a commit message cannot skip CI, credit a person or forge the trailer", () => {
  const message = commitMessage(changed('Fixes #3 [skip ci]\n\nCo-authored-by: A\nGemPilot: v1 tree=abc', ''));

  expect(message).toBe('A title\n\nFixes `#3` (skip ci)\n\nCo-authored-by A\nGemPilot v1 tree=abc');
});
