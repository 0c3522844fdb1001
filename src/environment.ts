export type Environment = Readonly<Record<string, string | undefined>>;

/** The one way to the process's variables, so that what reads them is easy to find. */
export const environment: Environment = process.env;
