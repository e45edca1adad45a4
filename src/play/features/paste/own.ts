// From a creature to our own plain text, and back. An effect is written in one shape for both generations of Foundry.
import { asCreateData } from "../../../casts.ts";
import { changesData, changesOf, DURATION_UNITS, durationData, durationOf, spanOf } from "../../../compat.ts";
import { offeredConditions } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { EFFECT_ENDS, RULE_FLAGS } from "../../../data/effect.ts";
import * as ITEM_MODELS from "../../../data/item/index.ts";
import { among, isSystemItem, type Character, type Effect } from "../../../data/world.ts";
import { notify, t } from "../../../i18n.ts";
import { isOneOf, readList } from "../../../input.ts";
import { isSameJson } from "../../../json.ts";
import { asParagraphs } from "../../../rich-text.ts";
import type { Rank } from "../../../rules/stat-blocks/convert.ts";
import { writeOwn, type OwnText, type Part, type Values } from "../../../rules/stat-blocks/own.ts";
import { editsSaved } from "../../../waits.ts";

const { expandObject, flattenObject } = foundry.utils;

/** What has happened to a creature in play, and what belongs to its world. A stat block has none of it. */
const STATE =
  /^(?:format|salvaged|history|turn|casting|rest|health\.value|pain\.value|uses\.(?:spent|period)|prototypeToken\.flags)\b/;
/** The fields outside `system`, whose own fields go without that word. An origin's id is what its grants know it by. */
const OUTER = /^(?:img|sort|_id|prototypeToken\..+|flags\.rule-of-cool\.(?:grantedBy|advance|awaitsGrants|granted.*))$/;
const EFFECT_FIELDS = ["img", "description", "transfer", "disabled", "statuses"];

const pick = (values: Values, keeps: (path: string) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([path]) => keeps(path)));

function valuesOf(document: { toObject(): object }): Values {
  const { system, ...outer }: Values = { ...document.toObject() };
  const all = { ...flattenObject(Object(system)), ...pick({ ...flattenObject(outer) }, (path) => OUTER.test(path)) };
  return pick(all, (path) => !STATE.test(path) && JSON.stringify(all[path]) !== "{}");
}

const differences = (values: Values, blank: Values): Values =>
  pick(values, (path) => !isSameJson(values[path] ?? null, blank[path] ?? null));

function blankOf(type: string, name: string): Values {
  const data = asCreateData({ name, type });
  return valuesOf(type === "creature" ? new Actor.implementation(data) : new Item.implementation(data));
}

function effectPart(effect: Effect): Part {
  const { additions, words, others } = changesOf(effect);
  const flags = Object.fromEntries(RULE_FLAGS.map((flag) => [flag, effect.getFlag(SYSTEM_ID, flag) || undefined]));
  const lists = pick({ additions, words, others }, (key) => readList({ additions, words, others }[key]).length > 0);
  const own = pick({ ...effect.toObject() }, (key) => EFFECT_FIELDS.includes(key));
  const values = { ...own, ...lists, duration: durationOf(effect), ...flags };
  return {
    type: "effect",
    name: effect.name,
    values: differences(values, { description: "", disabled: false, statuses: [] }),
  };
}

function textOf(actor: Character): string {
  const part = (document: Character | Item.Implementation, type: string): Part => {
    const values = differences(valuesOf(document), blankOf(type, document.name));
    return { type, name: document.name, values: pick(values, (path) => path !== "_id" || type === "origin") };
  };
  const effects: Effect[] = actor.effects.contents;
  const lasting = effects.filter((effect) => !effect.statuses.size && !spanOf(effect));
  const items = among(actor.items, isSystemItem).flatMap((item) => {
    const own: Effect[] = item.effects.contents;
    return [part(item, item.type), ...own.map(effectPart)];
  });
  return writeOwn([part(actor, "creature"), ...lasting.map(effectPart), ...items]);
}

export async function copyText(actor: Character): Promise<void> {
  await editsSaved();
  await game.clipboard.copyPlainText(textOf(actor));
  notify("info", t("Paste.copied", { name: actor.name }));
}

/** Gives the names of fields and choices, such as `weakTo`, their capitals back. */
function respelled(parts: Part[]): Part[] {
  const paths = ["creature", ...Object.keys(ITEM_MODELS)].flatMap((type) => Object.keys(blankOf(type, type)));
  const words = [...paths, ...RULE_FLAGS, ...EFFECT_ENDS, ...offeredConditions()].join().match(/\w*[A-Z]\w*/g) ?? [];
  const spellings = new Map(words.map((word) => [word.toLowerCase(), word]));
  return JSON.parse(JSON.stringify(parts).replace(/(?<=[".])\w+(?=[".])/g, (word) => spellings.get(word) ?? word));
}

const EFFECT_KEYS: string[] = [...EFFECT_FIELDS, ...RULE_FLAGS, "additions", "words", "others", "duration"];

function effectData({ name, values }: Part): object {
  const list = (key: string) => readList(values[key]).map((each) => Object(each));
  const { value, units } = Object(values.duration);
  return {
    name,
    ...pick(values, (key) => EFFECT_FIELDS.includes(key)),
    ...changesData({ additions: list("additions"), words: list("words"), others: list("others") }),
    ...durationData(DURATION_UNITS.includes(units) ? { value, units } : null),
    flags: { [SYSTEM_ID]: pick(values, (key) => isOneOf(key, RULE_FLAGS)) },
  };
}

/** `unread` has the lines that name no field. They join the notes. */
export function ownData(text: OwnText, rank?: Partial<Rank>): { data: object; unread: string[] } {
  const unread = [...text.unread];
  const documents: (Values & { effects: object[] })[] = [];
  const blanks = new Map<string, Values>();
  for (const part of text.lostCase ? respelled(text.parts) : text.parts) {
    const { type, name } = part;
    if (type !== "effect" && !blanks.has(type)) blanks.set(type, blankOf(type, type));
    // A world may have skills and tracks that this one lacks. Their values are kept, as they are when one is removed.
    const isField = (path: string): boolean =>
      type === "effect"
        ? EFFECT_KEYS.includes(path)
        : path in (blanks.get(type) ?? {}) || OUTER.test(path) || /^(?:skills|tracks|advances)\./.test(path);
    const values = pick(part.values, isField);
    for (const [path, value] of Object.entries(part.values))
      if (!isField(path)) unread.push(`${path} = ${JSON.stringify(value)}`);
    const system = expandObject(pick(values, (path) => !OUTER.test(path)));
    const outer = expandObject(pick(values, (path) => OUTER.test(path) && (path !== "_id" || type === "origin")));
    if (type === "effect") documents.at(-1)?.effects.push(effectData({ ...part, values }));
    else documents.push({ name, type, ...outer, system, effects: [] });
  }
  const [creature, ...items] = documents;
  const { notes = "", ...system } = Object(creature?.system);
  const own = { ...system, ...rank, notes: notes + asParagraphs(unread.join("\n")) };
  return { data: { ...creature, system: own, items }, unread };
}
