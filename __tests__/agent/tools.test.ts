import { chmodSync, existsSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, scratchRepository, writeFiles } from '../support/project.ts';
import { answersTo } from '../support/solver.ts';

const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');
const numbered = (lines: number) =>
  Array.from({ length: lines }, (_, index) => `line ${index + 1} of the log\n`).join('');
const FAKE_TOKEN = `ghp_${'a1'.repeat(18)}`;

describe('reading', () => {
  it('lists entries with size and kind, less hidden ones', async () => {
    const folder = scratchRepository({ 'a.txt': '12345', 'pkg/b': '' });
    writeFiles(folder, { '.env': 'K=v' });
    expect(await answersTo(folder, ['get_files_info', {}], ['get_files_info', { directory: 'a.txt' }])).toEqual([
      'a.txt (file, 5 bytes)\npkg/ (directory)',
      'a.txt is not a folder.',
    ]);
  });

  it('pages through a long file, and shows the ends of one huge line', async () => {
    const folder = scratchFolder({
      log: numbered(1000),
      wide: `HEAD${'x'.repeat(3_000_000)}TAIL\nnext\n`,
      'pkg/a.py': '',
      bin: '\0',
    });
    const [first, range, wide, past, missing, binary] = await answersTo(
      folder,
      ['get_file_content', { file_path: 'log' }],
      ['get_file_content', { file_path: 'log', start_line: '999', end_line: null }],
      ['get_file_content', { file_path: 'wide' }],
      ['get_file_content', { file_path: 'log', start_line: 2000 }],
      ['get_file_content', { file_path: 'a.py' }],
      ['get_file_content', { file_path: 'bin' }],
    );
    expect(first).toBe(
      `${numbered(505)}[Truncated: lines 1-505 of a file of 19,893 bytes. Go on with start_line=506.]`,
    );
    expect(range).toBe('line 999 of the log\nline 1000 of the log\n');
    expect(wide).toMatch(/^HEADx{4996}\[.*\]x{4995}TAIL\n.*start_line=2/);
    expect([past, missing]).toEqual(['log has only 1,000 lines.', 'a.py does not exist. Did you mean pkg/a.py?']);
    expect(binary).toContain('binary');
  });

  it('searches with context when matches are few, and honours ignore rules', async () => {
    const folder = scratchRepository({ log: numbered(100), 'a.py': 'call(é)\n', '.gitignore': 'out\n' });
    writeFiles(folder, { out: 'line 50 of', '.env': 'line 50 of' });
    const [, few, many, literal, fresh] = await answersTo(
      folder,
      ['write_file', { file_path: 'new/b.py', content: 'call(2)\n' }],
      ['search_files', { pattern: 'line 50\\b' }],
      ['search_files', { pattern: '^line \\d+' }],
      ['search_files', { pattern: 'call(é' }],
      ['search_files', { pattern: 'call\\(\\d', path: '*.py' }],
    );
    expect(few).toMatch(/^== log:46-62\nline 46 of.*line 62 of the log$/s);
    expect(many.split('\n')).toHaveLength(100);
    expect(literal).toMatch(/plain text.*== a.py:1-1\ncall\(é\)$/s);
    expect(fresh).toBe('== new/b.py:1-1\ncall(2)');
  });

  it('finds the end of a line in a file with CRLF', async () => {
    const folder = scratchFolder({ 'a.txt': 'needle\r\nneedles\r\n' });
    expect(await answersTo(folder, ['search_files', { pattern: 'needle$' }])).toEqual([
      '== a.txt:1-2\nneedle\nneedles',
    ]);
  });

  it('shows a definition that a search finds to its end, and no further', async () => {
    const body = `def long(\n    x,\n):\n${'    x += 1\n\n'.repeat(20)}    return x`;
    const folder = scratchFolder({ 'a.py': `${body}\n\n\ndef other():\n    pass\n` });
    expect(await answersTo(folder, ['search_files', { pattern: 'def long' }])).toEqual([`== a.py:1-44\n${body}`]);
  });
});

