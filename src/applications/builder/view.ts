// What each step of the builder shows.
import { currencyName, offeredSkills, offeredTracks, termLabel } from "../../config.ts";
import { additionPaths } from "../../data/actor/paths.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import {
  among,
  goodsTypes,
  isItem,
  isListedType,
  isSystemItem,
  typeOf,
  type AnyItem,
  type Character,
  type ItemType,
} from "../../data/world.ts";
import { listed, signed, t } from "../../i18n.ts";
import { isAnyHidden, type Origin } from "../../play/features/builder/choices.ts";
import * as build from "../../play/features/builder/draft.ts";
import { changedNumbers, costOf, moneyLeft, preview, replacedBy } from "../../play/features/builder/finish.ts";
import { isUnbuilt, rolledFor, SCORES, setsInPlay } from "../../play/features/builder/scores.ts";
import { originsHeld } from "../../play/features/origins.ts";
import { enrich } from "../../rich-text.ts";
import { attributeBonus, STANDARD_SCORES, statModifier, STATS } from "../../rules/index.ts";
import { setting } from "../../settings.ts";

/** Of those that a sheet lists under the rules in force. */
const names = (items: Item.Implementation[]): string =>
  listed(items.filter((item) => isSystemItem(item) && isListedType(item.type)).map(({ name }) => name));

const gainsOf = ({ gains }: Origin): string[] =>
  gains.flatMap(({ key, value }) => {
    const [, group, name = group] = key.split(".");
    const inPlay = setting("majorActions") || (group !== "stats" && group !== "skills");
    return inPlay && name && additionPaths(offeredSkills(), offeredTracks()).get(name) === key
      ? `${termLabel(name)} ${signed(value)}`
      : [];
  });

const scoresView = (draft: build.Draft, { system }: Character): object[] =>
  setsInPlay().map((set) => ({
    set,
    values: [...new Set(SCORES[set].map((key) => build.scoreOf(draft, key)))].toSorted((a, b) => b - a),
    rows: SCORES[set].map((key) => {
      const gain = build.gainOf(draft, key);
      const total = system.scores[key].score;
      return {
        key,
        label: termLabel(key),
        value: build.scoreOf(draft, key),
        gain: gain && signed(gain),
        total,
        bonus: signed((set === "stats" ? statModifier : attributeBonus)(total)),
      };
    }),
  }));

const skillsView = (draft: build.Draft, { system }: Character): object[] =>
  STATS.map((stat) => ({
    label: termLabel(stat),
    rows: offeredSkills(stat).map((key) => {
      const [gain, placed] = [build.gainOf(draft, key), build.placedIn(draft, key)];
      return {
        key,
        label: termLabel(key),
        gain: gain && signed(gain),
        placed,
        rank: system.rankOf(key),
        mayRaise: build.mayRaise(draft, key),
      };
    }),
  }));

/** All of it is read from the character to come, so it is what the sheet will show. */
function summaryView(draft: build.Draft, character: Character): object {
  const { name, system, items } = character;
  const ofType = (...types: ItemType[]): AnyItem[] => among(items, (item) => isItem(item, ...types));
  return {
    name,
    health: system.health.max,
    defense: system.defense,
    origins: ORIGIN_KINDS.flatMap((kind) => originsHeld(character, kind)),
    powers: (["ability", "spell"] as const).map((type) => ({ type, names: names(ofType(type)) })),
    gear: names(ofType(...goodsTypes())),
    left: system.ranksToPlace,
    replacesNumbers: !isUnbuilt(draft.actor) && Object.keys(changedNumbers(draft)).length > 0,
    replaced: names(replacedBy(draft)),
  };
}

export async function draftView(draft: build.Draft, step: string): Promise<object> {
  const character = preview(draft);
  const gear = build.gearOf(draft);
  const own = build.ownGear(draft).map((each) => each.gear);
  const origins = build.originsOf(draft);
  const money = moneyLeft(draft);
  const currency = currencyName(money);
  const shown = build.offered(draft, step).map(async (origin) => ({
    item: origin.item,
    picked: origins.includes(origin),
    gains: gainsOf(origin),
    grants: names(origin.grants),
    description: await enrich(origin.item.system.description, origin.item),
  }));
  return {
    draft,
    hasRolled: setsInPlay().every((set) => rolledFor(draft.actor)[set]),
    isGM: game.user.isGM,
    someHidden: isAnyHidden(step),
    standard: STANDARD_SCORES.join(", "),
    scores: scoresView(draft, character),
    origins: await Promise.all(shown),
    skills: setting("majorActions") && skillsView(draft, character),
    left: build.ranksLeft(draft),
    purse: money < 0 ? t("Refusal.overPurse", { short: -money, currency }) : t("Builder.purse", { money, currency }),
    isOverPurse: money < 0,
    shelves: goodsTypes().map((type) => ({
      type,
      rows: draft.gear
        .filter((item) => typeOf(item) === type)
        .map((item) => ({
          item,
          bonus: isItem(item, "weapon", "armor") && signed(item.system.bonus),
          ticked: gear.includes(item),
          cost: costOf(item),
          isTooDear: costOf(item) > Math.max(0, money) && !gear.includes(item) && !own.includes(item),
        })),
    })),
    summary: summaryView(draft, character),
  };
}
