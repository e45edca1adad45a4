// The rulebook's "Keeping the books": only damage fells, only healing raises, undo returns everything, and nothing is lost.
import { describe } from "vitest";
import { booksOf, undoInHistory, useUp } from "../browser/steps/books.ts";
import { addFoes, groupAttack } from "../browser/steps/crowd.ts";
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { hit, press, refuse, takePain } from "../browser/steps/history.ts";
import { levelUpParty } from "../browser/steps/levels.ts";
import { characterOf, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { agree, button, showSidebar, showTab, submit, waitingItems } from "../browser/steps/page.ts";
import { callCool, refereeIsIdle, rigAnswer, use } from "../browser/steps/play.ts";
import { configure, give, healthOf, nextTurn, startFight, toggle, update } from "../browser/steps/world.ts";
import { night, onActor } from "./support/actors.ts";
import { answer, asGm, fight, GOBLIN, HERO, track } from "./support/fights.ts";
import { cast, effect, hexer, learn } from "./support/hexes.ts";
import { expect, type Table, test, wait } from "./support/index.ts";

const ONE = { players: 1 };
const DOWN = { health: 0, conditions: ["down"] };
const standingAt = (health: number) => ({ health, conditions: [] });

const expectBooks = async (table: Table, name: string, books: object, when?: string) =>
  expect(await booksOf(table, name), when).toMatchObject(books);

const breather = (table: Table) => onActor(table, HERO, (actor) => actor.takeBreather());
const stepBack = (table: Table) => asGm(table, async () => void (await game.combat.previousTurn()));
const lastCardId = ({ gm }: Table): Promise<string> => gm.run(() => game.messages.contents.at(-1).id);

/** A goblin heals Brannoc, who may be Down. Gives the card's id. */
async function heal(table: Table, amount: number): Promise<string> {
  const card = await asGm(
    table,
    async (damage) => {
      const data = { type: "ability", name: "Salve", system: { roll: "none", damage, heals: true } };
      const salve = await Item.create(data, { parent: game.scenes.active.tokens.getName("Goblin 1").actor });
      return (await salve.use({ targets: [game.actors.getName("Brannoc")] })).id;
    },
    `${amount}`,
  );
  await press(table, card, "apply");
  return card;
}

/** Corrects the DL of a card's own roll, whose buttons come after those of any save that it called for. */
async function correct(table: Table, card: string, difficulty: number) {
  await button(table.gm.card(card), "correctDifficulty").last().click();
  await submit(table.gm, { difficulty: `${difficulty}` });
  await table.settled();
}

/** The first player rolls the save that waits on this card. */
async function save(table: Table, card: string, dice: number[]) {
  await rigAnswer(table, table.player1, dice);
  await button(table.player1.card(card), "rollAttempt").click();
  await table.settled();
}

describe("a change of the maximum", () => {
  test("a switch of the rules raises nobody", async ({ open }) => {
    const table = await open(ONE);
    await configure(table, { majorActions: false });
    const [boss] = await addFoes(table, { name: "Troll", role: "boss", level: 1 });
    const blow = await hit(table, boss, 72);
    await expectBooks(table, boss, DOWN, "under Old-fashioned");
    await configure(table, { majorActions: true });
    await expectBooks(table, boss, DOWN, "in the full game");
    await table.reloadPage();
    await refereeIsIdle(table);
    await expectBooks(table, boss, DOWN, "after a reload");
    await press(table, blow, "undo");
    await expectBooks(table, boss, standingAt(66), "without the blow");
  });

  test("a switch of the rules fells nobody, and damage counts from the health that is shown", async ({ open }) => {
    const table = await open();
    await hit(table, "Isaude", 10);
    await configure(table, { majorActions: false });
    await expectBooks(table, "Isaude", standingAt(1), "with 10 wounds and a maximum of 10");
    await configure(table, { majorActions: true });
    await expectBooks(table, "Isaude", standingAt(2), "with the maximum back at 12");
    await configure(table, { majorActions: false });
    await hit(table, "Isaude", 1);
    await expectBooks(table, "Isaude", DOWN, "after 1 damage");
  });

  const mighty = { ...effect("Mighty", 0, {}), changes: [{ key: "system.stats.body.score", mode: 2, value: "2" }] };
  for (const [what, raise] of Object.entries({
    "a higher Body": (table) => update(table, HERO, { "system.stats.body.score": 14 }),
    "an effect on Body": (table) =>
      give(table.player1, { type: "gear", name: "Belt", effects: [{ ...mighty, transfer: true }] }),
    "the party's new level": (table) => levelUpParty(table),
  })) {
    test(`${what} raises nobody, and healing then counts from 0`, async ({ open }) => {
      const table = await open(ONE);
      await hit(table, HERO, 14);
      await raise(table);
      expect(await onActor(table, HERO, (actor) => actor.system.health.max)).toBe(16);
      await expectBooks(table, HERO, DOWN, "with a maximum of 16");
      await heal(table, 3);
      await expectBooks(table, HERO, standingAt(3), "after 3 healing");
    });
  }

  test("a new level of a minion's actor raises none of its fallen tokens", async ({ open }) => {
    const table = await open(ONE);
    const [fallen, unhurt] = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 2);
    const full = await healthOf(table, unhurt);
    await hit(table, fallen, 50);
    await asGm(table, async () => void (await game.actors.getName("Rat").update({ "system.level": 8 })));
    expect(await healthOf(table, unhurt)).toBeGreaterThan(full);
    await expectBooks(table, fallen, DOWN);
  });

  test("levels that are taken back fell nobody, and the wounds are kept", async ({ open }) => {
    const table = await open(ONE);
    await update(table, HERO, { "system.stats.body.score": 14, "system.skills.endurance.rank": 1 });
    await levelUpParty(table, 2);
    await hit(table, HERO, 20);
    await expectBooks(table, HERO, standingAt(3), "at level 3");
    for (const level of [2, 1]) {
      await onActor(table, HERO, (actor) => actor.takeLevelBack());
      await expectBooks(table, HERO, standingAt(1), `at level ${level}`);
    }
    await levelUpParty(table, 2);
    await expectBooks(table, HERO, standingAt(3), "at level 3 again");
  });
});

