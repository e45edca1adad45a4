// The GM awards levels, and takes them back.
import { VISIBILITIES, type Visibility } from "../../../compat.ts";
import { recordOf } from "../../../casts.ts";
import { termLabel } from "../../../config.ts";
import { advanceKey } from "../../../data/actor/character.ts";
import { nameOf, publicName, who } from "../../../data/gate.ts";
import { characterAt, typeOf, type Character } from "../../../data/world.ts";
import { listed, t } from "../../../i18n.ts";
import { readChoice } from "../../../input.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { RANGES, ranksGained } from "../../../rules/index.ts";
import type { Feature, Job } from "../../core/feature.ts";
import { send, type SentIntent } from "../../core/intents.ts";
import { mustBeGM, mustBeInWorld } from "../../core/preconditions.ts";
import { allOrRefusal, written } from "../../core/writes.ts";
import { cardIdOf, openPlans } from "../../referee/jobs.ts";
import { postNote, visibilityAbout } from "../../roll/post.ts";
import { forgetLines, recordLines, type NewLine } from "../chronicle/lines.ts";
import { enqueueOnAdvances } from "../grants.ts";
import { offersTo, scoresDue, takeOffer } from "./choices.ts";
import { itemsAbove, ranksAt, withdrawLostLevels } from "./following.ts";

declare module "../../core/update-options.ts" {
  interface UpdateOptions {
    /** The update puts a level back with all that it had brought, so nothing follows from it. */
    restores?: boolean;
  }
}

interface Report {
  title: string;
  lines: string[];
}

/** One character in a job, as they were before it. */
interface Before {
  uuid: string;
  level: number;
  health: number;
  luck: number;
  /** What going down takes, in words. */
  losses: string[];
  /** The update that puts all back. */
  restores: object;
}

interface Plan {
  step: 1 | -1;
  all: Before[];
  visibility: Visibility;
}

type Member = Before & { actor: Character };

const lineId = (actor: Character, level: number): string => `${actor.uuid} level ${level}`;

/** One actor's card has its lines, and a party's has a line for each. */
async function tell(
  members: Member[],
  reports: Report[],
  title: string,
  options: { id: string; visibility: Visibility },
): Promise<void> {
  const [only, ...others] = reports;
  const lines = reports.map((report) => [`${report.title}.`, ...report.lines].join(" "));
  if (only && !others.length) await postNote(only, { ...options, actor: members[0]?.actor });
  else await postNote({ title, lines }, options);
}

function changesSince({ actor, health, luck }: Member): string[] {
  const [{ level }, { max }] = [actor.system._source, actor.system.health];
  return [
    ...(max === health ? [] : [t("Level.health", { from: health, to: max })]),
    ...(actor.system.bonusOf("luck") > luck ? [t("Level.luck")] : []),
    ...(typeOf(actor) === "character" && ranksGained(level - 1, level) ? [t("Level.rank")] : []),
    ...(scoresDue(actor).includes(level) ? [t("Level.score")] : []),
  ];
}

/** What needs no choice comes by itself. If it is refused, it stays on offer. */
async function grantLevel(actor: Character): Promise<string[]> {
  const lines: string[] = [];
  for (const { key, level, isChoice, items } of await offersTo(actor)) {
    if (level !== actor.system._source.level) continue;
    const names = isChoice ? items.map(({ name }) => name) : await notifyOnRefusal(() => takeOffer(actor, key));
    if (names?.length) lines.push(t(isChoice ? "Level.choice" : "Level.granted", { items: listed(names) }));
  }
  return lines;
}

async function reportRise(member: Member, isAlone: boolean): Promise<Report> {
  const [{ actor }, level] = [member, member.level + 1];
  const granted = await grantLevel(actor);
  const lines = [...(isAlone ? [t("Level.tests", { level })] : []), ...changesSince(member), ...granted];
  return { title: t("Level.reached", { name: nameOf(actor), level }), lines };
}

async function reportFall({ actor, level, losses }: Member): Promise<Report> {
  await notifyOnRefusal(() => withdrawLostLevels(actor));
  return { title: t("Level.takenBack", { name: nameOf(actor), level: level - 1 }), lines: losses };
}

const lineFor = ({ actor, level }: Member): NewLine => ({
  id: lineId(actor, level + 1),
  kind: "level",
  text: t("Level.reached", { name: publicName(who(actor)), level: level + 1 }),
});

const membersOf = ({ all }: Plan): Member[] =>
  all.flatMap((before) => {
    const actor = characterAt(before.uuid);
    return actor ? { ...before, actor } : [];
  });

