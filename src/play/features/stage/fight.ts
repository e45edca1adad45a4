// Start the fight: the creatures come on, join the tracker with the party, and the first round begins.
import { idsOf, isCharacter, type Token } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { send } from "../../core/intents.ts";
import { isFriend, selectedTokens } from "../../core/party.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import { writeAll, written } from "../../core/writes.ts";
import { rollForNewcomers } from "../initiative.ts";
import { castOf, cueAt, cueNamed } from "./cues.ts";
import { heroesOn, setStage } from "./stage.ts";

export interface FightPlan {
  scene: string;
  /** A cue's key. Without one, the fight is against the tokens that have these ids. */
  cue: string;
  tokens: unknown[];
}

/** Traps and stashes do not fight, and nor do the Dead or a foe who has been beaten. */
const canFight = ({ actor }: Token): boolean =>
  isCharacter(actor) && !actor.system.isDead && (!actor.system.isDown || isFriend(actor));

/** The one that is running, or else the one that the GM has open. Foundry links a fight to no scene unless it is told to. */
function fightOn(scene: Scene.Implementation): Combat.Implementation | undefined {
  const isHere = ({ scene: linked, combatants }: Combat.Implementation): boolean =>
    linked ? linked === scene : !combatants.size || combatants.some(({ sceneId }) => sceneId === scene.id);
  const fights = game.combats.filter(isHere).toSorted((one, other) => Number(other.active) - Number(one.active));
  return fights.find(({ started }) => started) ?? fights.find(({ active }) => active);
}

function mustHaveFoes(scene: Scene.Implementation, tokens: Token[]): void {
  const heroes = heroesOn(scene);
  const isRunning = fightOn(scene)?.started;
  if (!tokens.some((token) => canFight(token) && (isRunning || !heroes.includes(token))))
    throw new Refusal("nobodyToFight");
}

async function enlist(combat: Combat.Implementation, tokens: Token[]): Promise<void> {
  const entryOf = (token: Token) => combat.combatants.find((each) => each.token === token);
  const hidden = tokens.flatMap((token) => (entryOf(token)?.hidden ? { _id: entryOf(token)?.id, hidden: false } : []));
  const added = tokens
    .filter((token) => !entryOf(token))
    .map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent?.id, actorId }));
  await writeAll(hidden, (all) => combat.updateEmbeddedDocuments("Combatant", all));
  await writeAll(added, (all) => combat.createEmbeddedDocuments("Combatant", all));
}

/** The job's writes. A new fight takes the job's id. Those who join a running one move nobody, and bring no hero. */
export async function carryOut(plan: FightPlan, id: string): Promise<void> {
  const [scene, cue] = [game.scenes.get(plan.scene), cueAt(plan.scene, plan.cue)];
  if (!scene) throw new Refusal("notNow");
  const fight = game.combats.get(id) ?? fightOn(scene);
  const isJoining = fight?.started && fight.combatants.size > 0;
  if (cue && !isJoining) await setStage(cue);
  if (cue && !scene.active) await written(scene.activate());
  const tokens = cue ? castOf(cue) : scene.tokens.filter((each) => plan.tokens.includes(each.id) && canFight(each));
  const shown = tokens.filter(({ hidden }) => hidden).map((token) => ({ _id: token.id, hidden: false }));
  await writeAll(shown, (all) => scene.updateEmbeddedDocuments("Token", all));
  const combat = fight ?? (await written(Combat.implementation.create({ _id: id, scene: scene.id }, { keepId: true })));
  if (!combat.active) await combat.activate();
  await enlist(combat, [...new Set([...(isJoining ? [] : heroesOn(scene)), ...tokens])].filter(canFight));
  await rollForNewcomers(combat);
  if (!combat.started) await combat.startCombat();
  if (!combat.started) throw new Refusal("notSaved");
}

/** With a cue's creatures, or without a name with the selected tokens. */
export function startFight(cueName = ""): Promise<void> {
  mustBeGM();
  const cue = cueName ? cueNamed(cueName) : undefined;
  const [scene, tokens] = cue ? [cue.scene, castOf(cue)] : [game.scenes.current, selectedTokens()];
  if (!scene || (!cue && !tokens.length)) throw new Refusal("noneSelected");
  mustHaveFoes(scene, tokens);
  return send({ action: "startFight", scene: scene.id, cue: cue?.key ?? "", tokens: idsOf(tokens) });
}
