import { publicName } from "../../../data/gate.ts";
import { isCharacter } from "../../../data/guards.ts";
import { holderAt, type Transfer } from "../../../data/transfer.ts";
import { forgetLines, recordLines } from "../chronicle/lines.ts";
import { receiversOf, transferText } from "./words.ts";

/** Loot is what comes to a player's character from outside the party. Stocking a chest is not, nor is a gift among friends. */
export async function chronicleTransfer(transfer: Transfer): Promise<void> {
  if (transfer.undoes) return forgetLines(transfer.undoes);
  const receivers = receiversOf(transfer);
  const isLoot = transfer.sides.every((side) => {
    const actor = holderAt(side.uuid);
    return receivers.includes(side) ? isCharacter(actor) && actor.hasPlayerOwner : !actor?.hasPlayerOwner;
  });
  if (isLoot) await recordLines({ id: transfer.id, kind: "loot", text: transferText(transfer, publicName) });
}