describe("undoing a rest", () => {
  test("returns Fainted and the day's breather", async ({ open }) => {
    const table = await open(ONE);
    await save(table, await takePain(table, 11), LOSE);
    await breather(table);
    await expectBooks(table, HERO, { pain: 6, conditions: [] }, "after the breather");
    await undoInHistory(table, HERO, "Breather");
    await expectBooks(table, HERO, { pain: 11, conditions: ["fainted"] }, "without it");
    await breather(table);
    await expectBooks(table, HERO, { pain: 6, conditions: [] }, "after another");
  });

  /** Brannoc has one of Shout's three uses left, and effects of ten minutes, three rounds and a day. */
  async function spendTheDay(table: Table) {
    const { player1 } = table;
    await give(player1, { type: "ability", name: "Shout", system: { roll: "none", uses: { max: 3, per: "rest" } } });
    for (let used = 0; used < 2; used++) await use(player1, "Shout");
    await learn(
      player1,
      "Rite",
      effect("Blessed", 1, { seconds: 600 }),
      effect("Hasted", 2, { rounds: 3 }),
      effect("Marked", 4, { seconds: 86_400 }),
    );
    await cast(table, { spell: "Rite", on: HERO });
  }

  test("returns the uses and the effects that a night's rest changed", async ({ open }) => {
    const table = await open(ONE);
    await spendTheDay(table);
    await night(table);
    await expectBooks(table, HERO, { defense: 16, effects: ["Marked"] }, "after the night");
    await undoInHistory(table, HERO, "Night's rest");
    await expectBooks(table, HERO, { defense: 19, effects: ["Blessed", "Hasted", "Marked"] }, "without it");
    expect(await useUp(table, table.player1, "Shout")).toBe(1);
  });

  test("counts the uses that were spent since", async ({ open }) => {
    const table = await open(ONE);
    await give(table.player1, { type: "ability", name: "Shout", system: { roll: "none", uses: { max: 4 } } });
    for (let used = 0; used < 2; used++) await use(table.player1, "Shout");
    await night(table);
    await use(table.player1, "Shout");
    await undoInHistory(table, HERO, "Night's rest");
    expect(await useUp(table, table.player1, "Shout")).toBe(1);
  });

  test("returns all that the party's night changed, but leaves the clock", async ({ open }) => {
    const table = await open(ONE);
    const { gm, player1 } = table;
    const clock = () => gm.run(() => game.time.worldTime);
    await breather(table);
    await spendTheDay(table);
    await hit(table, HERO, 5);
    await save(table, await takePain(table, 7), LOSE);
    const evening = await clock();
    await showSidebar(gm, "actors");
    await gm.locator("#actors").getByRole("button", { name: "GM screen" }).click();
    await gm.windows().getByRole("button", { name: "Night's rest" }).click();
    await agree(gm);
    await expectBooks(table, HERO, { health: 14, pain: 0, conditions: [] }, "after the night");
    const morning = await clock();
    expect(morning).toBeGreaterThan(evening);

    await undoInHistory(table, HERO, "Night's rest");
    expect(await clock()).toBe(morning);
    await expectBooks(table, HERO, { health: 9, pain: 7, conditions: ["fainted"] }, "without it");
    await breather(table);
    await expectBooks(table, HERO, { pain: 7, conditions: [] }, "after the day's second breather");
    expect(await useUp(table, player1, "Shout")).toBe(1);
  });
});

