// What a new world needs before play. Each job does only what is still undone.
import { worldCollection, type Imported } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { allOrNothing, saveChanges, written } from "../../play/writes.ts";

const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const STARTER = `flags.${SYSTEM_ID}.starter`;

/** Imports the starter set with its ids, and opens the adventure. */
export async function importStarterSet(): Promise<void> {
  const withFlag: object = { fields: [STARTER] };
  let adventure: Imported | undefined;
  for (const pack of game.packs) {
    const world = worldCollection(pack.documentName);
    const is = (name: string): boolean => pack.collection === `${SYSTEM_ID}.${name}`;
    const changes = is("rulebook") ? { ownership: { default: OBSERVER } } : {};
    for (const entry of await pack.getIndex(withFlag)) {
      if (!world || !foundry.utils.getProperty(entry, STARTER)) continue;
      const imported =
        world.get(entry._id) ?? (await written(world.importFromCompendium(pack, entry._id, changes, { keepId: true })));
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
    await allOrNothing(async (onFailure) => {
      const actor = await written(Actor.implementation.create({ type: "character", name: user.name, ownership }));
      onFailure(() => actor.delete());
      await saveChanges(user, { character: actor.id });
    });
  }
}
