import { d3 } from "../browser/steps/dice.ts";
import { button, expectNotice, row, unfold, verdict } from "../browser/steps/page.ts";
import { openScreen } from "../browser/steps/open-screen.ts";
import { expect, test } from "./support/index.ts";

const control = (screen, name) => screen.locator(`[name=${name}]`);
const odds = (screen) => screen.locator(".roc-gm-odds .roc-lines > div");
const askTable = (screen) => screen.getByRole("button", { name: "Ask the table" }).click();

test("a request shows its exact odds as it is typed, and asks whoever is ticked", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const screen = await openScreen(gm);
  await screen.getByRole("button", { name: "Fair 3" }).click();
  await expect(odds(screen)).toHaveText(["Brannoc 50%", "Isaude 24.3%"]);
  await expect(screen.locator(".roc-gm-chart dt")).toHaveText(["−3", "−1", "1", "3", "5", "7", "9"]);
  await control(screen, "difficulty").fill("six");
  await expect(screen.locator(".roc-warning")).toContainText("DL needs a whole number");
  await control(screen, "difficulty").fill(" +3 ");
  await unfold(screen, "more");
  await control(screen, "group").selectOption("all");
  const members = [3, 0].map((modifier) => ({ modifier, difficulty: 3 }));
  const chance = await gm.run((group) => game.system.api.rules.groupOdds(group), { mode: "all", members });
  await expect(odds(screen).last()).toHaveText(`The group succeeds ${Number((chance * 100).toFixed(1))}%`);
  await expect(screen.locator(".roc-gm-chart [aria-current] dd")).toHaveText(`${Number((chance * 100).toFixed(1))}%`);

  await button(screen, "askNobody").click();
  await expect(screen.locator(".roc-warning")).toContainText("Nobody is chosen");
  await askTable(screen);
  await expectNotice(gm, "Nobody is chosen");
  await expect(gm.cards().filter({ hasText: "Group action" })).toHaveCount(0);

  await button(screen, "askParty").click();
  await control(screen, "riskLevel").fill("3");
  await control(screen, "words").fill("<b>Heave</b>");
  await control(screen, "words").press("Enter");
  await expect(player2.lastCard()).toContainText("All must succeed");
  await expect(player2.lastCard().locator(".roc-words")).toHaveText("<b>Heave</b>");
  const lastAsked = () =>
    gm.run(() =>
      game.messages.contents
        .at(-1)
        .system.attempts.map(({ actor, kind, attribute, stat, skills, difficulty, risk }) =>
          [actor.name, kind, attribute || stat, ...skills.map(({ key }) => key), difficulty, risk?.level]
            .join(" ")
            .trim(),
        ),
    );
  await expect.poll(lastAsked).toEqual(["Brannoc test str 3 3", "Isaude test str 3 3"]);

  await control(screen, "riskLevel").fill("");
  await gm.select("Goblin 2", "Goblin 3");
  await button(screen, "askSelected").click();
  await screen.getByLabel("Goblin 3").press("Space");
  await expect(odds(screen)).toHaveText([/Goblin 2/, /The group/]);
  await expect(screen.getByLabel("Goblin 3")).toBeFocused();
  await control(screen, "kind").selectOption("luck");
  await askTable(screen);
  await expect.poll(lastAsked).toEqual(["Goblin 2 save luck 3"]);
  await control(screen, "kind").selectOption("check");
  await control(screen, "stat").selectOption("mind");
  await control(screen, "skill").selectOption("lore");
  await askTable(screen);
  await expect.poll(lastAsked).toEqual(["Goblin 2 check mind lore 12"]);

  await gm.run(async () => {
    const pit = await Actor.create({ name: "Pit", type: "trap", system: { concealment: 14 } });
    await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Pit", actorId: pit.id, hidden: true }]);
  });
  await button(screen, "askParty").click();
  await control(screen, "kind").selectOption("search");
  await control(screen, "trap").selectOption({ label: "Pit" });
  await control(screen, "find").fill("A loose flagstone");
  await control(screen, "hint").fill("A cold draught");
  await control(screen, "visibility").selectOption("blind");
  await askTable(screen);
  await expect(player1.lastCard()).toContainText("Request: Search");
  await gm.dice([6, 6, 5, d3(3)]);
  await button(player1.lastCard(), "rollAttempt").click();
  await expect(verdict(row(gm.lastCard(), "Brannoc"))).toHaveText("Success");
  expect(await gm.run(() => game.messages.contents.at(-1).system.attempts[0].difficulty)).toBe(14);
  expect(await player1.run(() => JSON.stringify(game.messages.contents))).not.toMatch(/flagstone|draught/);
  await button(gm.lastCard(), "reveal").click();
  await expect(player1.lastCard()).toContainText("A loose flagstone");
});

test("a task's name opens its sheet", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.run(async () => void (await Item.create({ type: "task", name: "The raft" })));
  await (await openScreen(gm)).locator(".roc-gm-task .roc-gm-name").click();
  await expect(gm.locator(".roc-sheet.roc-item")).toContainText("The raft");
});
