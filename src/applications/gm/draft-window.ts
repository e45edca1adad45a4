import { controlOf } from "../../casts.ts";
import { answerOf, type Answers, type FormField } from "../fields.ts";
import { keepOverReload } from "../unsaved.ts";
import { SystemWindow } from "../window.ts";

/** A form that stays open while the table changes around it. Its `fields` part is drawn from what the user has typed. */
export abstract class DraftWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = { tag: "form" };

  /** Only the fields that the user has touched. The others follow the table. */
  draft: Answers = {};
  #fills = 0;

  /** The fields as they would be if nothing had been typed. */
  protected abstract blankFields(): FormField[];

  /** There is one window of each such class on a page. */
  constructor() {
    super();
    keepOverReload(
      this.constructor.name,
      () => (Object.keys(this.draft).length ? [this.draft] : []),
      (draft) => (this.draft = draft),
    );
  }

  async fill(draft: Answers): Promise<void> {
    this.draft = draft;
    this.#fills++;
    await this.render({ force: true });
  }

  protected filledFields(): FormField[] {
    return this.blankFields().map((field) => {
      const typed = this.draft[field.name];
      if (typed === undefined) return field;
      return { ...field, value: field.control === "checkbox" ? typed === "true" : typed };
    });
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const [blank, fields] = [this.blankFields(), this.filledFields()];
    const shape = JSON.stringify([this.#fills, blank], (key, value) => (key === "dataField" ? undefined : value));
    return { ...(await super._prepareContext(options)), fields, shape };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const input = controlOf(event);
      if (!input.closest("[data-shape]")) return;
      this.draft[input.name] = answerOf(input);
      this.onTyped();
    });
  }

  protected onTyped(): void {
    void this.render();
  }
}
