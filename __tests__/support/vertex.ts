import { join } from 'node:path';
import { scratchFolder } from './project.ts';

/** What google-github-actions/auth writes for workload identity, with the stand-in as its token service. */
function workloadIdentity(url: string) {
  return JSON.stringify({
    type: 'external_account',
    audience: '//iam.googleapis.com/locations/global/workforcePools/pool/providers/provider',
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url: `${url}/token`,
    credential_source: { file: join(scratchFolder({ identity: 'identity-token' }), 'identity') },
  });
}

/** The variables of a Vertex AI project that the Gemini stand-in at `url` serves. They rule out any other sign-in. */
export function vertexVariables(url: string, credentials = workloadIdentity(url)) {
  const home = scratchFolder({ 'credentials.json': credentials });
  return {
    GOOGLE_GENAI_USE_VERTEXAI: 'true',
    GOOGLE_VERTEX_BASE_URL: url,
    GOOGLE_CLOUD_PROJECT: 'shop',
    GOOGLE_APPLICATION_CREDENTIALS: join(home, 'credentials.json'),
    METADATA_SERVER_DETECTION: 'none',
    HOME: home,
  };
}
