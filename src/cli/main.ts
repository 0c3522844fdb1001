import nodeModule from 'node:module';
import { join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { printable } from '../printable.ts';
import { parseArguments } from './arguments.ts';
import { stateFolder } from './folders.ts';
import { helpText } from './help.ts';
import { version } from './installation.ts';
import { resultJson } from './result-json.ts';
import { stderr, stdout } from './terminal.ts';

/** Returns the exit status. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  try {
    const { command, flags } = parseArguments(args);
    if (command.name === 'help' || command.name === 'version') {
      stdout.line(command.name === 'help' ? helpText() : version());
      return 0;
    }
    // Node's default place for this is the shared temporary folder. Node 20 has no such cache.
    nodeModule.enableCompileCache?.(join(stateFolder(), 'compiled'));
    const { runCommand } = await import('./commands.ts');
    return await runCommand(command, flags);
  } catch (error) {
    const reason = messageOf(error);
    stderr.line(stderr.paint('red', `gempilot: ${printable(reason)}`));
    const nothing = { cautions: [], engines: [], notes: [], isolation: '', seconds: 0 };
    if (args.includes('--json')) stdout.line(resultJson({ kind: 'failed', reason, ...nothing }));
    return error instanceof UserError ? 2 : 1;
  }
}
