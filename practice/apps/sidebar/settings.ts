import { type Data, fields, game } from "../../core/index.ts";
import { ApplicationV2, replaceContent } from "../api/application.ts";
import { field } from "../ask.ts";
import { button, h } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { tours } from "../tours.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: unknown;
  requiresReload?: boolean;
}

interface Menu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const local = (key = "") => game.i18n.localize(key);

const editable = () =>
  ([...game.settings.settings.values()] as Setting[]).filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );

function control({ namespace, key, type, choices }: Setting): HTMLElement {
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

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    classes: ["practice-window"],
    position: { width: 560 },
    window: { title: "PRACTICE.Tabs.settings", contentClasses: ["standard-form"] },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const opener = (name: string, label: string, hint: string | undefined, onclick: () => unknown, key: string) =>
      field(
        local(name),
        button({ "data-key": key, "aria-label": `${local(label)}: ${local(name)}`, onclick }, local(label)),
        local(hint),
      );
    const menus = ([...game.settings.menus] as unknown as [string, Menu][])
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

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }
}
