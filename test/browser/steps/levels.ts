// Levels, and the choices that they bring.
import type { Seat, Table } from "../support/index.ts";

export async function levelUpParty(table: Table, times = 1) {
  for (let done = 0; done < times; done++) await table.gm.run(() => game.system.api.levelUpParty());
  await table.settled();
}

/** Presses a choice in the seat's waiting panel: a skill, a score or an item, by the start of its label. */
export async function choose(table: Table, seat: Seat, label: string) {
  await seat
    .locator("#roc-waiting")
    .getByRole("button", { name: new RegExp(`^${label}`) })
    .click();
  await table.settled();
}

/** Gives the seat's character one of the compendium's classes. */
export async function giveClass(table: Table, seat: Seat, name: string) {
  await seat.run(
    async (id) => {
      const origin = await fromUuid(`Compendium.rule-of-cool.origins.Item.${id}`);
      await Item.create(game.items.fromCompendium(origin), { parent: game.user.character });
    },
    name.padEnd(16, "0"),
  );
  await table.settled();
}
