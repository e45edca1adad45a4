// What a card leaves for this user to do. The buttons are the card's own, under the card's own rules of who sees what.
import type { Attempt } from "../../data/card/attempt.ts";
import { idIn, SUBJECT_SLOT, type PendingChange } from "../../data/card/change.ts";
import { NOBODY } from "../../data/card/fields.ts";
import { subtitleOf, titleOf } from "../../data/card/kinds/index.ts";
import { pendingHit, type Target } from "../../data/card/kinds/use.ts";
import { isOwed, pendingChangesOf, pendingRisk } from "../../data/card/pending-changes.ts";
import {
  attackOf,
  isPending,
  leadAttempts,
  mainAttempt,
  meetsDefenses,
  resultOf,
  riskOf,
  targetsOf,
  voteOn,
} from "../../data/card/verdict.ts";
import type { Vote } from "../../data/card/vote.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { audienceOf, isBlind, isPrivate, nameOf, seesCard, seesNumbers, seesResult } from "../../data/gate.ts";
import { characterAt, type Card } from "../../data/world.ts";
import { captioned, numeral, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { ALL_HITS } from "../../play/features/apply/apply.ts";
import { mayChoose } from "../../play/features/cool/cool.ts";
import { tally } from "../../play/features/cool/votes.ts";
import { findOf } from "../../play/features/search.ts";
import { isUndoneOn } from "../../play/history/apply-change.ts";
import { ownRolls } from "../../play/roll/waiting-rolls.ts";
import { sum } from "../../rules/index.ts";
import { prospectOf } from "../cards/attempt-view.ts";
import { offer, type Button } from "../cards/buttons.ts";
import { ballotsView, coolView } from "../cards/cool-view.ts";
import { reactButtons, traitNotes } from "../cards/hit-view.ts";
import { rulingView, secretButtons } from "../cards/kind-views.ts";
import { pendingText } from "../cards/ledger-view.ts";
import { moveButtons } from "../cards/signature-view.ts";
import { isMany } from "../cards/target-view.ts";
import { showsResult, verdictOf } from "../cards/verdicts.ts";
import { riskButtonLabel } from "../words.ts";
import type { Step, WaitingItem } from "./item.ts";

const step = (key: string, text: string, buttons: Button[]): Step[] => (buttons.length ? [{ key, text, buttons }] : []);

const rollName = (attempt: Attempt): string => captioned(nameOf(attempt.actor), attemptTitle(attempt));

function rulings(card: Card): Step[] {
  const { declaration } = card.system;
  if (declaration?.ruling !== "" || !card.isContentVisible) return [];
  return step("rule", declaration.words, rulingView(card, declaration).buttons);
}

/** Only the proposer may choose. Once they have left, the GM can cancel the vote, so that the roll can go on. */
function leftUnchosen(card: Card, attempt: Attempt, vote: Vote): Step[] {
  if (game.users.some((user) => user.active && mayChoose(vote, attempt, user))) return [];
  const cancel = offer(card, "takeBackCool", { attempt, label: t("Cool.cancel"), icon: "ban" });
  if (!cancel.length) return [];
  const status = t("Waiting.proposerLeft", { name: nameOf(attempt.actor) });
  return [{ key: `left-${attempt.id}`, cool: { state: vote.state, status, pitch: vote.pitch, buttons: cancel } }];
}

function votes(card: Card, attempt: Attempt): Step[] {
  const vote = voteOn(card.system, attempt);
  if (!vote) return [];
  const key = `${vote.state}-${attempt.id}`;
  // The item is named for its card, which is another roll than a save, or one member's answer.
  const isNamed = attempt.cause || attempt.actor.uuid !== card.system.actor.uuid;
  const text = isNamed && seesCard(card) && !vote.publicCard && isShown(card, attempt) ? rollName(attempt) : "";
  if (seesCard(card) && offer(card, "chooseCool", { attempt }).length) {
    const { state, status, options, stunts } = coolView(card, attempt, "roll") ?? {};
    return [{ key, text, cool: { state, status, options, stunts }, alert: t("Cool.alertChoose") }];
  }
  if (vote.state === "passed") return leftUnchosen(card, attempt, vote);
  // A GM who has voted may still have to mark somebody as away.
  if (!offer(card, game.user.isGM ? "markAway" : "voteYes", { attempt }).length) return [];
  // A player who was marked as away and has come back is awaited again in a moment.
  const isAwaited = !game.user.isGM || tally(vote).awaitsGM;
  const alert = `${t("Cool.alert", { name: nameOf(attempt.actor) })} ${vote.pitch}`.trim();
  return [{ key, text, cool: ballotsView(card, attempt, vote), ...(isAwaited && { alert }) }];
}

const showsTargets = (card: Card): boolean =>
  seesResult(card) && !isFlying(card, mainAttempt(card.system) ?? { id: "" });

/** The card shows a save only beside the result that called for it. */
function isShown(card: Card, attempt: Attempt): boolean {
  const cause = card.system.attempts.find(({ id }) => id === (idIn(attempt.cause, "push") ?? attempt.cause));
  return !attempt.cause || (cause ? showsResult(card, cause) : showsTargets(card));
}

function rolls(card: Card): Step[] {
  const own = ownRolls(card).filter((attempt) => isShown(card, attempt));
  const names = own.map(({ actor }) => nameOf(actor)).join(", ");
  const all = own.length > 1 ? step("rollAll", names, offer(card, "rollAll")) : [];
  return isMany(own) ? all : [...all, ...own.flatMap((attempt) => roll(card, attempt))];
}

function roll(card: Card, attempt: Attempt): Step[] {
  const lines = [
    rollName(attempt),
    attempt.cause ? "" : (card.system.request ?? card.system.declaration)?.words,
    ...prospectOf(card, attempt),
  ];
  const buttons = [
    ...offer(card, "rollAttempt", { attempt }),
    ...moveButtons(card, attempt),
    ...offer(card, "proposeCool", { attempt }),
  ];
  return step(`roll-${attempt.id}`, lines.filter(Boolean).join("\n"), buttons);
}

function missingNumber(card: Card): Step[] {
  const facts = card.system;
  const attempt = leadAttempts(facts).find((each) => each.difficulty === null && !meetsDefenses(facts, each));
  if (!attempt) return [];
  const look = "plain";
  const buttons = facts.search
    ? offer(card, "prepareFind", { look })
    : [...offer(card, "setSubject", { attempt }), ...offer(card, "correctDifficulty", { look, attempt })];
  return step("number", t("Verdict.noNumber"), buttons);
}

/** What the referee would not do unasked, as for a blind roll, or could not: a task's points, a faint. */
function heldBack(card: Card): Step[] {
  const { system } = card;
  const waits = game.user.isGM && seesResult(card) && !system.unfinished;
  if (!waits || isFlying(card)) return [];
  const held = pendingChangesOf(system).filter((pending) => pending.follows && isOwed(system, pending));
  return held.flatMap((pending) => {
    const { slot, ownerUuid } = pending;
    const apply = offer(card, "apply", { slot, label: t(system.task ? "Task.count" : "CardAction.apply") });
    const bearer = characterAt(ownerUuid);
    const text = bearer ? captioned(nameOf(bearer), pendingText(system, pending)) : subtitleOf(system);
    return step(`held-${slot}`, text, apply.length ? [...apply, ...offer(card, "reveal")] : []);
  });
}

/** What a verdict leaves to the GM: a secret or a hint to tell, a subject to turn hostile, a trap to spring. */
function aftermath(card: Card): Step[] {
  const { system } = card;
  const attempt = mainAttempt(system);
  if (!game.user.isGM || !attempt || !seesResult(card) || isFlying(card)) return [];
  const { interrogation } = system;
  const slot = SUBJECT_SLOT;
  const mayTurn = interrogation && !isUndoneOn(card, slot);
  const outcome = (): string => [subtitleOf(system), verdictOf(system, attempt).text].filter(Boolean).join(" · ");
  const choices = {
    secret: interrogation && !interrogation.secret ? secretButtons(card, interrogation) : [],
    hostile: mayTurn ? offer(card, "apply", { slot, label: t("Card.turnHostile") }) : [],
    spring: offer(card, "springTrap"),
  };
  return [
    ...Object.entries(choices).flatMap(([key, buttons]) => (buttons.length ? step(key, outcome(), buttons) : [])),
    ...step("hint", findOf(card).hint, offer(card, "tellHint")),
  ];
}

interface Hit {
  target: Target;
  pending: PendingChange;
}

/** Several hits on one target read as one. */
function hitText({ system }: Card, { target, pending }: Hit, more: Hit[]): string {
  const all = [...pending.changes, ...more.flatMap((hit) => hit.pending.changes)];
  const changes = [...Map.groupBy(all, ({ kind, subject }) => `${kind} ${subject}`).values()].flatMap((alike) =>
    alike.slice(0, 1).map((first) => ({ ...first, amount: sum(alike.map(({ amount }) => amount)) })),
  );
  const why = more.length ? [] : traitNotes(system, target);
  return [t("Card.against", { name: nameOf(target) }), pendingText(system, { ...pending, changes }), ...why]
    .filter(Boolean)
    .join(" · ");
}

function hits(card: Card, action: "apply" | "putRight"): Step[] {
  if (!seesResult(card) || isFlying(card)) return [];
  const all = targetsOf(card.system).map((target) => ({ target, pending: pendingHit(card.system, target) }));
  // What somebody has undone was not meant to land. Its card still offers it.
  const meant = all.filter(({ target, pending }) => characterAt(target.uuid) && !isUndoneOn(card, pending.slot));
  const open = meant.filter(({ pending }) => offer(card, action, { slot: pending.slot }).length);
  // A hit that comes to do something else is news, also to a user who had put it away.
  const stepFor = (text: string, slot: string, label?: string): Step[] =>
    step(`${action}-${slot} ${text}`, text, offer(card, action, { slot, label }));
  // One button for all would also reach the targets that were left out.
  if (open.length < 2 || meant.length < all.length)
    return open.flatMap((hit) => stepFor(hitText(card, hit, []), hit.pending.slot));
  const lines = [...Map.groupBy(open, ({ target }) => target.uuid).values()].flatMap(([hit, ...more]) =>
    hit ? hitText(card, hit, more) : [],
  );
  const label = t(action === "apply" ? "Card.applyAll" : "Card.putAllRight");
  return stepFor(lines.join("\n"), ALL_HITS, label);
}

/** Whether a reaction is worth its use depends on how near the attack came to missing. */
function hitHow({ system }: Card, target: Target): string {
  const [facts, name] = [attackOf(system, target), nameOf(target)];
  const attempt = mainAttempt(facts);
  const result = attempt && target.defense !== null ? resultOf(facts, attempt, target) : null;
  if (result?.critical) return t("Waiting.isHitCritically", { name });
  if (!result || !("total" in result) || !seesNumbers()) return t("Waiting.isHit", { name });
  return t("Waiting.isHitBy", { name, more: result.margin + 1 });
}

/** A player's reaction is theirs to choose, so the GM is not asked. One line stands for all the hits on one actor. */
function reactions(card: Card): Step[] {
  if (!seesResult(card) || isFlying(card)) return [];
  const own = targetsOf(card.system).filter(({ uuid }) => !game.user.isGM || !characterAt(uuid)?.hasPlayerOwner);
  const steps = own.map((target) => {
    return [target.uuid, step(`react-${target.id}`, hitHow(card, target), reactButtons(card, target))] as const;
  });
  return [...new Map(steps.filter(([, offered]) => offered.length)).values()].flat();
}

function risks(card: Card, attempt: Attempt): Step[] {
  const risk = riskOf(card.system, attempt);
  if (!attempt.risk || !risk || !showsResult(card, attempt)) return [];
  const pending = pendingRisk(card.system, attempt);
  const { to } = attempt.risk;
  const place = { label: riskButtonLabel(attempt.risk), detail: seesNumbers() ? numeral(risk.amount) : "" };
  const buttons =
    to === "effect"
      ? offer(card, "sendRisk", { ...place, attempt, data: { to } })
      : offer(card, "apply", { ...place, slot: pending.slot });
  // The GM is not to read a private risk out as if the table knew of it.
  const isSecret = game.user.isGM && (isPrivate(card) || isBlind(card) || audienceOf(card.system) !== "all");
  const text = captioned(t(isSecret ? "Card.privateRisk" : "Card.risk"), nameOf(attempt.actor));
  return isUndoneOn(card, pending.slot) ? [] : step(pending.slot, text, buttons);
}

export function cardItem(card: Card): WaitingItem | undefined {
  const { attempts, actor, votes: called } = card.system;
  const forEach = (stepsOf: (card: Card, attempt: Attempt) => Step[]): Step[] =>
    attempts.flatMap((attempt) => stepsOf(card, attempt));
  const optional = [
    ...heldBack(card),
    ...(seesCard(card)
      ? [
          rolls(card),
          missingNumber(card),
          aftermath(card),
          reactions(card),
          hits(card, "apply"),
          hits(card, "putRight"),
          forEach(risks),
        ]
      : []
    ).flat(),
  ];
  // A ruling or a vote is awaited by somebody else.
  const steps = [...rulings(card), ...forEach(votes), ...optional.map((each) => ({ ...each, isOptional: true }))];
  if (!steps.length) return undefined;
  if (seesCard(card)) return { id: card.id, name: nameOf(actor), title: titleOf(card.system), message: card.id, steps };
  // Of a private roll, a voter knows only what its public card says.
  const vote = called.find(isPending);
  const name = nameOf(attempts.find(({ id }) => id === vote?.attempt)?.actor ?? NOBODY);
  return { id: card.id, name, title: t("Cool.name"), message: vote?.publicCard, steps };
}
