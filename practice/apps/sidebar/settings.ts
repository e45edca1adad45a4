import { type Data, fields, game, type SettingConfig } from "../../core/index.ts";
import { ApplicationV2 } from "../api/application.ts";
import { field, hostWindow } from "../host-window.ts";
import { button, h } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { tours } from "../tours.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

const local = (key = "") => game.i18n.localize(key);

const editable = () =>
  [...game.settings.settings.values()].filter(({ config, scope }) => config && (scope !== "world" || game.user.isGM));

function control({ namespace, key, type, choices }: SettingConfig): HTMLElement {
  const name = `${namespace}.${key}`;
  const value = game.settings.get(namespace, key);
  const numeric = type === Number || type instanceof fields.NumberField;
  const offered = choices ?? (type as Data | undefined)?.choices;
  if (offered) {
    const pairs = Array.isArray(offered) ? offered.map((choice) => [choice, choice]) : Object.entries(offered);
    const options = pairs.map(([choice, label]) =>
      h("option", { value: choice, selected: String(choice) === String(value) }, local(String(label))),
    );
    return h("select", { name, "data-dtype": numeric ? "Number" : "String" }, ...options);
  }
  if (typeof value === "boolean") return h("input", { name, type: "checkbox", checked: value });
  return h("input", { name, type: numeric ? "number" : "text", value: value as string | number | null });
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  for (const { namespace, key } of editable()) {
    const value = object[`${namespace}.${key}`];
    if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
  }
}

export class SettingsConfig extends hostWindow(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 560 },
    window: { title: "PRACTICE.Tabs.settings" },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const opener = (name: string, label: string, hint: string | undefined, onclick: () => unknown, key: string) =>
      field(
        local(name),
        button({ "data-key": key, "aria-label": `${local(label)}: ${local(name)}`, onclick }, local(label)),
        local(hint),
      );
    const menus = [...game.settings.menus]
      .filter(([, menu]) => !menu.restricted || game.user.isGM)
      .map(([key, menu]) =>
        opener(menu.name, menu.label, menu.hint, () => new menu.type().render({ force: true }), key),
      );
    const listedTours = [...tours]
      .filter(([, { config }]) => config.display && (!config.restricted || game.user.isGM))
      .map(([key, tour]) =>
        opener(
          tour.title,
          "PRACTICE.Tour.Start",
          tour.config.description,
          () => this.close().then(() => tour.start()),
          key,
        ),
      );
    const settings = editable().map((setting) => field(local(setting.name), control(setting), local(setting.hint)));
    return [...menus, ...settings, ...listedTours, h("footer", { class: "form-footer" }, h("button", {}, t("Save")))];
  }
}
