import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { CORRECT, finish, fixes, scenario } from '../action/scenario.ts';
import { calls, says } from '../support/gemini.ts';
import { git } from '../support/project.ts';

const MAX_PROMPT_BYTES = 200_000;

test('a thread of 1,000 comments is read whole, and the prompt names what it leaves out', async () => {
  const { github, gemini, command } = await scenario([says('Done.')], { files: CORRECT });
  const issue = github.outsider.openIssue();
  for (let number = 1; number <= 1000; number++)
    github.outsider.comment(issue, `Remark ${number}. ${'word '.repeat(200)}`);

  expect((await command('/gempilot ask what now?', issue)).outputs.outcome).toBe('answered');
  expect(gemini.requests[0].prompt).toMatch(
    /Remark 1\.[\s\S]*Left out here for length: 9\d\d comments[\s\S]*Remark 1000\./,
  );
  expect(gemini.requests[0].raw.length).toBeLessThan(MAX_PROMPT_BYTES);
  expect(github.requests.length).toBeLessThanOrEqual(15);
});

test('a pull request of 3,000 files is reviewed in a few requests and a bounded prompt', async () => {
  const note = { file_path: 'data/2999.py', start_line: 1, end_line: 1, body: 'Unused.' };
  const { github, gemini, maintainer, command } = await scenario([calls(['add_review_comment', note], finish())], {
    files: CORRECT,
  });
  const files = Array.from({ length: 3000 }, (_, index) => [
    `calculator/data/${index}.py`,
    `VALUE = ${index}\n`.repeat(20),
  ]);
  const { outputs, folder } = await command(
    '/gempilot review',
    maintainer.openPull({ files: Object.fromEntries(files) }),
  );

  expect(outputs.outcome).toBe('reviewed');
  expect(github.reviewComments).toMatchObject([{ path: 'calculator/data/2999.py' }]);
  expect(gemini.requests[0].raw.length).toBeLessThan(MAX_PROMPT_BYTES);
  expect(github.requests.length).toBeLessThanOrEqual(12);
  expect(git(folder, 'status', '--porcelain', '--ignored')).toBe('');
});

test('the status comment shows the current step while the model works', async () => {
  const slowly = async () => {
    while (!/working: \w/.test(replies()[0])) await sleep(100);
    return fixes;
  };
  const { command, replies } = await scenario([slowly]);

  expect((await command('/gempilot fix')).outputs.outcome).toBe('pull-request');
  expect(replies()).toEqual([expect.stringContaining('state=done')]);
});

test('the API and git both go through the proxy that the variables name', async () => {
  const { github, command } = await scenario([fixes]);
  const port = Number(new URL(github.serverUrl).port);
  // The stand-in's own address, in a spelling that clients do not exempt from proxies. The proxy leads only there.
  const server = `http://[::ffff:7f00:1]:${port}`;
  const seen = { git: 0, tunnels: 0 };
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    seen.git += 1;
    const onward = request({ host: '127.0.0.1', port, method, headers, path: url.slice(server.length) }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward);
  }).on('connect', (_, client) => {
    seen.tunnels += 1;
    const onward = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const [from, to] of [
      [client, onward],
      [onward, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const http_proxy = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = { http_proxy, no_proxy: '127.0.0.1', GITHUB_API_URL: server, GITHUB_SERVER_URL: server };

  const { outputs, log } = await command('/gempilot fix', undefined, { env });
  expect(outputs.outcome, log).toBe('pull-request');
  expect(seen.git).toBe(github.gitRequests.length);
  expect(seen.tunnels).toBeGreaterThan(0);
});
