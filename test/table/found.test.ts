// The history beside everything else that writes: hands, modules, copies, base actors and the tracker.
import { undoInHistory, useUp } from "../browser/steps/books.ts";
import { hit, press, refuse, takePain } from "../browser/steps/history.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { nextTurn, toggle, update } from "../browser/steps/world.ts";
import { onActor } from "./support/actors.ts";
import { asGm, GOBLIN, HERO, leave } from "./support/fights.ts";
import { borne, cast, effect, hexer, learn } from "./support/hexes.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };
const names = (table, name = HERO) => onActor(table, name, (actor) => actor.effects.map((each) => each.name));

/** A linked token, "Base", through which a test can target the actor that the goblins inherit from. */
const placeBaseActor = (table) =>
  asGm(table, async () => {
    const scene = game.scenes.active;
    await scene.createEmbeddedDocuments("Token", [
      { ...scene.tokens.getName("Goblin 1").toObject(), _id: undefined, name: "Base", actorLink: true },
    ]);
  });

test("a condition that is switched on and at once off again stays off", async ({ open }) => {
  const table = await open(ONE);
  await onActor(table, HERO, async (actor) => {
    await actor.toggleStatusEffect("prone");
    await actor.toggleStatusEffect("prone");
  });
  expect(await names(table)).toEqual([]);
});

test("an effect whose deletion cannot be recorded stays, once", async ({ open }) => {
  const table = await hexer(open, []);
  await cast(table);
  const allow = await refuse(table, "preUpdateActor");
  await onActor(table, GOBLIN, async (actor) => void (await actor.effects.contents[0].delete()));
  await allow();
  await update(table, GOBLIN, { "system.pain.value": 1 });
  expect(await borne(table)).toEqual(["Hexed", -2]);
});

test("a Down that a module refuses holds up no other effect", async ({ open }) => {
  const table = await hexer(open, []);
  await asGm(table, () => void Hooks.on("preCreateActiveEffect", (each) => !each.statuses.has("down")));
  await hit(table, GOBLIN, 50);
  await cast(table);
  expect(await names(table, GOBLIN)).toEqual(["Hexed"]);
});

test("a condition that was edited into another effect is that effect from then on", async ({ open }) => {
  const table = await open(ONE);
  await toggle(table, HERO, "prone");
  await onActor(
    table,
    HERO,
    async (actor) => void (await actor.effects.contents[0].update({ name: "Curse", statuses: ["frightened"] })),
  );
  await toggle(table, HERO, "prone");
  expect(await names(table)).toEqual(["Curse", "Prone"]);
});

test("the same effect does not stack on a copy of its bearer", async ({ open }) => {
  const table = await open(ONE);
  await learn(table.player1, "Hex", effect("Hexed", -2, { seconds: 600 }));
  await cast(table);
  await asGm(table, async () => {
    const scene = game.scenes.active;
    await scene.createEmbeddedDocuments("Token", [
      { ...scene.tokens.getName("Goblin 1").toObject(), _id: undefined, name: "Twin" },
    ]);
  });
  await cast(table, { on: "Twin" });
  expect(await borne(table, "Twin")).toEqual(["Hexed", -2]);
});

test("a token follows an effect that is renewed on its base actor", async ({ open }) => {
  const table = await open(ONE);
  await learn(table.player1, "Hex", effect("Hexed", -2, { seconds: 600 }));
  await placeBaseActor(table);
  await cast(table, { on: "Base" });
  await hit(table, GOBLIN, 1);
  await cast(table, { on: "Base" });
  expect(await borne(table)).toEqual(["Hexed", -2]);
});

test("a number that is typed back before the first write returns ends as it was", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.money": 20 });
  await onActor(
    table,
    HERO,
    async (actor) =>
      void (await Promise.all([actor.update({ "system.money": 15 }), actor.update({ "system.money": 20 })])),
  );
  expect(await onActor(table, HERO, (actor) => actor.system.money)).toBe(20);
});

test("junk in an update leaves the counted numbers alone", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.money": 20 });
  await hit(table, HERO, 5);
  await onActor(
    table,
    HERO,
    async (actor) => void (await actor.update({ "system.money": "abc", "system.health.value": "x" }).catch(() => {})),
  );
  expect(await onActor(table, HERO, (actor) => [actor.system.money, actor.system.health.value])).toEqual([20, 9]);
});

