// The story of a fight: its curve as the referee keeps it, and its card.
import { button, panel } from "./page.ts";
import { send, use } from "./play.ts";
import { give, nextTurn, startFight, update } from "./world.ts";
import { expect, type Seat, type Table } from "../support/index.ts";

/** The stored points of the fight in the tracker, oldest first. */
export const pointsOf = (seat: Seat) =>
  seat.run(() =>
    Object.values<{ order; round; chance; known }>(game.combat.getFlag("rule-of-cool", "story")?.points ?? {}).toSorted(
      (one, other) => one.order - other.order,
    ),
  );

/** Waits until the referee has forecast the turn that is on. Turns that a test does not wait in share one point. */
export async function turnForecast(table: Table) {
  const isForecast = () =>
    table.gm.run(() => {
      const { round, combatant, flags } = game.combat;
      return `${round}-${combatant.id}` in (flags["rule-of-cool"].story?.points ?? {});
    });
  await expect.poll(isForecast).toBe(true);
  await table.settled();
}

export async function nextForecast(table: Table) {
  await nextTurn(table);
  await turnForecast(table);
}

/** Ends the fight, and gives the id that its card has. */
export async function endFight(table: Table): Promise<string> {
  const id = await table.gm.run(async () => (await game.combat.delete()).id);
  await table.settled();
  return id.split("").toReversed().join("");
}

/** The fight's story in the seat's panel, where it shows with the chat closed. */
export const storyIn = (seat: Seat) => panel(seat).locator(".roc-story");

/** The seat reads "From 22% to 71%: …" with these words in it, such as a name and a pitch. */
export async function expectTurningPoint(seat: Seat, words: string) {
  const line = storyIn(seat).locator(".roc-story-turn");
  await expect(line).toHaveText(/^From \d+% to \d+%: /);
  await expect(line).toContainText(words);
}

export const OGRE = "Ogre";

/** Starts a fight that Brannoc is likely to win. He acts first, and the ogre has 20 health. */
export async function startDuel(table: Table, club = { bonus: 1, damage: "1d3 + 2" }) {
  await table.gm.run(
    async ([name, weapon]) => {
      const items = [{ name: "Club", type: "weapon", system: weapon }];
      const actor = await Actor.create({
        name,
        type: "creature",
        system: { level: 2, health: { max: 20, value: 20 } },
        items,
      });
      const token = await actor.getTokenDocument({ name, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    },
    [OGRE, club] as const,
  );
  await startFight(table, ["Brannoc", OGRE]);
  await turnForecast(table);
}

/** Brannoc's one Leap takes all but the last of the ogre's health. With a pitch, the table votes for it. */
export async function leap(table: Table, pitch = "") {
  const { gm, player1, players } = table;
  await give(player1, { name: "Leap", type: "ability", system: { roll: "attack", damage: "19", uses: { max: 1 } } });
  await player1.run((name) => game.scenes.active.tokens.getName(name).object.setTarget(true), OGRE);
  const card = await use(player1, "Leap", [6, 6, 5]);
  if (pitch) {
    await send(player1, { action: "proposeCool", card, attempt: "a0", pitch });
    for (const voter of [...players.slice(1), gm]) await button(panel(voter), "voteYes").dispatchEvent("click");
    await table.settled();
    await send(player1, { action: "chooseCool", card, attempt: "a0", option: "doubleAction" });
  }
  await gm.card(card).locator("[data-action=apply]").first().dispatchEvent("click");
  await table.settled();
  return card;
}

/** Plays a duel that goes badly until Brannoc's leap, up to the ogre's fall. The fight is left running. */
export async function playComeback(table: Table, pitch = "", club?: { bonus: number; damage: string }) {
  await startDuel(table, club);
  for (const [name, health] of [
    [OGRE, 20],
    ["Brannoc", 10],
    [OGRE, 20],
    ["Brannoc", 7],
  ] as const) {
    await update(table, name, { "system.health.value": health });
    await nextForecast(table);
  }
  const card = await leap(table, pitch);
  await nextForecast(table);
  await nextForecast(table);
  await update(table, OGRE, { "system.health.value": 0 });
  return card;
}
