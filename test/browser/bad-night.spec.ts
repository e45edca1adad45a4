import { playBadNight } from "./bad-night.ts";
import { button, d3, healthOf, LOSE, roll, use } from "./play.ts";
import { expect, test } from "./support/index.ts";

const ACTIONS = Number(process.env.BAD_NIGHT_ACTIONS ?? 400);
const SEED = Number(process.env.BAD_NIGHT_SEED ?? 1);
/** Far from both ends, so that no change is clamped and the sums are exact. */
const HEALTH = 5000;

async function furnish(health) {
  const effects = [{ name: "Hexed", transfer: false }];
  const hex = { roll: "none", stat: "", damage: "1d6", save: { attribute: "knw" }, uses: { max: 9999 } };
  for (const { actor } of game.scenes.active.tokens) {
    await actor.update({ system: { health: { value: health, max: 9999 } } });
    await Item.create({ type: "spell", name: "Hex", system: hex, effects }, { parent: actor });
  }
  await Item.create({ type: "task", name: "Wall", system: { needed: 1000 }, ownership: { default: 2 } });
}

const cardsOf = (seat) =>
  seat.run(() =>
    game.messages
      .filter(({ type }) => type === "roll")
      .map(({ id, system: { result, attempts, votes, applied } }) => ({ id, result, attempts, votes, applied }))
      .toSorted((one, other) => one.id.localeCompare(other.id)),
  );

const worldOf = (seat) =>
  seat.run(() => ({
    actors: game.scenes.active.tokens.map(({ actor }) => ({
      uuid: actor.uuid,
      health: actor.system.health.value,
      pain: actor.system.pain.value,
      effects: actor.effects.map((effect) => effect.getFlag("rule-of-cool", "receipt")).filter(Boolean),
    })),
    contributions: game.items.getName("Wall").system.contributions.map((contribution) => contribution.roll),
  }));

/** What each card has really done to health and pain, from the server's own log. */
function changesIn(writes) {
  const receipts = writes.flatMap(({ entries }) =>
    entries.flatMap((entry) => entry.flags?.["rule-of-cool"]?.receipts ?? []),
  );
  return [
    ...new Map(receipts.map((receipt) => [receipt.key, { ...receipt, card: receipt.key.slice(0, 16) }])).values(),
  ];
}

function expectOnly(changes, { actors }) {
  for (const { uuid, health, pain } of actors) {
    const sum = (what) =>
      changes.reduce((total, each) => total + (each.uuid === uuid && each.what === what ? each.actual : 0), 0);
    expect({ uuid, health, pain }).toEqual({ uuid, health: HEALTH + sum("health"), pain: sum("pain") });
  }
}

async function undoEverything() {
  for (const { id: card, system } of game.messages.contents.toReversed()) {
    for (const { slot } of system.applied?.filter(({ undone }) => !undone) ?? []) {
      const id = foundry.utils.randomID();
      const replied = new Promise((resolve) => {
        globalThis.onReply = (reply) => reply === id && resolve();
      });
      game.socket.emit("system.rule-of-cool", { id, move: "undo", card, slot });
      await replied;
    }
  }
}

test(`a bad night of ${ACTIONS} actions loses nothing and does nothing twice`, async ({ open, page }) => {
  test.setTimeout(240_000 + ACTIONS * 500);
  const table = await open({ players: 6, gms: 2, viewport: { width: 1366, height: 768 } });
  const { gm, gm2 } = table;
  await gm.run(furnish, HEALTH);
  const seats = [...table.seats, await table.openTab(gm)];
  await table.clearWrites();
  // Nobody watches, and laying out nine chat logs would take most of the night.
  await page.addStyleTag({ content: "main { display: none !important }" });

  page.on("console", (message) => message.text().endsWith(" actions") && console.log(message.text()));
  const { counts, confirmed } = await page.evaluate(playBadNight, { seed: SEED, actions: ACTIONS });
  console.log(counts);
  for (const kind of ["roll", "voteYes", "chooseCool", "apply", "undo", "doubleClick", "delete", "reload"])
    expect(counts[kind], kind).toBeGreaterThan(0);

  const cards = await cardsOf(gm);
  const byId = new Map(cards.map((card) => [card.id, card]));
  for (const seat of seats) expect(await cardsOf(seat), `${seat.name}'s cards`).toEqual(cards);

  for (const { card, attempt, user } of confirmed.filter(
    ({ move, card }) => move.startsWith("vote") && byId.has(card),
  )) {
    const { ballots } = byId.get(card).votes.find((vote) => vote.attempt === attempt);
    expect(ballots.filter((ballot) => ballot.user === user && ballot.vote !== "away")).toHaveLength(1);
  }

  // Replays the log: no player ever holds two once-a-session options within one session.
  const writes = await table.writes();
  const holders = new Map();
  const chosen = new Set();
  let session = 1;
  for (const entry of writes.flatMap(({ entries }) => entries)) {
    session = Number(/"number":(\d+)/.exec(entry.value)?.[1] ?? session);
    for (const { attempt, proposer, state, option } of entry.system?.votes ?? []) {
      const name = `${entry._id}-${attempt}`;
      if (state === "takenBack") holders.delete(name);
      if (state !== "chosen" || !option.startsWith("fix") || chosen.has(name)) continue;
      expect([...holders.values()]).not.toContain(`${proposer}-${session}`);
      holders.set(name, `${proposer}-${session}`);
      chosen.add(name);
    }
  }

  const ofDeleted = changesIn(writes).filter(({ card }) => !byId.has(card));
  const recorded = cards.flatMap(({ applied }) => applied.flatMap(({ changes }) => changes));
  expectOnly([...ofDeleted, ...recorded], await worldOf(gm));

  await gm2.run(() => void game.socket.on("system.rule-of-cool", ({ reply }) => globalThis.onReply?.(reply)));
  await gm.run(() => game.system.api.startSession());
  await gm2.run(undoEverything);
  await table.settled();
  const world = await worldOf(gm);
  expectOnly(ofDeleted, world);
  const traces = [...world.contributions, ...world.actors.flatMap(({ effects }) => effects)];
  expect(traces.filter((key) => byId.has(key.slice(0, 16)))).toEqual([]);
});

