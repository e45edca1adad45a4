import { conditionLabel } from "../../config.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { coolOptionsOf, needsDamage, mostRolled } from "../../data/card/damage.ts";
import {
  attackOf,
  difficultyOf,
  isRolled,
  oddsOf,
  priceOf,
  resultOf,
  targetsOf,
  voteOn,
} from "../../data/card/verdict.ts";
import type { Vote } from "../../data/card/vote.ts";
import { factsForOdds, nameOf, seesNumbers, seesOdds } from "../../data/gate.ts";
import { characterAt, type Card } from "../../data/world.ts";
import { captioned, percent, t } from "../../i18n.ts";
import { hasSessionUse, playerFor, rollName } from "../../play/features/cool/session-use.ts";
import { tally } from "../../play/features/cool/votes.ts";
import { asItStands } from "../../play/roll/attempts.ts";
import { changesDice, isOncePerSession, type CoolOption } from "../../rules/cool.ts";
import { STUNTS } from "../../rules/index.ts";
import { conditionText } from "../conditions.ts";
import { offer, type Button } from "./buttons.ts";
import { showsResult, verdictOf } from "./verdicts.ts";

export interface CoolView {
  state: Vote["state"];
  status: string;
  pitch?: string;
  option?: string;
  coined?: string;
  ballots?: object[];
  options?: Button[];
  stunts?: Button[];
  buttons?: Button[];
}

const BALLOT_ICONS = {
  yes: "thumbs-up",
  no: "thumbs-down",
  away: "user-clock",
  awaited: "hourglass-half",
  disconnected: "plug-circle-xmark",
};

function ballot(name: string, state: keyof typeof BALLOT_ICONS, buttons: Button[] = []): object {
  const text = t(`Cool.ballot.${state}`);
  return { name, state: state === "disconnected" ? "awaited" : state, icon: BALLOT_ICONS[state], text, buttons };
}

function ballotsOf(card: Card, attempt: Attempt, vote: Vote): object[] {
  const cast = vote.ballots.map(({ name, vote: state }) => ballot(name, state));
  if (vote.state !== "open") return cast;
  const { awaited, awaitsGM } = tally(vote);
  const players = game.users
    .filter(({ id }) => awaited.includes(id))
    .map(({ id, name, active }) => {
      const label = t("CardAction.markAway", { name });
      const markAway = offer(card, "markAway", { attempt, data: { user: id }, label });
      return ballot(name, active ? "awaited" : "disconnected", markAway);
    });
  const gm = ballot(t("Cool.theGM"), game.users.activeGM ? "awaited" : "disconnected");
  return [...cast, ...players, ...(awaitsGM ? [gm] : [])];
}

function optionLabel(card: Card, attempt: Attempt, option: CoolOption): string {
  const { rules, use } = attackOf(card.system, attempt);
  if (option === "doubleDamage" && use?.damage?.heals) return t("Cool.option.doubleHealing");
  return t(`Cool.option.${option}`, { value: option === "fixAction" ? rules.fixedAction : rules.fixedResistance });
}

/** The odds that an option gives before the roll, or the result that it gives after. */
function preview(card: Card, attempt: Attempt, option: CoolOption): string {
  const facts = card.system;
  const difficulty = difficultyOf(facts, attempt);
  if (!isRolled(attempt)) {
    return seesOdds(attempt, card) && difficulty !== null
      ? percent(oddsOf(factsForOdds(card), asItStands(facts, attempt), difficulty, option))
      : "";
  }
  // Each verdict would narrow a hidden number down, and a tie would name it.
  if (!showsResult(card, attempt) || !seesNumbers()) return "";
  const { text } = verdictOf(facts, attempt, option);
  const result = resultOf(facts, attempt, undefined, option);
  if (!result || targetsOf(facts).length > 1) return text;
  const total = "total" in result ? result.total : result.actionTotal;
  return t("Cool.wouldGive", { verdict: text, total, against: total - result.margin });
}

/** A roll that was made anyway succeeds under most options, so the pain is what tells them apart. */
function priceText(card: Card, attempt: Attempt, option: CoolOption): string {
  const amount = priceOf(card.system, attempt, option);
  const isLower = showsResult(card, attempt) && seesNumbers() && amount < priceOf(card.system, attempt);
  return isLower ? t("Cool.stake.price", { amount }) : "";
}

