// A fight, and what the GM does to its tracker.
import { button, panel } from "../../browser/steps/page.ts";
import { rigAnswer } from "../../browser/steps/play.ts";
import { clearChat, startFight } from "../../browser/steps/world.ts";
import type { Face, Table } from "./index.ts";

export const [HERO, GOBLIN] = ["Brannoc", "Goblin 1"];

/** It is the goblin's turn, and the hero's comes next. */
export async function fight(open, options = {}): Promise<Table> {
  const table = await open({ players: 1, ...options });
  await startFight(table, [GOBLIN, HERO]);
  await clearChat(table);
  return table;
}

export async function asGm(table: Table, script, given?) {
  const result = await table.gm.run(script, given);
  await table.settled();
  return result;
}

export const track = (table: Table, data: object) =>
  asGm(table, async (changes) => void (await game.combat.update(changes)), data);

export const passTime = (table: Table, seconds: number) =>
  asGm(table, async (delta) => void (await game.time.advance(delta)), seconds);

export const leave = (table: Table, name: string) =>
  asGm(table, async (wanted) => void (await game.combat.combatants.getName(wanted).delete()), name);

/** The first player rolls the first save in their waiting panel. */
export async function answer(table: Table, dice: Face[]) {
  await rigAnswer(table, table.player1, dice);
  await button(panel(table.player1), "rollAttempt").first().click();
  await table.settled();
}

export const cardCount = ({ gm }: Table): Promise<number> => gm.run(() => game.messages.size);
