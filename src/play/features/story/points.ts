// What a fight keeps of its story, in its flag `story`: a point for each turn at whose start it was forecast.
import { SYSTEM_ID } from "../../../constants.ts";
import { isInView } from "../../../data/gate.ts";

/** The roll that did most to move the chance since the point before. */
export interface Credit {
  card: string;
  /** Tells it from the card's other rolls. */
  part: string;
  /** In words that the whole table may read. They outlive the card. */
  text: string;
  /** All that it had done for the party by then, so that a later write of its card does not count the same again. */
  worth: number;
}

export interface CurvePoint {
  order: number;
  round: number;
  /** The party's chance to win, in percent, against everybody in the tracker. */
  chance: number;
  /** The same without those whom the players have not met. Null until they have met a foe. */
  known: number | null;
  /** When the latest card that it has counted was written. */
  stamp: number;
  mover: Credit | null;
}

/** Points and combatants are keyed, so that a turn's write holds only what is new. */
export interface Story {
  points?: Record<string, CurvePoint>;
  /** The combatants whom the players have seen. One who hides again still counts. */
  met?: Record<string, boolean>;
  wasDeadly?: boolean;
}

/** As much of a fight as its story needs. It is plain data, since the story is told once the fight is gone. */
export interface Snapshot {
  id: string;
  round: number;
  story: Story;
  entrants: { id: string; uuid: string; scene: string; isInView: boolean; isOut: boolean }[];
}

export const storyOf = (combat: Combat.Implementation): Story => combat.getFlag(SYSTEM_ID, "story") ?? {};

export const snapshotOf = (combat: Combat.Implementation): Snapshot => ({
  id: combat.id ?? "",
  round: combat.round,
  story: storyOf(combat),
  entrants: combat.combatants.map((each) => ({
    id: each.id ?? "",
    uuid: each.actor?.uuid ?? "",
    scene: each.sceneId ?? "",
    isInView: isInView(each),
    isOut: each.defeated,
  })),
});
