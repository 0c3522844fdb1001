import { describe, expect, it } from 'vitest';
import { parseSettings, refuseOversizedTask } from '../src/settings.ts';

describe('settings', () => {
  it('default to the documented values, also when given blank', () => {
    expect(parseSettings({ model: ' ', maxCost: '' })).toMatchObject({
      model: [{ id: 'gemini-3.8-flash' }, { id: 'gemini-3.5-flash-lite' }],
      maxIterations: 50,
      maxCost: 2,
      maxMinutes: 50,
      maxChars: 10_000,
      sandbox: 'on',
      signCommits: false,
    });
  });

  it('take other letter case, stray spaces, and lists by comma or line', () => {
    const settings = parseSettings({
      model: ' Models/Gemini-Helium ,\r\n Ollama:Qwen3:4B\nOFFLINE,',
      sandbox: ' Network ',
      signCommits: 'TRUE',
      testCommand: 'None',
      maxCost: '$0.50',
      protectedPaths: 'docs/**, *.{lock,sum}\nmy folder/',
    });
    expect(settings).toMatchObject({
      model: [{ kind: 'gemini', id: 'gemini-helium' }, { kind: 'ollama', name: 'Qwen3:4B' }, { kind: 'offline' }],
      sandbox: 'network',
      signCommits: true,
      testCommand: 'none',
      maxCost: 0.5,
      protectedPaths: ['docs/**', '*.{lock,sum}', 'my folder/'],
    });
  });

  it.each([
    [{ maxIterations: '2.5' }, 'max-iterations is "2.5", but it must be a whole number above 0.'],
    [{ maxCost: '0,50' }, 'max-cost is "0,50", but it must be an amount of US dollars above 0, such as 0.50.'],
    [{ sandbox: 'false' }, 'sandbox is "false", but it must be one of on, network, off.'],
    [
      { workingDirectory: 'no/such' },
      'working-directory is "no/such", but it must be a folder that exists and that you can enter.',
    ],
    [{ workingDirectory: 'package.json/x' }, 'must be a folder that exists and that you can enter.'],
    [{ model: 'gemini flash' }, 'separated by commas'],
    [{ passEnv: 'TOKEN=hunter2' }, 'pass-env is "TOKEN=…", but it must be a list of variable names, without values.'],
  ])('refuse %o with the remedy', (raw, message) => {
    expect(() => parseSettings(raw)).toThrow(message);
  });

  it('limit a task to 256 KiB', () => {
    expect(() => refuseOversizedTask('é'.repeat(128 * 1024))).not.toThrow();
    expect(() => refuseOversizedTask(`${'é'.repeat(128 * 1024)}!`)).toThrow('256 KiB');
  });
});
