import { CONFIG, createDocument, type Combat, type Data, game, type TokenDocument } from "../../core/index.ts";
import { button, type Child, h, icon } from "../../shared/dom.ts";
import { ApplicationV2 } from "../api/application.ts";
import { field, hostWindow } from "../host-window.ts";
import { notifications } from "../notifications.ts";
import { t } from "../text.ts";
import { type Bar, barsOf } from "./bars.ts";
import { type Token, tokenLayer } from "./canvas.ts";

/** As on Foundry's HUD, `+3` and `-3` are changes, and `3` or `=-3` is the new value. */
async function editBar(token: TokenDocument, { attribute }: Bar, typed: string): Promise<void> {
  const text = typed.trim();
  const value = Number(text.replace(/^=/, ""));
  if (!text || Number.isNaN(value)) notifications.warn("PRACTICE.Token.NotANumber", { format: { text } });
  else await token.actor?.modifyTokenAttribute(attribute, value, /^[+-]/.test(text), true);
}

/** Adds or removes the token, along with the others selected with it. */
async function toggleCombat(token: TokenDocument): Promise<unknown> {
  const selected = tokenLayer.controlled.map(({ document }) => document);
  const tokens = selected.includes(token) ? selected : [token];
  if (!game.combat && !game.user.isGM) return notifications.warn(t("Combat.None"));
  const combat = game.combat ?? (await createDocument<Combat>("Combat", { scene: token.parent!.id, active: true }))!;
  const leaving = tokens.flatMap(({ combatant }) => combatant?.id ?? []);
  if (token.combatant) return combat.deleteEmbeddedDocuments("Combatant", leaving);
  const joining = tokens.filter(({ combatant }) => !combatant);
  await combat.createEmbeddedDocuments(
    "Combatant",
    joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent!.id, actorId, hidden })),
  );
}

/** 14 sorts them by `order`, and then by name. */
function statusesInOrder() {
  const statuses = [...CONFIG.statusEffects];
  const orderOf = ({ order = 0 }: Data) => order as number;
  const nameOf = ({ name }: { name: string }) => game.i18n.localize(name);
  if (game.release.generation === 13) return statuses;
  return statuses.toSorted((one, other) => orderOf(one) - orderOf(other) || nameOf(one).localeCompare(nameOf(other)));
}

export class TokenHUD extends hostWindow(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    classes: ["token-hud"],
    position: { width: 420, top: 78 },
  };

  #token: TokenDocument | null = null;

  get document(): TokenDocument | undefined {
    return this.#token ?? undefined;
  }

  bind({ document }: Token): Promise<this> {
    this.#token = document;
    return this.render({ force: true, window: { title: document.name } });
  }

  refresh(): Promise<this> {
    const present = tokenLayer.placeables.some(({ document, visible }) => visible && document === this.#token);
    return present ? this.render() : this.close();
  }

  override async _renderHTML(): Promise<Child[]> {
    const token = this.#token!;
    const { actor } = token;
    const toggle = (key: string, pressed: boolean | null, onclick: () => unknown, name: string) =>
      button({ "data-action": key, "data-key": key, "aria-pressed": pressed, onclick }, icon(name), t(`Token.${key}`));
    const bars = barsOf(token).map((bar) => {
      const input: HTMLInputElement = h("input", {
        name: bar.slot,
        "data-key": bar.slot,
        value: bar.value,
        disabled: !bar.editable,
        onchange: () => editBar(token, bar, input.value),
      });
      return field(`${bar.attribute} (${bar.value}/${bar.max})`, input);
    });
    const statuses = statusesInOrder().map(({ id, name, img }) =>
      button(
        {
          class: "status-effect",
          "data-status-id": id,
          "data-key": `status-${id}`,
          "aria-pressed": actor?.statuses.has(id) ?? false,
          onclick: () => actor?.toggleStatusEffect(id),
        },
        img && h("img", { src: img, alt: "" }),
        game.i18n.localize(name),
      ),
    );
    const actions = [
      toggle("sheet", null, () => this.close().then(() => actor?.sheet?.render({ force: true })), "address-card"),
      toggle("combat", Boolean(token.combatant), () => toggleCombat(token), "shield-halved"),
      game.user.isGM && toggle("visibility", token.hidden, () => token.update({ hidden: !token.hidden }), "eye-slash"),
      game.user.isGM && toggle("remove", null, () => token.delete(), "trash"),
    ];
    return [...bars, h("div", { class: "practice-row" }, ...statuses), h("div", { class: "practice-row" }, ...actions)];
  }
}
