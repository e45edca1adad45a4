// Creatures from a pasted text.
import { asCreateData } from "../../../casts.ts";
import { LIMITS } from "../../../constants.ts";
import { among, isCharacter, isSystemItem, type Character } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { excerpt, readName } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import type { Guess } from "../../../rules/stat-blocks/block.ts";
import type { Rank } from "../../../rules/stat-blocks/convert.ts";
import { MAX_CREATURES, readStatBlocks, type Pasted } from "../../../rules/stat-blocks/read.ts";
import { mustBeGM, mustKnowFormat } from "../../core/preconditions.ts";
import { written } from "../../core/writes.ts";
import { foreignData } from "./foreign.ts";
import { ownData } from "./own.ts";

/** A creature that is not saved yet. */
export interface Draft {
  data: object;
  guesses: Guess[];
  unread: string[];
}

export function readPasted(text: unknown): Pasted[] {
  const [given, max] = [typeof text === "string" ? text : "", LIMITS.pastedKilobytes];
  if (given.length > max * 1000 || new TextEncoder().encode(given).length > max * 1000)
    throw new Refusal("paste.tooLong", { max });
  const creatures = readStatBlocks(given);
  if (!creatures) throw new Refusal("paste.tooMany", { max: MAX_CREATURES });
  if (!creatures.length) throw new Refusal("paste.noStatBlock", { example: t("Paste.example") });
  return creatures;
}

/** `rank` holds what the GM has chosen in place of the text's own role or level. */
export function draftOf(pasted: Pasted, rank?: Partial<Rank>): Draft {
  if (pasted.format !== "own") return { ...foreignData(pasted, rank), unread: pasted.block.unread };
  for (const { name } of pasted.parts) readName(name);
  if (pasted.parts.length > LIMITS.pastedParts) throw new Refusal("paste.tooManyParts", { max: LIMITS.pastedParts });
  return { ...ownData(pasted, rank), guesses: [] };
}

/** The unsaved actor. Our own text may have been edited by hand, so a value that its field cannot hold is refused here. */
export function actorOf({ data }: Draft): Character {
  const { name } = Object(data);
  let made: unknown;
  try {
    made = new Actor.implementation(asCreateData(foundry.utils.deepClone(data)));
  } catch (error) {
    throw new Refusal("paste.invalid", { name, what: error instanceof Error ? error.message.slice(0, 200) : "" });
  }
  if (!isCharacter(made)) throw new Refusal("notAFighter");
  const [junk] = [made, ...among(made.items, isSystemItem)].flatMap(({ system }) => system.salvaged);
  if (junk) throw new Refusal("paste.invalid", { name, what: `${junk.path} = ${excerpt(junk.value)}` });
  return made;
}

/** In one write. If a module refuses any of them, the others go again. */
export async function createDrafts(drafts: Draft[]): Promise<Actor.Implementation[]> {
  mustBeGM();
  mustKnowFormat();
  drafts.forEach(actorOf);
  const created = await written(Actor.implementation.createDocuments(drafts.map(({ data }) => asCreateData(data))));
  if (created.length === drafts.length) return created;
  await Actor.implementation.deleteDocuments(created.map(({ id }) => id));
  throw new Refusal("notSaved");
}

export function importCreatures(text: unknown): Promise<Actor.Implementation[]> {
  mustBeGM();
  return createDrafts(readPasted(text).map((pasted) => draftOf(pasted)));
}
