import { pytest } from './pytest.ts';
import type { Runner } from './runner.ts';
import { unittest } from './unittest.ts';

/** Within one language, the first that fits a project wins. */
export const RUNNERS: readonly Runner[] = [unittest, pytest];
