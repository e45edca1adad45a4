// What a fight keeps of its story, in its flag `story`: a point for each turn at whose start it was forecast.
import { SYSTEM_ID } from "../../../constants.ts";
import { isInView } from "../../../data/gate.ts";

/** The roll that did most to move the chance. */
export interface Mover {
  card: string;
  /** Tells it from the card's other rolls. */
  part: string;
  /** In words that the whole table may read. They outlive the card. */
  text: string;
}

export interface Point {
  order: number;
  round: number;
  /** The party's chance to win, in percent, against everybody in the tracker. */
  chance: number;
  /** The same without those whom the players have not met. Null until they have met a foe. */
  known: number | null;
  /** When the latest card that it has counted was written. */
  stamp: number;
  mover: Mover | null;
}

/** Points and combatants are keyed, so that a turn's write holds only what is new. */
export interface Story {
  points?: Record<string, Point>;
  /** The combatants whom the players have seen. One who hides again still counts. */
  met?: Record<string, boolean>;
  wasDeadly?: boolean;
}

/** As much of a fight as its story needs. It is plain data, since the story is told once the fight is gone. */
export interface Standing {
  id: string;
  round: number;
  story: Story;
  members: { id: string; uuid: string; isInView: boolean; isOut: boolean }[];
}

export const storyOf = (combat: Combat.Implementation): Story => combat.getFlag(SYSTEM_ID, "story") ?? {};

export const standingOf = (combat: Combat.Implementation): Standing => ({
  id: combat.id ?? "",
  round: combat.round,
  story: storyOf(combat),
  members: combat.combatants.map((each) => ({
    id: each.id ?? "",
    uuid: each.actor?.uuid ?? "",
    isInView: isInView(each),
    isOut: each.defeated,
  })),
});
