import { extname } from 'node:path';
import { isTestFile } from '../../verify/finding/test-files.ts';

export type Kind = 'source' | 'config' | 'test' | 'docs' | 'example' | 'foreign' | 'binary';

const endingIn = (extensions: string): RegExp => new RegExp(`\\.(?:${extensions.replace(/\s+/g, '|')})$`, 'i');
const inFolder = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names.replace(/\s+/g, '|')})/`, 'i');

const BINARY =
  endingIn(`png jpe?g gif ico webp bmp tiff? pdf zip gz tgz bz2 xz zst 7z tar jar whl woff2? ttf otf eot mp[34]
  wav ogg mov webm so dll dylib exe o a class wasm pyc mo bin npy npz pkl parquet h5 nc db sqlite3? docx xlsx pptx`);
const FOREIGN_FOLDER = inFolder('_?vendor(?:ed)? third[_-]?party node_modules dist _*generated_*');
const GENERATED_NAME =
  /[.-](?:min|bundle|pb|gen|generated|lock)\.\w+$|_pb2\.py$|\.(?:lock|sum|map|svg|pot?|snap|log|[ct]sv)$/;
const VERSIONED_NAME = /-\d+\.\d+(?:\.\d+)?\.(?:js|css)$/;
const HISTORY = /(?:^|\/)(?:CHANGES|CHANGELOG|ChangeLog|HISTORY|NEWS|AUTHORS|LICEN[CS]E|COPYING)[^/]*$/;
const CHANGELOG = /(?:^|\/)(?:change(?:s|[_-]?log)|history|news|release[_-]?notes)(?:\.(?:md|rst|txt|adoc))?$/i;
const DOCS = endingIn('mdx? markdown rst txt adoc ipynb [1-9]');
const EXAMPLE_FOLDER = /^(?:[^/]+\/)?(?:docs?|documentation|examples?|samples?|demos?|bench(?:es|marks?)?|website)\//i;
const CONFIG = endingIn('jsonc? ya?ml toml ini cfg xml properties conf mod');
const GENERATED_NOTICE = /@generated|\b(?:auto-?)?generated\b.{0,120}\bdo not (?:edit|modify)/is;
const MINIFIED_LINE_CHARS = 400;

export function kindOfPath(path: string): Kind {
  if (BINARY.test(path)) return 'binary';
  if ([FOREIGN_FOLDER, GENERATED_NAME, VERSIONED_NAME, HISTORY].some((pattern) => pattern.test(path))) return 'foreign';
  if (isTestFile(path) || path.startsWith('testing/')) return 'test';
  if (DOCS.test(path)) return 'docs';
  if (EXAMPLE_FOLDER.test(path)) return 'example';
  return CONFIG.test(path) || /(?:^|\/)(?:\.|[^./]+$)/.test(path) ? 'config' : 'source';
}

export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path) && !FOREIGN_FOLDER.test(path) && !isTestFile(path);
}

/** The same for a source file and for its tests. */
export function languageOf(path: string): string {
  return extname(path)
    .replace(/^\.[cm]?[jt]sx?$/, '.js')
    .replace('.pyi', '.py');
}

/** What a file's start gives away that its name does not. */
export function kindOfText(text: string, byPath: Kind): Kind {
  const start = text.slice(0, 8000);
  if (start.includes('\0')) return 'binary';
  const minified =
    byPath !== 'docs' && start.length > 2000 && start.length / start.split('\n').length > MINIFIED_LINE_CHARS;
  return minified || GENERATED_NOTICE.test(start.slice(0, 600)) ? 'foreign' : byPath;
}
