import { environment } from '../../environment.ts';
import { UserError } from '../../errors.ts';
import { registerSecret } from '../../secrets.ts';
import type { Settings } from '../../settings.ts';

export type Access =
  | { backend: 'gemini' | 'vertex'; key: string }
  /** With Application Default Credentials. */
  | { backend: 'vertex'; project: string; location: string };

export const KEY_PAGE = 'https://aistudio.google.com/apikey';

/** The variable that names a gateway. */
export const BASE_URL = { gemini: 'GOOGLE_GEMINI_BASE_URL', vertex: 'GOOGLE_VERTEX_BASE_URL' };

export const variable = (name: string): string | undefined => environment[name]?.trim() || undefined;

export function selectsVertex(): boolean {
  return (variable('GOOGLE_GENAI_USE_ENTERPRISE') ?? variable('GOOGLE_GENAI_USE_VERTEXAI'))?.toLowerCase() === 'true';
}

/** Reads the SDK's variables with the SDK's precedence, so that the SDK is left nothing to choose. */
export function geminiAccess({ geminiApiKey }: Settings): Access {
  if (!selectsVertex()) {
    if (geminiApiKey) return { backend: 'gemini', key: checkedKey(geminiApiKey) };
    throw new UserError(
      `There is no Gemini API key: get one at ${KEY_PAGE} and set GEMINI_API_KEY ` +
        '(in a workflow, the gemini-api-key input), or choose the model ollama or offline.',
    );
  }
  const project = variable('GOOGLE_CLOUD_PROJECT');
  if (project) return { backend: 'vertex', project, location: variable('GOOGLE_CLOUD_LOCATION') ?? 'global' };
  const key = variable('GOOGLE_API_KEY') ?? geminiApiKey;
  if (key) return { backend: 'vertex', key: checkedKey(key) };
  throw new UserError('Vertex AI is selected, but has no project or key: set GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY.');
}

const KEY_FLAWS: [RegExp, string][] = [
  [/["'`‘’“”]/, 'a quotation mark'],
  [/\s/, 'a space or a line break'],
  [/^[A-Z_]+=/, "its variable's name"],
  [/[^!-~]/, 'an invisible or non-ASCII character'],
];

function checkedKey(key: string): string {
  registerSecret(key);
  const flaw = KEY_FLAWS.find(([pattern]) => pattern.test(key))?.[1];
  if (!flaw) return key;
  throw new UserError(`The Gemini API key has ${flaw} in it: set GEMINI_API_KEY or gemini-api-key to the key alone.`);
}
