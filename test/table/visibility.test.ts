import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, damage, option, slot, submit, verdict } from "../browser/steps/page.ts";
import { propose, roll, use, winVote } from "../browser/steps/play.ts";
import { writeJournal } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

// Who sees the verdict: the player who rolled, another player, and the GM.
const SEEN = {
  public: [true, true, true],
  gm: [true, false, true],
  blind: [false, false, true],
  self: [true, false, false],
};

test("every way of starting a roll honours every visibility mode", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const uuid = await writeJournal(table, "<p>[[/test str 0]]</p>");
  const [own, gms] = [await player1.openSheet(uuid), await gm.openSheet(uuid)];
  await gm.run(() => game.system.api.openGmScreen());
  const strength = (await player1.openSheet()).locator("[data-kind=test][data-attribute=str]");
  await strength.dragTo(slot(player1, 1));

  await gm.run(async () => {
    await Item.create({ name: "Dig", type: "task", system: { needed: 99 }, ownership: { default: 2 } });
    await Actor.create({ name: "Pit", type: "trap", system: { damage: "1d6", save: { attribute: "dex" } } });
  });

  const rolls = {
    sheet: () => strength.click(),
    async dialog() {
      await strength.click({ modifiers: ["Shift"] });
      await submit(player1);
    },
    api: () => roll(player1, "rollTest", { attribute: "str" }, WIN),
    macro: () => slot(player1, 1).click(),
    link: () => own.locator(".roc-link").dispatchEvent("click"),
    command: () => player1.chat("/test str 0"),
    item: () => use(player1, "Dagger", WIN),
    task: () => player1.run(async () => (await game.items.getName("Dig").use()).id),
    trap: () => player1.run(async () => (await game.user.character.rollTrap({ trap: game.actors.getName("Pit") })).id),
  };
  const requests = {
    screen: () => gm.getByRole("button", { name: "Ask the table" }).click(),
    link: () => gms.locator(".roc-link").dispatchEvent("click"),
    command: () => gm.chat("/test str 0"),
    async declaration() {
      await roll(player1, "declare", "I leap");
      await gm.lastCard().locator("[data-action=rule][data-ruling=roll]").click();
      await submit(gm);
    },
  };
  const ids = new Set();
  async function seen() {
    await table.settled();
    const id = await gm.run(() => game.messages.contents.at(-1).id);
    expect(ids.has(id), "a new card").toBe(false);
    ids.add(id);
    return Promise.all([player1, player2, gm].map(async (seat) => (await verdict(seat.card(id)).count()) > 0));
  }

  for (const mode of ["public", "gm", "blind", "self"] as const) {
    for (const seat of [player1, gm]) await seat.setMode(mode);
    for (const [way, start] of Object.entries(rolls)) {
      await player1.dice(WIN);
      await start();
      expect(await seen(), `${way}, ${mode}`).toEqual(SEEN[mode]);
    }
    for (const [way, start] of Object.entries(requests)) {
      await start();
      await table.settled();
      await button(player1.lastCard(), "rollAttempt").click();
      // Whoever is asked has to see the request, so the GM's "only me" is private.
      expect(await seen(), `request by ${way}, ${mode}`).toEqual(SEEN[mode === "self" ? "gm" : mode]);
    }
    const sprung = await gm.run(async () => (await game.actors.getName("Pit").spring()).id);
    await table.settled();
    await expect(damage(gm.card(sprung)), `a sprung trap, ${mode}`).toHaveCount(1);
    await expect(damage(player2.card(sprung)), `a sprung trap, ${mode}`).toHaveCount(mode === "public" ? 1 : 0);
    if (mode !== "public") await button(gm.card(sprung), "reveal").click();
    await expect(button(gm.card(sprung), "reveal")).toHaveCount(0);
    await expect(damage(player2.card(sprung)), `a revealed trap, ${mode}`).toHaveCount(1);
  }
});

test("each visibility shows a viewer only what is theirs to see", async ({ open }) => {
  const table = await open();
  for (const [mode, expected] of Object.entries(SEEN)) {
    await table.player1.setMode(mode);
    const id = await roll(table.player1, "rollTest", { attribute: "str", difficulty: 77 }, LOSE);
    for (const [place, seat] of [table.player1, table.player2, table.gm].entries()) {
      const text = await seat.card(id).textContent();
      const exported = await seat.run((card) => game.messages.get(card).export(), id);
      expect([/Failure/.test(text), /92/.test(text), /Failure/.test(exported)], `${mode} for ${seat.name}`).toEqual(
        Array(3).fill(expected[place]),
      );
    }
    await expect(table.player2.card(id).locator(".dice-roll")).toHaveCount(0);
    expect(await table.gm.run((card) => game.messages.get(card).content, id)).toBe("<p>Brannoc: STR test</p>");
  }
});

test("a private roll's vote is a public card without numbers, and a blind roll shows no preview", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 6, visibility: "blind" }, LOSE);
  await winVote(table, player1, id);
  await expect(button(player1.card(id), "chooseCool")).toHaveCount(4);
  await expect(player1.card(id)).not.toContainText(/Success|Failure|%|against/);
  await option(player1.card(id), "fixResistance").click();
  await expect(player2.lastCard()).toContainText("Rule of cool!");
  await expect(player2.locator(".roc-total, .roc-die, .roc-verdict")).toHaveCount(0);
  await expect(player1.locator(".roc-total, .roc-die, .roc-verdict")).toHaveCount(0);
  await button(gm.card(id), "reveal").click();
  await expect(verdict(player2.card(id))).toHaveText("Success");

  const doomed = await roll(player1, "rollTest", { attribute: "str", difficulty: 6, visibility: "gm" }, LOSE);
  await propose(player1, player1.card(doomed));
  await expect(button(player2.lastCard(), "voteYes")).toBeVisible();
  await gm.run(async (card) => void (await game.messages.get(card).delete()), doomed);
  await expect(player2.lastCard()).toContainText("cancelled");
});

test("a trap that springs on a private fumble stays private until the GM reveals it", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await gm.run(async () => void (await Actor.create({ name: "Pit", type: "trap", system: { damage: "1d6" } })));
  await player1.dice([1, 1, 1]);
  await player1.run(async () => {
    await game.user.character.rollTrap({ trap: game.actors.getName("Pit"), visibility: "gm" });
  });
  await button(gm.lastCard(), "springTrap").click();
  await expect(gm.cards()).toHaveCount(2);
  await table.settled();
  await expect(player2.lastCard()).not.toContainText("Brannoc");
  await button(gm.lastCard(), "reveal").click();
  await expect(damage(player2.lastCard())).toHaveCount(1);
  await expect.poll(() => gm.run(() => game.actors.getName("Pit").system.armed)).toBe(false);
});
