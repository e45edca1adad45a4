// A hit, a healing and a miss float over the token. The text is local, so each client shows what its user may know.
import { floatsOf, type Float } from "../data/card/floats.ts";
import { seesResult, seesSheet } from "../data/gate.ts";
import { count, readHistory, storedHistoryOf } from "../data/history/history.ts";
import { characterAt, dependentsOf, type Card } from "../data/world.ts";
import { signed, t } from "../i18n.ts";
import { landed } from "../integrations/dice-so-nice.ts";
import type { UpdateOptions } from "../play/core/update-options.ts";
import { sum } from "../rules/index.ts";
import { onCanvas } from "./guard.ts";

const FILLS = { hit: "#ff6b57", healing: "#8fe388", miss: "#ffffff" };

/** It throws what the canvas throws, for the self-check to report. */
export async function floatText(layers: Canvas, point: Canvas.Point, text: string, fill: string): Promise<void> {
  const style = { fill, fontSize: 36, stroke: 0, strokeThickness: 5 };
  await layers.interface?.createScrollingText(point, text, { anchor: CONST.TEXT_ANCHOR_POINTS.TOP, ...style });
}

/** Blows that land together are one text, since each would cover the last. */
function floatOver(uuid: string, floats: Pick<Float, "change">[]): void {
  const actor = characterAt(uuid);
  // What really happened would give away how much health was left.
  const amount = sum(floats.map(({ change }) => change?.[seesSheet(uuid) ? "actual" : "amount"] ?? 0));
  const words = [amount && signed(amount), floats.some(({ change }) => !change) && t("Verdict.attack.failure")];
  const text = words.filter(Boolean).join(" · ");
  if (!actor || !text) return;
  const fill = FILLS[amount < 0 ? "hit" : amount ? "healing" : "miss"];
  for (const token of dependentsOf(actor))
    void onCanvas(async (layers) => {
      const { object } = token;
      if (object?.visible && !token.isSecret && token.actor === actor)
        await floatText(layers, object.center, text, fill);
    });
}

/** Without keys, the card is new. What has been taken back by the time that the dice land is not shown. */
export async function floatCard(card: Card, keys = floatsOf(card.system).map(({ key }) => key)): Promise<void> {
  if (!keys.length) return;
  await landed(card);
  if (!seesResult(card) || !game.messages.has(card.id)) return;
  const floats = floatsOf(card.system).filter(({ key }) => keys.includes(key));
  for (const [uuid, own] of Map.groupBy(floats, (each) => each.uuid)) floatOver(uuid, own);
}

/** Health that is typed into a bar or a sheet has no card, so only those who see the sheet learn of it. */
export function floatTyped(actor: Actor.Implementation, { recorded, entries = [] }: UpdateOptions): void {
  if (recorded || !entries.length || !seesSheet(actor.uuid ?? "")) return;
  const { steps } = count(readHistory(storedHistoryOf(actor)));
  const typed = steps.filter(
    ({ key, kind, cause }) => kind === "health" && cause.type === "hand" && entries.includes(key),
  );
  floatOver(
    actor.uuid ?? "",
    typed.map((change) => ({ change })),
  );
}
