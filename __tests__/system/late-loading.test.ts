// With `uses: ./` the action's code lies in the checkout, so none may be loaded once a command has run there.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixes, scenario } from '../action/scenario.ts';
import { scratchFolder } from '../support/project.ts';
import { startProxy } from '../support/proxy.ts';
import { vertexVariables } from '../support/vertex.ts';

const REFUSE_LATE_CODE = `
const { existsSync } = require('node:fs');
require('node:module').registerHooks({
  load(url, context, next) {
    if (url.startsWith('file:') && existsSync('calculator/setup-ran')) throw new Error('Loaded late: ' + url);
    return next(url, context);
  },
});`;

test.each([false, true])('a fix on Vertex AI loads no code after setup, with a proxy: %s', async (proxied) => {
  const { gemini, command } = await scenario([fixes]);
  const proxy = await startProxy(Number(new URL(gemini.url).port));
  const hook = join(scratchFolder({ 'hook.cjs': REFUSE_LATE_CODE }), 'hook.cjs');
  const env = {
    ...vertexVariables(gemini.url),
    NODE_OPTIONS: `--require "${hook}"`,
    HTTPS_PROXY: proxied ? `http://${proxy.host}` : '',
  };
  const inputs = { 'setup-command': 'touch setup-ran' };
  const { outputs, log } = await command('/gempilot fix', undefined, { inputs, env });

  expect(outputs, log).toMatchObject({ outcome: 'pull-request', verdict: 'confirmed' });
  expect([gemini.requests[0].path.includes('/projects/shop/'), proxy.tunnels.length > 0]).toEqual([true, proxied]);
});
