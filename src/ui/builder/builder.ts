import { chosenVisibility } from "../../compat.ts";
import { templatePath } from "../../constants.ts";
import { listed, t } from "../../i18n.ts";
import { ORIGIN_KINDS } from "../../models/items.ts";
import type { Being } from "../../models/kinds.ts";
import { loadChoices } from "../../play/build-choices.ts";
import { rollSet, setsInPlay, type RolledSet, type Score, type ScoreSet } from "../../play/build-scores.ts";
import { Draft } from "../../play/build.ts";
import { postNote } from "../../play/post.ts";
import { mustOwn } from "../../play/roll.ts";
import type { Skill } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { renderTemplate } from "../templates.ts";
import { actionsOf, SystemWindow, type Parts } from "../window.ts";
import { draftView } from "./view.ts";

const steps = (): string[] => [
  "scores",
  ...ORIGIN_KINDS,
  ...(setting("majorActions") ? ["skills"] : []),
  "gear",
  "summary",
];

/** By the actor's UUID, until it is built: closing the window loses nothing. */
const builders = new Map<string, CharacterBuilder>();

async function rollScores({ actor, rolled }: Draft): Promise<void> {
  const sets: RolledSet[] = [];
  for (const set of setsInPlay()) if (!rolled[set]) sets.push(await rollSet(set));
  if (!sets.length) return;
  const visibility = chosenVisibility();
  await postNote(
    {
      title: t("Builder.rolled", { name: actor.name }),
      lines: sets.map(({ set, kept }) => t(`Builder.kept.${set}`, { scores: listed(kept.map(String)) })),
      description: await renderTemplate("builder/rolled", { sets }),
    },
    {
      actor,
      visibility: visibility === "blind" ? "gm" : visibility,
      rolls: sets.flatMap(({ scores }) => scores.map(({ roll }) => roll)),
    },
  );
  for (const { set, kept } of sets) rolled[set] = kept;
}

type Move = (draft: Draft, data: DOMStringMap, builder: CharacterBuilder) => unknown;

const MOVES: Record<string, Move> = {
  go: (_draft, { step = "" }, builder) => (builder.step = step),
  standard: (draft) => draft.takeScores(false),
  async roll(draft) {
    await rollScores(draft);
    draft.takeScores(true);
  },
  raise: (draft, { skill }) => draft.raise(skill as Skill),
  lower: (draft, { skill }) => draft.lower(skill as Skill),
  async surprise(draft, _data, builder) {
    await rollScores(draft);
    draft.surprise();
    // What would be replaced is shown first.
    if (draft.isBlank) await builder.finish();
    else builder.step = "summary";
  },
  finish: (_draft, _data, builder) => builder.finish(),
};

class CharacterBuilder extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-builder"],
    window: { icon: "fa-solid fa-wand-magic-sparkles", resizable: true },
    position: { width: 640, height: 620 },
    actions: actionsOf<CharacterBuilder>({ move: (builder, button, event) => builder.#move(button, event) }),
  };

  static override PARTS: Parts = {
    steps: { template: templatePath("builder/steps") },
    page: { template: templatePath("builder/page"), scrollable: [""] },
    footer: { template: templatePath("builder/footer") },
  };

  step = "scores";
  #busy = false;

  constructor(readonly draft: Draft) {
    super({ window: { title: t("Builder.title", { name: draft.actor.name }) } });
  }

  async #move({ dataset }: HTMLElement, event: MouseEvent): Promise<void> {
    // The second click of a double click on Next must not finish.
    if (this.#busy || (dataset.move === "finish" && event.detail > 1)) return;
    const { step, draft } = this;
    this.#busy = true;
    try {
      await MOVES[dataset.move ?? ""]?.(draft, dataset, this);
    } finally {
      this.#busy = false;
    }
    await this.render();
    if (step !== this.step) this.element.querySelector("h2")?.focus();
  }

  #change({ type, name, value, checked, dataset }: HTMLInputElement): void {
    const { draft } = this;
    if (name === "name") draft.name = value;
    else if (name === "gear") draft.ticked[value] = checked;
    else if (type === "radio") draft.pick(this.step, value);
    else draft.assign(dataset.set as ScoreSet, name as Score, Number(value));
    void this.render();
  }

  async finish(): Promise<void> {
    await this.draft.finish();
    builders.delete(this.draft.actor.uuid);
    await this.close();
    await this.draft.actor.sheet?.render(true);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const all = steps();
    // The GM may switch skills off while that step is open.
    if (!all.includes(this.step)) this.step = "gear";
    const { step, draft } = this;
    const at = all.indexOf(step);
    const view = { steps: all, step, back: all[at - 1], next: all[at + 1] };
    return { ...(await super._prepareContext(options)), ...view, ...(await draftView(draft, step)) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => this.#change(target as HTMLInputElement));
  }
}

export async function openBuilder(actor: Being): Promise<void> {
  mustOwn(actor);
  const builder = builders.get(actor.uuid) ?? new CharacterBuilder(new Draft(actor));
  builders.set(actor.uuid, builder);
  builder.draft.choices = await loadChoices();
  await builder.render({ force: true });
  builder.element.querySelector("h2")?.focus();
}
