// What a new world needs before play. Each job does only what is still undone.
import { SYSTEM_ID } from "../../constants.ts";

const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const STARTER = `flags.${SYSTEM_ID}.starter`;

/** What the typings' union of every kind of world collection has in common. */
interface WorldCollection {
  get(id: string): Imported | undefined;
  importFromCompendium(pack: object, id: string, changes: object, options: object): Promise<Imported | undefined>;
}

interface Imported {
  sheet: { render(force: boolean): unknown };
}

/** Imports the starter set with its ids, and opens the adventure. */
export async function importStarterSet(): Promise<void> {
  let adventure: Imported | undefined;
  for (const pack of game.packs) {
    const world = game.collections.get(pack.documentName) as WorldCollection | undefined;
    const is = (name: string): boolean => pack.collection === `${SYSTEM_ID}.${name}`;
    const changes = is("rulebook") ? { ownership: { default: OBSERVER } } : {};
    for (const entry of await pack.getIndex({ fields: [STARTER as never] })) {
      if (!foundry.utils.getProperty(entry, STARTER)) continue;
      const imported =
        world?.get(entry._id) ?? (await world?.importFromCompendium(pack, entry._id, changes, { keepId: true }));
      if (is("adventure")) adventure ??= imported;
    }
  }
  await adventure?.sheet.render(true);
}

export const playersWithoutCharacter = (): User.Implementation[] =>
  game.users.filter((user) => !user.isGM && !user.character);

export async function giveCharacters(): Promise<void> {
  for (const user of playersWithoutCharacter()) {
    const ownership = { [user.id ?? ""]: OWNER };
    const data: object = { type: "character", name: user.name, ownership };
    const actor = await Actor.implementation.create(data as Actor.CreateData);
    if (actor) await user.update({ character: actor.id });
  }
}
