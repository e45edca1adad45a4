// Built as a script of its own, with its own copy of all that it imports. So it reaches the running system only through
// `game`, `CONFIG` and documents.
import { actionsOf, SystemWindow } from "../applications/window.ts";
import { templatePath } from "../constants.ts";
import { t } from "../i18n.ts";
import { ruleOptions, setting } from "../settings.ts";
import { clearUp } from "./bench.ts";
import { CHECKS, runChecks, type Finding } from "./run.ts";

const titleOf = ({ name }: Finding): string => t(`SelfCheck.check.${name}`);

function summaryOf(findings: Finding[]): string {
  const count = (wanted: Finding["outcome"]): number => findings.filter(({ outcome }) => outcome === wanted).length;
  return t("SelfCheck.summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

/** Plain text for a bug report. It names no user, and none of the world's own documents. */
function reportOf(findings: Finding[], milliseconds: number): string {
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

const ICONS = { passed: "check", failed: "xmark", skipped: "minus" };

class SelfCheck extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "roc-self-check",
    classes: ["roc-self-check"],
    position: { width: 520 },
    window: { title: "ROC.SelfCheck.title" },
    actions: actionsOf<SelfCheck>({
      run: (window) => window.#run(),
      selectReport: (window) => window.element.querySelector("textarea")?.select(),
    }),
  };

  static override PARTS = {
    start: { template: templatePath("self-check/start") },
    findings: { template: templatePath("self-check/findings"), scrollable: ["ul"] },
  };

  #findings: Finding[] = [];
  #running = false;
  #report = "";

  protected override async _prepareContext(options: object): Promise<object> {
    const findings = this.#findings.map((finding) => ({
      ...finding,
      title: titleOf(finding),
      word: t(`SelfCheck.${finding.outcome}`),
      icon: ICONS[finding.outcome],
    }));
    return {
      ...(await super._prepareContext(options)),
      running: this.#running && { done: findings.length, total: CHECKS.length },
      summary: summaryOf(this.#findings),
      findings: findings.toSorted(
        (one, other) => Number(one.outcome === "passed") - Number(other.outcome === "passed"),
      ),
      report: this.#report,
    };
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    const started = Date.now();
    [this.#findings, this.#running, this.#report] = [[], true, ""];
    void this.render();
    await runChecks((finding) => {
      this.#findings.push(finding);
      void this.render();
    });
    [this.#running, this.#report] = [false, reportOf(this.#findings, Date.now() - started)];
    await this.render({ force: true });
  }
}

const selfCheck = new SelfCheck();

export { clearUp };

export const openSelfCheck = (): Promise<unknown> => selfCheck.render({ force: true });
