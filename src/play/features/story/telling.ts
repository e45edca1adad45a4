// The referee's writes for a fight's story: a point in a turn, and at the end the card and the chronicle's line.
import { SYSTEM_ID } from "../../../constants.ts";
import { percent, t } from "../../../i18n.ts";
import { arcOf, isDecided } from "../../../rules/forecast/story.ts";
import { DEADLY_BELOW } from "../../../rules/forecast/threat.ts";
import { actingIn } from "../../core/fight.ts";
import { saveChanges } from "../../core/writes.ts";
import { mustPostNote, type Note } from "../../roll/post.ts";
import { recordLines } from "../chronicle/lines.ts";
import { curveOf } from "./curve.ts";
import { measure } from "./measure.ts";
import { nameOfMover } from "./movers.ts";
import { standingOf, storyOf, type Point, type Standing, type Story } from "./points.ts";

const turnOf = (combat: Combat.Implementation): string => `${combat.round}-${actingIn(combat)[0]?.id ?? ""}`;

/** A fight that is over already gets no first point, and one that has just been decided no more of the same. */
const isIdle = ({ chance, known }: Point, last: Point | undefined): boolean =>
  isDecided(chance) && (!last || (last.chance === chance && last.known === known));

/** A turn is forecast once. What is done in one that the tracker is stepped back to shows in the next point. */
export async function addPoint(combat: Combat.Implementation): Promise<void> {
  const [turn, story] = [turnOf(combat), storyOf(combat)];
  const isOn = (): boolean => game.combats.has(combat.id ?? "") && combat.started && turnOf(combat) === turn;
  if (!isOn() || curveOf(story).some((point) => point === story.points?.[turn])) return;
  const { point, newcomers = [] } = (await measure(standingOf(combat))) ?? {};
  if (!point || !isOn() || isIdle(point, curveOf(story, point.round).at(-1))) return;
  const news: Story = {
    points: { [turn]: point },
    ...(newcomers.length > 0 && { met: Object.fromEntries(newcomers.map((id) => [id, true])) }),
    ...(!story.wasDeadly && point.chance > 0 && point.chance < 100 * DEADLY_BELOW && { wasDeadly: true }),
  };
  await saveChanges(combat, { flags: { [SYSTEM_ID]: { story: news } } }).catch((error: unknown) => {
    // A GM may end the fight while the write is on its way.
    if (game.combats.has(combat.id ?? "")) throw error;
  });
}

/** With its last turn. Once a fight is gone, so is its order of turns, which alone would move an open chance a little. */
async function wholeCurve(fight: Standing): Promise<Point[]> {
  const curve = curveOf(fight.story, fight.round || Infinity);
  const [last, end] = [
    curve.at(-1),
    (await measure({ ...fight, round: fight.round || (curve.at(-1)?.round ?? 0) }))?.point,
  ];
  if (!last || typeof end?.known !== "number" || end.known === last.known) return curve;
  return end.mover || isDecided(end.known) ? [...curve, end] : curve;
}

function noteOn(curve: Point[]): Note | undefined {
  const points = curve.flatMap(({ known, round, mover }) => (known === null ? [] : [{ chance: known, round, mover }]));
  if (points.length < 2) return undefined;
  const { outcome, isForegone, extreme, turn } = arcOf(points.map(({ chance }) => chance));
  const chanceAt = (place: number): string => percent((points[place]?.chance ?? 0) / 100);
  // A point is taken as a turn starts, and tells of the turn before.
  const roundAt = (place: number): number => points[Math.max(0, place - 1)]?.round ?? 1;
  if (isForegone) return { kind: "fight", title: t((points[0]?.chance ?? 0) > 50 ? "Story.noDoubt" : "Story.noHope") };

  const lines = [
    t(outcome === "lost" ? "Story.highest" : "Story.lowest", { chance: chanceAt(extreme), round: roundAt(extreme) }),
  ];
  if (turn !== undefined) {
    const mover = points[turn]?.mover;
    const words = {
      from: chanceAt(turn - 1),
      to: chanceAt(turn),
      roll: mover ? nameOfMover(mover) : "",
      round: roundAt(turn),
    };
    lines.unshift(t(words.roll ? "Story.turned" : "Story.turnedIn", words));
  }
  return {
    kind: "fight",
    title: t(`Story.outcome.${outcome}`, { round: roundAt(points.length - 1) }),
    lines,
    curve: {
      chances: points.map(({ chance }) => chance),
      rounds: points.map(({ round }) => round),
      extreme,
      turn: turn ?? null,
    },
  };
}

/** The card's id is the fight's backwards, so it is posted once. The initiative card has the fight's own. */
export async function tellStory(fight: Standing): Promise<void> {
  const note = noteOn(await wholeCurve(fight));
  if (!note) return;
  const { title, lines } = (await mustPostNote(note, { id: fight.id.split("").toReversed().join("") })).system;
  const text = lines.length ? t("Story.chronicled", { title, lines: lines.join(" · ") }) : title;
  await recordLines({ id: `Combat.${fight.id} story`, kind: "fight", text });
}
