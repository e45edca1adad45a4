// The words of a link or a chat command that calls for a roll, such as `test str 6 risk=3`.
import { knownSkills, termLabel } from "../../config.ts";
import { t } from "../../i18n.ts";
import { folded, readChoice, readWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { ATTRIBUTES, GROUP_MODES, STATS } from "../../rules/index.ts";
import { tidy } from "../../rules/typed.ts";
import { oneTooMany, ROLLS, splitCommand, takeSecrets, type Secrets } from "./syntax.ts";

/** A roll that is called for, before anybody is named to make it. */
export interface Call extends Secrets {
  kind: "test" | "save" | "check" | "search";
  attribute?: string;
  stat?: string;
  skills?: string[];
  difficulty?: number;
  riskLevel?: number;
  group?: string;
}

export const isSameWord = (a: string, b: string): boolean => a.localeCompare(b, "en", { sensitivity: "base" }) === 0;

/** A term by its English key, or by its name in the table's language, with or without accents. */
export function readTerm<Term extends string>(word: string, field: string, terms: readonly Term[]): Term {
  const named = terms.filter((key) => isSameWord(termLabel(key), word));
  // A name that a GM has given to two terms says neither.
  const term = terms.find((key) => isSameWord(key, word)) ?? (named.length === 1 ? named[0] : undefined);
  return term ?? readChoice(word, field, terms);
}

function termsOf(command: (typeof ROLLS)[number], words: string[]): Call {
  if (command === "check") {
    const terms = words.map((word) => readTerm(word, t("Gm.kind.check"), [...STATS, ...knownSkills()]));
    const skills = [...new Set(terms.filter((term) => knownSkills().includes(term)))];
    const [stat, second] = terms.filter((term) => !skills.includes(term));
    if (second) throw oneTooMany(second);
    if (skills.length > 2) throw new Refusal("tooManySkills");
    return { kind: command, stat, skills };
  }
  const named = command === "test" || command === "save";
  const [first, extra] = [words[0], words[named ? 1 : 0]];
  if (extra) throw oneTooMany(extra);
  if (!named) return command === "luck" ? { kind: "save", attribute: "luck" } : { kind: command };
  if (!first) throw new Refusal("link.noAttribute", { command });
  const attributes = command === "save" ? [...ATTRIBUTES, "luck"] : ATTRIBUTES;
  return { kind: command, attribute: readTerm(first, t("Field.attribute"), attributes) };
}

/** A GM's name may hold spaces, digits or signs, so it gives way to its key before the words are split. */
export function withKeys(text: string): string {
  const keys = [...ATTRIBUTES, ...STATS, ...knownSkills()];
  const names = keys
    .map((key) => ({ key, name: folded(tidy(termLabel(key))) }))
    .filter(({ name }) => /\P{L}/u.test(name));
  return names
    .toSorted((one, other) => other.name.length - one.name.length)
    .reduce((words, { key, name }) => {
      const literal = name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
      return words.replace(new RegExp(`(?<=[ +,])${literal}(?=$|[ +,])`, "g"), key);
    }, text);
}

export function readCall(text: string): Call {
  const { secrets, rest } = takeSecrets(text);
  const [command, ...pieces] = withKeys(folded(splitCommand(tidy(rest)).join(" ")))
    .replace(/ ?= ?/g, "=")
    .replace(/([+-]) (?=\d)/g, "$1")
    .replace(/[+,](?!\d)/g, " ")
    .replace(/\b(dl|target|risk) (?=[+-]?\d)/g, "$1=")
    .trim()
    .split(/ +/);
  const words: string[] = [];
  const given: Record<string, string | undefined> = {};
  for (const piece of pieces) {
    const [, typedName, value = piece] = /^([^=]+)=(.*)/.exec(piece) ?? [];
    if (!typedName && !/^[+-]?[\d.]/.test(piece)) words.push(piece);
    else {
      const isNumber = !typedName || typedName === "target" || isSameWord(typedName, t("Field.difficulty"));
      const name = isNumber ? "dl" : readChoice(typedName, t("Link.option"), ["dl", "risk", "group"]);
      if (name in given) throw oneTooMany(piece);
      given[name] = value;
    }
  }
  const call = termsOf(readChoice(command, t("Field.roll"), ROLLS), words);
  const { dl, risk, group } = given;
  if (dl !== undefined) call.difficulty = readWhole(dl, t(call.attribute ? "Field.difficulty" : "Field.target"));
  if (risk !== undefined) call.riskLevel = readWhole(risk, t("Field.riskLevel"));
  if (group !== undefined) call.group = readChoice(group, t("Field.group"), GROUP_MODES);
  if (call.group && call.kind !== "test") throw new Refusal("groupNeedsTest");
  const [secret] = Object.keys(secrets);
  if (secret && call.kind !== "search") throw oneTooMany(secret);
  return { ...call, ...secrets };
}
