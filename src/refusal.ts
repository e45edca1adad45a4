import { notify, t, type Placeholders } from "./i18n.ts";

/** Something that a user asked for and cannot have. It keeps its key, so each seat reads it in its own language. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly placeholders: Placeholders = {},
  ) {
    super(t(`Refusal.${reason}`, placeholders));
  }
}

/** Tells the user of a refusal. Any other error is a fault, and is thrown on. */
export async function notifyOnRefusal<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
    return undefined;
  }
}

/** The same, for a caller that needs to know only whether the work was refused. */
export const goesThrough = async (work: () => unknown): Promise<boolean> =>
  (await notifyOnRefusal(async () => {
    await work();
    return true;
  })) ?? false;

/** For a view that shows the refusal in place of what it could not work out. */
export function orProblem<View extends object>(work: () => View): Partial<View> & { problem?: string } {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const nothing: Partial<View> = {};
    return { ...nothing, problem: error.message };
  }
}

/**
 * Waits for an `import()`, by which the system loads what only a GM or a rare window needs. A dropped connection fails
 * it, and so does an update of the system under an open page.
 */
export const loaded = <Module>(script: Promise<Module>): Promise<Module> =>
  script.catch((error: unknown) => {
    console.error(error);
    throw new Refusal("notLoaded");
  });
