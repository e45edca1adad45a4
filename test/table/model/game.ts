// A table and its model side by side, and the means to act on the table.
import { showTab } from "../../browser/steps/page.ts";
import { refereeIsIdle } from "../../browser/steps/play.ts";
import { BEGGAR, LURKER, plantSecrets } from "../../browser/steps/secrets.ts";
import { configure, startFight } from "../../browser/steps/world.ts";
import { delaySequence } from "../../../practice/server/wire.ts";
import type { Table } from "../support/index.ts";
import { ModelActor } from "./model.ts";

/** Older cards are deleted. That keeps the search for secrets cheap, and leaves their Undo to the sheet. */
const CARDS_KEPT = 4;

export const BYSTANDERS = ["Goblin 1", "Goblin 2"];
const ORDER = [BYSTANDERS[0], "Brannoc", BEGGAR, BYSTANDERS[1], "Ogre"];

export class Game {
  rules = { majorActions: true, autoApply: false };
  hero = new ModelActor("Brannoc", this.rules, { body: 12, str: 15 });
  ogre = new ModelActor("Ogre", this.rules, { body: 11, str: 8 });
  actors = [
    this.hero,
    this.ogre,
    ...[BEGGAR, LURKER].map((name) => new ModelActor(name, this.rules, { maxByHand: 799 })),
  ];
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
      const token = await (await Actor.create({ name: "Ogre", type: "creature", system })).getTokenDocument();
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await this.startFight();
  }

  startFight = () => startFight(this.table, ORDER);

  /** Runs `script(actor, given)` at a seat, on the actor behind a token. */
  async on({ name }, script, given?, seat = this.table.gm) {
    const actor = `game.scenes.active.tokens.getName(${JSON.stringify(name)}).actor`;
    const result = await seat.run(new Function("given", `return (${script})(${actor}, given)`), given);
    await this.table.settled();
    return result;
  }

  /** Finds the line of the sheet's history that stands for a change which has just been made. */
  async findLine(actor, change) {
    change.cause = await this.on(actor, ({ system }) => {
      const entries = Object.values(system.history.entries).filter(({ cause }) => !cause.includes("faint"));
      return entries.toSorted((one, other) => one.order - other.order).at(-1)?.cause;
    });
  }

  async undoOnSheet(actor, { cause }) {
    const sheet = this.table.gm.locator(
      `[id="${await this.on(actor, async (each) => (await each.sheet.render({ force: true })).id)}"]`,
    );
    await showTab(sheet, "history");
    await sheet.locator(`[data-action=undoEvent][data-cause="${cause}"]`).click();
    await this.table.settled();
    await this.on(actor, async (each) => void (await each.sheet.close()));
  }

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
  turn = () => this.table.gm.run(() => ({ round: game.combat.round, initiative: game.combat.combatant.initiative }));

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
