// The window in which a GM sets the optional rules.
import { LIMITS, templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { readWhole } from "../../input.ts";
import { orProblem } from "../../refusal.ts";
import { FULL_GAME, type RuleOptions } from "../../rules/index.ts";
import { RULE_OPTIONS, setting } from "../../settings.ts";
import { field, select, type Answers, type FormField } from "../fields.ts";
import { actionsOf, formOf } from "../window.ts";
import { DraftWindow } from "./draft-window.ts";
import { applyPreset, presetNamed, PRESETS } from "./presets.ts";

const CHOICES: Partial<Record<keyof RuleOptions, Parameters<typeof select>[2]>> = {
  testDice: ["2", "3"].map((value) => ({ value, label: `${value}d6` })),
  actionLimit: ["off", "warn", "block"],
};

function readOptions(draft: Answers): Partial<RuleOptions> {
  const read = (name: keyof RuleOptions): unknown => {
    const typed = draft[name];
    if (typeof FULL_GAME[name] === "number") return readWhole(typed, t(`Option.${name}.name`), LIMITS.count);
    return typeof FULL_GAME[name] === "boolean" ? typed === "true" : typed;
  };
  return Object.fromEntries(RULE_OPTIONS.filter((name) => name in draft).map((name) => [name, read(name)]));
}

export class OptionsWindow extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-optional-rules"],
    window: { title: "ROC.Options.name", icon: "fa-solid fa-sliders" },
    position: { width: 640 },
    form: formOf<OptionsWindow>(async (window) => {
      await applyPreset(readOptions(window.draft));
      await window.close();
    }),
    actions: actionsOf<OptionsWindow>({
      preset(window, { dataset }) {
        const preset = Object.entries(presetNamed(dataset.preset));
        return window.fill(Object.fromEntries(preset.map(([name, value]) => [name, String(value)])));
      },
    }),
  };

  static override PARTS = {
    fields: { template: templatePath("gm/options"), scrollable: [""] },
    preview: { template: templatePath("dialog/preview") },
    buttons: { template: templatePath("dialog/buttons") },
  };

  protected override blankFields(): FormField[] {
    return RULE_OPTIONS.map((name) => {
      const [value, choices] = [setting(name), CHOICES[name]];
      const words = { label: t(`Option.${name}.name`), hint: t(`Option.${name}.hint`) };
      if (choices) return select(name, String(value), choices, words);
      return field(typeof value === "boolean" ? "checkbox" : "number", name, value, words);
    });
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const { problem } = orProblem(() => readOptions(this.draft));
    const presets = Object.keys(PRESETS).map((id) => ({
      id,
      name: t(`Options.${id}.name`),
      hint: t(`Options.${id}.hint`),
    }));
    const buttons = [{ label: t("Button.save"), icon: "check" }];
    return { ...(await super._prepareContext(options)), presets, buttons, problem };
  }
}
