import { type Combat, type Combatant, game, Hooks } from "../../core/index.ts";
import { batched, countRender } from "../activity.ts";
import { button, type Child, classes, h, iconButton, redraw } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { Popout } from "./popout.ts";

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative } = combatant;
  const style = classes({
    combatant: true,
    active: combat.started && combat.combatant === combatant,
    defeated: combatant.isDefeated,
    hide: combatant.hidden,
  });
  const roll = {
    "data-action": "rollInitiative",
    "data-key": `roll-${id}`,
    onclick: () => combat.rollInitiative([id]),
  };
  return h(
    "li",
    { class: style, "data-combatant-id": id, "aria-current": style.includes("active") },
    img && h("img", { class: "token-image", src: img, alt: "" }),
    h("div", { class: "token-name" }, h("strong", { class: "name" }, name), h("div", { class: "combatant-controls" })),
    h(
      "div",
      { class: "token-initiative" },
      initiative === null
        ? combatant.isOwner && iconButton("dice-d20", t("Combat.RollFor", { name }), roll)
        : String(initiative),
    ),
  );
}

function controls(combat: Combat): Child[] {
  const control = (action: string, icon: string, run: () => unknown) =>
    iconButton(icon, t(`Combat.${action}`), { "data-action": action, "data-key": action, onclick: run });
  const nextTurn = control("nextTurn", "forward-step", () => combat.nextTurn());
  if (!game.user.isGM) return [combat.started && combat.combatant?.isOwner && nextTurn];
  const begin = button(
    { "data-action": "startCombat", "data-key": "nextTurn", onclick: () => combat.startCombat() },
    t("Combat.startCombat"),
  );
  return [
    control("rollAll", "dice", () => combat.rollAll()),
    control("rollNPC", "dragon", () => combat.rollNPC()),
    ...(combat.started
      ? [
          control("previousTurn", "backward-step", () => combat.previousTurn()),
          nextTurn,
          control("nextRound", "forward-fast", () => combat.nextRound()),
        ]
      : [begin]),
    control("endCombat", "xmark", () => combat.delete()),
  ];
}

const frame = (): HTMLElement[] => [
  h("header", { class: "combat-tracker-header practice-row" }),
  h("ol", { class: "combat-tracker practice-list", tabindex: 0, "aria-label": t("Combat.Order") }),
];

export class CombatTracker {
  readonly element = h("section", { id: "combat", class: "sidebar-tab combat-sidebar" });
  /** Once it has been opened, this stays, closed or not. */
  popout: Popout | null = null;
  readonly render = batched(() => this.#draw());
  #current: Combat["combatant"] | undefined;

  constructor() {
    for (const action of ["create", "update", "delete"]) {
      for (const name of ["Combat", "Combatant"]) Hooks.on(action + name, () => void this.render());
      for (const name of ["ActiveEffect", "Actor", "Token"])
        Hooks.on(action + name, () => void (this.viewed && this.render()));
    }
  }

  get viewed(): Combat | null {
    return game.combat ?? null;
  }

  async renderPopout(): Promise<Popout> {
    this.popout ??= new Popout("combat");
    await this.popout.render({ force: true });
    await this.render();
    return this.popout;
  }

  #draw(): void {
    this.#drawInto(this, this.element);
    if (this.popout?.rendered) this.#drawInto(this.popout, this.popout.window.content!);
    this.#current = this.viewed?.combatant;
    countRender("combat");
  }

  #drawInto(app: { element: HTMLElement }, content: HTMLElement): void {
    const combat = this.viewed;
    if (combat) {
      const title = combat.started ? t("Combat.Round", { round: combat.round }) : t("Combat.NotStarted");
      const rows = combat.turns
        .filter((combatant) => !combatant.hidden || combatant.isOwner)
        .map((combatant) => row(combat, combatant));
      // Only what is inside these two is replaced, so the list keeps its place without being measured.
      if (!content.querySelector("ol")) redraw(content, ...frame());
      const list = content.querySelector("ol")!;
      redraw(content.querySelector("header")!, h("h2", {}, title), ...controls(combat));
      redraw(list, ...rows);
      const current = list.querySelector<HTMLElement>(".active");
      if (current && combat.combatant !== this.#current) list.scrollTop = current.offsetTop - list.offsetTop;
    } else redraw(content, h("p", { class: "hint no-combat" }, t("Combat.Empty")));
    Hooks.callAll("renderCombatTracker", app, app.element, { combat }, {});
  }
}
