#!/usr/bin/env node
import { environment } from './environment.ts';

const args = process.argv.slice(2);

// Each front door loads only what it needs: most comments hold no command and should cost next to nothing.
if (args.length === 0 && environment.GITHUB_ACTIONS === 'true') {
  const { runAction } = await import('./action/main.ts');
  await runAction();
} else {
  const { runCommandLine } = await import('./cli/main.ts');
  process.exitCode = await runCommandLine(args);
}
