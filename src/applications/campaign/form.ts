// The editor's answers, to and from a campaign. A control is named by its place, as in `skills.0.stat`.
import { recordOf } from "../../casts.ts";
import { RULE_OF_COOL } from "../../config.ts";
import type { Campaign } from "../../data/campaign.ts";
import { tidyKey } from "../../play/features/campaign/read.ts";
import type { Answers } from "../fields.ts";

/** The name of the control that says what a modifier adds to. */
const TERM = /\.modifiers\.\d+\.key$/;

const under = (answers: Answers, place: string): [string, string | undefined][] =>
  Object.entries(answers).flatMap(([name, value]) =>
    name.startsWith(`${place}.`) ? [[name.slice(place.length + 1), value]] : [],
  );

/** The places of a list's rows, such as `skills.0` and `skills.2`. */
export const rowsOf = (answers: Answers, list: string): string[] => [
  ...new Set(under(answers, list).map(([name]) => `${list}.${parseInt(name)}`)),
];

export function withRow(answers: Answers, list: string): [row: string, answers: Answers] {
  const row = `${list}.${Math.max(-1, ...under(answers, list).map(([name]) => parseInt(name))) + 1}`;
  return [row, { ...answers, [`${row}.key`]: "" }];
}

/** A skill or a track takes the modifiers of it along. */
export function withoutRow(answers: Answers, row: string): Answers {
  const users = Object.keys(answers).filter((name) => TERM.test(name) && answers[name] === row);
  const gone = [`${row}.`, ...users.map((name) => name.slice(0, -"key".length))];
  return Object.fromEntries(Object.entries(answers).filter(([name]) => !gone.some((each) => name.startsWith(each))));
}

export const keyOfRow = (answers: Answers, row: string): string =>
  tidyKey(answers[`${row}.key`] ?? "", answers[`${row}.name`] ?? "");

export const ownRows = (answers: Answers): string[] => ["skills", "tracks"].flatMap((list) => rowsOf(answers, list));

/** A modifier holds the row of the GM's own skill or track, since its key changes while its name is typed. */
export function withAnswer(answers: Answers, name: string, value = ""): Answers {
  const row = TERM.test(name) && value && ownRows(answers).find((each) => keyOfRow(answers, each) === value);
  return { ...answers, [name]: row || value };
}

/** What a control shows, and a file holds. */
export function answerAt(answers: Answers, name: string): string | undefined {
  const value = answers[name];
  return TERM.test(name) && value?.includes(".") ? keyOfRow(answers, value) : value;
}

export const ticked = (answers: Answers, place: string): string[] =>
  under(answers, place).flatMap(([key, value]) => (value === "true" ? key : []));

const flattened = (value: unknown, place: string): [string, string][] =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, each]) => flattened(each, place ? `${place}.${key}` : key))
    : [[place, String(value)]];

export function toAnswers({ skills, conditions, hiddenSkills, compendia, folders, ...rest }: Campaign): Answers {
  const ticks = (keys: string[]): object => recordOf(keys, () => true);
  const form = {
    ...rest,
    skills: skills.map((skill) => ({ ...skill, hidden: hiddenSkills.includes(skill.key) })),
    conditions: conditions.map((condition) => ({
      ...condition,
      difficulty: condition.difficulty || "",
      modifiers: Object.entries(condition.modifiers).map(([key, value]) => ({ key, value })),
    })),
    hiddenSkills: ticks(hiddenSkills.filter((key) => key in RULE_OF_COOL.skills)),
    compendia: ticks(compendia),
    folders: ticks(folders),
  };
  const answers: Answers = Object.fromEntries(flattened(form, ""));
  const terms = Object.keys(answers).filter((name) => TERM.test(name));
  return terms.reduce((all, name) => withAnswer(all, name, all[name]), answers);
}

/** What a file would hold, still unchecked. */
export function fromAnswers(answers: Answers): object {
  const values = (row: string, ...fields: string[]): Answers =>
    recordOf(fields, (name) => answerAt(answers, `${row}.${name}`));
  const skills = rowsOf(answers, "skills");
  return {
    names: Object.fromEntries(under(answers, "names")),
    skills: skills.map((row) => values(row, "key", "name", "stat")),
    hiddenSkills: [
      ...ticked(answers, "hiddenSkills"),
      ...skills.filter((row) => answers[`${row}.hidden`] === "true").map((row) => keyOfRow(answers, row)),
    ],
    conditions: rowsOf(answers, "conditions").map((row) => ({
      ...values(row, "key", "name", "icon", "damage", "save", "difficulty", "rising"),
      modifiers: rowsOf(answers, `${row}.modifiers`).map((each) => values(each, "key", "value")),
    })),
    tracks: rowsOf(answers, "tracks").map((row) => values(row, "key", "name", "max", "drains")),
    currency: answers.currency,
    compendia: ticked(answers, "compendia"),
    folders: ticked(answers, "folders"),
  };
}
