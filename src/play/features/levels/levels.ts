// The GM awards levels, and takes them back.
import { recordOf } from "../../../casts.ts";
import { termLabel } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { advanceKey, levelOfAdvance } from "../../../data/actor/character.ts";
import { nameOf, publicName, who } from "../../../data/gate.ts";
import type { Character } from "../../../data/world.ts";
import { listed, t } from "../../../i18n.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { RANGES, ranksGained } from "../../../rules/index.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import { allOrNothing, written, type OnFailure } from "../../core/writes.ts";
import { postNote, visibilityAbout } from "../../roll/post.ts";
import { forgetLines, recordLines, type NewLine } from "../chronicle/lines.ts";
import { deleteUnlessFailed } from "../origins.ts";
import { enqueueOnAdvances, offersTo, scoresDue, takeOffer } from "./choices.ts";

interface Report {
  title: string;
  lines: string[];
}

interface Before {
  actor: Character;
  health: number;
  luck: number;
}

const lineId = (actor: Character, level: number): string => `${actor.uuid} level ${level}`;

/** One actor's card has its lines, and a party's has a line for each. */
async function tell(actors: Character[], reports: Report[], title: string): Promise<void> {
  const visibility = visibilityAbout(actors);
  const [only, ...others] = reports;
  const lines = reports.map((report) => [`${report.title}.`, ...report.lines].join(" "));
  if (only && !others.length) await postNote(only, { actor: actors[0], visibility });
  else await postNote({ title, lines }, { visibility });
}

/** Returns the numbers as they were. */
async function raiseLevel(actor: Character, onFailure: OnFailure): Promise<Before> {
  const { level, ranksToPlace } = actor.system._source;
  const before = { actor, health: actor.system.health.max, luck: actor.system.bonusOf("luck") };
  const system = { level: level + 1, ranksToPlace: ranksToPlace + ranksGained(level, level + 1) };
  await written(actor.update({ system }));
  onFailure(() => written(actor.update({ system: { level, ranksToPlace } })));
  return before;
}

function changesSince({ actor, health, luck }: Before): string[] {
  const [{ level }, { max }] = [actor.system._source, actor.system.health];
  return [
    ...(max === health ? [] : [t("Level.health", { from: health, to: max })]),
    ...(actor.system.bonusOf("luck") > luck ? [t("Level.luck")] : []),
    ...(ranksGained(level - 1, level) ? [t("Level.rank")] : []),
    ...(scoresDue(actor).includes(level) ? [t("Level.score")] : []),
  ];
}

/** What needs no choice comes by itself. If it is refused, it stays on offer. */
async function grantLevel(actor: Character): Promise<string[]> {
  const lines: string[] = [];
  for (const { key, level, isChoice, items } of await offersTo(actor)) {
    if (level !== actor.system._source.level) continue;
    const names = isChoice ? items.map(({ name }) => name) : await notifyOnRefusal(() => takeOffer(actor, key));
    if (names) lines.push(t(isChoice ? "Level.choice" : "Level.granted", { items: listed(names) }));
  }
  return lines;
}

/** All of them rise, or none. Whoever is at the highest level stays there. */
export async function levelUp(given: Character[]): Promise<void> {
  mustBeGM();
  if (!given[0]) throw new Refusal("noParty");
  const actors = given.filter(({ system }) => system._source.level < RANGES.level.max);
  if (!actors.length) throw new Refusal("topLevel", { name: nameOf(given[0]) });
  const risen = await allOrNothing(async (onFailure) => {
    const all: Before[] = [];
    for (const actor of actors) all.push(await enqueueOnAdvances(actor, () => raiseLevel(actor, onFailure)));
    return all;
  });
  const reports = risen.map(async (before): Promise<Report> => {
    const { actor } = before;
    const [{ level }, granted] = [actor.system._source, await grantLevel(actor)];
    const lines = [...(actors.length > 1 ? [] : [t("Level.tests", { level })]), ...changesSince(before), ...granted];
    return { title: t("Level.reached", { name: nameOf(actor), level }), lines };
  });
  await tell(actors, await Promise.all(reports), t("Level.party"));
  const lines = actors
    .filter(({ hasPlayerOwner }) => hasPlayerOwner)
    .map((actor): NewLine => {
      const { level } = actor.system._source;
      return {
        id: lineId(actor, level),
        kind: "level",
        text: t("Level.reached", { name: publicName(who(actor)), level }),
      };
    });
  await recordLines(...lines);
}

/** A level's rank goes from the skill that it was placed in, or else from those that wait. */
function rankTakenBack({ system }: Character): { changes: object; lines: string[] } {
  const { level, ranksToPlace } = system._source;
  const skill = system.advances[advanceKey(level, "rank")];
  if (!ranksGained(level - 1, level)) return { changes: {}, lines: [] };
  if (skill && system.ownRankOf(skill)) {
    const changes = { skills: { [skill]: { rank: system.ownRankOf(skill) - 1 } } };
    return { changes, lines: [t("Level.lowered", { name: termLabel(skill) })] };
  }
  if (ranksToPlace) return { changes: { ranksToPlace: ranksToPlace - 1 }, lines: [] };
  return { changes: {}, lines: [t("Level.rankUnknown")] };
}

async function lowerLevel(actor: Character): Promise<Report> {
  if (!canLoseLevel(actor)) throw new Refusal("firstLevel");
  const { level } = actor.system._source;
  const isOfLevel = (key = ""): boolean => levelOfAdvance(key) >= level;
  const items = actor.items.filter((item) => isOfLevel(item.getFlag(SYSTEM_ID, "advance")));
  const [rank, score] = [rankTakenBack(actor), actor.system.advances[advanceKey(level, "score")]];
  const advances = recordOf(Object.keys(actor.system.advances).filter(isOfLevel), () => "");
  await allOrNothing(async (onFailure) => {
    await deleteUnlessFailed(actor, items, onFailure);
    await written(actor.update({ system: { ...rank.changes, level: level - 1, advances } }));
  });
  await forgetLines(lineId(actor, level));
  const lines = [
    ...rank.lines,
    ...(score ? [t("Level.lowered", { name: termLabel(score) })] : []),
    ...(items.length ? [t("Level.lost", { items: listed(items.map(({ name }) => name)) })] : []),
  ];
  return { title: t("Level.takenBack", { name: nameOf(actor), level: level - 1 }), lines };
}

export const canLoseLevel = ({ system }: Character): boolean => system._source.level > 1;

export async function takeLevelBack(given: Character[]): Promise<void> {
  mustBeGM();
  const actors = given.filter(canLoseLevel);
  if (!actors.length) throw new Refusal("firstLevel");
  const reports = await Promise.all(actors.map((actor) => enqueueOnAdvances(actor, () => lowerLevel(actor))));
  await tell(actors, reports, t("Level.partyBack"));
}
