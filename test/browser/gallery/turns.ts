// The panel in a fight: a hero's turn, its choices, and a group's turn.
import { addFoes } from "../steps/crowd.ts";
import { place } from "../steps/map.ts";
import { panel } from "../steps/page.ts";
import { action, choices, FIREBALL, move } from "../steps/turn.ts";
import { give, nextTurn, startFight, toggle, update } from "../steps/world.ts";
import { expect, type Table } from "../support/index.ts";
import type { Visit } from "./visit.ts";

export async function tourTurns(table: Table, visit: Visit) {
  const { gm, player1 } = table;
  // The cards have left the hero Fainted, and in another fight.
  await gm.run(async () => {
    await game.combat?.delete();
    await game.actors.getName("Brannoc").restForTheNight();
  });
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 3);
  await place(table, { [rats[0]]: [4, 0], [rats[1]]: [5, 0] });
  await update(table, rats[0], { "system.notes": "<p><strong>In a fight:</strong> They go for the ankles.</p>" });
  await give(player1, { ...FIREBALL, name: "Sunburst" });
  await toggle(table, "Brannoc", "exposed");
  await startFight(table, ["Brannoc", ...rats]);
  await gm.run(async () => void (await game.combat.turns[1].update({ initiative: 1 })));
  await table.settled();

  await player1.run((name) => game.scenes.active.tokens.getName(name).object.setTarget(true), rats[0]);
  await expect(action(player1, "Dagger").first().locator(".roc-caution")).toBeAttached();
  await visit("a turn with a target", panel(player1), player1);
  await player1.run(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
  await expect(panel(player1).locator(".roc-caution")).toHaveCount(0);
  await action(player1, "Sunburst").dispatchEvent("click");
  await expect(choices(player1).first()).toBeAttached();
  await visit("a turn that aims an area", panel(player1), player1);

  await nextTurn(table);
  await expect(move(gm, "member")).toHaveCount(rats.length);
  await visit("a group's turn", panel(gm), gm);
  await gm.run(async () => void (await game.combat.delete()));
}
