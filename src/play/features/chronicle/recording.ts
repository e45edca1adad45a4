// The referee records for the chronicle the criticals and cool moments, who goes Down,
// the fights that end, and how tasks get on.
import { leftBy } from "../../../data/card/change.ts";
import { isInView, isOpenToAll, publicName, who } from "../../../data/gate.ts";
import type { Step } from "../../../data/history/entry.ts";
import { count, HISTORY_PATH } from "../../../data/history/history.ts";
import {
  asCard,
  charactersAmong,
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
import { historyOf } from "../../history/read.ts";
import { asReferee, leaveToReferee } from "../../referee/referee.ts";
import { KEPT_LINES_PATH, recordKeptLines } from "./kept.ts";
import {
  agreeWith,
  forgetLines,
  linesOn,
  recordCards,
  recordLines,
  recordThisSessionsCards,
  storedLine,
  type NewLine,
} from "./lines.ts";

function fallOf(step: Step): "wentDown" | "died" | undefined {
  const given = step.actual > 0 ? (step.gifts ?? []).map(({ condition }) => condition) : [];
  if (given.includes("dead")) return "died";
  return leftBy(step) === "down" || given.includes("down") ? "wentDown" : undefined;
}

const downLineId = (actor: Character, { key }: Step): string => `${actor.uuid} down ${key}`;

const allStepsOf = (actor: Character): Step[] => count(historyOf(actor)).steps;

/**
 * Each time that the character's history tells of their going Down or dying, by a hit or by hand. The party's health is
 * open to all. What caused it may not be, so it is left out.
 */
export function downLinesOf(actor: Character): NewLine[] {
  const falls = Map.groupBy(allStepsOf(actor).filter(fallOf), (step) => `${step.order} ${fallOf(step)}`);
  return [...falls.values()]
    .flatMap((steps) => steps.slice(0, 1))
    .map((step) => ({
      id: downLineId(actor, step),
      kind: "down",
      text: t(`Chronicle.${fallOf(step)}`, { name: publicName(who(actor)) }),
    }));
}

/** A history is written with no GM connected too, so any referee can catch up. An undo takes the line back. */
function recordDowns(actors: Character[]): Promise<void> {
  const ids = new Set(actors.flatMap((actor) => allStepsOf(actor).map((step) => downLineId(actor, step))));
  return agreeWith(actors.flatMap(downLinesOf), ({ id }) => ids.has(id));
}

export const playersCharacters = (): Character[] => charactersAmong(game.actors.filter((each) => each.hasPlayerOwner));

/** The foes that the players can see, by combatant. Undefined if they see no fight of theirs. */
function foesInView(combat: Combat.Implementation): Record<string, string> | undefined {
  const inView = combat.round ? combat.combatants.filter(isInView) : [];
  if (!inView.some(({ actor }) => actor?.hasPlayerOwner === true)) return undefined;
  const foes = inView.flatMap(({ id, actor }) => {
    const named = actor && !isFriend(actor) && who(actor);
    return named && !named.hidden ? [[id, named.name.replace(/ \(?\d+\)?$/, "")]] : [];
  });
  return Object.fromEntries(foes);
}

/** Like creatures are counted together. */
function foesText(foes: Record<string, string>): string {
  const alike = [...Map.groupBy(Object.values(foes), (name) => name)];
  return listed(alike.map(([name, { length }]) => (length > 1 ? `${name} × ${length}` : name))) || t("Card.unseen");
}

/** A fight's line is written as each foe is met, since a GM may clear the fallen away long before it ends. */
function recordFight(combat: Combat.Implementation, hasEnded = false): void {
  const [id, inView, { round }] = [`Combat.${combat.id}`, game.user.isGM ? foesInView(combat) : undefined, combat];
  recordLater(async () => {
    const met = storedLine(id)?.foes;
    const foes = { ...met, ...inView };
    const words = { foes: foesText(foes), round };
    if (hasEnded && (met ?? inView))
      await recordLines({ id, kind: "fight", text: t(round ? "Chronicle.fought" : "Chronicle.met", words) });
    else if (Object.keys(foes).length > Object.keys(met ?? {}).length)
      await recordLines({ id, kind: "fight", text: t("Chronicle.met", words), foes });
  });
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

  async recover() {
    await recordThisSessionsCards();
    await recordDowns(playersCharacters());
    for (const user of game.users) await recordKeptLines(user);
  },

  hooks() {
    Hooks.on("createChatMessage", (message) => {
      const card = asCard(message);
      if (card && linesOn(card).length) recordCardLater(card);
    });
    Hooks.on("updateChatMessage", (message, changed) => {
      const card = asCard(message);
      if (card && ("whisper" in changed || "blind" in changed)) recordCardLater(card);
    });
    Hooks.on("updateUser", (user, changed) => {
      if (foundry.utils.hasProperty(changed, KEPT_LINES_PATH)) recordLater(() => recordKeptLines(user));
    });
    Hooks.on("updateActor", (actor, changed) => {
      if (isCharacter(actor) && actor.hasPlayerOwner && foundry.utils.hasProperty(changed, HISTORY_PATH))
        recordLater(() => recordDowns([actor]));
    });
    Hooks.on("updateItem", (item, changed) => {
      const counts = ["system.contributions", "system.needed", "system.rollLimit", "ownership"].some((path) =>
        foundry.utils.hasProperty(changed, path),
      );
      if (isItem(item, "task") && !isOfSelfCheck(item) && counts) recordLater(() => recordTask(item));
    });
    Hooks.on("updateCombat", (combat) => recordFight(combat));
    for (const hook of ["createCombatant", "updateCombatant"] as const)
      Hooks.on(hook, ({ parent }: Combatant.Implementation) => {
        if (parent) recordFight(parent);
      });
    Hooks.on("updateToken", (_token, changed) => {
      if ("hidden" in changed) for (const combat of game.combats) recordFight(combat);
    });
    Hooks.on("deleteCombat", (combat) => recordFight(combat, true));
  },
} satisfies Feature;
