// The words of `/damage 2d6 fire save=dex dl=3`, `/heal 1d6` and `/condition prone rounds=1`, read as an action.
import { conditionLabel, inflictableConditions, termLabel } from "../../config.ts";
import { LIMITS } from "../../constants.ts";
import { NO_RESULT, NO_ROLL, SAVES, type Action } from "../../data/action.ts";
import { captioned, numeral, t } from "../../i18n.ts";
import { folded, readChoice, readFormula, readWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { SAVE_RESULTS } from "../../rules/damage.ts";
import { formatFormula } from "../../rules/index.ts";
import { tagsOf } from "../../rules/tags.ts";
import { tidy } from "../../rules/typed.ts";
import { setting } from "../../settings.ts";
import { isSameWord, readTerm, withKeys } from "./call.ts";
import { oneTooMany, QUOTED, splitCommand, unescapeText } from "./syntax.ts";

const RIDER = ["save", "dl", "rounds", "until"];
const OPTIONS: Record<string, string[]> = { damage: [...RIDER, "success", "condition"], heal: [], condition: RIDER };

/** Splits the words into options and the rest. Spaces in a formula, and a missing `=`, make no difference. */
function splitOptions(command: string, typed: string): { words: string[]; given: Record<string, string | undefined> } {
  const text = withKeys(` ${folded(tidy(typed))}`)
    .replace(/ ?= ?/g, "=")
    .replace(/(\d) ?d ?(?=\d)/g, "$1d")
    .replace(/([+-]) (?=d?\d)/g, "$1")
    .replace(/ (\d+) rounds?(?![\w=]| \d)/g, " rounds=$1")
    .replace(new RegExp(` (${SAVES.join("|")}) save(?![\\w=])`), " save=$1")
    .replace(/ (until|save|dl|rounds|success|condition) /g, " $1=");
  const words: string[] = [];
  const given: Record<string, string | undefined> = {};
  const pattern = new RegExp(`(?:([^\\s,="]+)=)?(?:${QUOTED}|((?:[^\\s,]|,(?=\\d))*))`, "g");
  for (const [all, typedName, quoted, bare = ""] of text.matchAll(pattern)) {
    const value = quoted === undefined ? bare : unescapeText(quoted.replace(/%\w\w/g, (code) => code.toUpperCase()));
    if (!typedName) words.push(value);
    else if (command === "heal") throw oneTooMany(all);
    else {
      const isDL = isSameWord(typedName, t("Field.difficulty"));
      const name = isDL ? "dl" : readChoice(typedName, t("Link.option"), OPTIONS[command] ?? []);
      if (name in given) throw oneTooMany(all);
      given[name] = value;
    }
  }
  return { words: words.filter(Boolean), given };
}

/** By its key or its name, with or without spaces and accents. */
function readRider(typed: string): string {
  const isTyped = (name: string): boolean => isSameWord(name.replace(/[ -]/g, ""), typed.replace(/[ -]/g, ""));
  const offered = inflictableConditions();
  const key = offered.find(isTyped) ?? offered.find((each) => isTyped(conditionLabel(each)));
  return key ?? readChoice(typed, t("Field.condition"), offered);
}

function readAmount(command: string, words: string[]): Pick<Action, "damage" | "heals" | "tags"> {
  const terms = words.filter((word) => /^([+@.-]|d?\d)/.test(word));
  // As a tag, "damage" would get past whoever resists the others.
  const tags = words.filter(
    (word) => !terms.includes(word) && word !== "damage" && !isSameWord(word, t("Field.damage")),
  );
  const heals = command === "heal";
  const extra = terms.slice(1).find((term) => !/^[+-]/.test(term)) ?? (heals ? tags[0] : undefined);
  if (extra) throw oneTooMany(extra);
  const formula = readFormula(terms.join(""), t(`Link.${command}`));
  if (!formula.pools.length && formula.flat < 1) throw new Refusal("link.noAmount", { command });
  return { damage: formatFormula(formula), heals, tags: tagsOf(tags) };
}

/** A save without a DL takes the standing one. */
export function readHazard(text: string): Action {
  const [command, rest] = splitCommand(text);
  const { words, given } = splitOptions(command, rest);
  const isRider = command === "condition";
  const { save, dl, rounds, until, success = isRider ? "negate" : "half" } = given;
  const condition = isRider ? words.join(" ") : given.condition;
  const action = { ...NO_ROLL, ...NO_RESULT, ...(!isRider && readAmount(command, words)) };
  if (save === undefined && (dl ?? given.success) !== undefined) throw new Refusal("link.noSave");
  if (condition === undefined && (rounds ?? until) !== undefined) throw new Refusal("link.noCondition");
  if (condition !== undefined) action.condition = readRider(condition);
  if (rounds !== undefined) action.conditionRounds = readWhole(rounds, t("Choice.rounds"), LIMITS.positive);
  if (until !== undefined) action.conditionUntil = readChoice(until, t("Link.until"), ["nextTurn", "save"]);
  if (save === undefined) return action;
  return {
    ...action,
    save: {
      attribute: readTerm(save, t("Choice.save"), SAVES),
      difficulty: dl === undefined ? setting("standingDifficulty") : readWhole(dl, t("Field.difficulty")),
      rising: false,
      onSuccess: readChoice(success, t("Link.success"), SAVE_RESULTS),
    },
  };
}

export const hazardName = ({ damage, heals, condition }: Action): string =>
  damage ? t(heals ? "Link.heal" : "Link.damage") : conditionLabel(condition);

export function describeHazard(action: Action, withNumbers: boolean): string {
  const { damage, tags, condition, conditionRounds, conditionUntil, save } = action;
  return [
    damage && captioned(hazardName(action), `${damage} ${tags.join(", ")}`.trim()),
    condition && conditionLabel(condition),
    conditionRounds && captioned(t("Choice.rounds"), `${conditionRounds}`),
    conditionUntil && t(`Until.${conditionUntil}`),
    save.attribute && captioned(t("Choice.save"), termLabel(save.attribute)),
    save.attribute && withNumbers && `${t("Field.difficulty")} ${numeral(save.difficulty)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
