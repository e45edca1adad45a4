// The items on an actor's sheet, each with its roll and damage as they will be rolled.
import { takesTargets } from "../../data/card/kinds/use.ts";
import { mainAttempt } from "../../data/card/verdict.ts";
import { isItem, isMajor, isUsable, typeOf } from "../../data/guards.ts";
import { WEAPON_KINDS } from "../../data/item/weapon.ts";
import type { Character, ItemType } from "../../data/types.ts";
import { signed, t } from "../../i18n.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { usesLeft } from "../../play/roll/costs.ts";
import { plan } from "../../play/roll/plan.ts";
import { orProblem } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { damageText, rollText } from "../words.ts";

interface Formulas {
  roll?: string;
  damage?: string;
  heals?: boolean;
  acts?: boolean;
  problem?: string;
}

const formulas = (config: RollConfig): Formulas =>
  orProblem(() => {
    const facts = plan(config);
    const attempt = mainAttempt(facts);
    const acts = attempt !== undefined || (facts.use && takesTargets(facts.use));
    return {
      roll: attempt && rollText(facts, attempt),
      damage: damageText(facts),
      heals: facts.use?.damage?.heals,
      acts,
    };
  });

function noteOf(actor: Character, item: Item.Implementation): string {
  if (isItem(item, "armor")) return `${t("Term.defense")} ${signed(item.system.bonus)}`;
  if (isItem(item, "origin", "weapon")) return t(`Choice.${item.system.kind}`);
  if (isItem(item, "gear")) return item.system.quantity === 1 ? "" : `× ${item.system.quantity}`;
  if (!isItem(item, "spell", "ability")) return "";
  const { casting } = actor.system;
  if (isItem(item, "spell") && casting.item === item.id) {
    return t("Card.casting", { progress: casting.progress, needed: item.system.castingTime.value });
  }
  const { max, per } = item.system.uses;
  return max === null ? "" : t(`Uses.${per}`, { left: usesLeft(item) ?? 0, max });
}

function rowOf(actor: Character, item: Item.Implementation): object {
  const inPlay = isUsable(item) && (setting("majorActions") || !isMajor(item));
  const rolled = inPlay ? formulas({ actor, kind: "use", item }) : undefined;
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    ...rolled,
    usable: rolled && (!isItem(item, "gear") || rolled.acts || item.system.consumed),
    note: noteOf(actor, item),
    armor: isItem(item, "armor") && { worn: item.system.worn },
    casting: actor.system.casting.item === item.id,
  };
}

function sections(actor: Character, types: ItemType[]): object[] {
  const items = actor.items.contents.toSorted((one, other) => one.sort - other.sort);
  return types.map((type) => ({
    type,
    label: t(`Items.${type}`),
    create: t("Button.create", { type: game.i18n.localize(`TYPES.Item.${type}`) }),
    rows: items.filter((item) => typeOf(item) === type).map((item) => rowOf(actor, item)),
    strikes:
      type === "weapon" &&
      WEAPON_KINDS.map((reach) => ({ reach, name: t(`Action.${reach}`), ...formulas({ actor, kind: "use", reach }) })),
  }));
}

export function itemsView(actor: Character): object {
  const major: ItemType[] = setting("majorActions") ? ["spell", "ability"] : [];
  return { sections: sections(actor, ["weapon", ...major, "armor", "gear", "origin"]) };
}
