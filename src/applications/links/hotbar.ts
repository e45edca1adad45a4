// A macro holds UUIDs and the game's own words, never a name, so nothing that a user typed becomes code.
import { attemptTitle } from "../../data/card/words.ts";
import { nameOf } from "../../data/gate.ts";
import { isCharacter, isItem, isUsable } from "../../data/guards.ts";
import { characterAt, inWorld } from "../../data/lookups.ts";
import { configForItem } from "../../documents/item.ts";
import { editsSaved } from "../../edits.ts";
import { t } from "../../i18n.ts";
import { readChoice } from "../../input.ts";
import { currentActor } from "../../play/party.ts";
import { skillsOf } from "../../play/roll/attempts.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { press, showBusy } from "../busy.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { askDeclaration } from "../dialogs/table-dialogs.ts";
import { configForButton, type RollDrag, type RollSpec } from "../sheets/roll-buttons.ts";

type ClickEvent = Parameters<typeof startRoll>[1];

const ACTIONS = ["contest", "search", "interrogate", "arm", "disarm", "declare"];

/** One click may run a macro that rolls several times. */
const heard = new WeakSet<Event>();

function slotOf(call: string): HTMLElement | null {
  const [slot] = Object.entries(game.user.hotbar).find(([, id]) => game.macros.get(id)?.command?.includes(call)) ?? [];
  return ui.hotbar.element.querySelector(`[data-slot="${slot}"]`);
}

/** A macro that a click or a key has run is a button like any other. A program's call always goes through. */
async function runMacro(call: string, event: ClickEvent, work: () => Promise<void>): Promise<void> {
  if (event instanceof Event && !heard.has(event)) {
    heard.add(event);
    return press(slotOf(call) ?? call, event, work);
  }
  await editsSaved();
  return notifyOnRefusal(work);
}

const rollCall = (spec: RollSpec & { actor?: string }): string => `roll(${JSON.stringify(spec)}`;
const useCall = (uuid: string): string => `useItem(${JSON.stringify(uuid)}`;

export const macroApi = {
  /** Rolls as a click on the sheet would. Without the UUID of an `actor`, it is the selected token or the user's character. */
  roll: (spec: RollSpec & { actor?: string }, event?: ClickEvent): Promise<void> =>
    runMacro(rollCall(spec), event, () => {
      const character = spec.actor ? characterAt(spec.actor) : currentActor();
      if (!character) throw new Refusal("macroGone");
      const kind = readChoice(spec.kind ?? "test", t("Field.roll"), ["test", "save", "check", "use", ...ACTIONS]);
      return kind === "declare"
        ? askDeclaration(character)
        : startRoll(configForButton(character, { ...spec, kind }), event);
    }),

  useItem: (uuid: string, event?: ClickEvent): Promise<void> =>
    runMacro(useCall(uuid), event, () => {
      const item = inWorld(uuid);
      if (!(item instanceof Item.implementation)) throw new Refusal("macroGone");
      return startRoll(configForItem(item), event);
    }),
};

function titleOfRoll({ kind = "test", attribute, stat, skill, reach }: RollSpec): string {
  if (kind === "use" || (ACTIONS.includes(kind) && !attribute)) return t(`Action.${reach ?? kind}`);
  return attemptTitle({ kind, attribute, stat, skills: skillsOf(skill ?? "") });
}

interface Shortcut {
  title: string;
  owner: Actor.Implementation | null;
  img: string | null;
  call: string;
}

function shortcutFor(data: object): Shortcut | undefined {
  const drop: Partial<RollDrag & { uuid: string }> = data;
  const [owner, item] = [characterAt(drop.actor ?? ""), inWorld(drop.uuid ?? "")];
  if (drop.type === "RuleOfCoolRoll" && drop.roll && owner) {
    const call = rollCall({ actor: owner.uuid, ...drop.roll });
    return { title: titleOfRoll(drop.roll), owner, img: owner.img, call };
  }
  // Foundry's own macro opens any other item's sheet.
  if (!isItem(item, "task") && !(isUsable(item) && isCharacter(item.actor))) return undefined;
  return { title: item.name, owner: item.actor, img: item.img, call: useCall(item.uuid) };
}

async function assign({ title, owner, img, call }: Shortcut, slot: number): Promise<void> {
  const command = `game.system.api.${call}, event);`;
  const name = owner ? t("Card.summary", { name: nameOf(owner), title }) : title;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("renderHotbar", (_hotbar, html) => showBusy(html));
  Hooks.on("hotbarDrop", (_hotbar, drop, slot) => {
    const shortcut = shortcutFor(drop);
    if (shortcut) void assign(shortcut, slot);
    return !shortcut;
  });
}
