/** Most runs compare no texts themselves, so the library loads on demand. */
export const loadDiff = (): Promise<typeof import('diff')> => import('diff');