describe("a fainting save is held to its pain as that now stands", () => {
  /** With Brannoc's +3, this is 19 less his pain against 10. */
  const CLOSE = [6, 6, 4, 4, 3, 3];
  const totalsOfSave = (table: Table, card: string) =>
    table.gm.card(card).locator(".roc-sides").last().locator(".roc-total");

  /** Each brings a save on a card, and gives the way to make the pain 6. */
  for (const [what, pain, suffer] of [
    [
      "the rule of cool",
      11,
      async (table) => {
        const card = await takePain(table, 11);
        return { card, ease: () => callCool(table, table.player1, card, "halveResistance") };
      },
    ],
    [
      // Each point of DL moves the risk by 2.
      "a corrected DL",
      12,
      async (table) => {
        const card = await takePain(table, 12);
        return { card, ease: () => correct(table, card, -3) };
      },
    ],
    [
      "the undo of earlier pain",
      11,
      async (table) => {
        const earlier = await takePain(table, 5);
        await save(table, earlier, WIN);
        return { card: await takePain(table, 6), ease: () => press(table, earlier, "undo") };
      },
    ],
    [
      "the undo of pain from before a typed number",
      11,
      async (table) => {
        const earlier = await takePain(table, 5);
        await save(table, earlier, WIN);
        await update(table, HERO, { "system.pain.value": 11 });
        return { card: await lastCardId(table), ease: () => press(table, earlier, "undo") };
      },
    ],
  ] as const) {
    test(`after ${what}, the same dice succeed`, async ({ open }) => {
      const table = await open(ONE);
      const { card, ease } = await suffer(table);
      await save(table, card, CLOSE);
      await expectBooks(table, HERO, { pain, conditions: ["fainted"] }, "as it was rolled");
      await ease();
      await expectBooks(table, HERO, { pain: 6, conditions: [] }, "with less pain");
      await expect(totalsOfSave(table, card)).toHaveText(["13", "10"]);
    });
  }

  test("after a correction that raises the pain, the same dice fail", async ({ open }) => {
    const table = await open(ONE);
    const card = await takePain(table, 6);
    await save(table, card, CLOSE);
    await expectBooks(table, HERO, { pain: 6, conditions: [] }, "as it was rolled");
    await correct(table, card, 3);
    await expectBooks(table, HERO, { pain: 12, conditions: ["fainted"] }, "with more pain");
    await expect(totalsOfSave(table, card)).toHaveText(["7", "10"]);
  });
});

