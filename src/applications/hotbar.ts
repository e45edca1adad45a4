// A macro holds UUIDs and the game's own words, never a name, so nothing that a user typed becomes code.
import { isAttack } from "../data/action.ts";
import { attemptTitle } from "../data/card/words.ts";
import { nameOf } from "../data/gate.ts";
import { characterAt, inWorld, isCharacter, isCreature, isItem, isUsable, type Character } from "../data/world.ts";
import { configForItem } from "../documents/item.ts";
import { captioned, t } from "../i18n.ts";
import { readChoice } from "../input.ts";
import { currentActor, selectedCharacters } from "../play/core/party.ts";
import { written } from "../play/core/writes.ts";
import { skillsOf } from "../play/roll/attempts.ts";
import { notifyOnRefusal, Refusal } from "../refusal.ts";
import { editsSaved } from "../waits.ts";
import { press, showBusy } from "./busy.ts";
import { attackWith, startRoll } from "./dialogs/roll-dialog.ts";
import { askDeclaration } from "./dialogs/table-dialogs.ts";
import { configForButton, type RollDrag, type RollSpec } from "./sheets/roll-buttons.ts";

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

type ActorRoll = RollSpec & { actor?: string };

const callOf = (method: string, given: unknown): string => `${method}(${JSON.stringify(given)}`;

function rollAs(character: Character | undefined, spec: RollSpec, event: ClickEvent): Promise<void> {
  if (!character) throw new Refusal("macroGone");
  const kind = readChoice(spec.kind ?? "test", t("Field.roll"), ["test", "save", "check", "use", ...ACTIONS]);
  return kind === "declare"
    ? askDeclaration(character)
    : startRoll(configForButton(character, { ...spec, kind }), event);
}

function useOne(item: unknown, event: ClickEvent): Promise<void> {
  if (!(item instanceof Item.implementation)) throw new Refusal("macroGone");
  return startRoll(configForItem(item), event);
}

/** Tokens of one actor share their items' ids, so the macro outlives the token that it was dragged from. */
function useAsSelected(uuid: string, event: ClickEvent): Promise<void> {
  const [selected, original] = [selectedCharacters(), inWorld(uuid)];
  const [first] = selected;
  if (!first) return useOne(original, event);
  const item = isUsable(original) ? original : first.items.get(uuid.split(".").at(-1) ?? "");
  if (!isUsable(item)) throw new Refusal("macroGone");
  if (isAttack(item.system.action)) return attackWith(selected, item.name, event);
  const own = first.items.getName(item.name);
  if (!own) throw new Refusal("lacksItem", { name: nameOf(first), item: item.name });
  return useOne(own, event);
}

export const macroApi = {
  /** Rolls as a click on the sheet would. Without the UUID of an `actor`, it is the selected token or the user's character. */
  roll: (spec: ActorRoll, event?: ClickEvent): Promise<void> =>
    runMacro(callOf("roll", spec), event, () =>
      rollAs(spec.actor ? characterAt(spec.actor) : currentActor(), spec, event),
    ),

  useItem: (uuid: string, event?: ClickEvent): Promise<void> =>
    runMacro(callOf("useItem", uuid), event, () => useOne(inWorld(uuid), event)),

  /** As `roll`, but a selected token comes before the `actor`. */
  rollSelected: (spec: ActorRoll, event?: ClickEvent): Promise<void> =>
    runMacro(callOf("rollSelected", spec), event, () =>
      rollAs(selectedCharacters()[0] ?? characterAt(spec.actor ?? ""), spec, event),
    ),

  /** As `useItem`, but selected tokens use their own item of that name. With an attack, they all attack together. */
  useSelected: (uuid: string, event?: ClickEvent): Promise<void> =>
    runMacro(callOf("useSelected", uuid), event, () => useAsSelected(uuid, event)),
};

function titleOfRoll({ kind = "test", attribute, stat, skill, reach, maneuver }: RollSpec): string {
  if (maneuver) return t(`Maneuver.${maneuver}.name`);
  if (kind === "use" || (ACTIONS.includes(kind) && !attribute)) return t(`Action.${reach ?? kind}`);
  return attemptTitle({ kind, attribute, stat, skills: skillsOf(skill ?? "") });
}

interface Shortcut {
  title: string;
  owner: Actor.Implementation | null;
  img: string | null;
  call: string;
}

/** A character's macro is its own. A creature's serves whichever token is selected. */
function shortcutFor(data: object): Shortcut | undefined {
  const drop: Partial<RollDrag & { uuid: string }> = data;
  const [owner, item] = [characterAt(drop.actor ?? ""), inWorld(drop.uuid ?? "")];
  if (drop.type === "RuleOfCoolRoll" && drop.roll && owner) {
    const call = callOf(isCreature(owner) ? "rollSelected" : "roll", { actor: owner.uuid, ...drop.roll });
    return { title: titleOfRoll(drop.roll), owner, img: owner.img, call };
  }
  // Foundry's own macro opens any other item's sheet.
  if (!isItem(item, "task") && !(isUsable(item) && isCharacter(item.actor))) return undefined;
  return {
    title: item.name,
    owner: item.actor,
    img: item.img,
    call: callOf(isCreature(item.actor) ? "useSelected" : "useItem", item.uuid),
  };
}

async function assign({ title, owner, img, call }: Shortcut, slot: number): Promise<void> {
  const command = `game.system.api.${call}, event);`;
  const name = owner ? captioned(nameOf(owner), title) : title;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await written(Macro.implementation.create({ name, type: "script", img, command })));
  if (game.user.hotbar[slot] !== macro.id) await written(game.user.assignHotbarMacro(macro, slot));
}

export function registerHotbar(): void {
  Hooks.on("renderHotbar", (_hotbar, html) => showBusy(html));
  Hooks.on("hotbarDrop", (_hotbar, drop, slot) => {
    const shortcut = shortcutFor(drop);
    if (shortcut) void notifyOnRefusal(() => assign(shortcut, slot));
    return !shortcut;
  });
}
