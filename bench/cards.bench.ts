import { expect, test } from "../test/browser/support/index.ts";
import { Table } from "../test/browser/support/table.ts";
import { byTurns, report, reportRatio } from "./rows.ts";
import { fixDice, installStopwatch, type Sample } from "./stopwatch.ts";

const STRENGTH_TEST = "[data-action=roll][data-kind=test][data-attribute=str]";
/** Milliseconds between a seat and the server, as at a table that plays over the internet. */
const EACH_WAY = 100;

async function prepare(table: Table) {
  await installStopwatch(table);
  await table.player1.openSheet();
  await fixDice(table.player1);
}

/** Times a click on the first player's sheet, and takes the card away again so that the log does not grow. */
const clickToCard = (table: Table, selector: string): Promise<Sample & { targets: number }> =>
  table.page.evaluate(async (wanted) => {
    const button = frames.player1.document.querySelector(wanted);
    frames.player1.resetDice();
    const sample = await stopwatch.untilCard(() => button.click());
    const targets = stopwatch.newest(frames.gm).querySelectorAll(".roc-target [data-action=apply]").length;
    await stopwatch.deleteNewest();
    return { ...sample, targets };
  }, selector);

function reportCounts(what: string, samples: Sample[], expected: number) {
  const seen = (counts: number[]) => [...new Set(counts)].join(" or ");
  const writes = seen(samples.map((sample) => sample.writes));
  const renders = seen(samples.flatMap((sample) => sample.renders));
  report({
    what,
    measured: `${samples.length} times, ${samples[0].renders.length} seats`,
    figure: `${writes}, ${renders}`,
    target: `${expected}, ${expected}`,
    held: [writes, renders].every((counts) => counts === String(expected)),
  });
}

test("a click against a bare roll", async ({ open }) => {
  const table = await open();
  await prepare(table);
  for (const seat of table.seats) await table.delay(seat, EACH_WAY);
  const bare = () =>
    table.page.evaluate(async () => {
      const sample = await stopwatch.untilCard(() => new frames.player1.Roll("3d6").toMessage());
      await stopwatch.deleteNewest();
      return sample;
    });
  const sides = await byTurns<Sample>([() => clickToCard(table, STRENGTH_TEST), bare], { warmUp: 10, rounds: 40 });
  reportRatio(`Click to card / bare 3d6, ${EACH_WAY} ms each way`, sides, { atMost: 1.2 });
  reportCounts("Writes, and renders per seat, for a click", sides[0], 1);
});

/** A roll, a proposal, two votes and the choice. */
const rollAndVote = (table: Table): Promise<Sample[]> =>
  table.page.evaluate(async (selector) => {
    const { gm, player1, player2 } = frames;
    const click = (button) => stopwatch.untilCard(() => button.click());
    const move = (seat, action) => click(stopwatch.newest(seat).querySelector(`[data-action=${action}]`));
    const propose = async () => {
      const submit = () => player1.document.querySelector(".roc-dialog [type=submit]");
      stopwatch.newest(player1).querySelector("[data-action=proposeCool]").click();
      while (!submit()) await new Promise((done) => setTimeout(done));
      return click(submit());
    };
    player1.resetDice();
    return [
      await click(player1.document.querySelector(selector)),
      await propose(),
      await move(player2, "voteYes"),
      await move(gm, "voteYes"),
      await move(player1, "chooseCool"),
    ];
  }, STRENGTH_TEST);

const LOGS = { "2,000 cards": 0, "2,000 cards, 1,000 waiting": 1000 };

