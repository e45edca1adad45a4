// The one way to roll: sheet, macro, journal link and chat command all end here.
import { notify, t } from "../../i18n.ts";
import { readText } from "../../input.ts";
import type { Attempt, Facts } from "../../data/card/schema.ts";
import { isSave, mainAttempt } from "../../data/card/verdict.ts";
import { isMajor, type Card } from "../../data/types.ts";
import { politely, Refusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { pay } from "./costs.ts";
import { standingRisk } from "./attempts.ts";
import { mustBeAwake, mustBeSwitchedOn, mustOwn } from "../preconditions.ts";
import { announce, mayProceed } from "../hooks.ts";
import { mustHaveReferee, send } from "../referee/intents.ts";
import { mayCallCool } from "../card-actions/cool.ts";
import type { Order } from "./config.ts";
import { plan } from "./plan.ts";
import { postCard, postNote, visibilityOf } from "../post.ts";
import { ripen } from "../referee/automation.ts";
import { Cup } from "./card-roller.ts";

/** Payments wait in line, or a double click would spend the last use twice. */
const till = new foundry.utils.Semaphore(1);

function check(order: Order, facts: Facts): void {
  const attempt = mainAttempt(facts);
  mustOwn(order.actor);
  if (!attempt || !isSave(attempt)) mustBeAwake(order.actor);
  if (order.item && isMajor(order.item)) mustBeSwitchedOn("majorActions");
  if (order.pitch === undefined) return;
  readText(order.pitch, t("Field.pitch"));
  if (!attempt || !mayCallCool(facts, attempt, game.user)) throw new Refusal("noCool");
  mustHaveReferee();
}

/** The referee acts on a find's number and on the standing risk, so a player's link or macro cannot lower them. */
function holdToStandingOrders(attempt: Attempt): void {
  const [{ concealment }, { level }] = [setting("standingFind"), standingRisk()];
  if (attempt.kind === "search" && concealment !== null) attempt.difficulty = concealment;
  if (level !== null) attempt.risk.level = Math.max(level, attempt.risk.level ?? level);
}

export async function roll(order: Order): Promise<Card | undefined> {
  if (!mayProceed("preRoll", order)) return undefined;
  const { actor, pitch } = order;
  const visibility = visibilityOf(order);
  const facts = plan(order);
  check(order, facts);

  const { costs, overLimit, unfinished } = await till.add(() => pay(order));
  if (overLimit) notify("warn", overLimit.message);
  if (unfinished) {
    const { name: title, img } = facts.use;
    await postNote({ title, img, lines: [t("Card.casting", { ...unfinished })] }, { actor, visibility });
    return undefined;
  }
  facts.costs = costs;

  const attempt = mainAttempt(facts);
  const cup = new Cup(facts, visibility !== "blind");
  if (attempt && !game.user.isGM) holdToStandingOrders(attempt);
  if (attempt) attempt.overLimit = Boolean(overLimit);
  if (attempt && pitch === undefined) await cup.rollAttempt(attempt);
  await ripen(cup);

  const card = await postCard(facts, { actor, visibility, rolls: cup.throws.map((thrown) => thrown.roll) });
  if (!card) return undefined;
  if (order.task && !game.users.activeGM) notify("info", t("Task.countedLater"));
  // The card is paid for and stands, whatever becomes of the proposal.
  if (attempt && pitch !== undefined)
    await politely(() => send({ move: "proposeCool", card: card.id, attempt: attempt.id, pitch }));
  else announce("roll", card, attempt);
  return card;
}
