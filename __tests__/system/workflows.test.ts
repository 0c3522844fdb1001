import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ownFiles } from '../support/own-repository.ts';
import { commitFiles, git, scratchFolder, scratchRepository } from '../support/project.ts';

const PLACEHOLDER = '_owner/gempilot@v1';
const FILES = ownFiles();
const WORKFLOWS = Object.keys(FILES).filter((path) => /^(examples|\.github\/workflows)\/.*\.yml$/.test(path));
const EXAMPLES = WORKFLOWS.filter((path) => path.startsWith('examples/'));

function lint(cwd: string) {
  const { error, status, stdout, stderr } = spawnSync('actionlint', ['-oneline', ...WORKFLOWS], {
    cwd,
    encoding: 'utf8',
  });
  if (error) throw error;
  return { status, output: stdout + stderr };
}

/** actionlint knows the inputs and outputs only of a local action, so the examples are pointed at this one. */
function lintAsLocal(edit = (text: string) => text) {
  const local = WORKFLOWS.map((path) => [path, edit(FILES[path].toString().replace(PLACEHOLDER, './'))]);
  return lint(scratchRepository({ ...FILES, ...Object.fromEntries(local) }));
}

describe('actionlint', () => {
  test('passes every workflow and example', () => {
    expect(EXAMPLES).not.toHaveLength(0);
    expect(lint(scratchRepository(FILES))).toEqual({ status: 0, output: '' });
  });

  test('finds their inputs and outputs in action.yml', () => {
    expect(lintAsLocal()).toEqual({ status: 0, output: '' });
  });

  test('catches a wrong input, output, concurrency key or script', () => {
    const { output } = lintAsLocal((text) =>
      text
        .replace('sandbox:', 'sandpit:')
        .replace('outputs.patch-path', 'outputs.patch')
        .replace('queue:', 'queued:')
        .replace('"$newest"', '$oldest'),
    );
    for (const complaint of ['input "sandpit"', 'property "patch"', 'key "queued"', 'shellcheck']) {
      expect(output).toContain(complaint);
    }
  });
});

test.each(EXAMPLES)('%s keeps no credential, cancels no run and loses no command or patch', (path) => {
  const { permissions, concurrency, steps } = parse(FILES[path].toString()).jobs.gempilot;
  const using = (action: string) => steps.find(({ uses }) => uses.startsWith(action));
  expect(permissions).toHaveProperty('contents');
  expect(using('actions/checkout').with).toEqual({ 'persist-credentials': false });
  expect(using(PLACEHOLDER)).toBeDefined();
  const changesCode = path !== 'examples/review.yml';
  expect(concurrency).toEqual({ group: expect.any(String), queue: changesCode ? 'max' : undefined });
  if (changesCode) expect(using('actions/upload-artifact').if).toMatch(/^always\(\)/);
  else expect(permissions.contents).toBe('read');
});

test('a release moves its major tag, but never backwards', () => {
  const script = parse(FILES['.github/workflows/release.yml'].toString()).jobs.tag.steps.at(-1).run;
  const [cwd, origin] = [scratchRepository({}), scratchFolder()];
  git(origin, 'init', '--quiet', '--bare');
  git(cwd, 'remote', 'add', 'origin', origin);
  const release = (tag: string) => {
    commitFiles(cwd, {}, tag);
    git(cwd, 'tag', tag);
    const { status } = spawnSync('bash', ['-e', '-c', script], { cwd, env: { ...process.env, GITHUB_REF_NAME: tag } });
    return `${status}: ${git(origin, 'tag', '--format=%(refname:short) is %(subject)').replaceAll('\n', ', ')}`;
  };
  expect(['v1.9.0', 'v1.10.0', 'v1.9.1', 'v2.0.0', 'v1.11.0-rc1', 'v1.10.1'].map(release)).toEqual([
    '0: v1 is v1.9.0',
    '0: v1 is v1.10.0',
    '0: v1 is v1.10.0',
    '0: v1 is v1.10.0, v2 is v2.0.0',
    '1: v1 is v1.10.0, v2 is v2.0.0',
    '0: v1 is v1.10.1, v2 is v2.0.0',
  ]);
});
