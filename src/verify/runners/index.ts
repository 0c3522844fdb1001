import { cargo } from './cargo.ts';
import { go } from './go.ts';
import { gradle, maven } from './jvm.ts';
import { node } from './node.ts';
import { pytest } from './pytest.ts';
import type { Runner } from './runner.ts';
import { unittest } from './unittest.ts';

/** Within one language, the first that fits a project wins. */
export const RUNNERS: readonly Runner[] = [unittest, pytest, node, go, cargo, maven, gradle];
