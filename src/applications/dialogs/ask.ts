import { templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { orProblem, Refusal } from "../../refusal.ts";
import { pressedKey, pressedWindow } from "../busy.ts";
import { answersOf, fillFromStep, fold, hideUnneeded, type Answers, type Fold, type FormField } from "../fields.ts";
import { rememberFocus } from "../focus.ts";
import { keepOverReload } from "../unsaved.ts";
import { actionsOf, formOf, openBeside, SystemWindow } from "../window.ts";
import type { Line } from "../words.ts";

export interface Question {
  title: string;
  intro?: string;
  fields?: FormField[];
  folds?: Fold[];
  /** The first answers to Enter. */
  buttons?: { value: string; label: string; icon: string }[];
  /** Shown under the fields, and worked out again on every keystroke. */
  preview?(answers: Answers): Line[];
  /** Sentences under the preview, which are worked out with it. */
  notes?(answers: Answers): string[];
  /** A refusal is shown in the dialog, which stays open with all that was typed. */
  submit(answers: Answers, button: string, typingIn: string): unknown;
}

const fieldsOf = ({ fields = [], folds = [] }: Question): FormField[] => [
  ...fields,
  ...folds.flatMap((each) => each.fields),
];

/** The open dialogs, by the button that asked and by their title. */
const asked = new Map<string, QuestionDialog>();

/** The words that were in a dialog when the last page closed, by the same key. They are back when it is asked again. */
const leftOver = new Map<string, Answers>();

class QuestionDialog extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["roc-dialog"],
    position: { width: 380 },
    form: formOf<QuestionDialog>((dialog, button) => dialog.#submit(button.dataset.value ?? "")),
    actions: actionsOf({ step: (_dialog, button) => fillFromStep(button) }),
  };

  static override PARTS = {
    fields: { template: templatePath("dialog/fields"), scrollable: [""] },
    preview: { template: templatePath("dialog/preview") },
    buttons: { template: templatePath("dialog/buttons") },
  };

  readonly #question: Question;
  readonly #restoreFocus = rememberFocus(pressedWindow()?.element);
  #answers: Answers;
  #problem = "";

  constructor(question: Question) {
    super({ window: { title: question.title } });
    this.#question = question;
    const given = fieldsOf(question).filter(({ value }) => value !== false);
    this.#answers = Object.fromEntries(given.map(({ name, value }) => [name, String(value ?? "")]));
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const { intro, fields, folds, buttons = [{ value: "", label: t("Button.save"), icon: "check" }] } = this.#question;
    const preview = orProblem(() => ({
      lines: this.#question.preview?.(this.#answers),
      notes: this.#question.notes?.(this.#answers),
    }));
    return {
      ...(await super._prepareContext(options)),
      intro,
      fields,
      folds,
      buttons,
      problem: this.#problem,
      ...preview,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => this.#show(""));
    hideUnneeded(this.element);
    const first = this.element.querySelector<HTMLInputElement>(".roc-field :is([type=text], textarea)");
    (first ?? this.element.querySelector<HTMLElement>(".roc-field :is(select, input), [type=submit]"))?.focus();
    if (first?.type === "text") first.select();
  }

  protected override _preClose(options: object): Promise<void> {
    for (const [key, dialog] of asked) if (dialog === this) asked.delete(key);
    return super._preClose(options);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#restoreFocus();
  }

  /** The text that the user has written. Numbers and choices follow the table, which may have changed. */
  get words(): Answers {
    const texts = fieldsOf(this.#question).filter(({ control }) => control === "text" || control === "textarea");
    const written = texts.filter(({ name, value }) => this.#answers[name] !== String(value ?? ""));
    return Object.fromEntries(written.map(({ name }) => [name, this.#answers[name]]));
  }

  #show(problem: string): void {
    if (!this.element) return;
    this.#answers = answersOf(this.element);
    this.#problem = problem;
    hideUnneeded(this.element);
    void this.render();
  }

  async #submit(button: string): Promise<void> {
    try {
      const typingIn = this.element.ownerDocument.activeElement?.getAttribute("name") ?? "";
      await this.#question.submit(answersOf(this.element), button, typingIn);
      await this.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#show(error.message);
    }
  }
}

/** A button whose dialog is still open brings that one to the front, with all that was typed in it. */
export function ask(question: Question): Promise<void> {
  const button = pressedKey();
  const key = JSON.stringify([button, question.title]);
  const restored = (each: FormField): FormField => ({ ...each, value: leftOver.get(key)?.[each.name] ?? each.value });
  const fields = question.fields?.map(restored);
  const folds = question.folds?.map((each) => fold(each.key, each.fields.map(restored)));
  leftOver.delete(key);
  const dialog = asked.get(key) ?? new QuestionDialog({ ...question, fields, folds });
  if (button) asked.set(key, dialog);
  return openBeside(dialog);
}

export const registerDialogs = (): void =>
  keepOverReload(
    "dialogs",
    () => [...asked].map(([key, { words }]) => ({ key, words })),
    ({ key, words }) => leftOver.set(key, words),
  );
