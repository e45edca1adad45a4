// The referee's writes for a fight's story: a point in a turn, and at the end the card and the chronicle's line.
import { SYSTEM_ID } from "../../../constants.ts";
import { percent, t } from "../../../i18n.ts";
import { arcOf, isDecided } from "../../../rules/forecast/story.ts";
import { DEADLY_BELOW } from "../../../rules/forecast/threat.ts";
import { actingIn } from "../../core/fight.ts";
import { saveChanges } from "../../core/writes.ts";
import { postNote, type Note } from "../../roll/post.ts";
import { recordLines } from "../chronicle/lines.ts";
import { creditText, withoutUndone } from "./credit.ts";
import { curveOf } from "./curve.ts";
import { nextPoint } from "./next-point.ts";
import { snapshotOf, storyOf, type CurvePoint, type Snapshot, type Story } from "./points.ts";

const turnKeyOf = (combat: Combat.Implementation): string => `${combat.round}-${actingIn(combat)[0]?.id ?? ""}`;

/** A fight that is over already gets no first point, and one that has just been decided no more of the same. */
const isNoNews = ({ chance, known }: CurvePoint, last: CurvePoint | undefined): boolean =>
  isDecided(chance) && (!last || (last.chance === chance && last.known === known));

/** A turn is forecast once. What is done in one that the tracker is stepped back to shows in the next point. */
export async function addPoint(combat: Combat.Implementation): Promise<void> {
  const [turn, story] = [turnKeyOf(combat), storyOf(combat)];
  const isOn = (): boolean => game.combats.has(combat.id ?? "") && combat.started && turnKeyOf(combat) === turn;
  if (!isOn() || curveOf(story).some((point) => point === story.points?.[turn])) return;
  const { point, newcomers = [] } = (await nextPoint(snapshotOf(combat))) ?? {};
  if (!point || !isOn() || isNoNews(point, curveOf(story, point.round).at(-1))) return;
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
async function wholeCurve(fight: Snapshot): Promise<CurvePoint[]> {
  const curve = withoutUndone(curveOf(fight.story, fight.round));
  const [last, end] = [curve.at(-1), (await nextPoint(fight))?.point];
  if (!last || typeof end?.known !== "number" || end.known === last.known) return curve;
  // A GM may heal the beaten and clear the map before ending the fight, so only a roll overturns a decided one.
  const wasDecided = last.known !== null && isDecided(last.known);
  const counts = isDecided(end.known) ? end.mover || !wasDecided : end.mover && !wasDecided;
  return counts ? [...curve, end] : curve;
}

function noteOn(curve: CurvePoint[], lastRound: number): Note | undefined {
  const points = curve.flatMap(({ known, round, mover }) => (known === null ? [] : [{ chance: known, round, mover }]));
  if (points.length < 2) return undefined;
  const { outcome, isForegone, extreme, turn } = arcOf(points.map(({ chance }) => chance));
  const chanceAt = (place: number): string => percent((points[place]?.chance ?? 0) / 100);
  // A point is taken as a turn starts, and tells of the turn before, which may have no point of its own.
  const roundAt = (place: number): number =>
    Math.max(points[Math.max(0, place - 1)]?.round ?? 1, (points[place]?.round ?? 1) - 1);
  if (isForegone) return { kind: "fight", title: t((points[0]?.chance ?? 0) > 50 ? "Story.noDoubt" : "Story.noHope") };

  const lines = [
    t(outcome === "lost" ? "Story.highest" : "Story.lowest", { chance: chanceAt(extreme), round: roundAt(extreme) }),
  ];
  if (turn !== undefined) {
    const { mover, chance = 0 } = points[turn] ?? {};
    // The point that it was credited against may have been left out since.
    const fits = mover && mover.worth * (chance - (points[turn - 1]?.chance ?? 0)) > 0;
    const words = {
      from: chanceAt(turn - 1),
      to: chanceAt(turn),
      roll: fits ? creditText(mover) : "",
      round: roundAt(turn),
    };
    lines.unshift(t(words.roll ? "Story.turned" : "Story.turnedIn", words));
  }
  return {
    kind: "fight",
    title: t(`Story.outcome.${outcome}`, { round: outcome === "brokenOff" ? lastRound : roundAt(points.length - 1) }),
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
export async function tellStory(fight: Snapshot): Promise<void> {
  // A tracker may have been stepped back to before its first round.
  const round = fight.round || (curveOf(fight.story).at(-1)?.round ?? 0);
  const note = noteOn(await wholeCurve({ ...fight, round }), round);
  if (!note) return;
  const card = await postNote(note, { id: fight.id.split("").toReversed().join("") });
  const { title, lines = [] } = card?.system ?? note;
  const text = lines.length ? t("Story.chronicled", { title, lines: lines.join(" · ") }) : title;
  await recordLines({ id: `Combat.${fight.id} story`, kind: "fight", text });
}
