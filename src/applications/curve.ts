// A fight's chances, turn by turn, as `roc-curve` draws them. Places are in percent of the drawing.
import type { Curve } from "../data/card/note-card.ts";
import { percent, t } from "../i18n.ts";

/** More numbers than this would run into each other, and take too long to hear. */
const NUMBERED_ROUNDS = 8;

export function curveView({ chances, rounds, extreme, turn }: Curve): object {
  const width = 100 / Math.max(1, chances.length - 1);
  const xOf = (place: number): number => Math.round(10 * place * width) / 10;
  const yOf = (place: number): number => 100 - (chances[place] ?? 0);
  const at = (place: number): string => `${xOf(place)} ${yOf(place)}`;
  // Each step starts and ends level, so the line never swings past a chance.
  const stepTo = (place: number): string =>
    `C${xOf(place - 0.5)} ${yOf(place - 1)} ${xOf(place - 0.5)} ${yOf(place)} ${at(place)}`;
  const textAt = (place: number): string => percent((chances[place] ?? 0) / 100);
  const mark = (place: number, kind: string): object => {
    // A number stands on the side that the line does not come from, if there is room for it.
    const isDip = yOf(place) > yOf(place ? place - 1 : 1) && yOf(place) <= 72;
    return { kind, x: xOf(place), y: yOf(place), side: isDip ? "below" : "above", text: textAt(place) };
  };
  const byRound = [...Map.groupBy(chances.keys(), (place) => rounds[place] ?? 0)];
  const every = Math.ceil(byRound.length / NUMBERED_ROUNDS);
  const numbered = byRound.filter((_, index) => index % every === 0);
  const told = new Set([...numbered, ...byRound.slice(-1)]);
  return {
    line: `M${at(0)}${chances.map((_, place) => (place ? stepTo(place) : "")).join("")}`,
    swing: turn && `M${at(turn - 1)}${stepTo(turn)}`,
    marks: [mark(extreme, "extreme"), ...(turn && turn !== extreme ? [mark(turn, "turn")] : [])],
    rounds: numbered.flatMap(([round, [first = 0]]) => (xOf(first) > 92 ? [] : { round, x: xOf(first) })),
    words: [
      t("Story.caption"),
      ...[...told].map(([round, places]) => t("Story.round", { round, chances: places.map(textAt).join(", ") })),
    ].join(" "),
  };
}
