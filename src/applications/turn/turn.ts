// What the buttons of a turn do: pick an action, pick whom to use it on, and roll.
import { placeArea } from "../../canvas/areas.ts";
import { characterAt, charactersAmong, type Character } from "../../data/world.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { checkCosts } from "../../play/roll/costs.ts";
import { groupAttack } from "../../play/roll/group-attack.ts";
import { Refusal } from "../../refusal.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import type { Turn } from "../waiting/own-turn.ts";
import type { ReadyAction } from "./actions.ts";
import { choicesFor, picksFor, suitedTargets } from "./choices.ts";
import { actingOf, pick, picksIn, usersOf } from "./state.ts";

export { turnView } from "./view.ts";

function actionIn(turn: Turn, key = picksIn(turn).action): ReadyAction {
  const action = actingOf(turn).actions.find((each) => each.key === key);
  if (!action) throw new Refusal("notNow");
  return action;
}

type Aim = Pick<RollConfig, "targets" | "point">;

async function use(turn: Turn, action: ReadyAction, aim: Aim, event: MouseEvent): Promise<void> {
  const acting = actingOf(turn);
  // The choices go at once, so that a second click on a slow line finds none to press.
  pick(turn);
  await (acting.isGroup
    ? groupAttack({ attackers: usersOf(turn, acting, action), attack: action.name, targets: aim.targets })
    : startRoll({ ...action.config, ...aim }, event));
}

const charactersAt = (uuids: string[] = []): Character[] => charactersAmong(uuids.map(characterAt));

type TurnButton = (turn: Turn, button: HTMLElement, event: MouseEvent) => unknown;

/** By the `data-move` of each. */
export const TURN_BUTTONS: Record<string, TurnButton> = {
  member: (turn, { dataset: { uuid } }) => pick(turn, { member: picksIn(turn).member === uuid ? undefined : uuid }),

  action(turn, { dataset: { key } }, event) {
    const action = actionIn(turn, key);
    // What would be refused is refused now, and not once its targets have been picked.
    checkCosts(action.config);
    if (!picksFor(action.config)) return use(turn, action, { targets: [] }, event);
    const targets = suitedTargets(action.config, turn.combat);
    return targets.length ? use(turn, action, { targets }, event) : pick(turn, { action: key });
  },

  /** The last target that the action can take rolls it. */
  target(turn, { dataset: { uuid = "" } }, event) {
    const [action, { targets: before = [] }] = [actionIn(turn), picksIn(turn)];
    if (!characterAt(uuid)) throw new Refusal("gone");
    const targets = before.includes(uuid) ? before.filter((each) => each !== uuid) : [...before, uuid];
    const choices = choicesFor(action.config, usersOf(turn, actingOf(turn), action), turn.combat);
    const isFull = targets.length >= Math.min(picksFor(action.config), Math.max(1, choices.length));
    if (isFull) return use(turn, action, { targets: charactersAt(targets) }, event);
    return pick(turn, { action: action.key, targets });
  },

  roll(turn, _button, event) {
    const { targets, point } = picksIn(turn);
    return use(turn, actionIn(turn), { targets: charactersAt(targets), point }, event);
  },

  /** It only marks the point, so that the user sees whom it would catch there before they roll. */
  async place(turn) {
    const { key, config } = actionIn(turn);
    const point = await placeArea(config);
    if (point && picksIn(turn).action === key) pick(turn, { action: key, point });
  },

  /** Each of a group attacks the nearest foe that it can see. */
  async scatter(turn) {
    const action = actionIn(turn);
    const attackers = usersOf(turn, actingOf(turn), action);
    const nearestTo = (attacker: Character, users = [attacker]): Character | undefined =>
      choicesFor({ ...action.config, actor: attacker }, users, turn.combat)[0];
    pick(turn);
    await groupAttack({
      attackers,
      attack: action.name,
      targetOf: (attacker) => nearestTo(attacker) ?? nearestTo(attacker, attackers),
    });
  },

  back: (turn) => pick(turn),
};
