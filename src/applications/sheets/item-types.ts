// How each item type looks on its own sheet and on an actor's, where they are listed in this order.
import { keysOf } from "../../casts.ts";
import { isWelcome } from "../../data/action.ts";
import {
  isItem,
  isListedType,
  isSignatureMove,
  type Character,
  type ItemOf,
  type ItemType,
  type Limited,
} from "../../data/world.ts";
import { signed, t } from "../../i18n.ts";
import { castingOf } from "../../play/roll/casting.ts";
import { setting } from "../../settings.ts";
import { isWithWeapon, usesNote } from "./action-words.ts";
import { actionLayout, EXTRA_PATHS, onlyIf, resultPaths, riderPaths, type Layout } from "./details.ts";
import { extentPaths } from "./extent-fields.ts";

type Items = { [Type in ItemType]: ItemOf<Type> };

interface ItemView<Item> {
  layout(item: Item): Layout;
  /** A few words beside its name on an actor's sheet. */
  note(item: Item, actor: Character): string;
}

const usesPaths = ({ system }: Limited): string[] => ["uses.max", ...onlyIf(system.uses.max, "uses.per")];

/** A reaction rolls nothing and deals nothing. */
function powerLayout(item: ItemOf<"spell" | "ability">): Layout {
  const { action, reaction } = item.system;
  if (reaction) return { roll: ["reaction"], result: riderPaths(action), uses: usesPaths(item) };
  const kinds = [
    ...onlyIf(isItem(item, "ability") && !isWelcome(action), "withWeapon"),
    ...onlyIf(!isWithWeapon(item), "reaction"),
  ];
  return { ...actionLayout(item, kinds), uses: usesPaths(item) };
}

/** Most weapons need only a range, so the rest of their extent is folded away. */
const isRange = (path: string): boolean => path === (setting("measuring") ? "paces" : "range");

const ITEM_VIEWS: { [Type in ItemType]: ItemView<Items[Type]> } = {
  weapon: {
    layout(weapon) {
      const extent = extentPaths(weapon);
      return {
        basics: ["kind", "bonus", ...onlyIf(setting("majorActions"), "stat", "skill"), "quantity", "price"],
        result: [...resultPaths(weapon), ...extent.filter(isRange)],
        more: [...EXTRA_PATHS, ...extent.filter((path) => !isRange(path))],
      };
    },
    note: ({ system }) => t(`Choice.${system.kind}`),
  },
  spell: {
    layout: (spell) => ({
      ...powerLayout(spell),
      casting: [
        "castingTime.value",
        "castingTime.units",
        "components.words",
        "components.gestures",
        "components.material",
        ...onlyIf(spell.system.components.material, "components.consumed"),
      ],
      criticals: ["greaterEffect", "mishap"],
    }),
    note(spell, actor) {
      const { item, progress = 0 } = castingOf(actor) ?? {};
      return item === spell.id
        ? t("Card.casting", { progress, needed: spell.system.castingTime.value })
        : usesNote(spell);
    },
  },
  ability: { layout: (ability) => (isSignatureMove(ability) ? {} : powerLayout(ability)), note: usesNote },
  armor: {
    layout: () => ({ basics: ["bonus", "slot", "worn", "quantity", "price"] }),
    note: ({ system }) => `${t("Term.defense")} ${signed(system.bonus)}`,
  },
  gear: {
    layout: (gear) => ({ basics: ["quantity", "price", "consumed"], ...actionLayout(gear), uses: usesPaths(gear) }),
    note: usesNote,
  },
  origin: {
    layout: () => ({ basics: ["kind"] }),
    note: ({ system }) => t(`Choice.${system.kind}`),
  },
  task: {
    layout: ({ system }) => ({
      basics: [
        "attribute",
        "difficulty",
        "needed",
        "rollLimit",
        "rollTime.value",
        "rollTime.units",
        ...onlyIf(setting("surpassing"), "riskLevel", ...onlyIf(system.riskLevel !== null, "riskTo")),
      ],
    }),
    note: () => "",
  },
};

export const viewOf = <Type extends ItemType>(type: Type): ItemView<Items[Type]> => ITEM_VIEWS[type];

export const listedItemTypes = (): ItemType[] => keysOf(ITEM_VIEWS).filter(isListedType);
