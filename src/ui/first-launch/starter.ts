// What a new world needs before play. Each job does only what is still undone.
import { SYSTEM_ID } from "../../constants.ts";
import { flagOf } from "../../play/effects.ts";
import { save } from "../../play/save.ts";

/** What the typings' union of every kind of compendium has in common. */
interface Pack {
  collection: string;
  documentName: string;
  documentClass: { createDocuments(data: object[], options: object): Promise<unknown> };
  getIndex(options: object): Promise<{ contents: { _id: string; flags?: object }[] }>;
  getDocuments(query: object): Promise<object[]>;
}

interface WorldCollection {
  has(id: string): boolean;
  fromCompendium(document: object, options: object): object;
}

/** Imports the starter set with its ids, and opens the adventure. */
export async function importStarterSet(): Promise<void> {
  let adventure = "";
  for (const pack of game.packs.contents as unknown as Pack[]) {
    const world = game.collections.get(pack.documentName) as WorldCollection | undefined;
    const index = await pack.getIndex({ fields: [`flags.${SYSTEM_ID}.starter`] });
    const ids = index.contents.filter(({ flags }) => flags && flagOf({ flags }, "starter")).map(({ _id }) => _id);
    if (pack.collection === `${SYSTEM_ID}.adventure`) adventure = ids[0] ?? "";
    const missing = ids.filter((id) => !world?.has(id));
    if (!world || !missing.length) continue;
    const shared = pack.collection === `${SYSTEM_ID}.rulebook`;
    const data = (await pack.getDocuments({ _id__in: missing })).map((document) => ({
      ...world.fromCompendium(document, { keepId: true, clearFolder: true }),
      ...(shared && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
    }));
    await pack.documentClass.createDocuments(data, { keepId: true });
  }
  await game.journal.get(adventure)?.sheet?.render(true);
}

export const playersWithoutCharacter = (): User.Implementation[] =>
  game.users.filter((user) => !user.isGM && !user.character);

export async function giveCharacters(): Promise<void> {
  for (const user of playersWithoutCharacter()) {
    const ownership = { [user.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const data: object = { type: "character", name: user.name, ownership };
    const actor = await Actor.implementation.create(data as Actor.CreateData);
    if (actor) await save(user, { character: actor.id });
  }
}
