// A fix on each kind of checkout that actions/checkout can leave.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { BUGGY, CORRECT, finish, fixes, SOURCE, scenario } from '../action/scenario.ts';
import { PRECEDENCE_FIX } from '../support/calculator.ts';
import { folderContents } from '../support/folder-contents.ts';
import { calls } from '../support/gemini.ts';
import { git, writeFiles } from '../support/project.ts';

type World = Awaited<ReturnType<typeof scenario>>;

/** Looks around with a command, then mends the bug. */
const triesThenFixes = (command: string) => [calls(['run_command', { command }]), fixes];
const commandOutput = ({ gemini }: World) => gemini.requests[1].results[0].text;

/** Expects one commit with the fix alone, and the checkout as `prepare` left it. */
async function fixOn({ github, command }: World, pull, prepare: (folder: string) => void, options = {}) {
  const start = pull?.headSha ?? github.tip();
  let before: object;
  const andLook = (folder: string) => {
    prepare(folder);
    before = folderContents(folder);
  };
  const job = await command('/gempilot fix', pull, { ...options, prepare: andLook });
  expect(job.outputs, job.log).toMatchObject({ outcome: pull ? 'pushed' : 'pull-request', verdict: 'confirmed' });
  expect(github.git('diff', '--name-only', start, job.outputs.branch)).toBe(SOURCE);
  expect(folderContents(job.folder)).toEqual(before);
  return job;
}

describe.each([
  { kind: 'blobless', depth: [], patterns: undefined },
  { kind: 'shallow and sparse', depth: ['--depth=1'], patterns: ['calculator'] },
  { kind: 'sparse by patterns', depth: ['--depth=1'], patterns: ['--no-cone', '/calculator/', '!/calculator/data/'] },
])('a checkout that is $kind', ({ depth, patterns }) => {
  const files = {
    ...{ 'AGENTS.md': 'Rule of the base.\n', '.gitattributes': '*.png binary\n', '.gitignore': '*.log\n' },
    ...{ 'docs/guide.md': 'Guide.\n', 'docs/.gitattributes': '*.md text\n', 'calculator/data/big.txt': 'Data.\n' },
  };
  const cloneOf =
    ({ github }: World) =>
    (folder: string) => {
      git(folder, 'clone', '--filter=blob:none', '--no-checkout', ...depth, `file://${github.remote.path}`, '.');
      if (patterns) git(folder, 'sparse-checkout', 'set', ...patterns);
      git(folder, 'checkout', 'main');
      git(folder, 'remote', 'set-url', 'origin', github.htmlUrl);
    };

  test.each(['false', 'true'])('fixes an issue, then follows up on it (signed: %s)', async (signed) => {
    const notes = calls(['write_file', { file_path: 'notes.md', content: 'Notes.\n' }], finish());
    const world = await scenario([fixes, notes], { files: { ...BUGGY, ...files } });
    const options = { checkout: false, inputs: { 'sign-commits': signed } } as const;
    await fixOn(world, undefined, cloneOf(world), options);
    world.maintainer.push('main', { 'docs/guide.md': 'Later.\n', [SOURCE]: `${BUGGY[SOURCE]}# Later.\n` });

    const next = await world.command('/gempilot fix add notes', world.github.pulls[0], {
      ...options,
      prepare: cloneOf(world),
    });
    expect(next.outputs, next.log).toMatchObject({ outcome: 'pushed', verdict: 'confirmed' });
  });

  test('fixes a pull request that also changes files elsewhere', async () => {
    const looks = calls(['search_files', { pattern: 'Data|precedence' }], ['edit_file', PRECEDENCE_FIX], finish());
    const world = await scenario([looks], { files: { ...CORRECT, ...files } });
    const pull = world.openBuggyPull();
    world.maintainer.push(pull, { 'docs/guide.md': 'Changed.\n', 'calculator/data/big.txt': 'More.\n' });
    world.maintainer.push('main', { [SOURCE]: `${CORRECT[SOURCE]}# Later.\n` });
    await fixOn(world, pull, cloneOf(world), { checkout: false });

    expect(world.gemini.requests[0].text).toContain('Rule of the base.');
  });
});

