import { controlOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import type { Character } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { loadChoices } from "../../play/builder/choices.ts";
import {
  assign,
  isUnbuilt,
  lower,
  newDraft,
  pick,
  raise,
  surprise,
  takeScores,
  type Draft,
} from "../../play/builder/draft.ts";
import { finish } from "../../play/builder/finish.ts";
import { rollFiveScores, setsInPlay, type RolledScore } from "../../play/builder/scores.ts";
import { postNote } from "../../play/post.ts";
import { mustOwn } from "../../play/preconditions.ts";
import { keptScores } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { renderTemplate } from "../templates.ts";
import { actionsOf, openBeside, SystemWindow, type Parts } from "../window.ts";
import { draftView } from "./view.ts";

const STEPS = ["scores", ...ORIGIN_KINDS, "skills", "gear", "summary"];

/** By the actor's UUID, until it is built: closing the window loses nothing. */
const builders = new Map<string, CharacterBuilder>();

/** Rolls the sets that the draft has not rolled yet, and shows them to the table. */
async function rollScores({ actor, rolled }: Draft): Promise<void> {
  const sets: Record<string, RolledScore[]> = {};
  for (const set of setsInPlay()) {
    rolled[set] ??= keptScores((sets[set] = await rollFiveScores()).map(({ score }) => score));
  }
  const rolls = Object.values(sets).flatMap((set) => set.map(({ roll }) => roll));
  if (!rolls.length) return;
  const description = await renderTemplate("builder/rolled", { sets });
  await postNote({ title: t("Builder.rolled", { name: actor.name }), description }, { actor, rolls });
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
    const surprised = move === "surprise";
    const untouched =
      isUnbuilt(draft.actor) && !draft.ranks.length && !Object.keys({ ...draft.picked, ...draft.ticked }).length;
    if (move === "roll" || surprised) await rollScores(draft);
    if (move === "roll") takeScores(draft, draft.rolled);
    if (move === "standard") takeScores(draft);
    if (move === "raise") raise(draft, skill);
    if (move === "lower") lower(draft, skill);
    if (surprised) surprise(draft);
    this.#step = step;
    // A surprise that would replace something stops at the summary, which says what.
    if (move !== "finish" && !(surprised && untouched)) return;
    await finish(draft);
    builders.delete(draft.actor.uuid);
    await this.close();
  }

  #change({ type, name, value, checked }: HTMLInputElement): void {
    const { draft } = this;
    if (type === "text") draft.name = value.trim();
    else if (type === "checkbox") draft.ticked[value] = checked;
    else if (type === "radio") pick(draft, this.#step, value);
    else assign(draft, name, Number(value));
    void this.render();
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const steps = STEPS.filter((each) => each !== "skills" || setting("majorActions"));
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
    this.element.addEventListener("change", (event) => this.#change(controlOf(event)));
    this.element.querySelector("h2")?.focus();
  }
}

export async function openBuilder(actor: Character): Promise<void> {
  mustOwn(actor);
  const choices = await loadChoices();
  const builder = builders.get(actor.uuid) ?? new CharacterBuilder(newDraft(actor, choices));
  builders.set(actor.uuid, builder);
  Object.assign(builder.draft, choices);
  await openBeside(builder);
}
