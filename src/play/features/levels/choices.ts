// Takes what a level has brought: a rank, a score or items.
import { asCreateData } from "../../../casts.ts";
import { offeredSkills } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { advanceKey } from "../../../data/actor/advances.ts";
import { idsOf } from "../../../data/lookups.ts";
import type { AnyItem, Character } from "../../../data/types.ts";
import { listed } from "../../../i18n.ts";
import { isOneOf } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { levelOfWaitingRank } from "../../../rules/characters.ts";
import { RANGES } from "../../../rules/index.ts";
import { mustOwn } from "../../core/preconditions.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { allOrNothing, written } from "../../core/writes.ts";
import { SCORES, setsInPlay, type Score } from "../builder/scores.ts";
import { offersTo, scoresDue, type Offer } from "./offers.ts";

/** A second click finds what the first has written. */
export const enqueueOnAdvances = <Result>(actor: Character, job: () => Promise<Result>): Promise<Result> =>
  enqueue(queueFor(actor, "advances"), job);

export const ranksToRaise = ({ system }: Character): string[] =>
  offeredSkills().filter((skill) => system.rankOf(skill) < RANGES.rank.max);

export function scoresToRaise({ system }: Character): Score[] {
  const scores = { ...system.attributes, ...system.stats };
  return setsInPlay().flatMap((set) => SCORES[set].filter((key) => scores[key].score < RANGES.score.max));
}

export const placeRank = (actor: Character, skill: string): Promise<unknown> =>
  enqueueOnAdvances(actor, () => {
    const { ranksToPlace, level } = actor.system._source;
    if (!ranksToPlace || !ranksToRaise(actor).includes(skill)) throw new Refusal("notNow");
    const from = levelOfWaitingRank(level, ranksToPlace);
    const system = {
      ranksToPlace: ranksToPlace - 1,
      skills: { [skill]: { rank: actor.system.ownRankOf(skill) + 1 } },
      ...(from > 0 && { advances: { [advanceKey(from, "rank")]: skill } }),
    };
    return written(actor.update({ system }));
  });

export const raiseScore = (actor: Character, level: number, score: string): Promise<unknown> =>
  enqueueOnAdvances(actor, () => {
    mustOwn(actor);
    if (!scoresDue(actor).includes(level) || !isOneOf(score, scoresToRaise(actor))) throw new Refusal("notNow");
    return written(actor.update({ system: { advances: { [advanceKey(level, "score")]: score } } }));
  });

/** The ids follow from the offer, so two seats that take it at once cannot both get it. */
function itemData({ key, level, origin, isChoice }: Offer, item: AnyItem, index: number): object {
  const place = `${String(level).padStart(2, "0")}${isChoice ? "C" : "G"}${String(index).padStart(3, "0")}`;
  return foundry.utils.mergeObject(game.items.fromCompendium(item, { clearFolder: true }), {
    _id: `${origin.id?.slice(0, 9)}${origin.system.kind[0]}${place}`,
    flags: { [SYSTEM_ID]: { grantedBy: origin.id, advance: key } },
  });
}

/** Takes all that an offer grants, or the one item of a choice that `uuid` names. Resolves to their names. */
export const takeOffer = (actor: Character, key: string, uuid?: string): Promise<string[]> =>
  enqueueOnAdvances(actor, () =>
    allOrNothing(async (onFailure) => {
      mustOwn(actor);
      const offer = (await offersTo(actor)).find((each) => each.key === key);
      const items = offer?.items.filter((item) => !offer.isChoice || item.uuid === uuid) ?? [];
      if (!offer || !items.length) throw new Refusal("notNow");
      const data = items.map((item, index) => asCreateData(itemData(offer, item, index)));
      const created = await actor.createEmbeddedDocuments("Item", data, { keepId: true });
      onFailure(() => actor.deleteEmbeddedDocuments("Item", idsOf(created)));
      if (created.length < items.length) throw new Refusal("notSaved");
      const names = items.map(({ name }) => name);
      await written(actor.update({ system: { advances: { [key]: listed(names) } } }, { diff: false }));
      return names;
    }),
  );