/** Only from this level, so that writing again changes nothing. */
const updateAt = (actor: Character, level: number, changes: object, options = {}): Promise<unknown> =>
  enqueueOnAdvances(actor, async () => actor.system._source.level === level && written(actor.update(changes, options)));

async function carryOut(plan: Plan, job: string): Promise<void> {
  const [{ step, visibility }, members] = [plan, membersOf(plan)];
  await allOrRefusal(members.map(({ actor, level }) => updateAt(actor, level, { system: { level: level + step } })));
  const reports = members.map((member) => (step > 0 ? reportRise(member, members.length === 1) : reportFall(member)));
  const title = t(step > 0 ? "Level.party" : "Level.partyBack");
  if (members.length) await tell(members, await Promise.all(reports), title, { id: cardIdOf(job), visibility });
  if (step > 0) await recordLines(...members.filter(({ actor }) => actor.hasPlayerOwner).map(lineFor));
  else await forgetLines(...members.map(({ actor, level }) => lineId(actor, level)));
}

const takeBack = (plan: Plan): Promise<void> =>
  allOrRefusal(
    membersOf(plan).map(({ actor, level, restores }) =>
      updateAt(actor, level + plan.step, restores, { ruleOfCool: { restores: true } }),
    ),
  );

function lossesOf(actor: Character): string[] {
  const { level } = actor.system._source;
  const [{ skills, unknown }, items] = [ranksAt(actor, level - 1), itemsAbove(actor, level - 1)];
  const lowered = [...Object.keys(skills), actor.system.advances[advanceKey(level, "score")] ?? ""].filter(Boolean);
  return [
    ...(unknown ? [t("Level.rankUnknown")] : []),
    ...lowered.map((name) => t("Level.lowered", { name: termLabel(name) })),
    ...(items.length ? [t("Level.lost", { items: listed(items.map(({ name }) => name)) })] : []),
  ];
}

function beforeOf(actor: Character, step: Plan["step"]): Before {
  const { level, ranksToPlace, advances } = actor.system._source;
  const skills = recordOf(Object.keys(ranksAt(actor, level + step).skills), (skill) => ({
    rank: actor.system.ownRankOf(skill),
  }));
  return structuredClone({
    uuid: actor.uuid,
    level,
    health: actor.system.health.max,
    luck: actor.system.bonusOf("luck"),
    losses: step < 0 ? lossesOf(actor) : [],
    restores: { system: { level, ranksToPlace, skills, advances } },
  });
}

/** The intent names the levels that the GM saw, so a click in a second tab finds nothing to do. */
const changingLevel = (step: Plan["step"]): Job<Plan> => ({
  plan(intent: SentIntent, sender) {
    mustBeGM(sender);
    const seen = Object.entries({ ...(typeof intent.levels === "object" && intent.levels) });
    const actors = seen.flatMap(([uuid, level]) =>
      [characterAt(uuid) ?? []].flat().filter(({ system }) => system._source.level === level),
    );
    if (actors.length < seen.length) return undefined;
    const visibility = readChoice(intent.visibility, t("Field.visibility"), VISIBILITIES);
    return { step, visibility, all: actors.map((actor) => beforeOf(actor, step)) };
  },
  carryOut,
  takeBack,
});

function askFor(action: "levelUp" | "takeLevelBack", actors: Character[]): Promise<void> {
  actors.forEach(mustBeInWorld);
  const levels = Object.fromEntries(actors.map(({ uuid, system }) => [uuid, system._source.level]));
  return send({ action, levels, visibility: visibilityAbout(actors) });
}

/** All of them rise, or none. Whoever is at the highest level stays there. */
export async function levelUp(given: Character[]): Promise<void> {
  mustBeGM();
  if (!given[0]) throw new Refusal("noParty");
  const actors = given.filter(({ system }) => system._source.level < RANGES.level.max);
  if (!actors.length) throw new Refusal("topLevel", { name: nameOf(given[0]) });
  await askFor("levelUp", actors);
}

export const canLoseLevel = ({ system }: Character): boolean => system._source.level > 1;

export async function takeLevelBack(given: Character[]): Promise<void> {
  mustBeGM();
  const actors = given.filter(canLoseLevel);
  if (!actors.length) throw new Refusal("firstLevel");
  await askFor("takeLevelBack", actors);
}

export const LEVELS = {
  jobs: { levelUp: changingLevel(1), takeLevelBack: changingLevel(-1) },

  /** A job that may yet be taken back sees to its own items. */
  async afterAlign(actor, why) {
    const isInJob = openPlans(carryOut).some(({ all }) => all.some(({ uuid }) => uuid === actor.uuid));
    if ((why === "write" || why === "load") && !isInJob) await notifyOnRefusal(() => withdrawLostLevels(actor));
  },
} satisfies Feature;
