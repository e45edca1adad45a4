// A turn, in the waiting panel.
import { type Seat, settled, type Table } from "../support/index.ts";
import { button, panel } from "./page.ts";

export const turnTitle = (seat: Seat) => panel(seat).locator("h2");
export const move = (seat: Seat, name: string) => panel(seat).locator(`[data-move=${name}]`);
export const action = (seat: Seat, name: string) => move(seat, "action").filter({ hasText: name });
export const choices = (seat: Seat) => move(seat, "target");

/** An area's row also names those whom it would catch, so only its heading counts. */
export const choice = (seat: Seat, name: string) =>
  choices(seat).filter({ has: seat.locator("span").filter({ hasText: name }) });

/** Picks an action, and then each of its targets. */
export async function act(seat: Seat, name: string, ...targets: string[]) {
  await action(seat, name).click();
  for (const target of targets) await choice(seat, target).click();
  await settled(seat.page);
}

export async function endTurn(seat: Seat) {
  await button(panel(seat), "endTurn").click();
  await settled(seat.page);
}

export const whoseTurn = ({ gm }: Table): Promise<string> =>
  gm.run(() => `${game.combat.round}: ${game.combat.combatant.name}`);

/** As the compendium's: it takes two actions, needs a check, and calls for saves. */
export const FIREBALL = {
  type: "spell",
  name: "Fireball",
  system: {
    roll: "check",
    difficulty: 15,
    damage: "2d6",
    paces: 30,
    shape: { kind: "burst", size: 3 },
    save: { attribute: "dex", difficulty: 3 },
    castingTime: { value: 2 },
  },
};
