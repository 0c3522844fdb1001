import { getOctokit } from '@actions/github';
import type { GitHub } from './github.ts';

/** Marks requests of the stand-in's own tests, which are not the product's. */
export const OWN_AGENT = 'stand-in-test';

/** The real Octokit, and `call('POST /issues/1/comments', { body })` within the repository. Refusals are replies. */
export function clientFor(github: GitHub, token = github.token) {
  const octokit = getOctokit(token, { baseUrl: github.apiUrl, userAgent: OWN_AGENT, log: { error() {} } });
  const call = (route: string, parameters = {}) =>
    octokit
      .request(route.replace(/ \/?$| (?=\/)/, ` /repos/${github.fullName}`), parameters)
      .catch((error) => error.response ?? Promise.reject(error));
  return { octokit, call };
}
