export type Placeholders = Record<string, string | number>;

/** Plain text, never HTML: escape it wherever it meets markup. */
export function t(key: string, placeholders?: Placeholders): string {
  const id = `ROC.${key}`;
  if (!placeholders) return game.i18n.localize(id);
  return game.i18n.format(
    id,
    Object.fromEntries(Object.entries(placeholders).map(([name, value]) => [name, `${value}`])),
  );
}

/** Such as "Brannoc: STR test". */
export const captioned = (name: string, title: string): string => t("Card.summary", { name, title });

export const listed = (words: readonly string[]): string => game.i18n.getListFormatter().format(words);

/** Sorts names as this user's language does. */
export const alphabetically = (one: { name: string }, other: { name: string }): number =>
  one.name.localeCompare(other.name, game.i18n.lang);

export const numeral = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? numeral(value) : `+${value}`);

/** Rounding never turns a long shot into 0%, or a near thing into 100%. */
export function percent(chance: number): string {
  const format = (value: number): string =>
    value.toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  if (chance > 1e-12 && chance < 0.001) return `< ${format(0.001)}`;
  if (chance > 0.999 && chance < 1 - 1e-12) return `> ${format(0.999)}`;
  return format(chance);
}

export const decimal = (value: number): string => value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

/** Foundry draws a notification as HTML. */
export function notify(level: "info" | "warn", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