test("a GM who drops between the actor and the card leaves nothing half done", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2, player1 } = table;
  await player1.target("Goblin 1");
  const id = await use(player1, "Dagger", [4, 4, 4, d3(2), d3(2)]);
  await gm.run(() => void Hooks.once("updateActor", () => parent.practice.drop("gm")));
  await button(gm.card(id), "apply").click();
  const health = () => gm2.run(() => game.scenes.active.tokens.getName("Goblin 1").actor.system.health.value);
  await expect.poll(async () => (await table.writes()).filter(({ type }) => type === "Actor").length).toBe(2);
  await expect.poll(health).toBe(8);

  await table.rejoin(gm);
  await table.settled();
  await expect.poll(() => gm.run(() => game.user.isActiveGM)).toBe(true);
  await gm.run(() => void Hooks.once("updateActor", () => parent.practice.drop("gm")));
  await button(gm2.card(id), "apply").click();
  await expect(button(gm2.card(id), "undo")).toBeVisible();
  expect(await health()).toBe(3);
});

test("a malformed intent, or one from a user with no right to it, changes nothing", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await player1.target("Goblin 1");
  const attack = await use(player1, "Dagger", [4, 4, 4, d3(2), d3(2)]);
  const card = await roll(player1, "rollTest", { attribute: "str", riskLevel: 5 }, LOSE);
  await table.settled();
  await table.clearWrites();
  const moves = [
    "apply",
    "applyScaled",
    "undo",
    "putRight",
    "refund",
    "sendRisk",
    "correctDifficulty",
    "setTargets",
    "writeConsequence",
    "reveal",
    "rule",
    "rollAttempt",
    "startSession",
    "endSession",
    "constructor",
  ];
  const places = [
    { card, slot: "risk-a0" },
    { card: attack, slot: "hit-t0" },
    { card: attack, slot: "hits" },
  ];
  const unentitled = moves.flatMap((move) =>
    places.map((place) => ({
      move,
      attempt: "a0",
      difficulty: 1,
      scale: "half",
      to: "pain",
      targets: [],
      session: 1,
      ...place,
    })),
  );
  const malformed = [
    { move: "apply" },
    { move: "apply", card: { id: card } },
    { move: "apply", card, slot: ["risk-a0"] },
    { move: "proposeCool", card, attempt: "a9" },
    { move: "proposeCool", card, attempt: "a0", pitch: "x".repeat(5000) },
  ];
  const refusals = (seat, intents) =>
    seat.run(async (wishes) => {
      const replies = [];
      game.socket.on("system.rule-of-cool", (packet) => packet?.reply && replies.push(packet));
      for (const junk of [null, 7, "apply", [], { id: 1, move: "apply" }])
        game.socket.emit("system.rule-of-cool", junk);
      for (const wish of wishes) game.socket.emit("system.rule-of-cool", { ...wish, id: foundry.utils.randomID() });
      await parent.practice.settled();
      return replies.filter(({ refusal }) => refusal && refusal.reason !== "failed").length;
    }, intents);
  expect(await refusals(player2, unentitled)).toBe(unentitled.length);
  expect(await refusals(player1, malformed)).toBe(malformed.length);
  expect(await table.writes()).toEqual([]);
  await button(gm.card(attack), "apply").click();
  expect(await healthOf(table, "Goblin 1")).toBe(3);
});
