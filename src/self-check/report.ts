import { t } from "../i18n.ts";
import { ruleOptions, setting } from "../settings.ts";
import type { Finding } from "./run.ts";

export const titleOf = ({ name }: Finding): string => t(`SelfCheck.check.${name}`);

export function summaryOf(findings: Finding[]): string {
  const count = (wanted: Finding["outcome"]): number => findings.filter(({ outcome }) => outcome === wanted).length;
  return t("SelfCheck.summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

/** Plain text for a bug report. It names no user, and none of the world's own documents. */
export function reportOf(findings: Finding[], milliseconds: number): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const options = Object.entries({ ...ruleOptions(), autoApply: setting("autoApply") });
  return [
    t("SelfCheck.versions", { system: game.system.version, foundry: game.version, language: game.i18n.lang }),
    navigator.userAgent,
    t("SelfCheck.modules", { modules: modules.join(", ") || t("SelfCheck.none") }),
    t("SelfCheck.options", { options: options.map(([name, value]) => `${name}=${value}`).join(", ") }),
    `${summaryOf(findings)} ${t("SelfCheck.took", { seconds: Math.ceil(milliseconds / 1000) })}`,
    "",
    ...findings.map(({ outcome, name, detail }) => `${t(`SelfCheck.${outcome}`)}: ${name}${detail && `: ${detail}`}`),
  ].join("\n");
}
