// The window in which a GM pastes stat blocks, and sees what they will become.
import { controlOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { roleOf, type Character } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { isOneOf } from "../../input.ts";
import { readLineup } from "../../play/features/forecast/fighters.ts";
import { checkedLineup, currentLineup, forecastOf, inSlices } from "../../play/features/forecast/forecast.ts";
import { actorOf, createDrafts, draftOf, readPasted } from "../../play/features/paste/paste.ts";
import { orProblem } from "../../refusal.ts";
import { ROLES } from "../../rules/index.ts";
import { MATCHES } from "../../rules/roles.ts";
import type { Rank } from "../../rules/stat-blocks/convert.ts";
import type { Pasted } from "../../rules/stat-blocks/read.ts";
import { field, type FormField } from "../fields.ts";
import { actionsOf, formOf, openBeside } from "../window.ts";
import { DraftWindow } from "../gm/draft-window.ts";
import { roughly } from "../gm/tuning.ts";
import { creatureView } from "./view.ts";

/** How many creatures the preview adds at a time. Each costs an unsaved actor and a forecast. */
const PAGE = 10;

interface Preview {
  view: object;
  actor?: Character;
  forecast?: object;
}

/** Against as many of them as match the party, by their role. */
async function forecastFor(actor: Character, signal: AbortSignal): Promise<object | undefined> {
  const { party } = currentLineup();
  const count = Math.max(1, Math.round(party.length / MATCHES[roleOf(actor) || "standard"]));
  const { lineup, problem } = orProblem(() => ({ lineup: checkedLineup({ party, foes: Array(count).fill(actor) }) }));
  if (!lineup) return { text: problem };
  const reading = await inSlices(readLineup(lineup), signal);
  const result = reading && (await inSlices(forecastOf(reading), signal));
  if (!result) return undefined;
  const { threat, win, down } = result;
  const text = t("Paste.forecast", { count, win: roughly(win), down: roughly(down) });
  return { threat, word: t(`Forecast.${threat}`), text };
}

class PasteWindow extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    id: "roc-paste",
    classes: ["roc-paste"],
    window: { title: "ROC.Paste.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 960, height: 640 },
    form: formOf<PasteWindow>((window) => window.#create()),
    actions: actionsOf<PasteWindow>({
      showMore(window) {
        window.#shown += PAGE;
        return window.render();
      },
    }),
  };

  static override PARTS = {
    fields: { template: templatePath("gm/paste-text") },
    creatures: { template: templatePath("gm/paste-creatures"), scrollable: [""] },
    buttons: { template: templatePath("dialog/buttons") },
  };

  #read?: { text: string; creatures?: Pasted[]; problem?: string };
  /** What the GM has chosen. It outlasts an edit of the text, so its key is a name and which of that name it is. */
  readonly #ranks = new Map<string, Partial<Rank>>();
  readonly #previews = new Map<string, Preview>();
  #shown = PAGE;
  #running?: AbortController;
  readonly #forecastSoon = foundry.utils.debounce(() => void this.#forecast(), 250);
  readonly #readSoon = foundry.utils.debounce(() => {
    if (!this.rendered) return;
    this.#readText();
    void this.render();
  }, 300);

  /** A long text takes seconds to read, so it is read once the typing pauses. */
  protected override onTyped(): void {
    this.#readSoon();
  }

  #readText(): void {
    const text = this.draft.text ?? "";
    if (this.#read?.text === text) return;
    this.#read = { text, ...(text.trim() && orProblem(() => ({ creatures: readPasted(text) }))) };
    this.#previews.clear();
  }

  /** Those of the text as it was last read, by their keys. */
  get #creatures(): [string, Pasted][] {
    return (this.#read?.creatures ?? []).map((each, index, all) => [
      `${all.slice(0, index).filter(({ name }) => name === each.name).length} ${each.name}`,
      each,
    ]);
  }

  #previewOf(key: string, pasted: Pasted): Preview {
    const make = (): Preview => {
      const draft = draftOf(pasted, this.#ranks.get(key));
      const actor = actorOf(draft);
      return { actor, view: creatureView(actor, draft) };
    };
    if (!this.#previews.has(key)) {
      const { view, actor, problem } = orProblem(make);
      this.#previews.set(key, { view: view ?? { problem }, actor });
    }
    return this.#previews.get(key) ?? { view: {} };
  }

  protected override blankFields(): FormField[] {
    return [field("textarea", "text", "", { label: t("Paste.text") })];
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const context = await super._prepareContext(options);
    if (!this.#read) this.#readText();
    const all = this.#creatures;
    const creatures = all.slice(0, this.#shown).map(([key, pasted]) => {
      const { view, forecast } = this.#previewOf(key, pasted);
      return { ...view, forecast, key, format: t(`Paste.format.${pasted.format}`) };
    });
    this.#forecastSoon();
    const label = all.length > 1 ? t("Paste.createMany", { count: all.length }) : t("Creature.create");
    return {
      ...context,
      creatures,
      problem: this.#read?.problem,
      more: all.length > creatures.length && t("Paste.more", { count: all.length - creatures.length }),
      buttons: [{ label, icon: "dragon" }],
    };
  }

  /** One at a time. The redraw that shows it starts the next. */
  async #forecast(): Promise<void> {
    this.#running?.abort();
    const next = [...this.#previews.values()].find(({ actor, forecast }) => actor && !forecast);
    if (!this.rendered || !next?.actor) return;
    this.#running = new AbortController();
    next.forecast = await forecastFor(next.actor, this.#running.signal);
    if (next.forecast) await this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      const { name, value, dataset } = controlOf(event);
      if (dataset.creature === undefined) return;
      const chosen = name === "level" ? { level: Number(value) } : isOneOf(value, ROLES) && { role: value };
      this.#ranks.set(dataset.creature, { ...this.#ranks.get(dataset.creature), ...chosen });
      this.#previews.delete(dataset.creature);
      void this.render();
    });
  }

  /** The party may have changed by the time that it opens again. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#running?.abort();
    this.#read = undefined;
    this.#previews.clear();
    this.#shown = PAGE;
  }

  async #create(): Promise<void> {
    this.#readText();
    // With nothing to make, this says why.
    if (!this.#creatures.length) readPasted(this.draft.text);
    const made = await createDrafts(this.#creatures.map(([key, pasted]) => draftOf(pasted, this.#ranks.get(key))));
    this.draft = {};
    this.#ranks.clear();
    await this.close();
    if (made.length > 1) notify("info", t("Paste.created", { count: made.length }));
    else await openBeside(made[0]?.sheet);
  }
}

const pasteWindow = new PasteWindow();

/** The box has the focus, so the next key can paste. */
export async function showPasteWindow(): Promise<void> {
  await openBeside(pasteWindow);
  pasteWindow.element.querySelector("textarea")?.focus();
}
