import { OLD_FASHIONED } from "../../src/rules/index.ts";
import { runSelfCheck, startSelfCheck } from "./steps/self-check.ts";
import { configure } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

test.describe.configure({ timeout: 400_000 });

const worldOf = async (table) => JSON.parse(await table.exportWorld());

test("every check passes, loads only when asked, and leaves the world as it was @v13", async ({ open, page }) => {
  const scripts = [];
  page.on("request", (request) => request.url().endsWith("self-check.mjs") && scripts.push(request.url()));
  const table = await open({ players: 1 });
  await table.drop(table.player1);
  await table.gm.run(async () => {
    const { Combat, game } = globalThis;
    await (await Combat.create({ combatants: [{ actorId: game.actors.contents[0].id }] })).startCombat();
  });
  await table.settled();
  const before = await worldOf(table);
  expect(scripts).toEqual([]);

  const { failed, skipped, passed, report } = await runSelfCheck(table);
  expect({ failed, skipped }).toEqual({ failed: {}, skipped: {} });
  expect(scripts).toHaveLength(1);
  expect(report).toContain(`on Foundry ${table.generation}.`);
  expect(report).toContain(`${Object.keys(passed).length} passed, 0 failed, 0 skipped.`);
  expect(await worldOf(table)).toEqual(before);
  expect(await table.gm.notices()).not.toContainEqual(expect.objectContaining({ type: "error" }));

  await table.gm.getByRole("button", { name: "Select the report" }).click();
  const selected = ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd);
  expect(await table.gm.locator(".roc-self-check textarea").evaluate(selected)).toBe(report);
  expect(await violations(page, { seat: "gm", selector: ".roc-self-check" })).toEqual([]);
});

test("it follows the world's rules, whispers its cards, and clears up after an interrupted run @full", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  await configure(table, { ...OLD_FASHIONED, autoApply: true, dialogFirst: true, actionLimit: "block" });
  const { settings: _, ...before } = await worldOf(table);

  await startSelfCheck(table);
  await table.gm.locator("[data-check=dice]").waitFor();
  expect((await worldOf(table)).actors.length).toBeGreaterThan(before.actors.length);
  await table.reload(table.gm);
  await expect.poll(() => worldOf(table)).toEqual({ ...before, settings: expect.anything() });

  await table.clearWrites();
  const { failed, skipped } = await runSelfCheck(table);
  expect(failed).toEqual({});
  expect(Object.keys(skipped)).toEqual(["majorActions", "search", "risk", "vote", "task", "walking", "light"]);
  expect(await worldOf(table)).toEqual({ ...before, settings: expect.anything() });

  const writes = await table.writes();
  const cards = writes.filter(({ type, action }) => type === "ChatMessage" && action === "create");
  const gm = await table.gm.run(() => globalThis.game.user.id);
  expect(new Set(cards.flatMap(({ entries }) => entries.map(({ whisper }) => whisper.join())))).toEqual(new Set([gm]));
  expect(writes.filter(({ type }) => type === "Setting")).toEqual([]);
  expect(await table.player1.notices()).toEqual([]);
});

test("on a host that is broken on purpose, the checks concerned fail and it still clears up @full", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const before = await worldOf(table);
  await table.gm.run(() => {
    const { Actor, ChatMessage, Combatant, foundry, game, TokenDocument } = globalThis;
    const { updateSource } = Actor.prototype;
    Actor.prototype.updateSource = function (changes, options) {
      return changes.prototypeToken ? {} : updateSource.call(this, changes, options);
    };
    TokenDocument.prototype.getBarAttribute = () => null;
    Combatant.prototype.getInitiativeRoll = () => {
      throw new Error("No initiative here");
    };
    ChatMessage[game.release.generation < 14 ? "applyRollMode" : "applyMode"] = (data) => data;
    foundry.applications.sheets.ActorSheetV2.prototype._onDropItem = async () => null;
  });

  const { failed, report } = await runSelfCheck(table);
  // A track's bar needs `getBarAttribute` too, and a new name is written together with the token's.
  expect(Object.keys(failed)).toEqual([
    "newActors",
    "tokens",
    "visibility",
    "campaign",
    "combat",
    "actorSheets",
    "drops",
  ]);
  expect(report).toContain("Failed: combat: No initiative here");
  expect(report).toContain("Failed: drops: items: expected 1, found 0");
  expect(await worldOf(table)).toEqual(before);

  // On a host too slow for its minute, it stops early.
  await table.gm.run(() => {
    let now = 0;
    performance.now = () => (now += 10_000);
  });
  await table.gm.getByRole("button", { name: "Run the checks" }).click();
  await expect(table.gm.locator(".roc-self-check textarea")).toHaveValue(
    /Skipped: adventureMap: Not run: the time for all the checks was up.\nPassed: cleanUp$/,
    { timeout: 60_000 },
  );
  expect(await worldOf(table)).toEqual(before);
});
