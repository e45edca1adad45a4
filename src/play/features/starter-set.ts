// The Adventure that a new world is offered.
import { SYSTEM_ID } from "../../constants.ts";

export const STARTER_PACK = `${SYSTEM_ID}.starter`;

/** A build without compendia has none. */
export async function starterSet(): Promise<Adventure.Implementation | undefined> {
  const documents: unknown[] = (await game.packs.get(STARTER_PACK)?.getDocuments()) ?? [];
  return documents.find((each) => each instanceof Adventure);
}
