// The one way to roll: sheet, macro, journal link and chat command all end here.
import type { Attempt } from "../../data/card/attempt.ts";
import { reachesGM } from "../../data/card/audience.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { titleOf } from "../../data/card/title.ts";
import { isSave, mainAttempt } from "../../data/card/verdict.ts";
import type { Card } from "../../data/types.ts";
import { notify, t } from "../../i18n.ts";
import { readText } from "../../input.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { enrichForAll } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import { announce, mayProceed } from "../core/hooks.ts";
import { mustHaveReferee, send } from "../core/intents.ts";
import { mustBeAwake, mustBeSwitchedOn, mustOwn } from "../core/preconditions.ts";
import { allOrNothing, type OnFailure } from "../core/writes.ts";
import { mayCallCool } from "../features/cool/cool.ts";
import { CardRoller } from "./card-roller.ts";
import type { RollConfig } from "./config.ts";
import { pay } from "./costs.ts";
import { rollFollowUps } from "./follow-ups.ts";
import { plan } from "./plan.ts";
import { mustPostNote, postCard, visibilityOf } from "./post.ts";

function check(config: RollConfig, facts: CardData): void {
  const attempt = mainAttempt(facts);
  mustOwn(config.actor);
  if (!attempt || !isSave(attempt)) mustBeAwake(config.actor);
  if (config.item?.system.isMajor) mustBeSwitchedOn("majorActions");
  if (config.pitch === undefined) return;
  readText(config.pitch, t("Field.pitch"));
  if (!attempt || !mayCallCool(facts, attempt, game.user)) throw new Refusal("noCool");
  mustHaveReferee();
}

/** The referee acts on a find's number, so a player's link or macro cannot lower it. */
function holdToStandingFind(attempt: Attempt): void {
  const { concealment } = setting("standingFind");
  if (attempt.kind === "search" && concealment !== null) attempt.difficulty = concealment;
}

/** Undefined while a spell needs more time. */
async function payAndPost(config: RollConfig, facts: CardData, onFailure: OnFailure): Promise<Card | undefined> {
  const { actor, item, pitch } = config;
  const visibility = visibilityOf(config);
  const { costs, overLimit, unfinished } = await pay(config, onFailure);
  if (overLimit) notify("warn", overLimit.message);
  if (unfinished) {
    const [title, img] = [titleOf(facts), facts.use?.img];
    await mustPostNote({ title, img, lines: [t("Card.casting", { ...unfinished })] }, { actor, visibility });
    return undefined;
  }
  if (facts.use) facts.use.costs = costs;
  // What the GM's creatures can do is the GM's to show.
  if (item?.system.description && actor.hasPlayerOwner)
    facts.description = await enrichForAll(item.system.description, item);

  const attempt = mainAttempt(facts);
  const roller = new CardRoller(facts, visibility !== "blind");
  (attempt ?? facts).overLimit = Boolean(overLimit);
  if (attempt && !game.user.isGM) holdToStandingFind(attempt);
  if (attempt && pitch === undefined) await roller.rollAttempt(attempt);
  await rollFollowUps(roller);
  return postCard(facts, { actor, visibility, rolls: roller.throws.map((thrown) => thrown.roll) });
}

export async function roll(config: RollConfig): Promise<Card | undefined> {
  if (!mayProceed("preRoll", config)) return undefined;
  const facts = plan(config);
  check(config, facts);
  const card = await allOrNothing((onFailure) => payAndPost(config, facts, onFailure));
  if (!card) return undefined;
  const [attempt, { pitch }] = [mainAttempt(facts), config];
  if (config.task && !reachesGM(card)) notify("warn", t("Task.notCounted"));
  else if (config.task && !game.users.activeGM) notify("info", t("Task.countedLater"));
  // The card is paid for and stands, whatever becomes of the proposal.
  if (attempt && pitch !== undefined)
    await notifyOnRefusal(() => send({ action: "proposeCool", card: card.id, attempt: attempt.id, pitch }));
  else announce("roll", card, attempt);
  return card;
}