describe("conditions and effects", () => {
  test("undoing the healing that ended a Down that was marked by hand brings it back", async ({ open }) => {
    const table = await open(ONE);
    await hit(table, HERO, 9);
    await toggle(table, HERO, "down");
    const healing = await heal(table, 2);
    await expectBooks(table, HERO, standingAt(7), "after the healing");
    await press(table, healing, "undo");
    await expectBooks(table, HERO, { health: 5, conditions: ["down"] }, "without it");
  });

  for (const [when, between] of Object.entries({
    "while the first lasts": async () => {},
    "after the GM has ended the first": (table) => toggle(table, HERO, "poisoned"),
  })) {
    test(`a save that is won later ends no poison that came after it, ${when}`, async ({ open }) => {
      const table = await fight(open);
      await hit(table, HERO, { condition: "poisoned" });
      await nextTurn(table, 2);
      const oldSave = await lastCardId(table);
      await answer(table, LOSE);
      await between(table);
      const second = await hit(table, HERO, { condition: "poisoned" });
      await correct(table, oldSave, -20);
      await expect(table.gm.card(oldSave)).toContainText("Success");
      await expectBooks(table, HERO, { conditions: ["poisoned"] }, "with the old save won");
      await press(table, second, "undo");
      await expectBooks(table, HERO, { conditions: [] }, "without the second poison");
    });
  }

  test("a last stand is won once in a fight, however much happens after it", async ({ open }) => {
    const table = await fight(open);
    await hit(table, HERO, 14);
    await nextTurn(table);
    await answer(table, WIN);
    await expectBooks(table, HERO, standingAt(1), "after the last stand");
    await onActor(table, HERO, async (actor) => {
      for (let change = 0; change < 120; change++) await actor.update({ "system.health.value": 2 + (change % 2) });
    });
    await hit(table, HERO, 14);
    await nextTurn(table, 2);
    await expectBooks(table, HERO, DOWN, "on his next turn");
    await expect(waitingItems(table.player1).filter({ hasText: "Last stand" })).toHaveCount(0);
  });

  for (const [when, turn] of [
    ["before its bearer's turn", 0],
    ["on its bearer's own turn", 1],
    ["after its bearer's turn", 2],
  ] as const) {
    test(`an effect of 3 rounds that is cast ${when} acts 3 times`, async ({ open }) => {
      const table = await open(ONE);
      const flags = { "rule-of-cool": { eachTurn: { damage: "1", heals: true } } };
      await learn(table.player1, "Mend", { name: "Mending", transfer: false, duration: { rounds: 3 }, flags });
      await hit(table, HERO, 9);
      await startFight(table, [GOBLIN, HERO, "Goblin 2"]);
      await nextTurn(table, turn);
      await cast(table, { spell: "Mend", on: HERO });
      await nextTurn(table, 15);
      await expectBooks(table, HERO, { health: 8, effects: [] });
    });
  }

  test("stepping the tracker back brings back what ran out, and it runs out again", async ({ open }) => {
    const table = await hexer(open);
    await cast(table);
    await cast(table, { on: HERO });
    const expectBoth = async (effects: string[], when: string) => {
      for (const name of [GOBLIN, HERO]) await expectBooks(table, name, { effects }, `${name}, ${when}`);
    };
    await track(table, { round: 3, turn: 2 });
    await nextTurn(table);
    await expectBoth([], "in round 4");
    await stepBack(table);
    await expectBoth(["Hexed"], "back in round 3");
    await expectBooks(table, GOBLIN, { defense: 6 });
    await nextTurn(table);
    await expectBoth([], "in round 4 again");
  });

  const deleteEffects = (table: Table) =>
    onActor(table, HERO, async (actor) => {
      await actor.deleteEmbeddedDocuments(
        "ActiveEffect",
        actor.effects.map(({ id }) => id),
      );
    });

  for (const [what, tempt] of Object.entries({
    "the undo of a second card that gave it": (table, second) => press(table, second, "undo"),
    "the undo of a card that gave it anew": async (table) => {
      const anew = await cast(table, { on: HERO });
      await expectBooks(table, HERO, { effects: ["Hexed"] }, "when it is cast anew");
      await press(table, anew, "undo");
    },
    "the undo of a hit": async (table) => press(table, await hit(table, HERO, 3), "undo"),
    "the undo of a night's rest": async (table) => {
      await night(table);
      await undoInHistory(table, HERO, "Night's rest");
    },
    "a step back over the turn in which it would have run out": async (table) => {
      await track(table, { round: 4, turn: 0 });
      await stepBack(table);
    },
    "a step back to before it was deleted": stepBack,
  })) {
    test(`what the GM has deleted by hand does not come back with ${what}`, async ({ open }) => {
      const table = await hexer(open);
      await learn(table.player1, "Jinx", effect("Jinxed", -1, {}));
      await cast(table, { spell: "Jinx", on: HERO });
      await hit(table, HERO, { condition: "exposed" });
      await cast(table, { on: HERO });
      const second = await cast(table, { on: HERO });
      await nextTurn(table);
      await expectBooks(table, HERO, { conditions: ["exposed"], effects: ["Hexed", "Jinxed"] }, "at first");
      await deleteEffects(table);
      await tempt(table, second);
      await table.reload(table.gm);
      await refereeIsIdle(table);
      await expectBooks(table, HERO, { defense: 12, conditions: [], effects: [] });
    });
  }

  test("a faint that an ally has ended does not come back with the undo of a later breather", async ({ open }) => {
    const table = await open(ONE);
    await save(table, await takePain(table, 7), LOSE);
    await toggle(table, HERO, "fainted");
    await breather(table);
    await undoInHistory(table, HERO, "Breather");
    await expectBooks(table, HERO, { pain: 7, conditions: [] });
  });
});

