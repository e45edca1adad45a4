import type { Attempt } from "../../data/card/attempt.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { CARD_ACTIONS, type CardActionName } from "../../play/features/index.ts";
import { ownRolls } from "../../play/roll/waiting-rolls.ts";

export interface Button {
  action: string;
  label: string;
  icon: string;
  /** A portrait, in place of the icon. */
  img?: string;
  /** `quiet` shows the icon alone. */
  look: "plain" | "primary" | "cool" | "quiet" | "spent";
  detail?: string;
  data: Record<string, string>;
}

const LOOKS: Record<CardActionName, [icon: string, look: Button["look"]]> = {
  proposeCool: ["star", "cool"],
  voteYes: ["thumbs-up", "cool"],
  voteNo: ["thumbs-down", "plain"],
  markAway: ["user-clock", "quiet"],
  chooseCool: ["", "cool"],
  takeBackCool: ["rotate-left", "plain"],
  rollAttempt: ["dice", "primary"],
  rollAll: ["dice", "primary"],
  dropMember: ["user-minus", "quiet"],
  correctDifficulty: ["sliders", "quiet"],
  setSubject: ["crosshairs", "plain"],
  swapSkill: ["right-left", "quiet"],
  setTargets: ["crosshairs", "quiet"],
  writeConsequence: ["feather", "quiet"],
  reveal: ["eye", "plain"],
  apply: ["check", "primary"],
  applyScaled: ["", "plain"],
  undo: ["rotate-left", "plain"],
  putRight: ["scale-balanced", "primary"],
  refund: ["rotate-left", "plain"],
  sendRisk: ["", "plain"],
  rule: ["", "plain"],
  prepareFind: ["magnifying-glass", "plain"],
  tellHint: ["lightbulb", "plain"],
  tellSecret: ["key", "plain"],
  springTrap: ["burst", "primary"],
};

interface Place extends Partial<Button> {
  attempt?: Attempt;
  slot?: string;
}

/** The action's button, if this viewer may use it. Its `data` goes into the intent. */
export function offer(card: Card, action: CardActionName, { attempt, slot = "", ...more }: Place = {}): Button[] {
  if (!CARD_ACTIONS[action].canUse({ card, facts: card.system, user: game.user, attempt, slot })) return [];
  const [icon, look] = LOOKS[action];
  const data = { card: card.id, ...(attempt && { attempt: attempt.id }), ...(slot && { slot }), ...more.data };
  return [{ action, icon, look, ...more, label: more.label ?? t(`CardAction.${action}`), data }];
}

/** A single roll has a button of its own. */
export const offerRollAll = (card: Card): Button[] => (ownRolls(card).length > 1 ? offer(card, "rollAll") : []);

/** A consequence that starts from one of the GM's tables. */
export const offerDraw = (card: Card, draw: "mishap" | "complication"): Button[] =>
  offer(card, "writeConsequence", { label: t(`Card.${draw}`), icon: "bolt", look: "plain", data: { draw } });
