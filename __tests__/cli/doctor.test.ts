import { describe, expect, it } from 'vitest';
import { calculatorFiles } from '../support/calculator.ts';
import { commandLine } from '../support/command-line.ts';
import { startGemini } from '../support/gemini.ts';
import { scratchFolder } from '../support/project.ts';

describe('gempilot doctor', () => {
  it('passes a healthy set-up without spending a request', async () => {
    const gemini = await startGemini([]);
    const { status, stdout } = await commandLine(
      scratchFolder(calculatorFiles()),
      ['doctor', '--model', 'gemini-3.8-flash'],
      gemini.env,
    );
    expect(stdout).toMatch(
      /^✓ git: \d.*\n✓ model: gemini-3.8-flash.*\n✓ sandbox: .*\n✓ tests: python3 tests.py: 10 passed/,
    );
    expect(status).toBe(0);
  });

  it('names each problem with its remedy', async () => {
    const gemini = await startGemini([]);
    const folder = scratchFolder({ 'tests.py': 'import no_such_package\n' });
    const { status, stdout } = await commandLine(folder, ['doctor'], { ...gemini.env, GEMINI_API_KEY: 'a-wrong-key' });
    expect(stdout).toMatch(
      /✗ model: gemini-3.8-flash.*key.*✗ model: ollama.*✗ tests: .*missing dependency.*--setup-command/s,
    );
    expect(status).toBe(1);
  });
});
