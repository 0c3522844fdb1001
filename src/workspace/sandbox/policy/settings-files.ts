/** Settings files mix what builds need with credentials. These keep the former, by lists of what is known to be safe. */

const GIT_KEYS =
  /^(repositoryformatversion|objectformat|refstorage|worktreeconfig|relativeworktrees|partialclone\w*|promisor|bare|worktree|filemode|symlinks|ignorecase|precomposeunicode|autocrlf|eol|sparse\w*|url|fetch|remote|merge|active)$/i;

const MIRROR_KEYS =
  /^((@[\w.-]+:)?registry|(extra-)?index(-url)?|url|default|replace-with|protocol|trusted-host|cert|cafile|cainfo|GO(FLAGS|PROXY|PRIVATE|NOPROXY|SUMDB|NOSUMDB|TOOLCHAIN))$/;

export function withoutLogins(text: string): string {
  return text.replace(/(:\/\/)[^/\s]*@/g, '$1');
}

export function mayHoldCredential(text: string): boolean {
  return text !== withoutLogins(text) || /header|pass|token|secret|oauth|cookie/i.test(text);
}

export function safeGitSettings(text: string): string {
  return keepKeys(text, GIT_KEYS);
}

export function safeMirrorSettings(path: string, text: string): string {
  return path.endsWith('.xml') ? mavenMirrors(text) : keepKeys(text, MIRROR_KEYS);
}

function keepKeys(text: string, keys: RegExp): string {
  const kept = text.split(/\r?\n/).flatMap((line) => {
    const section = /^\s*\[+[^\]=]*\]+/.exec(line)?.[0];
    // A value that goes on over further lines is left out whole.
    const key = /^\s*([^=\s]+)\s*=.*[^\s\\[]\s*$/.exec(line)?.[1] ?? '';
    return section ?? (keys.test(key) ? line : []);
  });
  return withoutLogins(`${kept.join('\n')}\n`).replace(/(:\/\/[^\s?"']*)\?[^\s"']*/g, '$1');
}

function mavenMirrors(text: string): string {
  const bare = text.replace(/<!--.*?-->|<properties>.*?<\/properties>/gs, '');
  const parts = bare.match(/<(mirrors|profiles|activeProfiles)>.*?<\/\1>/gs) ?? [];
  return withoutLogins(`<settings>\n${parts.join('\n')}\n</settings>\n`);
}
