// What an actor's books come to, read only as a user or a macro can read it, and the Undo buttons of its sheet.
import { showTab } from "./page.ts";
import type { Seat, Table } from "../support/index.ts";

/** `name` is a token's, or else an actor's. `effects` names those in force that are no condition. */
export async function booksOf(table: Table, name: string, seat: Seat = table.gm) {
  await table.settled();
  return seat.run((wanted) => {
    const actor = game.scenes.active?.tokens.getName(wanted)?.actor ?? game.actors.getName(wanted);
    const { health, pain, defense, money, tracks, armed } = actor.system;
    const goods = actor.items.filter(({ type }) => type === "gear");
    return {
      health: health?.value,
      pain: pain?.value,
      defense,
      heat: tracks?.heat?.value,
      armed,
      money,
      goods: goods.map((item) => `${item.name} × ${item.system.quantity}`).toSorted(),
      conditions: [...actor.statuses].toSorted(),
      effects: actor.appliedEffects.flatMap((effect) => (effect.statuses.size ? [] : effect.name)).toSorted(),
    };
  }, name);
}

/** Shows the GM the History tab of a token's actor, and no other actor's sheet. */
async function openHistory({ gm }: Table, name: string) {
  const id = await gm.run(async (wanted) => {
    const { sheet } = game.scenes.active.tokens.getName(wanted).actor;
    const others = [...foundry.applications.instances.values()].filter((app) => app.actor && app !== sheet);
    await Promise.all(others.map((app) => app.close()));
    if (!sheet.rendered) await sheet.render({ force: true });
    return sheet.id;
  }, name);
  const sheet = gm.locator(`[id="${id}"]`);
  const tab = sheet.locator(".tab.active[data-tab=history]");
  if (!(await tab.count())) await showTab(sheet, "history");
  return tab;
}

/** The GM presses Undo on the newest line of a History tab that says this. `name` is a token's. */
export async function undoInHistory(table: Table, name: string, words: string | RegExp) {
  const lines = (await openHistory(table, name)).locator(".roc-row");
  await lines.filter({ hasText: words }).first().locator("button").click();
  await table.settled();
}

/** Uses an item of the seat's character until that is refused, and gives the number of uses that it had left. */
export async function useUp(table: Table, seat: Seat, name: string): Promise<number> {
  const count = await seat.run(async (wanted) => {
    let used = 0;
    while (used < 10 && (await game.user.character.items.getName(wanted).use())) used++;
    return used;
  }, name);
  await table.settled();
  return count;
}