test("a fainting save goes with its pain at the next load, if its card could not be written", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.pain.value": 4 });
  const card = await takePain(table, 2);
  const read = () =>
    table.gm.run(
      (id) => game.messages.get(id).system.attempts.filter(({ kind, dropped }) => kind === "faint" && !dropped).length,
      card,
    );
  expect(await read()).toBe(1);
  const allow = await refuse(table, "preUpdateChatMessage");
  await undoInHistory(table, HERO, "By hand");
  await allow();
  await table.reloadPage();
  await refereeIsIdle(table);
  expect([await onActor(table, HERO, (actor) => actor.system.pain.value), await read()]).toEqual([2, 0]);
});

test("what has run out stays over when the order of turns changes, or the fight is reset", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await nextTurn(table, 10);
  const seen = [await names(table, GOBLIN)];
  await asGm(table, async () => void (await game.combat.combatants.getName("Brannoc").update({ initiative: -5 })));
  await update(table, GOBLIN, { "system.pain.value": 1 });
  seen.push(await names(table, GOBLIN));
  await leave(table, HERO);
  seen.push(await names(table, GOBLIN));
  await asGm(table, async () => void (await game.combat.update({ round: 0, turn: null })));
  seen.push(await names(table, GOBLIN));
  expect(seen).toEqual([[], [], [], []]);
});

test("a timed effect that is deleted as soon as it is made stays deleted", async ({ open }) => {
  const table = await open(ONE);
  await onActor(table, HERO, async (actor) => {
    const [each] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Bless", duration: { seconds: 600 } }]);
    await each.delete();
  });
  expect(await names(table)).toEqual([]);
});

test("an undone night returns the uses that an item came with", async ({ open }) => {
  const table = await open(ONE);
  await onActor(
    table,
    HERO,
    async (actor) =>
      void (await Item.create(
        {
          type: "ability",
          name: "Shout",
          system: { roll: "none", uses: { max: 3, per: "rest", spent: 2, period: `rest.${actor.system.rest.nights}` } },
        },
        { parent: actor },
      )),
  );
  await onActor(table, HERO, (actor) => actor.restForTheNight());
  await onActor(table, HERO, async (actor) => void (await actor.items.getName("Shout").use()));
  await undoInHistory(table, HERO, /night/i);
  expect(await useUp(table, table.player1, "Shout")).toBe(0);
});

test("toggling a condition forty times leaves a hit undoable", async ({ open }) => {
  const table = await open(ONE);
  const card = await hit(table, HERO, 3);
  for (let n = 0; n < 40; n++) await toggle(table, HERO, "prone");
  await press(table, card, "undo");
  expect(await onActor(table, HERO, (actor) => actor.system.health.value)).toBe(14);
});

test("a token that was never hurt follows its base actor's health, whatever else it has borne", async ({ open }) => {
  const table = await open(ONE);
  await toggle(table, GOBLIN, "prone");
  await toggle(table, GOBLIN, "prone");
  await onActor(
    table,
    GOBLIN,
    async (actor) => void (await actor.token.baseActor.update({ "system.health.value": 2 })),
  );
  await onActor(
    table,
    GOBLIN,
    async (actor) => void (await actor.token.baseActor.update({ "system.health.value": null })),
  );
  const health = (n) => onActor(table, n, (actor) => actor.system.health.value);
  expect(await health(GOBLIN)).toBe(await health("Goblin 2"));
});

test("a token follows an effect that is undone and applied again on its base actor", async ({ open }) => {
  const table = await open(ONE);
  await learn(table.player1, "Hex", effect("Hexed", -2, { seconds: 600 }));
  await placeBaseActor(table);
  const card = await cast(table, { on: "Base" });
  await hit(table, GOBLIN, 1);
  await press(table, card, "undo");
  await press(table, card, "apply");
  expect([await names(table, GOBLIN), await names(table, "Goblin 2")]).toEqual([["Hexed"], ["Hexed"]]);
});

test("typed pain calls for its save when an undo makes that due", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.pain.value": 4 });
  await update(table, HERO, { "system.pain.value": 0 });
  await update(table, HERO, { "system.pain.value": 3 });
  await undoInHistory(table, HERO, "4 → 0");
  expect([
    await onActor(table, HERO, (actor) => actor.system.pain.value),
    await table.gm.run(
      () =>
        game.messages.contents
          .flatMap((m) => m.system.attempts ?? [])
          .filter(({ kind, dropped }) => kind === "faint" && !dropped).length,
    ),
  ]).toEqual([7, 1]);
});
