// What a click on one of our links does, and the same words as a chat command.
import { isTrap } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isOneOf, readText } from "../../input.ts";
import { currentActor, livingParty } from "../../play/core/party.ts";
import { mustBeAble, mustBeGM } from "../../play/core/preconditions.ts";
import { planHazard, postHazard } from "../../play/features/hazards.ts";
import { planRequest, request } from "../../play/features/requests.ts";
import { cueNamed } from "../../play/features/stage/cues.ts";
import { loadFight, loadStage } from "../../play/features/stage/staging.ts";
import { trapNamed } from "../../play/features/traps.ts";
import { plan } from "../../play/roll/plan.ts";
import { Refusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { openGmScreen } from "../gm/open.ts";
import { readCall, type Call } from "../links/call.ts";
import { hazardName, readHazard } from "../links/hazard.ts";
import { readCueName } from "../links/links.ts";
import { CUES, HAZARDS, splitCommand } from "../links/syntax.ts";

function prefill({ skills = [], ...call }: Call, words: string): Promise<void> {
  const { kind, attribute, difficulty } = call;
  const number = { check: "target", search: "concealment", test: "difficulty", save: "difficulty" }[kind];
  const draft = {
    ...call,
    difficulty: undefined,
    [number]: difficulty,
    skill: skills[0],
    secondSkill: skills[1],
    words,
  };
  if (attribute === "luck") Object.assign(draft, { kind: "luck", attribute: undefined });
  const given = Object.entries(draft).filter(([, value]) => value !== undefined);
  return openGmScreen(Object.fromEntries(given.map(([name, value]) => [name, String(value)])));
}

/** A search that has anything of its own takes no text from the standing find. Its trap says how well it is hidden. */
function withFind(call: Call): Call {
  const { find = "", hint = "", trap = "" } = call;
  if (!find && !hint && !trap) return call;
  mustBeGM();
  const token = trap ? trapNamed(trap) : undefined;
  const difficulty = call.difficulty ?? (isTrap(token?.actor) ? token.actor.system.concealment : undefined);
  return { ...call, find, hint, trap: token?.uuid ?? "", difficulty };
}

/** A player rolls, and a GM asks the party. */
function followCall(call: Call, words: string, event?: MouseEvent): Promise<unknown> {
  if (!game.user.isGM) {
    const config = { ...call, actor: currentActor() };
    plan(config);
    if (call.kind !== "save") mustBeAble(config.actor);
    return startRoll(config, event);
  }
  if (event?.shiftKey) return prefill(call, words);
  const asked = { ...call, words, actors: livingParty(), group: setting("groupActions") ? call.group : "" };
  if (!asked.actors.length) throw new Refusal("noParty");
  planRequest(asked);
  return request(asked);
}

function followCue(command: (typeof CUES)[number], name: string): Promise<void> {
  mustBeGM();
  if (name) cueNamed(name);
  if (command === "cue") return loadStage().then(({ giveCue }) => giveCue(name));
  return loadFight().then(({ startFight }) => startFight(name));
}

/** It refuses at once, while the chat box still holds the command. */
export function follow(words: string, label: string, event?: MouseEvent): Promise<unknown> {
  const [command] = splitCommand(words);
  if (isOneOf(command, CUES)) return followCue(command, readCueName(words));
  if (!isOneOf(command, HAZARDS)) return followCall(withFind(readCall(words)), label, event);
  const action = readHazard(words);
  return postHazard(planHazard(action, readText(label, t("Link.label")) || hazardName(action)));
}
