// The referee records for the chronicle the criticals and cool moments, who goes Down,
// the fights that end, and how tasks get on.
import { leftBy } from "../../../data/card/change.ts";
import { isOpenToAll, publicName, who } from "../../../data/gate.ts";
import type { Step } from "../../../data/history/entry.ts";
import {
  asCard,
  isCharacter,
  isItem,
  isOfSelfCheck,
  type Card,
  type Character,
  type ItemOf,
} from "../../../data/world.ts";
import { listed, t } from "../../../i18n.ts";
import type { Feature } from "../../core/feature.ts";
import { isFriend } from "../../core/party.ts";
import { updateOptionsOf, type UpdateOptions } from "../../core/writes.ts";
import { stepsOf } from "../../history/read.ts";
import { asReferee, leaveToReferee } from "../../referee/referee.ts";
import { forgetLines, linesOn, recordCards, recordLines, recordThisSessionsCards, type NewLine } from "./lines.ts";

const isDowning = (step: Step): boolean => leftBy(step) === "down";

/** The party's health is open to all. What caused it may not be, so it is left out. An undo takes the line back. */
async function recordDown(actor: Character, { entries = [], amends }: UpdateOptions): Promise<void> {
  const idOf = ({ key }: Step): string => `${actor.uuid} down ${key}`;
  const steps = stepsOf(actor);
  // Without a healing that is undone, a later hit may be the one that brings Down.
  const revealed = amends && actor.system.health.value === 0 && steps.findLast(isDowning);
  const text = t("Chronicle.wentDown", { name: publicName(who(actor)) });
  await forgetLines(...steps.filter((step) => !isDowning(step)).map(idOf));
  await recordLines(
    ...steps
      .filter((step) => step === revealed || (isDowning(step) && entries.includes(step.key)))
      .map((step): NewLine => ({ id: idOf(step), kind: "down", text })),
  );
}

/** By combatant. A GM may clear the fallen away long before the fight ends. */
const foesMet = new WeakMap<Combat.Implementation, Map<string | null, string>>();

/** Those whom the players can see. */
function meetFoes(combat: Combat.Implementation): string[] {
  const met = foesMet.get(combat) ?? new Map<string | null, string>();
  foesMet.set(combat, met);
  for (const { id, actor, token, hidden } of combat.combatants) {
    const named = actor && !isFriend(actor) && !hidden && !token?.hidden && who(actor);
    if (named && !named.hidden) met.set(id, named.name.replace(/ \(?\d+\)?$/, ""));
  }
  return [...met.values()];
}

/** Like creatures are counted together. */
function foesIn(combat: Combat.Implementation): string[] {
  const names = meetFoes(combat);
  return [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
}

function fightLines(combat: Combat.Implementation): NewLine[] {
  if (!combat.round || !combat.combatants.some(({ actor }) => actor?.hasPlayerOwner === true)) return [];
  const foes = listed(foesIn(combat)) || t("Card.unseen");
  return [{ id: `Combat.${combat.id}`, kind: "fight", text: t("Chronicle.fought", { foes, round: combat.round }) }];
}

/** A task that has not been shown to the table is the GM's own. */
function recordTask(task: ItemOf<"task">): Promise<void> {
  const { state, points, rolls } = task.system.progress;
  const id = task.uuid ?? "";
  if (!rolls || !isOpenToAll(task)) return forgetLines(id);
  const text = t(`Chronicle.progress.${state}`, { name: task.name, points, needed: task.system.needed });
  return recordLines({ id, kind: "task", text });
}

const RECORDING = Symbol("recording");

const recordLater = (job: () => Promise<void>): void => void asReferee(job, RECORDING);

const recordCardLater = (card: Card): void => void leaveToReferee(() => recordCards([card]), RECORDING);

export const CHRONICLE = {
  /** The click is answered without waiting for the chronicle's write. */
  afterCommit(card, before) {
    const known = linesOn(card, before);
    if (known.length || linesOn(card).length) void recordCards([card], known);
  },
  recover: recordThisSessionsCards,

  hooks() {
    Hooks.on("createChatMessage", (message) => {
      const card = asCard(message);
      if (card && linesOn(card).length) recordCardLater(card);
    });
    Hooks.on("updateChatMessage", (message, changed) => {
      const card = asCard(message);
      if (card && ("whisper" in changed || "blind" in changed)) recordCardLater(card);
    });
    Hooks.on("updateActor", (actor, _changed, options) => {
      if (isCharacter(actor) && actor.hasPlayerOwner && updateOptionsOf(options).entries?.length)
        recordLater(() => recordDown(actor, updateOptionsOf(options)));
    });
    Hooks.on("updateItem", (item, changed) => {
      const counts = ["contributions", "needed", "rollLimit"].some((key) =>
        foundry.utils.hasProperty(changed, `system.${key}`),
      );
      if (isItem(item, "task") && !isOfSelfCheck(item) && counts) recordLater(() => recordTask(item));
    });
    Hooks.on("updateCombat", (combat) => {
      if (game.user.isGM && combat.started) meetFoes(combat);
    });
    Hooks.on("deleteCombat", (combat) => {
      const lines = fightLines(combat);
      recordLater(() => recordLines(...lines));
    });
  },
} satisfies Feature;
