// Rolling an attempt that waits on a card, and the GM's corrections to one.
import type { Attempt } from "../../data/card/attempt.ts";
import { takesTargets } from "../../data/card/kinds/use.ts";
import {
  defenseGained,
  eachUse,
  isOpposed,
  isSave,
  leadAttempts,
  liveTargets,
  meetsDefenses,
  targetsOf,
  voteOn,
} from "../../data/card/verdict.ts";
import { audienceOf, isBlind, who } from "../../data/gate.ts";
import { characterAt, inWorld, isCharacter, isTrap } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readText, readWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { onAttempt, type CardAction, type RunContext } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { checkActions, ONE_ACTION, spendActions } from "../core/round-actions.ts";
import { mustBeAble } from "../core/preconditions.ts";
import { written } from "../core/writes.ts";
import { aim } from "../roll/aim.ts";
import { rollFollowUps } from "../roll/follow-ups.ts";
import { spread } from "../roll/group-attack.ts";
import { noteRanges } from "../roll/measure.ts";
import { readOwnDice } from "../roll/own-dice.ts";
import { resistanceOf } from "../roll/plan.ts";
import { mayRoll, rollsFor } from "../roll/waiting-rolls.ts";

/** Answering a request costs an action. An actor's own roll was paid for when its card was posted. */
export async function chargeAction({ card, facts, onFailure }: RunContext, attempt: Attempt): Promise<void> {
  const actor = characterAt(attempt.actor.uuid);
  if (!actor || isSave(attempt)) return;
  // A group waits for every member, so one who cannot act answers with a failure.
  if (facts.request?.groupMode && !actor.system.canAct) return;
  mustBeAble(actor);
  if (!facts.request || voteOn(facts, attempt)) return;
  const paidFor = `${card.id}-${attempt.id}`;
  if (actor.system.turn.lastPaid !== paidFor) attempt.overLimit = checkActions(actor, ONE_ACTION) !== undefined;
  await spendActions(actor, ONE_ACTION, onFailure, paidFor);
}

async function rollOne(context: RunContext, attempt: Attempt, sent: unknown): Promise<void> {
  const dice = readOwnDice(context, attempt, sent);
  await chargeAction(context, attempt);
  await context.roller.rollWaiting(attempt, dice);
}

/** Faces come by attempt. One that has begun to wait since the click has none, and waits on. */
async function rollAll(context: RunContext): Promise<Refusal | undefined> {
  const { dice } = context.intent;
  const sent = dice === undefined ? undefined : new Map(Object.entries(dice ?? {}));
  let refusal: Refusal | undefined;
  for (const attempt of rollsFor(context).filter(({ id }) => sent?.has(id) ?? true)) {
    // One who cannot answer holds up no other.
    await rollOne(context, attempt, sent?.get(attempt.id)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    });
  }
  return refusal;
}

const cardActions = {
  rollAttempt: onAttempt({
    icon: "dice",
    look: "primary",
    ownDice: "attempt",
    canUse: (context) => mayRoll(context, context.attempt),
    run: (context) => rollOne(context, context.attempt, context.intent.dice),
  }),

  rollAll: {
    icon: "dice",
    look: "primary",
    ownDice: "all",
    canUse: (context) => rollsFor(context).length > 0,
    run: rollAll,
  },

  /** On a request, one DL holds for all. With a target's id as the slot, it corrects that target's defense. */
  correctDifficulty: onAttempt({
    icon: "sliders",
    look: "quiet",
    canUse: ({ facts, attempt, user, slot }) =>
      user.isGM &&
      attempt.kind !== "soak" &&
      (slot
        ? liveTargets(facts).some(({ id, defense }) => id === slot && defense !== null)
        : !meetsDefenses(facts, attempt) || (attempt.difficulty !== null && !liveTargets(facts).length)),
    run({ facts, attempt, slot, intent }) {
      const number = readWhole(intent.difficulty, t(isOpposed(attempt) ? "Field.difficulty" : "Field.target"));
      const target = targetsOf(facts).find(({ id }) => id === slot);
      // In a group attack, several may have met the same defense.
      const alike = targetsOf(facts).filter(({ uuid, defense }) => uuid === target?.uuid && defense === target.defense);
      for (const each of alike) Object.assign(each, { defense: number - defenseGained(facts, each), opposition: [] });
      if (!target)
        for (const each of facts.request && !attempt.cause ? leadAttempts(facts) : [attempt])
          Object.assign(each, { difficulty: number, opposition: [] });
    },
  }),

  /** For a roll made with nothing targeted. */
  setSubject: onAttempt({
    icon: "crosshairs",
    canUse: ({ facts, attempt, user }) =>
      user.isGM && !attempt.cause && (facts.interrogation ?? facts.trap)?.subject.uuid === "",
    run({ facts, attempt, intent }) {
      const subject = inWorld(String(intent.subject));
      const part = facts.interrogation ?? facts.trap;
      if (!part || !(facts.trap ? isTrap : isCharacter)(subject)) throw new Refusal("notNow");
      Object.assign(attempt, resistanceOf(subject));
      part.subject = who(subject);
    },
  }),

  setTargets: {
    icon: "crosshairs",
    look: "quiet",
    canUse: ({ facts, user }) => user.isGM && eachUse(facts).some(({ use }) => use && takesTargets(use)),
    run({ facts, intent }) {
      if (!Array.isArray(intent.targets)) throw new Refusal("notNow");
      const uuids = intent.targets.map(String);
      const actors = uuids.flatMap((uuid) => characterAt(uuid) ?? []);
      if (!facts.use) return spread(facts, actors);
      const gone = liveTargets(facts).filter(({ uuid }) => uuids.includes(uuid) && !characterAt(uuid));
      noteRanges(facts.use, characterAt(facts.actor.uuid), aim(facts.use, facts.rules, actors));
      for (const target of gone) target.dropped = false;
    },
  },

  writeConsequence: {
    icon: "feather",
    look: "quiet",
    canUse: ({ user }) => user.isGM,
    run({ facts, attempt, intent }) {
      (attempt ?? facts).consequence = readText(intent.text, t("Field.consequence"));
    },
  },

  reveal: {
    icon: "eye",
    canUse: ({ card, facts, user }) =>
      user.isGM && (card.whisper.includes(user.id ?? "") || isBlind(card) || audienceOf(facts) !== "all"),
    async run({ card, facts }) {
      if (facts.request) facts.request.audience = "all";
      await written(card.update({ whisper: [], blind: false }, { diff: false }));
    },
  },
} satisfies Record<string, CardAction>;

export const ATTEMPTS = { cardActions, beforeCommit: (_card, roller) => rollFollowUps(roller) } satisfies Feature;
