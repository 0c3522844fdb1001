import { isTestFile } from '../../verify/test-files.ts';

export type Kind = 'source' | 'config' | 'test' | 'docs' | 'example' | 'foreign' | 'binary';

const endingIn = (extensions: string): RegExp => new RegExp(`\\.(?:${extensions.replace(/\s+/g, '|')})$`, 'i');
const inFolder = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names.replace(/\s+/g, '|')})/`, 'i');

const BINARY =
  endingIn(`png jpe?g gif ico webp bmp tiff? pdf zip gz tgz bz2 xz zst 7z tar jar whl woff2? ttf otf eot mp[34]
  wav ogg mov webm so dll dylib exe o a class wasm pyc mo bin npy npz pkl parquet h5 nc db sqlite3? docx xlsx pptx`);
const FOREIGN_FOLDER = inFolder('_?vendor(?:ed)? third[_-]?party node_modules dist _*generated_*');
const GENERATED_NAME =
  /[.-](?:min|bundle|pb|gen|generated|lock)\.\w+$|_pb2\.py$|\.(?:lock|sum|map|svg|pot?|snap|log|[ct]sv)$/;
const HISTORY =
  /(?:^|\/)(?:CHANGE(?:S|LOG)|HISTORY|NEWS|AUTHORS|LICEN[CS]E|COPYING|[Cc]hangelog)(?:\.(?:md|rst|txt))?$/;
const DOCS = endingIn('mdx? markdown rst txt adoc ipynb [1-9]');
const EXAMPLE_FOLDER = /^(?:[^/]+\/)?(?:docs?|documentation|examples?|samples?|demos?|bench(?:es|marks?)?|website)\//i;
const CONFIG = endingIn('jsonc? ya?ml toml ini cfg xml properties conf mod');
const GENERATED_NOTICE = /@generated|\b(?:auto-?)?generated\b.{0,120}\bdo not (?:edit|modify)/is;
const MINIFIED_LINE_CHARS = 400;

export function kindOfPath(path: string): Kind {
  if (BINARY.test(path)) return 'binary';
  if (FOREIGN_FOLDER.test(path) || GENERATED_NAME.test(path) || HISTORY.test(path)) return 'foreign';
  if (isTestFile(path)) return 'test';
  if (DOCS.test(path)) return 'docs';
  if (EXAMPLE_FOLDER.test(path)) return 'example';
  return CONFIG.test(path) || /^\.|\/\./.test(path) ? 'config' : 'source';
}

/** What a file's start gives away that its name does not. */
export function kindOfText(text: string, byPath: Kind): Kind {
  const start = text.slice(0, 8000);
  if (start.includes('\0')) return 'binary';
  const minified =
    byPath !== 'docs' && start.length > 2000 && start.length / start.split('\n').length > MINIFIED_LINE_CHARS;
  return minified || GENERATED_NOTICE.test(start.slice(0, 600)) ? 'foreign' : byPath;
}

/** How likely each kind of file is to need the change, given what the request's first line asks for. */
export function priorsFor(request: string): Record<Kind, number> {
  const headline = request.trimStart().slice(0, 200).split('\n')[0] ?? '';
  const asks = (pattern: RegExp, otherwise: number): number => (pattern.test(headline) ? 0.9 : otherwise);
  return {
    source: 1,
    config: asks(/\b(?:workflow|dependenc(?:y|ies)|bump|translations?|CI)\b/i, 0.5),
    test: asks(/\b(?:add|write|more|missing|flaky|update|remove)\b.{0,20}\b(?:tests?|specs?)\b/i, 0.35),
    docs: asks(/\b(?:docs|documentation|readme|typos?|guide|tutorial)\b/i, 0.35),
    example: asks(/\b(?:examples?|benchmarks?|demos?|website)\b/i, 0.4),
    foreign: 0.2,
    binary: 0,
  };
}
