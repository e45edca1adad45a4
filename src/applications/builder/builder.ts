import { controlOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { publicName, who } from "../../data/gate.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import type { Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isOneOf, readName } from "../../input.ts";
import { mustOwn } from "../../play/core/preconditions.ts";
import { isAnyHidden, loadChoices } from "../../play/features/builder/choices.ts";
import {
  assign,
  lower,
  offered,
  pick,
  raise,
  savedPicks,
  savePicks,
  surprise,
  takeScores,
  tick,
  type Draft,
} from "../../play/features/builder/draft.ts";
import { finish } from "../../play/features/builder/finish.ts";
import { allowNewRoll, rolledFor, rollScores } from "../../play/features/builder/scores.ts";
import { hasChosenSources } from "../../play/features/campaign/campaign.ts";
import { postNote } from "../../play/roll/post.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { renderTemplate } from "../templates.ts";
import { keepOverReload } from "../unsaved.ts";
import { actionsOf, openBeside, SystemWindow, type Parts } from "../window.ts";
import { draftView } from "./view.ts";

const STEPS = ["scores", ...ORIGIN_KINDS, "skills", "gear", "summary"];

/** The open ones, by their actor's UUID. */
const builders = new Map<string, CharacterBuilder>();

async function rollForAllToSee(actor: Character): Promise<void> {
  const sets = await rollScores(actor);
  const rolls = Object.values(sets).flatMap((set) => set.map(({ roll }) => roll));
  if (!rolls.length) return;
  const description = await renderTemplate("builder/rolled", { sets });
  await postNote({ title: t("Builder.rolled", { name: publicName(who(actor)) }), description }, { actor, rolls });
}

class CharacterBuilder extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-builder"],
    position: { width: 640, height: 620 },
    actions: actionsOf<CharacterBuilder>(
      { move: (builder, button, event) => builder.#press(button.dataset, event) },
      { repeatable: true },
    ),
  };

  static override PARTS: Parts = {
    steps: { template: templatePath("builder/steps") },
    page: { template: templatePath("builder/page"), scrollable: [""] },
    footer: { template: templatePath("builder/footer") },
  };

  #step = "scores";
  #busy = false;

  constructor(readonly draft: Draft) {
    super({ window: { title: t("Builder.title", { name: draft.actor.name }), resizable: true } });
    keepOverReload(
      `builder ${draft.actor.uuid}`,
      () => this.#nameInTyping(),
      (name) => (draft.picks.name = name),
    );
  }

  /** Every other pick is saved as it is made. */
  #nameInTyping(): string[] {
    const box = this.element?.querySelector<HTMLInputElement>("[name=name]");
    return box && box.value !== box.defaultValue ? [box.value] : [];
  }

  async #press(data: DOMStringMap, event: MouseEvent): Promise<void> {
    // The second click of a double click on Next must not finish.
    if (this.#busy || (data.move === "finish" && event.detail > 1)) return;
    this.#busy = true;
    await this.#move(data).finally(() => (this.#busy = false));
    await this.render();
    if (data.move === "go") this.element.querySelector("h2")?.focus();
  }

  async #move({ move, skill = "", step = this.#step }: DOMStringMap): Promise<void> {
    const { draft } = this;
    if (move === "finish") return this.#finish();
    if (move === "roll" || move === "surprise") await rollForAllToSee(draft.actor);
    if (move === "allowRoll") await allowNewRoll(draft.actor);
    if (move === "roll") takeScores(draft, rolledFor(draft.actor));
    if (move === "standard") takeScores(draft);
    if (move === "raise") raise(draft, skill);
    if (move === "lower") lower(draft, skill);
    if (move === "surprise") surprise(draft);
    if (move !== "go") void savePicks(draft);
    this.#step = step;
  }

  async #finish(): Promise<void> {
    // A name that was refused is still in its box.
    this.draft.picks.name = readName(this.element.querySelector<HTMLInputElement>("[name=name]")?.value);
    await finish(this.draft);
    await this.close();
  }

  #change({ type, name, value, checked }: HTMLInputElement): void {
    const { draft } = this;
    if (type === "text") draft.picks.name = readName(value);
    else if (type === "checkbox") tick(draft, value, checked);
    else if (type === "radio") pick(draft, this.#step, value);
    else assign(draft, name, Number(value));
    void savePicks(draft);
    void this.render();
  }

  /** A campaign that chooses its sources may do without a kind of origin. */
  #has(step: string): boolean {
    if (!isOneOf(step, ORIGIN_KINDS)) return step !== "skills" || setting("majorActions");
    return !hasChosenSources() || offered(this.draft, step).length > 0 || isAnyHidden(step);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const steps = STEPS.filter((each) => this.#has(each));
    // The GM may switch skills off while that step is open.
    const step = steps.includes(this.#step) ? this.#step : "gear";
    const at = steps.indexOf(step);
    return {
      ...(await super._prepareContext(options)),
      ...(await draftView(this.draft, step)),
      steps,
      step,
      back: steps[at - 1],
      next: steps[at + 1],
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => void notifyOnRefusal(() => this.#change(controlOf(event))));
    this.element.querySelector("h2")?.focus();
    // Foundry redraws these whenever the actor changes, and closes them when it is deleted.
    Object.assign(this.draft.actor.apps, { [this.id]: this });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    delete this.draft.actor.apps[this.id];
    builders.delete(this.draft.actor.uuid);
  }
}

export async function showBuilder(actor: Character): Promise<void> {
  mustOwn(actor);
  const [choices, picks] = await Promise.all([loadChoices(), savedPicks(actor)]);
  const builder = builders.get(actor.uuid) ?? new CharacterBuilder({ ...choices, actor, picks });
  builders.set(actor.uuid, builder);
  Object.assign(builder.draft, choices);
  await openBeside(builder);
}
