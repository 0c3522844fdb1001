import { requireProgram } from './host.ts';

/**
 * Leaves a watcher that ends the process group once standard input closes, which works even if GemPilot was killed or
 * may not signal the group. Also offers the command to the kernel as the first to go when memory runs out.
 */
const SCRIPT = `
  exec 3<&0 </dev/null
  ( (trap '' HUP INT QUIT TERM USR1 USR2; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
  echo 1000 2>/dev/null >/proc/self/oom_score_adj
  exec "$@" 3<&-`;

export function withLifeline(words: readonly string[]): string[] {
  return [requireProgram('sh'), '-c', SCRIPT, 'gempilot', ...words];
}
