// A node:test reporter that writes <pid>.json beside this file, in the shape of Jest's report.
const { readFileSync, writeFileSync } = require('node:fs');
const { join, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');

/** @type {Map<string, { name: string, status: string, message: string, assertionResults: object[] }>} */
const files = new Map();

function resultsOf(file = '') {
  const name = file.startsWith('file:') ? fileURLToPath(file) : resolve(file);
  if (!files.has(name)) files.set(name, { name, status: 'passed', message: '', assertionResults: [] });
  return files.get(name);
}

/** Node counts a file in which no test ran as a test. That holds only for a plain script of assertions. */
function isPlainScript(file) {
  const source = readFileSync(file, 'utf8');
  return /assert|expect|throw /.test(source) && !source.includes('node:test');
}

function record({ name, file, nesting, skip, todo, details }, hasFailed, ancestors) {
  const results = resultsOf(file);
  const isFile = nesting === 0 && resolve(name) === results.name;
  const error = details?.error;
  const isCounted = isFile
    ? isPlainScript(results.name)
    : details?.type !== 'suite' || error?.failureType === 'hookFailed';
  const isSkipped = [skip, todo].some((mark) => mark !== undefined && mark !== false);
  if (hasFailed && !isSkipped) results.status = 'failed';
  if (!isCounted) return;
  results.assertionResults.push({
    ancestorTitles: ancestors.slice(0, nesting),
    title: isFile ? '' : name,
    status: isSkipped ? 'pending' : hasFailed ? 'failed' : 'passed',
    failureMessages: error ? [isFile ? results.message : String(error.cause?.stack ?? error.message)] : [],
  });
}

module.exports = async function* report(events) {
  const ancestors = [];
  for await (const { type, data } of events) {
    if (type === 'test:start') ancestors[data.nesting] = data.name;
    if (type === 'test:pass' || type === 'test:fail') record(data, type === 'test:fail', ancestors);
    if (type === 'test:stderr') {
      const results = resultsOf(data.file);
      results.message = `${results.message}${data.message.trimEnd()}\n`.slice(-10_000);
    }
  }
  writeFileSync(join(__dirname, `${process.pid}.json`), JSON.stringify({ testResults: [...files.values()] }));
  yield '';
};
