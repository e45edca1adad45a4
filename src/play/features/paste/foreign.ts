// The actor's data for a creature from another game.
import { changesData, durationData } from "../../../compat.ts";
import { conditionLabel } from "../../../config.ts";
import { iconPath, SYSTEM_ID } from "../../../constants.ts";
import { t } from "../../../i18n.ts";
import { asParagraphs } from "../../../rich-text.ts";
import type { Condition, Guess } from "../../../rules/stat-blocks/block.ts";
import { convert, rankOf, type Rank } from "../../../rules/stat-blocks/convert.ts";
import type { ForeignCreature } from "../../../rules/stat-blocks/read.ts";

const effectGiving = (condition: Condition): object => ({
  name: conditionLabel(condition),
  img: iconPath(condition),
  transfer: false,
  statuses: [condition],
  ...changesData({ additions: CONFIG.RULE_OF_COOL.conditions[condition]?.additions }),
  // Outside a fight there is no next turn to wait for.
  ...durationData({ value: 1, units: "rounds" }),
  flags: { [SYSTEM_ID]: { until: "nextTurn" } },
});

function regeneration(unless: Condition): object {
  const name = t("Paste.regeneration");
  const flags = { eachTurn: { damage: "@level", heals: true }, onlyIf: { condition: unless, has: false } };
  const effect = { name, img: iconPath("effect"), transfer: true, flags: { [SYSTEM_ID]: flags } };
  return { name, type: "ability", effects: [effect] };
}

export function foreignData(
  { name, source, block }: ForeignCreature,
  rank?: Partial<Rank>,
): { data: object; guesses: Guess[] } {
  const { system, items, guesses } = convert(block, { ...rankOf(block), ...rank });
  const moves = items.map((item) => ({
    name: item.name,
    type: item.type,
    system: { ...item.system, description: asParagraphs(item.text) },
    effects: item.further.map(effectGiving),
  }));
  const data = {
    name: name || t("Creature.new"),
    type: "creature",
    system: { ...system, notes: asParagraphs(source) },
    prototypeToken: { width: block.size ?? 1, height: block.size ?? 1 },
    items: [
      ...(guesses.some(({ kind }) => kind === "noAttack") ? [{ name: t("Creature.attack"), type: "weapon" }] : []),
      ...moves,
      ...(block.regenerates ? [regeneration(block.regenerates.unless)] : []),
    ],
  };
  return { data, guesses: name ? guesses : [{ kind: "noName" }, ...guesses] };
}
