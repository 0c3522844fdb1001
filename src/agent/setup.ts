import { redact } from '../secrets.ts';
import { CANCELLED, type Run } from './run.ts';

/** Runs `setup-command`, and returns what went wrong. */
export async function runSetup(
  { sandbox, settings, signal, listener }: Pick<Run, 'sandbox' | 'settings' | 'signal' | 'listener'>,
  deadline: number,
): Promise<string | undefined> {
  if (!settings.setupCommand || sandbox.unavailable) return undefined;
  listener({ kind: 'step', text: 'Running setup-command' });
  const options = { timeoutMs: Math.max(1, deadline - Date.now()), signal, isSetup: true, keepBytes: 1500 };
  const { exitCode, stopped, stdout, stderr, hint } = await sandbox.run(settings.setupCommand, options);
  if (exitCode === 0) return undefined;
  if (stopped === 'cancelled') return CANCELLED;
  const cause = stopped === 'timeout' ? 'did not end within max-minutes' : `failed with exit status ${exitCode}`;
  const lines = [`setup-command ${cause}, so mend it or what it installs.`, hint, stderr.trim() || stdout.trim()];
  return redact(lines.filter(Boolean).join('\n'));
}
