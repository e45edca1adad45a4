// A note is merged with what is stored as it is saved, but another seat's save may be on its way just then, and the
// server keeps only the later. Every seat hears of both in the server's order, and each save says what it was written
// over. So those who saved can put the two together.
import { updateOptionsOf } from "../../play/core/update-options.ts";
import { saveChanges } from "../../play/core/writes.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { parseHTML } from "../../rich-text.ts";
import { trackEdit } from "../../waits.ts";
import { mergeProse } from "./prose.ts";

declare module "../../play/core/update-options.ts" {
  interface UpdateOptions {
    /** For a save of a note: the text that its writer took to be stored. */
    writtenOver?: string;
  }
}

/** An actor has notes, and an item a description. */
type Noted = Actor.Implementation | Item.Implementation;

/** For how many milliseconds after a save another may have crossed it. */
const CROSSING = 30_000;

/** By document: the note that this seat has lately saved, as it would be if no save had been written over. */
const watched = new Map<string | null, { name: string; whole: string; until: number }>();

export const storedText = (document: Noted, name: string): string =>
  String(foundry.utils.getProperty(document._source, name));

/** The server spells some markup otherwise than a browser does. */
const isSame = (one: string, other: string): boolean => parseHTML(one).innerHTML === parseHTML(other).innerHTML;

export function saveProse(document: Noted, name: string, text: string): Promise<unknown> {
  const [writtenOver, known] = [storedText(document, name), watched.get(document.uuid)];
  const whole = known && known.until > Date.now() ? known.whole : writtenOver;
  watched.set(document.uuid, { name, whole, until: Date.now() + CROSSING });
  return saveChanges(document, { [name]: text }, { writtenOver });
}

function onUpdate(document: Noted, changed: object, operation: object): void {
  const note = watched.get(document.uuid);
  if (!note || !foundry.utils.hasProperty(changed, note.name)) return;
  const [stored, { writtenOver = note.whole }] = [storedText(document, note.name), updateOptionsOf(operation)];
  note.whole = mergeProse(writtenOver, stored, note.whole);
  if (note.until > Date.now() && document.isOwner && !isSame(note.whole, stored))
    void trackEdit(notifyOnRefusal(() => saveProse(document, note.name, note.whole)));
}

export function watchCrossedSaves(): void {
  Hooks.on("updateActor", onUpdate);
  Hooks.on("updateItem", onUpdate);
}
