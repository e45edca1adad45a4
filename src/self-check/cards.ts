// Each kind of roll and card, through the documents' own methods and the cards' own buttons.
import { sidebarLog } from "../casts.ts";
import { mainAttempt } from "../data/card/verdict.ts";
import { isCard, type Card } from "../data/world.ts";
import { t } from "../i18n.ts";
import { setting } from "../settings.ts";
import {
  becomes,
  find,
  isTranslated,
  needs,
  ownCards,
  present,
  QUIETLY,
  runningApi,
  same,
  Skip,
  soon,
  type Check,
} from "./bench.ts";

/** No dice can miss it. */
const SURE = -100;

type Message = ChatMessage.Implementation;

async function drawn(message: Message | undefined): Promise<HTMLElement> {
  const card = find(await present("ChatMessage", message).renderHTML(), ".message-content .roc-card");
  isTranslated(card);
  return card;
}

async function press(message: Message, action: string, more = ""): Promise<void> {
  const button = await soon(async () => find(await drawn(message), `[data-action=${action}]${more}`));
  button.click();
  await becomes(action, () => button.ariaBusy, null);
}

async function decided(posted: Card | undefined): Promise<Card> {
  const card = present("ChatMessage", posted);
  await soon(async () => find(await drawn(card), ".roc-outcome"));
  same("result.outcome", ["success", "failure"].includes(card.system.result?.outcome ?? ""), true);
  return card;
}

const newestCard = (): Message => present("ChatMessage", ownCards().at(-1));

