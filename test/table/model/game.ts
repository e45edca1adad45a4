// A table and its model side by side, and the means to act on the table.
import { newStash, potion } from "../../browser/steps/loot.ts";
import { showTab } from "../../browser/steps/page.ts";
import { refereeIsIdle } from "../../browser/steps/play.ts";
import { BEGGAR, LURKER, plantSecrets } from "../../browser/steps/secrets.ts";
import { configure, give, startFight, update } from "../../browser/steps/world.ts";
import { delaySequence } from "../../../practice/server/wire.ts";
import { expect, type Table } from "../support/index.ts";
import { ModelActor, ModelHolder, USES } from "./model.ts";

/** Older cards are deleted. That keeps the search for secrets cheap, and leaves their Undo to the sheet. */
const CARDS_KEPT = 4;

export const PRICE = 3;

export const BYSTANDERS = ["Goblin 1", "Goblin 2"];
const ORDER = [BYSTANDERS[0], "Brannoc", BEGGAR, BYSTANDERS[1], "Ogre"];

export class Game {
  rules = { majorActions: true, autoApply: false };
  hero = new ModelActor("Brannoc", this, { body: 12, str: 15 });
  ogre = new ModelActor("Ogre", this, { body: 11, str: 8 });
  actors = [this.hero, this.ogre, ...[BEGGAR, LURKER].map((name) => new ModelActor(name, this, { maxByHand: 799 }))];
  purse = new ModelHolder("Brannoc", { money: 10, potions: 3 });
  chest = new ModelHolder("Chest", { money: 20, potions: 6 });
  shop = new ModelHolder("Shop", { money: 0, potions: 20 });
  holders = [this.purse, this.chest, this.shop];
  /** The transfers that have been made: `{ sides, line, undone }`. */
  transfers = [];
  /** The tracker's round and initiative. */
  turn;
  /** Whether the second GM is one now. */
  assisted = true;

  constructor(table: Table, seed: number) {
    this.table = table;
    this.random = delaySequence({ min: 0, max: 1, seed });
  }

  between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  pick = (list) => list[this.between(0, list.length - 1)];
  /** Mostly the two whose health can run out. */
  anybody = () => this.pick([this.hero, this.hero, this.hero, this.ogre, this.ogre, this.pick(this.actors)]);

  async start() {
    const { table } = this;
    for (const seat of [table.gm, table.gm2]) await stopDrawingCards(seat);
    await plantSecrets(table);
    await configure(table, { actionLimit: "off" });
    await table.gm.run(async () => {
      const system = { level: 1, stats: { body: { score: 11 } }, attributes: { str: { score: 8 } } };
      const ogre = await Actor.create({ name: "Ogre", type: "creature", system });
      const token = await ogre.getTokenDocument({ name: "Ogre" });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await update(table, "Brannoc", { "system.money": this.purse.state.money });
    await give(table.player1, potion(this.purse.state.potions, { price: PRICE }));
    await give(table.player1, { type: "ability", name: "Shout", system: { roll: "none", uses: { max: USES } } });
    for (const { name, state } of [this.chest, this.shop]) {
      const system = { money: state.money, shop: name === "Shop" };
      await newStash(table, [potion(state.potions, { price: PRICE })], system, { name });
    }
    await this.startFight();
    await this.readTracker();
  }

  startFight = () => startFight(this.table, ORDER);

  /** Runs `script(actor, given)` at a seat, on the actor behind a token. */
  async on({ name }, script, given?, seat = this.table.gm) {
    const actor = `game.scenes.active.tokens.getName(${JSON.stringify(name)}).actor`;
    const result = await seat.run(new Function("given", `return (${script})(${actor}, given)`), given);
    await this.table.settled();
    return result;
  }

  /** Opens the GM's History tab of an actor for as long as `look` takes. */
  async inHistory(actor, look) {
    const id = await this.on(actor, async (each) => (await each.sheet.render({ force: true })).id);
    const sheet = this.table.gm.locator(`[id="${id}"]`);
    await showTab(sheet, "history");
    await look(sheet.locator(".tab[data-tab=history]"));
    await this.on(actor, async (each) => void (await each.sheet.close()));
  }

  /** Finds the newest line with these words, which stands for a change just made, and notes how to find its Undo. */
  async findLine(actor, change, words: RegExp) {
    await this.inHistory(actor, async (tab) => {
      const undo = tab.locator(".roc-row").filter({ hasText: words }).first().locator("button");
      const line = await undo.evaluate(({ attributes }) =>
        [...attributes]
          .filter(({ name }) => name.startsWith("data-"))
          .map(({ name, value }) => `[${name}="${value}"]`)
          .join(""),
      );
      const known = [...actor.log, ...this.transfers].map((each) => each.line);
      expect(known, `${actor.name}'s History has a new line with ${words}`).not.toContain(line);
      change.line = line;
    });
  }

  undoOnSheet = (actor, { line }) => this.inHistory(actor, (tab) => tab.locator(line).click());

  hasCard = ({ card }) => this.cards.includes(card);
  cards = [];

  async trimChat() {
    this.cards = await this.table.gm.run(async (kept) => {
      const ids = game.messages.map(({ id }) => id);
      await ChatMessage.deleteDocuments(ids.slice(0, -kept));
      return ids.slice(-kept);
    }, CARDS_KEPT);
  }

  async reload(seat) {
    await this.table.reload(seat);
    if (seat.name !== "player1") await stopDrawingCards(seat);
    await refereeIsIdle(this.table);
  }

  /** The tracker is Foundry's, so the model takes it as it finds it. */
  async readTracker() {
    this.turn = await this.table.gm.run(() => {
      const { round, combatant, turns } = game.combat;
      return { round, initiative: combatant.initiative, isFirst: round === 1 && combatant === turns[0] };
    });
  }

  holdingsAt(seat) {
    const read = (names) =>
      names.map((name) => {
        const { system, items } = game.actors.getName(name);
        const stacks = items.filter((item) => item.name === "Potion").map((item) => item.system.quantity);
        return { name, money: system.money, stacks };
      });
    return seat.run(
      read,
      this.holders.map(({ name }) => name),
    );
  }

  stateAt(seat) {
    const read = (names) =>
      names.map((name) => {
        const { system, statuses, effects } = game.scenes.active.tokens.getName(name).actor;
        const timed = effects.filter((effect) => ["Vigor", "Curse"].includes(effect.name));
        return {
          name,
          health: system.health.value,
          max: system.health.max,
          pain: system.pain.value,
          conditions: [...statuses].toSorted(),
          effects: timed.map((effect) => effect.name).toSorted(),
        };
      });
    return seat.run(
      read,
      this.actors.map(({ name }) => name),
    );
  }
}

const stopDrawingCards = (seat) =>
  seat.run(
    () => void (CONFIG.ChatMessage.documentClass.prototype.renderHTML = async () => document.createElement("li")),
  );