describe('Git LFS', () => {
  const oidOf = (content: string) => createHash('sha256').update(content).digest('hex');
  const pointer = (content: string) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${oidOf(content)}\nsize ${content.length}\n`;
  const files = {
    '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n',
    'calculator/kept.bin': pointer('kept content\n'),
    'calculator/changed.bin': pointer('old content\n'),
  };
  const install = (folder: string) => git(folder, 'lfs', 'install', '--local');
  const download = (folder: string) => {
    install(folder);
    for (const content of ['kept content\n', 'old content\n']) {
      const oid = oidOf(content);
      writeFiles(folder, { [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: content });
    }
    git(folder, 'lfs', 'checkout');
  };
  async function onPull(command: string, uploaded = true) {
    const world = await scenario(triesThenFixes(command), { files: { ...CORRECT, ...files } });
    const pull = world.openBuggyPull();
    world.maintainer.push(pull, { 'calculator/changed.bin': pointer('new content\n') });
    if (uploaded) world.github.largeFiles.set(oidOf('new content\n'), 'new content\n');
    return { world, pull };
  }

  test("the tests get a pull request's large files", async () => {
    const { world, pull } = await onPull('cat *.bin');
    await fixOn(world, pull, download);

    expect(commandOutput(world)).toContain('new content\nkept content');
  });

  test('nothing is downloaded for a checkout that holds only pointers', async () => {
    const { world, pull } = await onPull('cat changed.bin');
    await fixOn(world, pull, install);

    expect(commandOutput(world)).toContain(pointer('new content\n'));
  });

  test('a large file that was never uploaded stays a pointer', async () => {
    const { world, pull } = await onPull('cat changed.bin', false);
    await fixOn(world, pull, download);

    expect(commandOutput(world)).toContain(pointer('new content\n'));
  });

  test('a change to a large file is undone, and the model is told', async () => {
    const world = await scenario(triesThenFixes('echo more >> kept.bin'), { files: { ...BUGGY, ...files } });
    await fixOn(world, undefined, download);

    expect(commandOutput(world)).toMatch(/kept\.bin.*LFS/);
  });
});

describe('submodules', () => {
  /** The library is another history in the same repository, so that one server and one token serve both. */
  async function withLibrary(command: string) {
    const world = await scenario(triesThenFixes(command), { files: CORRECT });
    const { github, maintainer } = world;
    const by = github.identity(maintainer.user);
    const versions = ['one', 'two'].map((name) => github.remote.commit(undefined, { version: `${name}\n` }, name, by));
    github.remote.setRef('refs/heads/library', versions[0]);
    github.remote.setRef('refs/tags/two', versions[1]);
    const at = (content: string, path = 'calculator/lib') => ({ [path]: { mode: '160000', content } });
    const entry = (name: string, url = `${github.htmlUrl}.git`) =>
      `[submodule "${name}"]\npath = calculator/${name}\nurl = ${url}\n`;
    maintainer.push('main', {
      '.gitmodules': entry('lib') + entry('added', `git@127.0.0.1:${github.fullName}.git`),
      ...at(versions[0]),
    });
    const update = (folder: string) => {
      const fromDisk = ['-c', `url.file://${github.remote.path}.insteadOf=${github.htmlUrl}.git`];
      git(folder, ...fromDisk, '-c', 'protocol.file.allow=always', 'submodule', 'update', '--init', '--depth=1');
    };
    return { world, pull: world.openBuggyPull(), at, second: versions[1], update };
  }

  test('the tests get the versions that a pull request names', async () => {
    const { world, pull, at, second, update } = await withLibrary('cat lib/version added/version');
    world.maintainer.push(pull, { ...at(second), ...at(second, 'calculator/added') });
    await fixOn(world, pull, update);

    expect(commandOutput(world)).toContain('two\ntwo');
  });

  test('a version that cannot be fetched is named in the reply', async () => {
    const { world, pull, at, update } = await withLibrary('true');
    world.maintainer.push(pull, at('1'.repeat(40)));
    await fixOn(world, pull, update);

    expect(world.replies()[0]).toMatch(/calculator\/lib.*not be brought/);
  });

  test('one that the workflow did not check out is not fetched', async () => {
    const { world, pull, at, second } = await withLibrary('echo "[$(ls lib)]"');
    world.maintainer.push(pull, at(second));
    await fixOn(world, pull, () => {});

    expect(commandOutput(world)).toContain('[]');
  });

  test('a change inside one is undone, and the model is told', async () => {
    const { world, pull, update } = await withLibrary('echo more >> lib/version');
    await fixOn(world, pull, update);

    expect(commandOutput(world)).toMatch(/lib\/version belongs to a submodule/);
  });
});