describe('writing', () => {
  it('reaches nothing outside, hidden, protected or ignored', async () => {
    const outside = scratchFolder({ secret: 'canary' });
    const folder = scratchRepository({ '.gitignore': 'out/\n' });
    symlinkSync(outside, join(folder, 'link'));
    writeFiles(folder, { '.env': 'canary' });
    const paths = ['link/new', '../new', '.git/hooks/pre-commit', '.env', '.github/workflows/x.yml', 'out/x'];
    const answers = await answersTo(
      folder,
      ...paths.map((file_path) => ['write_file', { file_path, content: 'x' }] as const),
      ...['link/secret', join(outside, 'secret'), '.env'].map(
        (file_path) => ['get_file_content', { file_path }] as const,
      ),
    );
    const causes = [
      'outside',
      'outside',
      "git's own",
      'hidden',
      'protected',
      'ignored',
      'outside',
      'outside',
      'hidden',
    ];
    expect(answers).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(paths.filter((path) => existsSync(join(folder, path)))).toEqual(['.env']);
  });

  it('overwrites only text that the model has seen whole', async () => {
    const folder = scratchFolder({ 'data.log': numbered(600).replaceAll('\n', '\r\n') });
    const overwrite = ['write_file', { file_path: 'data.log', content: 'new\n' }] as const;
    const page = (start_line: number) => ['get_file_content', { file_path: 'data.log', start_line }] as const;
    const answers = await answersTo(folder, overwrite, page(1), overwrite, page(506), overwrite);
    expect([answers[0], answers[2]]).toEqual(Array(2).fill(expect.stringContaining('not seen')));
    expect(read(folder, 'data.log')).toBe('new\r\n');
  });

  it('never writes a placeholder or the redaction marker over the real thing', async () => {
    const text = `TOKEN = "${FAKE_TOKEN}"\ndef a():\n    return 1\n`;
    const folder = scratchFolder({ 'a.py': text });
    const [shown, marker, elided, honest] = await answersTo(
      folder,
      ['get_file_content', { file_path: 'a.py' }],
      ['write_file', { file_path: 'a.py', content: text.replace(FAKE_TOKEN, '[REDACTED]') }],
      ['edit_file', { file_path: 'a.py', old_text: '    return 1', new_text: '    # ... rest unchanged' }],
      [
        'edit_file',
        { file_path: 'a.py', old_text: '    return 1', new_text: '    # The existing rows stay.\n    return 2' },
      ],
    );
    expect(shown).toContain('TOKEN = "[REDACTED]"');
    expect([marker, elided]).toEqual([expect.stringContaining('hidden value'), expect.stringContaining('real code')]);
    expect(honest).toMatch(/^Edited a.py. Lines 1-4 now:.*return 2\n$/s);
    expect(read(folder, 'a.py')).toContain(FAKE_TOKEN);
  });

  it('refuses to edit a file over 20 MiB', async () => {
    const folder = scratchFolder({ big: '' });
    truncateSync(join(folder, 'big'), 20 * 2 ** 20 + 1);
    expect(await answersTo(folder, ['edit_file', { file_path: 'big', old_text: 'a', new_text: 'b' }])).toEqual([
      expect.stringContaining('20 MiB'),
    ]);
  });
});

describe('running', () => {
  it('passes arguments as they are, and reports both streams and the exit status', async () => {
    const folder = scratchFolder({ "-it's.py": 'import sys\nprint(sys.argv[1:])\nsys.exit("bad")\n', 'a.txt': '' });
    const answers = await answersTo(
      folder,
      ['run_python_file', { file_path: "-it's.py", args: ['3 * 2', '$(id)', 7] }],
      ['run_python_file', { file_path: 'a.txt' }],
      ['run_command', { command: 'echo partial; sleep 600', timeout_seconds: 1 }],
    );
    expect(answers).toEqual([
      "stdout:\n['3 * 2', '$(id)', '7']\nstderr:\nbad\nExit status 1.",
      expect.stringContaining('not a Python file'),
      'stdout:\npartial\nTimed out after 1 s and was stopped.',
    ]);
  });

  it("finds the programs of the project's virtual environment", async () => {
    const folder = scratchFolder({ '.venv/pyvenv.cfg': '', '.venv/bin/python': '#!/bin/sh\necho own\n' });
    chmodSync(join(folder, '.venv/bin/python'), 0o755);
    expect(await answersTo(folder, ['run_command', { command: 'cd / && python' }])).toEqual([
      'stdout:\nown\nExit status 0.',
    ]);
  });

  it('tells the model at once of a forbidden or oversized change', async () => {
    const answers = await answersTo(
      scratchRepository({ '.github/workflows/ci.yml': 'ci' }),
      ['run_command', { command: 'echo x >> .github/workflows/ci.yml' }],
      ['run_command', { command: 'mkdir many && cd many && touch $(seq 1001)' }],
      ['run_command', { command: 'rm -r many' }],
    );
    expect(answers).toEqual([
      expect.stringContaining('Refused and undone'),
      expect.stringContaining('1,001 files'),
      'Exit status 0.',
    ]);
  });
});

it('answers unknown and invalid calls, each in its place, and does not finish after them', async () => {
  const answers = await answersTo(
    scratchFolder(),
    ['finish', { title: 'T', summary: 'S' }],
    ['delete_everything', {}],
    ['add_review_comment', {}],
    ['write_file', { path: 'a', content: 1 }],
  );
  const expected = [
    /earlier call/,
    /no tool delete_everything/,
    /no tool add_review_comment/,
    /file_path.*content.*"path"/,
  ];
  expect(answers).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
