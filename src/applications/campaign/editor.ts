// The one window in which a GM makes the game their own.
import EXAMPLE from "../../../campaigns/space-smugglers.json";
import { controlOf, focusedIn } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import type { Campaign } from "../../data/campaign.ts";
import { t } from "../../i18n.ts";
import { send } from "../../play/core/intents.ts";
import { readCampaign, readCampaignFile } from "../../play/features/campaign/read.ts";
import { setCampaign } from "../../play/features/campaign/save.ts";
import { notifyOnRefusal, orProblem } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { ask } from "../dialogs/ask.ts";
import { answerOf, type Answers } from "../fields.ts";
import { actionsOf, formOf, SystemWindow } from "../window.ts";
import type { Line } from "../words.ts";
import { changesBetween } from "./changes.ts";
import { fromAnswers, toAnswers, withAnswer, withoutRow, withRow } from "./form.ts";
import { heldTyping, hold } from "./typing.ts";
import { EditorView } from "./view.ts";

const currentAnswers = (): Answers => heldTyping()?.answers ?? toAnswers(setting("campaign"));

const typedCampaign = (): Campaign => readCampaign(fromAnswers(currentAnswers()));

const rowAt = (button: HTMLElement): string => button.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";

/** The lists of what a modifier can add to follow the skills and tracks as they are typed. */
function renewTerms(drawn: HTMLElement, fresh: HTMLElement): void {
  for (const list of drawn.querySelectorAll<HTMLSelectElement>("select[name*='.modifiers.']")) {
    const twin = [...fresh.querySelectorAll("select")].find(({ name }) => name === list.name);
    if (!twin || list === focusedIn(list.ownerDocument)) continue;
    list.innerHTML = twin.innerHTML;
    list.value = twin.value;
  }
}

export class CampaignEditor extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["roc-campaign"],
    window: { title: "ROC.Campaign.title", icon: "fa-solid fa-earth-europe", resizable: true },
    position: { width: 680, height: 660 },
    form: formOf<CampaignEditor>(async (editor) => {
      const unsaved = heldTyping();
      if (unsaved) await send({ action: "editCampaign", from: unsaved.from, to: typedCampaign() });
      hold(undefined);
      await editor.close();
    }),
    actions: actionsOf<CampaignEditor>({
      async addRow(editor, { dataset }) {
        const [row, answers] = withRow(currentAnswers(), dataset.list ?? "");
        await editor.#show(answers);
        editor.element.querySelector<HTMLElement>(`[data-row="${row}"] :is(input, select)`)?.focus();
      },
      removeRow: (editor, button) => editor.#show(withoutRow(currentAnswers(), rowAt(button))),
      chooseIcon: (editor, button) => editor.#chooseIcon(`${rowAt(button)}.icon`),
      discard: (editor) => editor.#show(undefined),
      chooseFile: (editor) => editor.element.querySelector<HTMLElement>("[type=file]")?.click(),
      example: (editor) => editor.#offer(readCampaign(EXAMPLE)),
      exportFile: () =>
        foundry.utils.saveDataToFile(JSON.stringify(typedCampaign(), null, 2), "application/json", "campaign.json"),
    }),
  };

  static override PARTS = {
    files: { template: templatePath("campaign/files") },
    fields: { template: templatePath("campaign/fields"), scrollable: [""] },
    preview: { template: templatePath("dialog/preview") },
    footer: { template: templatePath("campaign/footer") },
  };

  /** Rises whenever the fields must be drawn afresh. Typing alone leaves them as they are. */
  #version = 0;

  #show(answers: Answers | undefined): Promise<unknown> {
    hold(answers);
    this.#version++;
    return this.render();
  }

  /** Shows what an import would change, and waits for a yes. */
  #offer(campaign: Campaign): Promise<void> {
    const changes = (): Line[] => changesBetween(setting("campaign"), campaign);
    const hint = t(changes().length ? "Campaign.importHint" : "Campaign.noChange");
    return ask({
      title: t("Campaign.import"),
      intro: heldTyping() ? `${t("Campaign.importUnsaved")} ${hint}` : hint,
      buttons: [{ value: "", label: t("Campaign.import"), icon: "file-import" }],
      preview: changes,
      submit: async () => {
        await setCampaign(campaign);
        await this.#show(undefined);
      },
    });
  }

  #chooseIcon(name: string): Promise<unknown> {
    return new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: currentAnswers()[name] ?? "",
      callback: (path: string) => void this.#show({ ...currentAnswers(), [name]: path }),
    }).browse();
  }

  protected override async _prepareContext(options: object): Promise<object> {
    return {
      ...(await super._prepareContext(options)),
      ...new EditorView(currentAnswers()).sections,
      problem: orProblem(typedCampaign).problem,
      isUnsaved: heldTyping() !== undefined,
      version: this.#version,
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const changed = { ...parts };
    const drawn = content.querySelector<HTMLElement>("[data-version]");
    // Redrawing for a typed value would close an open list, or swallow the click that ended the typing.
    if (heldTyping() && drawn?.dataset.version === `${this.#version}` && parts.fields) {
      renewTerms(drawn, parts.fields);
      delete changed.fields;
    }
    super._replaceHTML(changed, content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const input = controlOf(event);
      if (input.type === "file") return;
      hold(withAnswer(currentAnswers(), input.name, answerOf(input)));
      void this.render();
    });
    this.element.addEventListener("change", (event) => {
      const input = controlOf(event);
      const file = input.type === "file" && input.files?.[0];
      if (!file) return;
      // Or choosing the same file again, once it is mended, would not count as a change.
      input.value = "";
      void notifyOnRefusal(async () => this.#offer(await readCampaignFile(file)));
    });
  }
}
