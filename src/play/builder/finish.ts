// Writes a draft to its actor.
import { asCreateData } from "../../casts.ts";
import { offeredSkills } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { isItem } from "../../data/guards.ts";
import { idsOf } from "../../data/lookups.ts";
import { setting } from "../../settings.ts";
import { mustOwn } from "../preconditions.ts";
import type { Origin } from "./choices.ts";
import { gearOf, isAmong, originOf, originsOf, placedIn, ranksLeft, scoreOf, type Draft } from "./draft.ts";
import { SCORES, setsInPlay } from "./scores.ts";

const isNew = (draft: Draft, origin: Origin | undefined): boolean =>
  origin !== undefined && !isAmong(origin.item, draft.actor.items.contents);

/** The actor's origins for which another is picked, and the earlier starting gear that was offered and left. */
const droppedBy = (draft: Draft): string[] =>
  idsOf(
    draft.actor.items.filter((item) =>
      isItem(item, "origin")
        ? isNew(draft, originOf(draft, item.system.kind))
        : !!item.getFlag(SYSTEM_ID, "startingGear") && isAmong(item, draft.gear) && !isAmong(item, gearOf(draft)),
    ),
  );

/** All that leaves the actor: an origin takes its grants with it. */
export function replacedBy(draft: Draft): Item.Implementation[] {
  const dropped = droppedBy(draft);
  return draft.actor.items.filter((item) =>
    dropped.some((id) => id === item.id || id === item.getFlag(SYSTEM_ID, "grantedBy")),
  );
}

function updateFrom(draft: Draft): object {
  const changes: Record<string, unknown> = {};
  if (draft.name) changes.name = changes["prototypeToken.name"] = draft.name;
  for (const set of setsInPlay()) {
    for (const score of SCORES[set]) changes[`system.${set}.${score}.score`] = scoreOf(draft, score);
  }
  if (setting("majorActions")) {
    for (const skill of offeredSkills()) changes[`system.skills.${skill}.rank`] = placedIn(draft, skill);
    changes["system.ranksToPlace"] = ranksLeft(draft);
  }
  return changes;
}

const copy = (item: Item.Implementation): object => game.items.fromCompendium(item, { clearFolder: true });

export async function finish(draft: Draft): Promise<void> {
  const { actor } = draft;
  mustOwn(actor);
  const [origins, dropped, replaced] = [
    originsOf(draft).filter((origin) => isNew(draft, origin)),
    droppedBy(draft),
    replacedBy(draft),
  ];
  const carried = actor.items.filter((item) => !replaced.includes(item)).concat(...origins.map(({ grants }) => grants));
  const items = gearOf(draft)
    .filter((item) => !isAmong(item, carried))
    .map((item): object => foundry.utils.mergeObject(copy(item), { flags: { [SYSTEM_ID]: { startingGear: true } } }))
    .concat(origins.map(({ item }) => copy(item)));
  await actor.update(updateFrom(draft));
  if (items.length) await actor.createEmbeddedDocuments("Item", items.map(asCreateData));
  if (dropped.length) await actor.deleteEmbeddedDocuments("Item", dropped);
}