describe("a change is kept whole", () => {
  /** 52 minions have hit Brannoc, who has 900 health, on one card. */
  async function swarm(open) {
    const table: Table = await open(ONE);
    await update(table, HERO, { "system.health": { value: 900, max: 900 }, "system.moment": -20 });
    const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 52);
    const card = table.gm.card(await groupAttack(table, rats, [HERO], Array(52 * 4).fill(4)));
    await expect(card).toContainText("Hits 52 of 52");
    const amounts = await card.locator(".roc-fold-head .roc-amount").allTextContents();
    const dealt = amounts.reduce((sum, text) => sum + Number(text.slice(1)), 0);
    expect(dealt).toBeGreaterThanOrEqual(52);
    return { table, dealt, forAll: (action: string) => button(card.locator(".roc-all-targets"), action) };
  }

  test("none of 52 hits counts if their card's write is refused", async ({ open }) => {
    const { table, dealt, forAll } = await swarm(open);
    const allow = await refuse(table, "preUpdateChatMessage");
    await forAll("apply").click();
    await allow();
    expect(await healthOf(table, HERO), "after the refusal").toBe(900);
    await forAll("apply").click();
    expect(await healthOf(table, HERO), "when they are applied").toBe(900 - dealt);
    await forAll("undo").click();
    expect(await healthOf(table, HERO), "when they are undone").toBe(900);
  });

  test("each of 52 hits counts once if the GM drops before their card is written", async ({ open }) => {
    const { table, dealt, forAll } = await swarm(open);
    await table.gm.run(() => void Hooks.once("preUpdateChatMessage", () => void parent.practice.drop("gm")));
    await forAll("apply").click();
    await table.rejoin(table.gm);
    await refereeIsIdle(table);
    await forAll("apply").click();
    expect(await healthOf(table, HERO)).toBe(900 - dealt);
  });

  test("a hit on a token is undone after the token has been linked to its actor", async ({ open }) => {
    const table = await open(ONE);
    const link = (actorLink: boolean) =>
      asGm(table, async (data) => void (await game.scenes.active.tokens.getName("Goblin 1").update(data)), {
        actorLink,
      });
    const card = await hit(table, GOBLIN, 5);
    await link(true);
    await expect(button(table.gm.card(card), "undo")).toBeEnabled();
    await press(table, card, "undo");
    await expect(button(table.gm.card(card), "apply")).toHaveCount(1);
    for (const name of [GOBLIN, "Goblin 2"]) await expectBooks(table, name, standingAt(8), name);
    await link(false);
    await expectBooks(table, GOBLIN, standingAt(8), "unlinked again");
  });

  for (const [who, seatName, isGmAway] of [
    ["a player", "player1", false],
    ["a player with no GM", "player1", true],
    ["the GM", "gm", false],
  ] as const) {
    test(`the save for pain that ${who} types waits, though they reload at once`, async ({ open }) => {
      const table = await open(ONE);
      const seat = table.seat(seatName);
      if (isGmAway) await table.drop(table.gm);
      await table.delay(seat, 100);
      await table.clearWrites();
      await seat.run(() => void game.actors.getName("Brannoc").update({ "system.pain.value": 6 }));
      await table.page.evaluate(async (name) => {
        while (!practice.writes.length) await new Promise((next) => setTimeout(next, 20));
        practice.drop(name);
      }, seatName);
      await table.rejoin(seat);
      if (isGmAway) await table.rejoin(table.gm);
      await refereeIsIdle(table);
      await expectBooks(table, HERO, { pain: 6 });
      await expect(waitingItems(table.player1)).toContainText(["Fainting save"]);
      await answer(table, LOSE);
      await expectBooks(table, HERO, { pain: 6, conditions: ["fainted"] });
      await expect(waitingItems(table.player1)).toHaveCount(0);
    });
  }
});

