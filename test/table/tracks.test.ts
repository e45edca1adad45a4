import { setCampaign } from "../browser/steps/campaign.ts";
import { LOSE } from "../browser/steps/dice.ts";
import { enter, expectNotice, field, waitingItems } from "../browser/steps/page.ts";
import { roll } from "../browser/steps/play.ts";
import { update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const HEAT = { key: "heat", name: "Heat", max: 6 };

const trackOf = (seat, key) => seat.run((key) => game.user.character.system.tracks[key].value, key);
const MARATHON = { attribute: "str", modifier: 1, difficulty: 10, riskLevel: 3 };
const RISK_OF_9 = [6, 5, 5, 1, 2, 3];

test("a track stays within its range on the sheet, in a token's bar and under an effect", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await setCampaign(table, { tracks: [HEAT] });
  const input = field(await player1.openSheet(), "tracks.heat.value");
  await enter(input, "7");
  await expectNotice(player1, "Heat must be from 0 to 6");
  await update(table, "Brannoc", { "system.tracks.heat.value": 99 });
  await enter(input, "−4");
  await expect.poll(() => trackOf(player1, "heat")).toBe(2);

  const bars = await player1.run(async () => {
    const actor = game.user.character;
    const [token] = actor.getActiveTokens(true, true);
    await token.update({ "bar2.attribute": "tracks.heat" });
    const changes = [{ key: "system.tracks.heat.value", mode: 2, value: "2" }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Wanted", changes }]);
    const seen = [];
    for (const step of [1, 9]) {
      await actor.modifyTokenAttribute("tracks.heat", step, true);
      const { value, max, editable } = token.getBarAttribute("bar2");
      seen.push([value, max, editable, actor.system._source.tracks.heat.value]);
    }
    return [...seen, CONFIG.Actor.trackableAttributes.character.bar];
  });
  expect(bars).toEqual([
    [5, 6, true, 3],
    [6, 6, true, 6],
    ["health", "pain", "tracks.heat"],
  ]);

  await setCampaign(table, { tracks: [{ ...HEAT, max: 3 }] });
  await expect(input).toHaveValue("3");
  await setCampaign(table, {});
  await setCampaign(table, { tracks: [HEAT] });
  await expect(input).toHaveValue("6");
});

test("a risk fills a track or drains a full one, and Undo returns what it really took", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const fuel = { key: "fuel", name: "Fuel", max: 20, drains: true };
  await setCampaign(table, { tracks: [HEAT, fuel] });
  await update(table, "Brannoc", { "system.tracks.heat.value": 1 });
  const id = await roll(player1, "rollTest", { ...MARATHON, riskTo: "heat" }, RISK_OF_9);
  const click = async (seat, name) => {
    await seat.card(id).getByRole("button", { name, exact: true }).click();
    await table.settled();
    return [await trackOf(player1, "heat"), await trackOf(player1, "fuel")];
  };
  expect(await click(player1, "Take as Heat")).toEqual([6, 20]);
  await update(table, "Brannoc", { "system.health.value": 5 });
  await setCampaign(table, { tracks: [{ ...HEAT, name: "Infamy" }, fuel] });
  await table.reload("player1");
  await expect(player1.card(id)).toContainText("Heat +5");
  expect(await click(gm, "Undo")).toEqual([1, 20]);
  expect(await click(gm, "Take as Fuel")).toEqual([1, 11]);
  expect(await click(gm, "Undo")).toEqual([1, 20]);
});

test("a risk whose track is removed offers no Take as", async ({ open }) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { tracks: [{ key: "heat", name: "Heat", max: 6 }] });
  const id = await roll(table.player1, "rollTest", { attribute: "str", riskLevel: 2, riskTo: "heat" }, LOSE);
  await setCampaign(table, {});
  await expect(table.player1.card(id)).not.toContainText("Take as Heat");
  await expect(waitingItems(table.player1)).toHaveCount(0);
});
