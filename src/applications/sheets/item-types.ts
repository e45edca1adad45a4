// How each item type looks on its own sheet and on an actor's, where they are listed in this order.
import { keysOf } from "../../casts.ts";
import { isListedType, type Character, type ItemOf, type ItemType } from "../../data/world.ts";
import { signed, t } from "../../i18n.ts";
import { castingOf, usesLeft } from "../../play/roll/costs.ts";
import { setting } from "../../settings.ts";
import { actionLayout, EXTENT_PATHS, onlyIf, resultPaths, type Layout } from "./details.ts";

type Items = { [Type in ItemType]: ItemOf<Type> };

interface ItemView<Item> {
  layout(item: Item): Layout;
  /** A few words beside its name on an actor's sheet. */
  note(item: Item, actor: Character): string;
}

type Limited = ItemOf<"spell" | "ability">;

const limitedLayout = ({ system }: Limited): Layout => ({
  ...actionLayout(system),
  uses: ["uses.max", ...onlyIf(system.uses.max, "uses.per")],
});

function usesNote(item: Limited): string {
  const { max, per } = item.system.uses;
  return max === null ? "" : t(`Uses.${per}`, { left: usesLeft(item) ?? 0, max });
}

const ITEM_VIEWS: { [Type in ItemType]: ItemView<Items[Type]> } = {
  weapon: {
    layout: ({ system }) => ({
      basics: ["kind", "bonus", ...onlyIf(setting("majorActions"), "stat", "skill"), "quantity", "price"],
      result: resultPaths(system.action),
      extent: EXTENT_PATHS,
    }),
    note: ({ system }) => t(`Choice.${system.kind}`),
  },
  spell: {
    layout: (spell) => ({
      ...limitedLayout(spell),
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
  ability: { layout: limitedLayout, note: usesNote },
  armor: {
    layout: () => ({ basics: ["bonus", "slot", "worn", "quantity", "price"] }),
    note: ({ system }) => `${t("Term.defense")} ${signed(system.bonus)}`,
  },
  gear: {
    layout: ({ system }) => ({ basics: ["quantity", "price", "consumed"], ...actionLayout(system) }),
    note: () => "",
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
