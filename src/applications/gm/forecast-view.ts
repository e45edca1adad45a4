// A forecast in words and bars.
import type { Character } from "../../data/types.ts";
import { decimal, listed, percent, t } from "../../i18n.ts";
import type { NamedForecast } from "../../play/features/forecast/forecast.ts";
import type { Forecast } from "../../rules/forecast/forecast.ts";
import { setting } from "../../settings.ts";

const BARS = 7;

/** An estimate has no tenths, and is never certain. */
function roughly(chance: number): string {
  if (chance < 0.01) return `< ${percent(0.01)}`;
  return chance > 0.99 ? `> ${percent(0.99)}` : percent(Math.round(chance * 100) / 100);
}

/** The rounds around the mean. */
function barsOf({ rounds, endsInRound }: Forecast): object[] {
  const first = Math.clamp(Math.round(rounds - BARS / 2), 1, endsInRound.length - BARS);
  const most = Math.max(...endsInRound);
  return endsInRound.slice(first, first + BARS).map((chance, index) => ({
    round: first + index,
    percent: roughly(chance),
    height: Math.round((100 * chance) / most),
  }));
}

export function resultView(forecast: NamedForecast, names: string[]): object {
  const { threat, win, rounds, down, downByMember, leftOut, fights } = forecast;
  const danger = Math.max(...downByMember);
  const endangered = `${names[downByMember.indexOf(danger)]}, ${roughly(danger)}`;
  return {
    threat,
    word: t(`Forecast.${threat}`),
    lines: [
      { label: t("Forecast.win"), value: roughly(win) },
      { label: t("Forecast.rounds"), value: decimal(rounds) },
      { label: t("Forecast.down"), value: roughly(down) },
      ...(danger > 0 ? [{ label: t("Forecast.danger"), value: endangered }] : []),
    ],
    bars: barsOf(forecast),
    method: t("Forecast.method", { fights: decimal(fights) }),
    noRisk: setting("surpassing") && t("Forecast.noRisk"),
    leftOut: leftOut.length > 0 && t("Forecast.unused", { names: listed(leftOut) }),
  };
}

/** The tokens of one actor share its id, and one line. */
export function foesView(foes: Character[]): object {
  const groups = [...Map.groupBy(foes, ({ id }) => id).values()];
  return {
    foes: groups.map((group) => ({
      name: (group[0]?.token?.baseActor ?? group[0])?.name,
      uuid: group.at(-1)?.uuid,
      count: group.length,
    })),
  };
}
