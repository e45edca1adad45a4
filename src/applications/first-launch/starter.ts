// What a new world needs before play. Each chore does only what is still undone, unless the GM agrees to start over.
import { idsOf } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { send } from "../../play/core/intents.ts";
import { mustBeGM } from "../../play/core/preconditions.ts";
import { enqueue } from "../../play/core/queues.ts";
import { writeAll } from "../../play/core/writes.ts";
import { needsHero } from "../../play/features/heroes.ts";
import { cuesNamed } from "../../play/features/stage/cues.ts";
import { loadStage } from "../../play/features/stage/staging.ts";
import { starterSet } from "../../play/features/starter-set.ts";
import { Refusal } from "../../refusal.ts";
import { confirm } from "../dialogs/confirm.ts";

const JOURNAL = "TheGreatCheeseRo";
const OPENING = "plinth";
const IMPORTING = Symbol("importing");

export const isImported = (): boolean => game.journal.has(JOURNAL) && cuesNamed(OPENING).length > 0;

export async function openAdventure(): Promise<void> {
  await game.journal.get(JOURNAL)?.sheet?.render(true);
}

const countOf = (lists: object): number => Object.values(lists).flat().length;

const bringIn = ({ overwrites }: { overwrites: boolean }): Promise<void> =>
  enqueue(IMPORTING, async () => {
    mustBeGM();
    const adventure = await starterSet();
    if (!adventure) throw new Refusal("noStarterSet");
    const isFirstTime = !cuesNamed(OPENING).length;
    const data = await adventure.prepareImport({});
    if (!overwrites) data.toUpdate = {};
    // The players keep their heroes.
    for (const source of Object.values(data.toUpdate).flat()) Reflect.deleteProperty(source, "ownership");
    // A token that is replaced in place would keep the actor that it has made, wounds and all.
    for (const { _id } of data.toUpdate.Scene ?? []) {
      const scene = game.scenes.find(({ id }) => id === _id);
      if (scene) await writeAll(idsOf(scene.tokens.contents), (ids) => scene.deleteEmbeddedDocuments("Token", ids));
    }
    // Foundry counts an import's progress by this number, and leaves the sidebar as it was.
    data.documentCount = countOf(data.toCreate) + countOf(data.toUpdate);
    const { created } = await adventure.importContent(data);
    for (const collection of game.collections) collection.render();
    if (countOf(created) < countOf(data.toCreate)) throw new Refusal("notSaved");
    if (isFirstTime || overwrites) await (await loadStage()).giveCue(OPENING);
    await openAdventure();
  });

/** Adds what the world lacks, such as the maps to an older set, and opens the adventure. */
export const importStarterSet = (): Promise<void> => bringIn({ overwrites: false });

export const importAgain = (): Promise<void> =>
  confirm(t("Welcome.overwrite"), "rotate-left", t("Welcome.againWarning"), () => bringIn({ overwrites: true }));

export const playersWithoutCharacter = (): User.Implementation[] => game.users.filter(needsHero);

/** It goes in the referee's queue, since a player may be picking at that moment. */
export async function giveCharacters(): Promise<void> {
  for (const { id } of playersWithoutCharacter()) await send({ action: "pickHero", player: id });
}
