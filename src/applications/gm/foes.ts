// The GM screen's foes: the creatures of the fight in the tracker, by the actor that they are made from.
import { nameOf } from "../../data/gate.ts";
import { characterAt, charactersAmong, type Character } from "../../data/world.ts";
import { captioned, percent, t } from "../../i18n.ts";
import { actingIn } from "../../play/core/fight.ts";
import { isFriend, selectedCharacters } from "../../play/core/party.ts";
import { curveOf } from "../../play/features/story/curve.ts";
import { storyOf } from "../../play/features/story/points.ts";
import { attacksOf } from "../../play/roll/group-attack.ts";
import { DEADLY_BELOW } from "../../rules/forecast/threat.ts";
import { setting } from "../../settings.ts";
import type { Button } from "../cards/buttons.ts";
import { conditionsOn } from "../conditions.ts";
import { curveView } from "../curve.ts";
import { attackWith } from "../dialogs/roll-dialog.ts";
import type { Handler } from "../window.ts";

/** The tokens of one actor share its id. */
function groups(): Map<string, Character[]> {
  const foes = charactersAmong(game.combat?.turns).filter((actor) => !isFriend(actor));
  return Map.groupBy(foes, ({ id }) => id);
}

const ableIn = (group: Character[]): Character[] => group.filter(({ system }) => system.canAct);

function attackButtons(members: Character[], data: Button["data"]): Button[] {
  const names = new Set(ableIn(members).flatMap((actor) => attacksOf(actor).map(({ name }) => name)));
  return [...names].map((attack) => ({
    action: "foeAttack",
    icon: "",
    look: "plain",
    label: attack,
    data: { ...data, attack },
  }));
}

function memberView(actor: Character, group: Character[]): object {
  const name = nameOf(actor);
  const alone = attackButtons(group.length > 1 ? [actor] : [], { foe: actor.uuid }).slice(0, 1);
  return {
    uuid: actor.uuid,
    name,
    health: actor.system.health,
    conditions: conditionsOn(actor),
    buttons: alone.map((button) => ({
      ...button,
      look: "quiet",
      icon: "hand-fist",
      label: captioned(name, button.label),
    })),
  };
}

export function foeGroups(): object[] {
  const acting = game.combat?.started ? actingIn(game.combat).map(({ actor }) => actor?.id) : [];
  return [...groups()].map(([id, members]) => ({
    name: members.length > 1 && `${game.actors.get(id)?.name ?? ""} ×${ableIn(members).length}`,
    acting: acting.includes(id),
    buttons: attackButtons(members, { group: id }),
    members: members.map((actor) => memberView(actor, members)),
  }));
}

/** The GM's curve counts the hidden foes too. Its one mark is on the latest chance. */
export function fightCurve(): object | undefined {
  const points = game.combat && setting("fightStory") ? curveOf(storyOf(game.combat)) : [];
  const [chances, rounds] = [points.map(({ chance }) => chance), points.map(({ round }) => round)];
  const now = chances.at(-1);
  if (now === undefined) return undefined;
  const isDeadly = now < 100 * DEADLY_BELOW;
  return {
    curve: curveView({ chances, rounds, extreme: chances.length - 1, turn: null }),
    isDeadly,
    now: captioned(t(isDeadly ? "Forecast.deadly" : "Forecast.win"), percent(now / 100)),
  };
}

export const FOE_BUTTONS: Record<string, Handler<unknown>> = {
  foeAttack(_screen, { dataset: { foe = "", group = "", attack } }, event) {
    return attackWith(groups().get(group) ?? charactersAmong(characterAt(foe)), attack, event);
  },
  selectedAttack: (_screen, _button, event) => attackWith(selectedCharacters(), undefined, event),
};
