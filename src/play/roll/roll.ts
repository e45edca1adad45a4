// The one way to roll: sheet, macro, journal link and chat command all end here.
import { titleOf } from "../../data/card/kinds/index.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isRolled, isSave, mainAttempt } from "../../data/card/verdict.ts";
import { publicFacts } from "../../data/gate.ts";
import type { Card } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { enrichForAll } from "../../rich-text.ts";
import { features } from "../core/feature.ts";
import { mayProceed } from "../core/hooks.ts";
import { mustBeAble, mustBeSwitchedOn, mustOwn } from "../core/preconditions.ts";
import { allOrNothing, type OnFailure } from "../core/writes.ts";
import { CardRoller } from "./card-roller.ts";
import type { RollConfig } from "./config.ts";
import { pay } from "./costs.ts";
import { rollFollowUps } from "./follow-ups.ts";
import { plan } from "./plan.ts";
import { diceRolled, mustPostNote, postCard, visibilityOf } from "./post.ts";

function check(config: RollConfig, facts: CardData): void {
  const attempt = mainAttempt(facts);
  mustOwn(config.actor);
  if (!attempt || !isSave(attempt)) mustBeAble(config.actor);
  if (config.item?.system.isMajor) mustBeSwitchedOn("majorActions");
  for (const feature of features) feature.beforeRoll?.(config, facts);
}

/** Undefined while a spell needs more time. */
async function payAndPost(config: RollConfig, facts: CardData, onFailure: OnFailure): Promise<Card | undefined> {
  const { actor, item } = config;
  const visibility = visibilityOf(config);
  const { costs, overLimit, unfinished } = await pay(config, onFailure);
  if (overLimit) notify("warn", overLimit.message);
  if (unfinished) {
    const told = visibility === "public" ? publicFacts(facts) : facts;
    const [title, img] = [titleOf(told), told.use?.img];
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
  if (attempt && !features.some((feature) => feature.holdsDice?.(facts, attempt, config)))
    await roller.rollAttempt(attempt);
  await rollFollowUps(roller);
  return postCard(facts, { actor, visibility, rolls: roller.rolls });
}

export async function roll(config: RollConfig): Promise<Card | undefined> {
  if (!mayProceed(config)) return undefined;
  const facts = plan(config);
  check(config, facts);
  const card = await allOrNothing((onFailure) => payAndPost(config, facts, onFailure));
  if (!card) return undefined;
  for (const feature of features) await feature.afterRoll?.(config, card);
  const attempt = mainAttempt(facts);
  if (!attempt || isRolled(attempt)) await diceRolled(card, attempt);
  return card;
}