export const CARD_CHECKS = {
  async dice(bench) {
    bench.keepsRolls = true;
    const card = await bench.rollTest();
    const { actionDice, resistanceDice } = present("attempt", mainAttempt(card.system));
    same("an omitted SchemaField", [card.system.use, card.system.copyOfFacts().use], [undefined, undefined]);
    const stored = present("rolls", card.rolls[0]);
    for (const roll of [stored, Roll.fromJSON(JSON.stringify(stored))]) {
      const faces = roll.dice.map(({ values }) => values);
      same("Roll.fromData", [roll.constructor.name, faces], ["TestRoll", [actionDice, resistanceDice]]);
    }
    await decided(card);
  },

  async rolls() {
    const { TestRoll } = runningApi().dice;
    // With nothing but ones on both sides and no criticals, this ties, and the tie die is a one.
    const rules = { testDice: 3, criticalTests: false };
    const terms = { modifier: 2, difficulty: 2, cool: null, rules };
    const tied = await TestRoll.of(terms).evaluate({ minimize: true });
    const revived = Roll.fromJSON(JSON.stringify(tied));
    same("Roll.fromData", revived instanceof TestRoll && [revived.tieDie, revived.outcome], [1, "failure"]);
    same("Roll#clone", tied.clone().dice.length, 2);
    const rebuilt = TestRoll.showing(terms, { actionDice: [6, 5, 4], resistanceDice: [1, 2, 3], tieDie: null });
    same("Roll.fromTerms", [rebuilt.margin, rebuilt.toJSON().evaluated], [9, true]);
    const verdicts = async (isPrivate: boolean) => (await tied.render({ isPrivate })).includes("roc-verdict");
    same("Roll#render", [await verdicts(false), await verdicts(true)], [true, false]);
  },

  async tests(bench) {
    const [hero, opponent] = [await bench.character(), await bench.character("creature")];
    await decided(await hero.rollTest({ ...QUIETLY, attribute: "dex", difficulty: 6 }));
    await decided(await hero.rollSave({ ...QUIETLY, attribute: "luck", difficulty: 0 }));
    await decided(await hero.rollContest({ ...QUIETLY, attribute: "str", opponent }));
    const weapon = await bench.give(hero, "weapon");
    await decided(await weapon.use({ ...QUIETLY, targets: [opponent] }));
  },

  async majorActions(bench) {
    needs("majorActions");
    const hero = await bench.character("character", { skills: { lore: { rank: 2 } } });
    const [subject, trap] = [await bench.character("creature"), await bench.trap()];
    const check = await decided(await hero.rollCheck({ ...QUIETLY, stat: "mind", skills: ["lore"] }));
    same("skills.faces", mainAttempt(check.system)?.skills[0]?.faces.length, 2);
    await decided(await hero.rollInterrogation({ ...QUIETLY, subject }));
    await decided(await hero.rollTrap({ ...QUIETLY, trap }));
    const spell = await bench.give(hero, "spell", { system: { damage: "1d6", uses: { max: 2 } } });
    await decided(await spell.use({ ...QUIETLY, targets: [subject] }));
    same("uses.spent", spell.system.uses.spent, 1);
  },

  async search(bench) {
    needs("majorActions");
    const { find: prepared, hint, trap } = setting("standingFind");
    // This search would take up what the GM has ready for the players.
    if (prepared || hint || trap) throw new Skip(t("SelfCheck.findPrepared"));
    await decided(await (await bench.character()).rollSearch({ ...QUIETLY, target: 10 }));
  },

  async damage(bench) {
    const { actor } = await bench.token(await bench.character("creature", { health: { max: 50 } }));
    const card = present("ChatMessage", await (await bench.trap({ damage: "1d6" })).spring({ targets: [actor] }));
    const left = 50 - present("pools", card.system.use?.damage?.pools[0]?.rolled[0]);
    if (!setting("autoApply")) await press(card, "apply", "[data-slot^=hit]");
    await becomes("apply, health.value", () => actor.system.health.value, left);
    await press(card, "undo", "[data-slot^=hit]");
    same("undo, health.value", actor.system.health.value, 50);
  },

  async risk(bench) {
    needs("surpassing");
    const hero = await bench.character();
    const card = await decided(await hero.rollTest({ ...QUIETLY, attribute: "str", difficulty: 6, riskLevel: 2 }));
    find(await drawn(card), ".roc-risk");
  },

  async request(bench) {
    const actors = [await bench.character()];
    const group = setting("groupActions") ? "all" : "";
    const asked = { ...QUIETLY, visibility: "public", actors, kind: "test", attribute: "dex", group } as const;
    const card = present("ChatMessage", await runningApi().request(asked));
    await press(card, "rollAttempt");
    await decided(card);
  },

  async declaration(bench) {
    const card = present("ChatMessage", await (await bench.character()).declare(t("SelfCheck.title")));
    await press(card, "rule", "[data-ruling=done]");
    same("ruling", card.system.declaration?.ruling, "done");
  },

  async vote(bench) {
    needs("ruleOfCool");
    if (game.users.some(({ active, isSelf }) => active && !isSelf)) throw new Skip(t("SelfCheck.notAlone"));
    const hero = await bench.character();
    // The pitch ties the vote's own card to the bench.
    const card = present("ChatMessage", await hero.rollTest({ ...QUIETLY, attribute: "str", pitch: hero.id }));
    const vote = newestCard();
    same("type", isCard(vote, "vote"), true);
    await drawn(vote);
    await press(card, "chooseCool", "[data-option=doubleAction]");
    same("votes.state", card.system.votes[0]?.state, "chosen");
    await decided(card);
  },

  async task(bench) {
    needs("tasks");
    const task = await bench.item("task", { system: { difficulty: SURE } });
    await task.showInChat();
    find(await drawn(newestCard()), "[data-action=contribute]");
    await decided(await task.use({ ...QUIETLY, actor: await bench.character() }));
    await becomes("contributions", () => task.system.contributions.length, 1);
  },

  async notes(bench) {
    const hero = await bench.character("character", { health: { value: 1 } });
    await (await bench.give(hero, "gear", { system: { description: "<p><em>Rope</em></p>" } })).showInChat();
    find(await drawn(newestCard()), ".roc-prose em");
    await hero.restForTheNight();
    same("health.value", hero.system.health.value, hero.system.health.max);
    await drawn(newestCard());
  },

  async chatLog(bench) {
    const card = await decided(await bench.rollTest());
    const log = sidebarLog();
    const inLog = (): HTMLElement => find(log.element, `[data-message-id="${card.id}"] .roc-card`);
    const first = await soon(inLog);
    await log.updateMessage(card);
    await becomes("ChatLog#updateMessage", () => inLog() === first, false);
    same("ChatMessage#export", card.export().includes(t("Card.action")), true);
  },
} satisfies Record<string, Check>;
