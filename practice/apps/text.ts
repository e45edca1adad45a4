import { game } from "../core/index.ts";

/** One of the host's own strings, from practice/lang. */
export const t = (key: string, values: Record<string, string | number> = {}): string =>
  game.i18n.format(`PRACTICE.${key}`, values);