/** What an option's button says under its name. */
function optionDetail(card: Card, attempt: Attempt, option: CoolOption): string {
  if (option === "doubleDamage") {
    const amount = mostRolled(attackOf(card.system, attempt));
    return showsResult(card, attempt) ? `${amount} → ${2 * amount}` : t("Cool.wastedOnMiss");
  }
  const limit = isOncePerSession(option) ? t("Cool.onceASession") : "";
  return [preview(card, attempt, option), priceText(card, attempt, option), limit].filter(Boolean).join(" · ");
}

function optionButton(card: Card, attempt: Attempt, vote: Vote, option: CoolOption): Button[] {
  const spent =
    isOncePerSession(option) &&
    !hasSessionUse(playerFor(characterAt(attempt.actor.uuid), game.user), rollName(card, vote));
  return offer(card, "chooseCool", {
    attempt,
    data: { option },
    label: optionLabel(card, attempt, option),
    detail: spent ? t("Cool.useSpent") : optionDetail(card, attempt, option),
    look: spent ? "spent" : "cool",
  });
}

const stuntButtons = (card: Card, attempt: Attempt): Button[] =>
  STUNTS.flatMap((condition) =>
    offer(card, "chooseCool", {
      attempt,
      data: { option: "stunt", condition },
      label: conditionLabel(condition),
      detail: conditionText(condition),
    }),
  );

/** A blind roll is offered its options as if it were still to come, or those of a hit would show that it landed. */
function optionsOf(card: Card, attempt: Attempt, vote: Vote): Pick<CoolView, "options" | "stunts"> {
  if (vote.state !== "passed") return {};
  const offered = coolOptionsOf(card.system, attempt, showsResult(card, attempt));
  return {
    options: offered.flatMap((option) => (option === "stunt" ? [] : optionButton(card, attempt, vote, option))),
    stunts: offered.includes("stunt") ? stuntButtons(card, attempt) : [],
  };
}

function chosenText(card: Card, attempt: Attempt, { state, option, stunt }: Vote): string {
  if (state !== "chosen" || !option) return "";
  const name = optionLabel(card, attempt, option);
  const text = stunt ? captioned(name, conditionLabel(stunt)) : name;
  const isWasted = !changesDice(option) && showsResult(card, attempt) && !needsDamage(attackOf(card.system, attempt));
  return isWasted ? `${text} · ${t("Cool.wasted")}` : text;
}

export const voteStatus = (attempt: Attempt, vote: Vote): string =>
  t(vote.move && vote.state === "chosen" ? "Signature.used" : `Cool.state.${vote.state}`, {
    name: nameOf(attempt.actor),
  });

export const coinedText = ({ state, coined }: Vote): string =>
  state === "chosen" && coined ? t("Signature.coined", { name: coined }) : "";

/** `face` is the card that is being drawn: a private roll's ballots are on its public card, and its numbers are not. */
export function coolView(card: Card, attempt: Attempt, face: "roll" | "vote"): CoolView | undefined {
  const vote = voteOn(card.system, attempt);
  if (!vote) return undefined;
  const holdsBallots = (face === "vote") === Boolean(vote.publicCard);
  const takeBack = offer(card, "takeBackCool", {
    attempt,
    ...(vote.state !== "chosen" && { label: t("Cool.cancel"), icon: "ban", look: "quiet" }),
  });
  return {
    state: vote.state,
    pitch: face === "roll" && vote.pitch === card.system.declaration?.words ? "" : vote.pitch,
    status: voteStatus(attempt, vote),
    option: face === "roll" ? chosenText(card, attempt, vote) : "",
    coined: coinedText(vote),
    ballots: holdsBallots ? ballotsOf(card, attempt, vote) : [],
    ...(face === "roll" && optionsOf(card, attempt, vote)),
    buttons: [
      ...(holdsBallots ? [...offer(card, "voteYes", { attempt }), ...offer(card, "voteNo", { attempt })] : []),
      ...((vote.state === "chosen" ? face === "roll" || !card.isContentVisible : holdsBallots) ? takeBack : []),
    ],
  };
}

/** A vote as every voter sees it, on whichever card holds its ballots. */
export function ballotsView(card: Card, attempt: Attempt, vote: Vote): CoolView | undefined {
  const view = coolView(card, attempt, vote.publicCard ? "vote" : "roll");
  return view && { ...view, pitch: vote.pitch, options: [], stunts: [] };
}
