// The SDK's Node entry, with the two packages that its sign-in would otherwise load at the first request.
// By then the action may have changed the checkout that holds its own code.
import { GoogleGenAI, type GoogleGenAIOptions } from '@google/genai/node';
import 'https-proxy-agent';
import fetch from 'node-fetch';

// The bundler drops an import of this package that nothing mentions.
void fetch;

/** The constructor prints remarks about keys in the environment, some on stdout, where `--json` goes. */
export function openWithCredentials(options: GoogleGenAIOptions): GoogleGenAI {
  const { debug, warn } = console;
  Object.assign(console, { debug() {}, warn() {} });
  try {
    return new GoogleGenAI(options);
  } finally {
    Object.assign(console, { debug, warn });
  }
}
