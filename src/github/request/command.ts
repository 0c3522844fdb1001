// This runs on every comment in a repository, so it loads no library.

export interface Command {
  name: 'fix' | 'ask' | 'review' | 'help';
  text: string;
}

const COMMAND = /^\/gempilot(?![\w/-]|\.\w)[\s,:]*(?:(fix|ask|review)(?![\w/-]|\.\w)(?:[,:]|[.!](?!\S))?)?/i;

/** What a mail program adds below a reply. It may quote anyone, so it is neither a command nor part of one. */
const MAIL_TRAILER = anyOf('my', [
  /(?:On|Am|Le|El|Il|Em|Op) (?=.*\d).{0,200}(?:\n.{0,200})?(?:wrote|écrit|schrieb|escribió|scritto|escreveu|schreef).{0,100}: *$/,
  /-- $/,
  /-{3,} ?Original Message ?-{3,}/,
  /(?:_{10,}\n+)?From: .*\n(?:Sent|Date): /,
  /(?:Sent from (?:my |Mail |Outlook|Yahoo)|Get Outlook for ).{0,40}$/,
]);

/** Fences, comments, HTML that shows or quotes text, and code spans. A block that is never closed runs to the end. */
const INERT = anyOf('gim', [
  /^[ \t]*(?:(?:[-+*]|\d+[.)])[ \t]+)*(?<fence>`{3,}(?![^`\n]*`)|~{3,}(?!~))[\s\S]*?(?:\n[ \t]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/,
  /^ {0,3}<!--[\s\S]*?(?:-->|(?![\s\S]))|<!--(?:(?!<!--)[\s\S])*?-->/,
  /<(?<tag>pre|code|blockquote)\b[\s\S]*?(?:<\/\k<tag>>|(?![\s\S]))/,
  /(?<![`\\])(?<ticks>`+)(?!`)(?:(?!\n[ \t]*(?:\n|```|~~~))[\s\S])*?(?<!`)\k<ticks>(?!`)/,
]);

/** The first command that starts a line, outside quotes, code and HTML comments. */
export function findCommand(comment: string): Command | undefined {
  if (!/\/gempilot/i.test(comment)) return undefined;
  const text = comment.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' ');
  const bare = text.replace(INERT, (inert) => inert.replace(/[^\n]/g, '#'));
  const own = text.slice(0, trailerStart(bare));
  // Four spaces make a line code. Phones and right-to-left keyboards put invisible marks before the slash.
  const starts = bare.slice(0, own.length).matchAll(/(?<=^|\n)\p{Cf}{0,4} {0,3}\p{Cf}{0,4}(?=\/gempilot)/giu);
  for (const start of starts) {
    const command = leadingCommand(own.slice(start.index + start[0].length));
    if (command) return command;
  }
  return undefined;
}

/** Anything after `/gempilot` that is no command asks for help. */
export function leadingCommand(text: string): Command | undefined {
  const match = COMMAND.exec(text);
  if (!match) return undefined;
  const name = (match[1]?.toLowerCase() ?? 'help') as Command['name'];
  return { name, text: name === 'help' ? '' : text.slice(match[0].length).trim() };
}

function trailerStart(text: string): number {
  for (const { index } of text.matchAll(/^(?! *\/gempilot)./gim)) {
    MAIL_TRAILER.lastIndex = index;
    if (MAIL_TRAILER.test(text)) return index;
  }
  return text.length;
}

function anyOf(flags: string, patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join('|'), flags);
}
