// Damage's tags, and who resists them, is weak to them or is immune to them.

/** Lists of tags. `immuneTo` may name conditions too. */
export const TRAITS = ["resists", "weakTo", "immuneTo"] as const;
export type Trait = (typeof TRAITS)[number];
export type Traits = Record<Trait, readonly string[]>;

export const NO_TRAITS: Traits = { resists: [], weakTo: [], immuneTo: [] };

/** What two spellings of one tag have in common. */
export const tagOf = (word: string): string => word.trim().replace(/\s+/g, " ").toLowerCase();

/** Each tag once, and no blank one. A comma parts two tags. */
export const tagsOf = (words: readonly string[]): string[] =>
  [...new Set(words.join().split(",").map(tagOf))].filter(Boolean);

export const joinTraits = (...all: Traits[]): Record<Trait, string[]> => ({
  resists: tagsOf(all.flatMap(({ resists }) => resists)),
  weakTo: tagsOf(all.flatMap(({ weakTo }) => weakTo)),
  immuneTo: tagsOf(all.flatMap(({ immuneTo }) => immuneTo)),
});

/** What a target makes of a hit's tags. */
interface Response {
  lessens: "" | "resists" | "immune";
  /** Those of the hit's tags that it is weak to. */
  weakTo: string[];
}

/** Both the tags and the lists are as `tagsOf` leaves them. */
export function responseTo(tags: readonly string[], { resists, weakTo, immuneTo }: Traits): Response {
  if (!tags.length) return { lessens: "", weakTo: [] };
  if (tags.every((tag) => immuneTo.includes(tag))) return { lessens: "immune", weakTo: [] };
  const isResisted = tags.every((tag) => resists.includes(tag) || immuneTo.includes(tag));
  return { lessens: isResisted ? "resists" : "", weakTo: tags.filter((tag) => weakTo.includes(tag)) };
}

/** It comes after the rule of cool and any save. What a save has taken to 0 stays there. */
export function damageAfterTags(amount: number, tags: readonly string[], traits: Traits): number {
  const { lessens, weakTo } = responseTo(tags, traits);
  if (lessens === "immune" || amount === 0) return 0;
  const lessened = lessens === "resists" ? Math.max(1, Math.floor(amount / 2)) : amount;
  return weakTo.length ? 2 * lessened : lessened;
}

export const isImmuneTo = (condition: string, { immuneTo }: Traits): boolean => immuneTo.includes(tagOf(condition));
