// What each step of the builder shows.
import { offeredSkills, offeredTracks, termLabel } from "../../config.ts";
import { additionPaths } from "../../data/actor/paths.ts";
import { isItem, typeOf } from "../../data/guards.ts";
import { listed, signed } from "../../i18n.ts";
import { GEAR_TYPES, type Origin } from "../../play/builder/choices.ts";
import * as build from "../../play/builder/draft.ts";
import { replacedBy } from "../../play/builder/finish.ts";
import { SCORES, setsInPlay } from "../../play/builder/scores.ts";
import { enrich } from "../../rich-text.ts";
import { attributeBonus, STANDARD_SCORES, statModifier, STATS } from "../../rules/index.ts";
import { setting } from "../../settings.ts";

const names = (items: Item.Implementation[]): string => listed(items.map(({ name }) => name));

const gainsOf = ({ gains }: Origin): string[] =>
  gains.flatMap(({ key, value }) => {
    const [, group, name = group] = key.split(".");
    const inPlay = setting("majorActions") || (group !== "stats" && group !== "skills");
    return inPlay && name && additionPaths(offeredSkills(), offeredTracks()).get(name) === key
      ? `${termLabel(name)} ${signed(value)}`
      : [];
  });

const scoresView = (draft: build.Draft): object[] =>
  setsInPlay().map((set) => ({
    set,
    values: [...new Set(SCORES[set].map((key) => build.scoreOf(draft, key)))].toSorted((a, b) => b - a),
    rows: SCORES[set].map((key) => {
      const value = build.scoreOf(draft, key);
      const gain = build.gainOf(draft, key);
      const total = value + gain;
      return {
        key,
        label: termLabel(key),
        value,
        gain: gain && signed(gain),
        total,
        bonus: signed((set === "stats" ? statModifier : attributeBonus)(total)),
      };
    }),
  }));

const skillsView = (draft: build.Draft): object[] =>
  STATS.map((stat) => ({
    stat,
    label: termLabel(stat),
    rows: offeredSkills(stat).map((key) => {
      const [gain, placed] = [build.gainOf(draft, key), build.placedIn(draft, key)];
      return {
        key,
        label: termLabel(key),
        gain: gain && signed(gain),
        placed,
        rank: placed + gain,
        mayRaise: build.mayRaise(draft, key),
      };
    }),
  }));

export async function draftView(draft: build.Draft, step: string): Promise<object> {
  const gear = build.gearOf(draft);
  const origins = build.originsOf(draft);
  const shown = (step === "summary" ? origins : build.offered(draft, step)).map(async (origin) => ({
    item: origin.item,
    picked: origins.includes(origin),
    gains: gainsOf(origin),
    grants: names(origin.grants),
    description: await enrich(origin.item.system.description, origin.item),
  }));
  return {
    draft,
    isUnbuilt: build.isUnbuilt(draft.actor),
    standard: STANDARD_SCORES.join(", "),
    scores: scoresView(draft),
    origins: await Promise.all(shown),
    skills: setting("majorActions") && skillsView(draft),
    left: build.ranksLeft(draft),
    shelves: GEAR_TYPES.map((type) => ({
      type,
      rows: draft.gear
        .filter((item) => typeOf(item) === type)
        .map((item) => ({
          item,
          bonus: isItem(item, "weapon", "armor") && signed(item.system.bonus),
          ticked: gear.includes(item),
        })),
    })),
    gear: names(gear),
    replaced: names(replacedBy(draft)),
  };
}
