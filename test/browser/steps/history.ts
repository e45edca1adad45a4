// Hits, pain and conditions of a chosen size, and the sheet's history.
import { button, edit, showTab } from "./page.ts";
import { send } from "./play.ts";
import { uuidOf } from "./world.ts";
import type { Seat, Table } from "../support/index.ts";

/** The GM uses an item that needs no roll, on these tokens. Gives the card's id. */
export async function cast(table: Table, names: string[], system: object, options = {}): Promise<string> {
  const uuids = await Promise.all(names.map((name) => uuidOf(table, name)));
  const id = await table.gm.run(
    async ([targets, given, more]) => {
      const data = { type: "gear", name: "Bolt", system: { roll: "none", consumed: false, ...given } };
      const item = await Item.create(data, { parent: game.actors.getName("Brannoc") });
      return (await item.use({ targets: targets.map((uuid) => fromUuidSync(uuid)), ...more })).id;
    },
    [uuids, system, options],
  );
  await table.settled();
  return id;
}

export async function press(table: Table, id: string, action: string) {
  await button(table.gm.card(id), action).first().click();
  await table.settled();
}

/** Casts and applies. A number is damage. */
export async function hit(table: Table, name: string, what: number | object, options = {}): Promise<string> {
  const id = await cast(table, [name], typeof what === "number" ? { damage: `${what}` } : what, options);
  await press(table, id, "apply");
  return id;
}

/** Player 1's character succeeds at a test that costs exactly this much, and takes it as pain. */
export async function takePain(table: Table, amount: number): Promise<string> {
  const { player1 } = table;
  await player1.dice([4, 3, 3, 3, 3, 3]);
  const card = await player1.run(async (riskLevel) => {
    const { system } = game.user.character;
    const modifier = system.pain.value - system.bonusOf("str") - system.level;
    return (await game.user.character.rollTest({ attribute: "str", difficulty: 0, modifier, riskLevel })).id;
  }, amount + 1);
  await table.settled();
  await send(player1, { action: "apply", card, slot: "risk-a0" });
  return card;
}

/** The lines of the History tab on the sheet of the seat's character, or of this token. */
export async function historyOf(table: Table, seat: Seat, name = "Brannoc") {
  const id = await seat.run(
    async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id,
    await uuidOf(table, name),
  );
  const sheet = seat.locator(`[id="${id}"]`);
  await showTab(await edit(sheet), "history");
  return sheet.locator(".roc-history .roc-row");
}

/** A module on the GM's seat refuses every such write, or those to documents of this name, until the result is called. */
export async function refuse(table: Table, hook: string, name = "") {
  const id = await table.gm.run(
    ([event, only]) => Hooks.on(event, (document) => Boolean(only) && (document.token ?? document).name !== only),
    [hook, name],
  );
  return () => table.gm.run(([event, number]) => void Hooks.off(event, number), [hook, id]);
}
