import type { Generation, Manifest } from "../shared/protocol.ts";

export const MAX_PLAYERS = 6;
export const MAX_GMS = 2;

export interface TableOptions {
  generation: Generation;
  players: number;
  gms: number;
  theme: "light" | "dark";
  lang: string;
  /** Forget the saved world. */
  fresh: boolean;
  empty: boolean;
  /** A saved world of its own, whose players come without characters. Unless it is empty, it has the starter set. */
  adventure: boolean;
  nocanvas: boolean;
  /** Start every seat as Foundry does, with its sidebar collapsed. */
  closed: boolean;
}

export function readOptions(query: URLSearchParams): TableOptions {
  const count = (name: string, usual: number, max: number) =>
    Math.min(max, Math.max(1, Math.trunc(Number(query.get(name) || usual)) || 1));
  const theme = query.get("theme");
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return {
    generation: query.get("generation") === "13" ? 13 : 14,
    players: count("players", 2, MAX_PLAYERS),
    gms: count("gms", 1, MAX_GMS),
    theme: theme === "light" || theme === "dark" ? theme : preferred,
    lang: query.get("lang") || "en",
    fresh: query.has("fresh") || query.has("empty"),
    empty: query.has("empty"),
    adventure: query.has("adventure"),
    nocanvas: query.has("nocanvas"),
    closed: query.has("closed"),
  };
}

/** The system's language that was asked for, in any letter case and with `_` for `-`. Any other is English. */
export function languageOf({ lang }: TableOptions, { languages = [] }: Manifest): string {
  const wanted = lang.trim().replace("_", "-").toLowerCase();
  return languages.find((each) => each.lang.toLowerCase() === wanted)?.lang ?? "en";
}
