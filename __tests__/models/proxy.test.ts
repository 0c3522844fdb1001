import { expect, test } from 'vitest';
import { readProxies } from '../../src/models/proxy.ts';
import { useVariables } from '../support/model-chat.ts';

function proxyTo(address: string, variables: Record<string, string>) {
  useVariables(variables);
  return readProxies(new URL(address))?.(new URL(address))?.hostname;
}

test.each([
  ['https://api.test', { HTTPS_PROXY: 'secure', HTTP_PROXY: 'plain' }, 'secure'],
  ['http://api.test', { HTTPS_PROXY: 'secure', HTTP_PROXY: 'plain' }, 'plain'],
  ['https://api.test', { HTTP_PROXY: 'plain' }, 'plain'],
  ['http://api.test', { HTTPS_PROXY: 'secure' }, undefined],
  ['https://api.test', { HTTPS_PROXY: 'upper', https_proxy: 'lower' }, 'lower'],
  ['https://api.test', { HTTPS_PROXY: 'upper', https_proxy: '' }, 'upper'],
  ['http://127.0.0.1:11434', { HTTP_PROXY: 'plain' }, undefined],
  ['http://localhost', { HTTPS_PROXY: 'socks5://unused' }, undefined],
  ['http://[::1]', { HTTP_PROXY: 'plain' }, undefined],
])('%s with %j goes through %s', (address, variables, proxy) => {
  expect(proxyTo(address, variables)).toBe(proxy);
});

test.each([
  ['*', true],
  ['other.test, *', true],
  ['API.gemini.test', true],
  ['gemini.test', true],
  ['other.test .gemini.test', true],
  ['*.gemini.test', true],
  ['gemini.test:443', true],
  ['gemini.test:80', false],
  ['mini.test', false],
  [' , ', false],
])('NO_PROXY=%s covers https://api.gemini.test: %s', (NO_PROXY, covered) => {
  expect(proxyTo('https://api.gemini.test', { HTTPS_PROXY: 'proxy', NO_PROXY })).toBe(covered ? undefined : 'proxy');
});
