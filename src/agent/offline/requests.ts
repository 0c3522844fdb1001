// Reads the few requests that need no model. A request that only resembles one maps to nothing: doing half of
// "run the tests and add more" would look like success.
import { posix } from 'node:path';
import type { ToolCall } from '../../models/model.ts';

const TEST_SECONDS = 600;

const COURTESY = /^(?:(?:hi|hey|hello|ok|okay|please|pls|kindly|now|just|(?:can|could|would|will) you)[\s,!]+)+/i;
const CLOSING = /(?:[\s,]+(?:please|pls|for me|thanks|thank you))*(?:[?!]+|(?<![./\s])\.)?$/i;
const AND_SHOW =
  /,? and (?:show|tell|give|print|report)(?: me| us)?(?: the| its)?(?: (?:results?|output|outcome|what happens|(?:if|whether) they pass))?$/i;
const HERE =
  /^(?:(?:the|this|my|our) )?(?:(?:current|working|root|top|project|repo|repository|directory|folder|here) ?)*$/i;

const SHOW =
  "(?:(?:list|show|display|print|get|give|tell)(?: me| us)?(?: what(?:'s| is)?)?|what(?:'s| is| are)?|which)" +
  '(?: all)?(?: of)?(?: the)?';
const LISTING = [
  /^(?:ls|dir)(?: -\w+)?(?: (.+))?$/i,
  new RegExp(
    `^${SHOW}(?: list of)? (?:files(?: and (?:folders|directories))?|(?:directory |folder )?contents?)` +
      '(?: (?:are there|are|exist|do we have))?(?: (?:in|of|inside|under))?(?: (.+))?$',
    'i',
  ),
  new RegExp(`^(?:${SHOW} (?:in|inside)|list|show(?: me)?) (.+)$`, 'i'),
];
const READING = new RegExp(`^(?:(?:read|cat|open|view)(?: me)?(?: the)?|${SHOW})(?: contents? of| in)? (.+)$`, 'i');
const TESTING =
  /^(?:(?:re-?)?run|execute)(?: all)?(?: of)?(?: the| my| our)?(?: unit)? (?:tests?|test suite)(?: again)?$/i;
const ASKING_AFTER_TESTS = /^(?:test|tests|(?:do|are)(?: all)?(?: the)? tests (?:pass|passing|green))$/i;
const RUNNING =
  /^(?:run|execute|python3?)(?: python3?)?(?: the)?(?: script| file)? ("[^"]+"|'[^']+'|`[^`]+`|\S+)(?: script| file)?(?: (.+))?$/i;
const BEFORE_ARGUMENTS =
  /^(?:with|using|on|passing)(?: the)?(?: (?:arguments?|args?|input|expression|parameters?))?:? /i;
const FURTHER_WORK = /(?:^|\s)(?:and|then|but|if|to|until)\s/i;
const WORD = /"([^"]*)"|'([^']*)'|`([^`]*)`|(\S+)/g;

const FIXING = /\b(?:fix|repair|debug|mend|resolve|solve|correct)\b|\b(?:make|get)\b.*\b(?:pass|passing|green)\b/i;
const COMPLAINT =
  /\b(?:bug|broken|fail(?:s|ed|ing|ure)?|crash(?:es)?|wrong|incorrect|should(?:n't| not)? (?:be|give|return))\b/i;
const OTHER_WORK =
  /^(?:what|why|how|where|which|who|when|is|are|does|do|don't|never|explain|describe|summari[sz]e|review|list|show|read|add|write|create|implement|document|rename|refactor)\b/i;

/** The one tool call that does all that the request asks, if there is one. */
export function plainRequest(
  request: string,
  files: ReadonlySet<string>,
  testCommand: string | undefined,
): ToolCall | undefined {
  const text = bare(request).replace(AND_SHOW, '');
  if (TESTING.test(text) || ASKING_AFTER_TESTS.test(text)) {
    return testCommand
      ? { name: 'run_command', args: { command: testCommand, timeout_seconds: TEST_SECONDS } }
      : undefined;
  }
  return running(text, files) ?? reading(text, files) ?? listing(text, files);
}

/** Whether the request orders a repair or reports a fault, as opposed to asking a question or for new work. */
export function asksForFix(request: string): boolean {
  const text = bare(request);
  if (OTHER_WORK.test(text)) return /(?:\b(?:and|then|please)|[.?!,;]) (?:fix|repair)\b/i.test(text);
  return FIXING.test(text) || COMPLAINT.test(text);
}

function bare(request: string): string {
  const straight = request.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const spaced = straight.trim().replace(/("[^"]*"|(?<!\w)'[^']*')|\s+/g, (_, quoted?: string) => quoted ?? ' ');
  return spaced.replace(COURTESY, '').replace(CLOSING, '');
}

function running(text: string, files: ReadonlySet<string>): ToolCall | undefined {
  const [, name, rest = ''] = RUNNING.exec(text) ?? [];
  const path = name && fileNamed(name, files);
  if (!path?.endsWith('.py') || FURTHER_WORK.test(rest.replace(/(["'`]).*?\1/g, '_'))) return undefined;
  const args = [...rest.replace(BEFORE_ARGUMENTS, '').matchAll(WORD)].map((match) => match.slice(1).join(''));
  return { name: 'run_python_file', args: { file_path: path, ...(args.length > 0 && { args }) } };
}

function reading(text: string, files: ReadonlySet<string>): ToolCall | undefined {
  const name = READING.exec(text)?.[1]?.replace(/^(?:the )?(?:file )?| file$/gi, '');
  const path = name && fileNamed(name, files);
  return path ? { name: 'get_file_content', args: { file_path: path } } : undefined;
}

function listing(text: string, files: ReadonlySet<string>): ToolCall | undefined {
  for (const pattern of LISTING) {
    const match = pattern.exec(text);
    if (!match) continue;
    const place = match[1] ?? '';
    const folder = pathIn(place.replace(/^(?:the )?(?:(?:directory|folder) )?| (?:directory|folder)$/gi, ''));
    const exists = [...files].some((path) => path.startsWith(`${folder}/`));
    if (exists) return { name: 'get_files_info', args: { directory: folder } };
    if (folder === '.' || HERE.test(place)) return { name: 'get_files_info', args: { directory: '.' } };
  }
  return undefined;
}

/** A known file, by its path or by an ending that only one has. Any other file name is left for the tool to explain. */
function fileNamed(name: string, files: ReadonlySet<string>): string | undefined {
  const path = pathIn(name);
  if (files.has(path)) return path;
  const ending = `/${path.toLowerCase()}`;
  const matches = [...files].filter((file) => `/${file.toLowerCase()}`.endsWith(ending));
  if (matches.length === 1) return matches[0];
  return /^\S*\.[a-z]\w*$/i.test(path) ? path : undefined;
}

function pathIn(name: string): string {
  return posix.normalize(name.replace(/^(["'`])(.*)\1$/, '$2').replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}
