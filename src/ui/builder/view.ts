// What each step of the builder shows.
import { listed, signed, t } from "../../i18n.ts";
import { typeOf } from "../../models/kinds.ts";
import { GEAR_TYPES, type Origin } from "../../play/build-choices.ts";
import { SCORES, setsInPlay, STANDARD_SCORES } from "../../play/build-scores.ts";
import { STARTING_RANKS, type Draft } from "../../play/build.ts";
import { attributeBonus, SKILLS_BY_STAT, statModifier } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { enrich } from "../templates.ts";

const names = (items: Item.Implementation[]): string => listed(items.map(({ name }) => name));

function gainsOf({ gains }: Origin): string[] {
  return gains.flatMap(({ key, value }) => {
    const [, group, name = group] = key.split(".");
    const inPlay = setting("majorActions") || (group !== "stats" && group !== "skills");
    return inPlay && game.i18n.has(`ROC.Term.${name}`) ? `${t(`Term.${name}`)} ${signed(value)}` : [];
  });
}

const scoresView = (draft: Draft): object[] =>
  setsInPlay().map((set) => ({
    set,
    rows: SCORES[set].map((key) => {
      const [value, gain] = [draft.scoreOf(key), draft.gainOf(key)];
      return {
        key,
        value,
        values: [...new Set(SCORES[set].map((each) => draft.scoreOf(each)))].toSorted((a, b) => b - a),
        gain: gain && signed(gain),
        total: value + gain,
        bonus: signed((set === "stats" ? statModifier : attributeBonus)(value + gain)),
      };
    }),
  }));

const skillsView = (draft: Draft): object[] =>
  Object.entries(SKILLS_BY_STAT).map(([stat, skills]) => ({
    stat,
    rows: skills.map((key) => {
      const [placed, gain] = [draft.placedIn(key), draft.gainOf(key)];
      return { key, placed, gain: gain && signed(gain), rank: placed + gain, mayRaise: draft.mayRaise(key) };
    }),
  }));

async function originView(draft: Draft, origin: Origin): Promise<object> {
  const { item, grants } = origin;
  return {
    item,
    picked: draft.origins.includes(origin),
    gains: gainsOf(origin),
    grants: names(grants),
    description: await enrich(item.system.description, item),
  };
}

export async function draftView(draft: Draft, step: string): Promise<object> {
  const { gear, origins } = draft;
  return {
    name: draft.name || draft.actor.name,
    isBlank: draft.isBlank,
    majorActions: setting("majorActions"),
    hasRolled: setsInPlay().every((set) => draft.rolled[set]),
    standard: STANDARD_SCORES.join(", "),
    scores: scoresView(draft),
    offered: await Promise.all(draft.originsOf(step).map((origin) => originView(draft, origin))),
    skills: skillsView(draft),
    ranksLeft: STARTING_RANKS - draft.ranks.length,
    ranksLater: draft.ranksLater,
    shelves: GEAR_TYPES.flatMap((type) => {
      const items = draft.choices.gear.filter((item) => typeOf(item) === type);
      return items.length ? { type, rows: items.map((item) => ({ item, ticked: gear.includes(item) })) } : [];
    }),
    origins: origins.map(({ item, grants }) => ({ item, grants: names(grants) })),
    gear: names(gear),
    replaced: names(draft.replaced),
  };
}
