// Writes a draft to its actor, or shows what that would make of it.
import { asCreateData } from "../../../casts.ts";
import { currencyName, offeredSkills } from "../../../config.ts";
import { LIMITS, SYSTEM_ID } from "../../../constants.ts";
import { isCharacter, isGoods, type Character } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { sum } from "../../../rules/index.ts";
import { within } from "../../../rules/typed.ts";
import { setting } from "../../../settings.ts";
import { mustOwn } from "../../core/preconditions.ts";
import { exchangeItems } from "../exchange.ts";
import { kitOf, withGrants } from "../origins.ts";
import {
  enqueueOnDraft,
  grantsOf,
  newGear,
  newOrigins,
  originsOf,
  ownGear,
  placedIn,
  ranksLeft,
  replacedOrigins,
  scoreOf,
  untickedGear,
  type Draft,
  type OwnGear,
} from "./draft.ts";
import { SCORES, setsInPlay } from "./scores.ts";

/** Goods are paid for in the builder, and what is left of the purse becomes the character's money. */
const STARTING_PURSE = 80;

export const costOf = (item: Item.Implementation): number =>
  isGoods(item) ? item.system.price * item.system.quantity : 0;

const costOfAll = (items: Item.Implementation[]): number => sum(items.map(costOf));

const worthOf = (own: OwnGear[]): number => sum(own.map(({ gear, quantity }) => gear.system.price * quantity));

/** A character gets it once. It covers the origins' kits however dear they are, and counts a kit already carried. */
function purseOf(draft: Draft): number {
  if (draft.actor.getFlag(SYSTEM_ID, "hadPurse")) return 0;
  const kits = originsOf(draft).flatMap(({ item }) => kitOf(item));
  const purse = Math.max(STARTING_PURSE, costOfAll(draft.gear.filter(({ uuid }) => kits.includes(uuid ?? ""))));
  return Math.max(0, purse - worthOf(ownGear(draft)));
}

/** Below 0, the character cannot pay. */
export const moneyLeft = (draft: Draft): number =>
  draft.actor.system._source.money + purseOf(draft) + worthOf(untickedGear(draft)) - costOfAll(newGear(draft));

const holdsLoot = ({ stack, quantity }: OwnGear): boolean => stack.system.quantity > quantity;

/** The actor's origins for which another is picked, and the builder's gear that is no longer ticked. */
const droppedBy = (draft: Draft): Item.Implementation[] => [
  ...replacedOrigins(draft),
  ...untickedGear(draft).flatMap((own) => (holdsLoot(own) ? [] : own.stack)),
];

/** All that leaves the actor: an origin takes its grants with it. */
export const replacedBy = (draft: Draft): Item.Implementation[] => withGrants(droppedBy(draft));

const keptBy = (draft: Draft, replaced = replacedBy(draft)): Item.Implementation[] =>
  draft.actor.items.filter((item) => !replaced.includes(item));

const copy = (item: Item.Implementation): object => game.items.fromCompendium(item, { clearFolder: true });

/** Without the grants, which an origin brings by itself. */
function newItems(draft: Draft): object[] {
  return newGear(draft)
    .map((item): object => foundry.utils.mergeObject(copy(item), { flags: { [SYSTEM_ID]: { startingGear: true } } }))
    .concat(newOrigins(draft).map(({ item }) => copy(item)));
}

/** Only the scores and ranks that differ from the actor's. */
export function changedNumbers(draft: Draft): Record<string, number> {
  const numbers: [string, number][] = [
    ...setsInPlay().flatMap((set) =>
      SCORES[set].map((score): [string, number] => [`system.${set}.${score}.score`, scoreOf(draft, score)]),
    ),
    ...(setting("majorActions") ? offeredSkills() : []).map((skill): [string, number] => [
      `system.skills.${skill}.rank`,
      placedIn(draft, skill),
    ]),
  ];
  return Object.fromEntries(
    numbers.filter(([path, value]) => value !== (foundry.utils.getProperty(draft.actor._source, path) ?? 0)),
  );
}

function updateFrom(draft: Draft): Record<string, unknown> {
  const [{ name }, numbers] = [draft.picks, changedNumbers(draft)];
  const builds = Object.keys(numbers).length > 0 || newOrigins(draft).length > 0;
  const pays = builds || newGear(draft).length > 0 || untickedGear(draft).length > 0;
  const money = within(moneyLeft(draft), LIMITS.money);
  return {
    ...numbers,
    ...(pays && { "system.money": money, [`flags.${SYSTEM_ID}.hadPurse`]: true }),
    ...(name && name !== draft.actor.name && { name }),
    ...(builds && setting("majorActions") && { "system.ranksToPlace": ranksLeft(draft) }),
  };
}

/** The character as finishing would leave it. It is prepared like any actor, and never saved. */
export function preview(draft: Draft): Character {
  const added = [...newItems(draft), ...grantsOf(draft).map(copy)];
  const items = [
    ...keptBy(draft).map((item) => item.toObject()),
    ...added.map((item) => ({ ...item, _id: foundry.utils.randomID() })),
  ];
  const source: object = foundry.utils.mergeObject(draft.actor.toObject(), updateFrom(draft));
  const actor: unknown = new Actor.implementation(asCreateData({ ...source, items }));
  return isCharacter(actor) ? actor : draft.actor;
}

/** If a write is refused, the draft stays. */
export const finish = (draft: Draft): Promise<unknown> =>
  enqueueOnDraft(draft.actor, async () => {
    const { actor } = draft;
    mustOwn(actor);
    if (moneyLeft(draft) < 0)
      throw new Refusal("overPurse", { short: -moneyLeft(draft), currency: currencyName(moneyLeft(draft)) });
    await exchangeItems(actor, {
      added: newItems(draft),
      dropped: droppedBy(draft),
      sold: untickedGear(draft).filter(holdsLoot),
      changes: {
        ...updateFrom(draft),
        ...(actor.getFlag(SYSTEM_ID, "draft") && { [`flags.${SYSTEM_ID}.draft`]: null }),
      },
    });
  });
