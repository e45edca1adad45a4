// What an import would change, in words.
import type { Campaign } from "../../data/campaign.ts";
import { numeral, signed, t } from "../../i18n.ts";
import type { Line } from "../words.ts";
import { rulebookName, sourceName } from "./view.ts";

/** Everything that a campaign says, a line each, under a key that is the same in another campaign. */
function linesIn(campaign: Campaign): Map<string, Line> {
  const { names, skills, hiddenSkills, conditions, tracks, currency, compendia, folders } = campaign;
  const nameOf = (key: string): string =>
    names[key] ?? [...skills, ...tracks].find((each) => each.key === key)?.name ?? rulebookName(key);
  const line = (part: keyof Campaign, key: string, ...words: (string | false)[]): [string, Line] => [
    `${part} ${key}`,
    { label: t(`Campaign.part.${part}`), value: words.filter(Boolean).join(" · ") },
  ];
  const source = (id: string): string => sourceName(id) ?? t("Campaign.missing", { id });
  return new Map([
    ...Object.entries(names).map(([key, name]) => line("names", key, `${rulebookName(key)} = ${name}`)),
    ...skills.map(({ key, name, stat }) => line("skills", key, name, nameOf(stat))),
    ...hiddenSkills.map((key) => line("hiddenSkills", key, nameOf(key))),
    ...conditions.map(({ key, name, icon, modifiers, damage, save, difficulty }) =>
      line(
        "conditions",
        key,
        name,
        ...Object.entries(modifiers).map(([term, value]) => `${nameOf(term)} ${signed(value)}`),
        damage && `${t("Campaign.field.damage")} ${damage}`,
        save && `${t("Kind.save", { terms: nameOf(save) })}, ${t("Field.difficulty")} ${numeral(difficulty)}`,
        icon.slice(icon.lastIndexOf("/") + 1),
      ),
    ),
    ...tracks.map(({ key, name, max, drains }) =>
      line("tracks", key, name, `0–${max}`, drains && t("Campaign.field.drains")),
    ),
    ...(currency ? [line("currency", "", currency)] : []),
    ...compendia.map((id) => line("compendia", id, source(id))),
    ...folders.map((id) => line("folders", id, source(id))),
  ]);
}

export function changesBetween(before: Campaign, after: Campaign): Line[] {
  const [old, fresh] = [linesIn(before), linesIn(after)];
  const lost = [...old].filter(([key]) => !fresh.has(key));
  return [
    ...[...fresh].flatMap(([key, { label, value }]) => {
      const was = old.get(key)?.value;
      if (was === undefined) return { label: t("Campaign.added", { part: label }), value };
      return was === value ? [] : { label: t("Campaign.changed", { part: label }), value: `${was} → ${value}` };
    }),
    ...lost.map(([, { label, value }]) => ({ label: t("Campaign.removed", { part: label }), value })),
  ];
}
