// The creatures of the world and of the compendia that a fight can be made of, and groups of them for a party.
import { asIndexFields } from "../../../casts.ts";
import { LIMITS } from "../../../constants.ts";
import { among, isCreature, type Character } from "../../../data/world.ts";
import { folded, isOneOf } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { groupsFor, type Candidate } from "../../../rules/forecast/groups.ts";
import type { Threat } from "../../../rules/forecast/threat.ts";
import { ROLES } from "../../../rules/index.ts";
import { byName } from "../../../rules/initiative.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import { isStanding } from "./troops.ts";

type Stock = Candidate & { uuid: string; name: string };

const FIELDS = ["system.role", "system.level", "prototypeToken.actorLink", "prototypeToken.disposition"];

/** From an actor, or from its line in a compendium's index. A linked creature is somebody, and no stock monster. */
function stockOf(creature: { uuid: string; name?: string }): Stock[] {
  const [role, level = 1, isLinked, disposition] = FIELDS.map((path): unknown =>
    foundry.utils.getProperty(creature, path),
  );
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  if (isLinked || disposition === FRIENDLY || disposition === NEUTRAL) return [];
  return [
    { uuid: creature.uuid, name: creature.name ?? "", role: isOneOf(role, ROLES) ? role : "", level: Number(level) },
  ];
}

/** Each name once, and by name, so that importing a creature changes no offer. The world's own stands for its source. */
async function bestiary(): Promise<Stock[]> {
  const own = among(game.actors, isCreature);
  const imported = new Set(own.map(({ _stats }) => _stats.compendiumSource));
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex({ fields: asIndexFields(FIELDS) })));
  const listed = indexes
    .flatMap((index) => index.contents)
    .filter((line) => foundry.utils.getProperty(line, "type") === "creature" && !imported.has(line.uuid));
  const all = [...listed, ...own.filter((actor) => isStanding(actor) && !actor.hasPlayerOwner)].flatMap(stockOf);
  return [...new Map(all.map((each) => [folded(each.name), each])).values()].toSorted((a, b) => byName(a.name, b.name));
}

export async function groupsAgainst(
  party: Character[],
  asked: { threat: Threat; seed?: number },
): Promise<Character[][]> {
  mustBeGM();
  const levels = party.filter(isStanding).map(({ system }) => system.level);
  const groups = groupsFor(await bestiary(), { ...asked, levels });
  const room = LIMITS.combatants - party.length;
  if (!groups.length) throw new Refusal("noCreaturesToOffer");
  if (!room) throw new Refusal("tooManyCombatants", { max: LIMITS.combatants });
  const headsOf = async ({ creature, count }: { creature: Stock; count: number }): Promise<Character[]> => {
    const actor: unknown = await fromUuid(creature.uuid);
    return isCreature(actor) ? Array.from({ length: count }, () => actor) : [];
  };
  return Promise.all(groups.map(async (group) => (await Promise.all(group.map(headsOf))).flat().slice(0, room)));
}