for (const [log, waiting] of Object.entries(LOGS))
  test(`a full log against an empty one: ${log}`, async ({ open, browser, generation }) => {
    const empty = await open();
    const full = await new Table(await browser.newPage(), generation, {}).open();
    await prepare(full);
    await rollAndVote(full);
    await full.player1.target("Goblin 1");
    await full.player1.run(() => globalThis.resetDice());
    await full.player1.run(async () => void (await game.user.character.items.getName("Dagger").use()));
    await full.settled();
    await full.page.evaluate(async (hits) => {
      const world = JSON.parse(practice.exportWorld());
      const [settled, hit] = world.messages;
      world.messages = Array.from({ length: 2000 }, (_, index) => ({
        ...(hits && index % 2 ? hit : settled),
        _id: String(index).padStart(16, "0"),
      }));
      await practice.importWorld(world);
    }, waiting);
    await expect(full.gm.locator("#roc-waiting h2")).toHaveText(waiting ? [`Waiting for you (${waiting})`] : []);
    for (const table of [full, empty]) await prepare(table);

    const side = (table: Table) => async () => {
      const steps = await rollAndVote(table);
      await table.page.evaluate(() => stopwatch.deleteNewest().then(stopwatch.rest));
      return { steps, ms: steps.reduce((sum, { ms }) => sum + ms, 0) };
    };
    const sides = await byTurns([side(full), side(empty)], { warmUp: 10, rounds: 50 });
    const sizes = [full, empty].map(({ player2 }) => player2.run(() => game.messages.size));
    expect(await Promise.all(sizes)).toEqual([2000, 0]);
    reportRatio(`A roll and a vote: ${log} / empty log`, sides, { atMost: 1.2 });
    const steps = sides[0].flatMap((sample) => sample.steps);
    reportCounts("Writes but the chronicle's, and renders per seat, for each step", steps, 1);
    await full.page.close();
  });

test("an attack on 50 targets against one on 5", async ({ open }) => {
  const table = await open();
  await table.gm.run(async () => {
    const scene = game.scenes.active;
    const goblin = scene.tokens.find((token) => !token.actorLink).toObject();
    const horde = Array.from({ length: 50 }, (_, index) => ({ ...goblin, name: `Raider ${index + 1}` }));
    await scene.createEmbeddedDocuments("Token", horde);
  });
  await table.settled();
  await prepare(table);

  const attack = (count: number) => async () => {
    await table.player1.run((wanted) => {
      const horde = canvas.tokens.placeables.filter(({ name }) => name.startsWith("Raider"));
      horde.forEach((token, index) => token.setTarget(index < wanted, { releaseOthers: false }));
    }, count);
    const sample = await clickToCard(table, "[data-action=useItem]");
    expect(sample.targets, "targets hit").toBe(count);
    return sample;
  };
  const sides = await byTurns([attack(50), attack(5)], { warmUp: 5, rounds: 20 });
  reportRatio("An attack: 50 targets / 5", sides, { atMost: 10 });
});

test("drawing a risky request of 100 members against one of 10", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const ids = await gm.run(async () => {
    const scene = game.scenes.active;
    const goblin = scene.tokens.find((token) => !token.actorLink).toObject();
    const horde = await scene.createEmbeddedDocuments("Token", Array(100).fill(goblin));
    const ask = async (count) => {
      const actors = horde.slice(0, count).map(({ actor }) => actor);
      const card = await game.system.api.request({ actors, kind: "test", attribute: "str", riskLevel: 3 });
      const failed = { actionDice: [1, 2, 3], resistanceDice: [4, 5, 6] };
      const attempts = card.system.toObject().attempts.map((attempt) => ({ ...attempt, ...failed }));
      return (await card.update({ system: { attempts } })).id;
    };
    return [await ask(100), await ask(10)];
  });

  const draw = (id: string, members: number) => async () => {
    const sample = await gm.run(async (card) => {
      const start = performance.now();
      const html = await game.messages.get(card).renderHTML();
      return { ms: performance.now() - start, risks: html.querySelectorAll(".roc-risk [data-action=apply]").length };
    }, id);
    expect(sample.risks, "risks to apply").toBe(members);
    return sample;
  };
  const sides = await byTurns([draw(ids[0], 100), draw(ids[1], 10)], { warmUp: 10, rounds: 30 });
  reportRatio("Drawing a risky request: 100 members / 10", sides, { atMost: 12 });
});