describe("an owner on a 600 ms line and the referee change one thing at once, and both count", () => {
  /** When the transfer is asked for, in milliseconds after the owner's own change. */
  const TIMINGS = [-2100, -1700, -1300, -1100, -900, -700, -500, -300, -100, 100, 300, 500, 700];
  const LEAD = 2500;

  /** Each runs at a seat, and is given the UUIDs of Brannoc and of the stash. */
  const typeMinusFive = () => {
    const box = document.querySelector(`[id="${game.user.character.sheet.id}"] [name="system.money"]`);
    box.value = "-5";
    box.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const drink = () => game.user.character.items.getName("Potion").use();
  const addTwo = () => {
    const stack = game.user.character.items.getName("Potion");
    return stack.update({ "system.quantity": stack.system.quantity + 2 });
  };
  const split = ({ stash }) =>
    document.querySelector(`[id="${fromUuidSync(stash).sheet.id}"] [data-action=splitMoney]`).click();
  const fetchOne = ({ hero, stash }) =>
    fromUuidSync(stash).items.getName("Potion").giveTo(fromUuidSync(hero), { quantity: 1 });
  const stowOne = ({ hero, stash }) =>
    fromUuidSync(hero).items.getName("Potion").giveTo(fromUuidSync(stash), { quantity: 1 });

  const later = (seat, milliseconds: number, script, given) =>
    seat.run(new Function("given", `setTimeout(() => (${script})(given), ${milliseconds})`), given);

  /** Brannoc starts with 20 coins and 3 potions, and the stash with 50 and 9. A potion costs 10. */
  for (const [what, own, asker, transfer, shop, right] of [
    ["types −5 as a share of 50 arrives", typeMinusFive, "gm", split, false, [65, 3, 0, 9]],
    ["types −5 while buying", typeMinusFive, "player1", fetchOne, true, [5, 4, 60, 8]],
    ["drinks a potion as another arrives", drink, "gm", fetchOne, false, [20, 3, 50, 8]],
    ["drinks a potion while buying another", drink, "player1", fetchOne, true, [10, 3, 60, 8]],
    ["drinks a potion as the GM takes another", drink, "gm", stowOne, false, [20, 1, 50, 10]],
    ["adds 2 potions as another arrives", addTwo, "gm", fetchOne, false, [20, 6, 50, 8]],
  ] as const) {
    test(`the owner ${what}`, async ({ open }) => {
      const table = await open(ONE);
      const { gm, player1 } = table;
      await give(player1, potion(3));
      const uuids = { hero: await characterOf(player1), stash: await newStash(table, [potion(9)], { shop }) };
      const restock = async ({ hero, stash }) => {
        for (const [uuid, money, quantity] of [
          [hero, 20, 3],
          [stash, 50, 9],
        ]) {
          await fromUuidSync(uuid).update({ "system.money": money });
          await fromUuidSync(uuid).items.getName("Potion").update({ "system.quantity": quantity });
        }
      };
      const held = async (seat) => [await holdings(seat, uuids.hero), await holdings(seat, uuids.stash)].flat();
      await asGm(table, restock, uuids);
      if (own === typeMinusFive) await showTab(await player1.openSheet(), "items");
      if (transfer === split) await gm.openSheet(uuids.stash);
      await table.delay(player1, 600);
      await table.delay(gm, 50);

      const results = {};
      for (const timing of TIMINGS) {
        await asGm(table, restock, uuids);
        await later(player1, LEAD, own, uuids);
        await later(table.seat(asker), LEAD + timing, transfer, uuids);
        await wait(LEAD + 1000);
        await table.settled();
        results[timing] = await held(gm);
        expect(await held(player1), `the player's seat, at ${timing} ms`).toEqual(results[timing]);
      }
      expect(results).toEqual(Object.fromEntries(TIMINGS.map((timing) => [timing, right])));
    });
  }
});
