// The story of a fight: when the referee forecasts a fight, and when it tells of one. The rest is loaded at the first.
import { asStored } from "../../../casts.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { notify, t } from "../../../i18n.ts";
import { loaded } from "../../../refusal.ts";
import { saveSetting, setting } from "../../../settings.ts";
import { pause } from "../../../waits.ts";
import type { Feature } from "../../core/feature.ts";
import { queuedWorkDone } from "../../core/queues.ts";
import { leaveToReferee } from "../../referee/referee.ts";
import { snapshotOf, storyOf, type Snapshot } from "./points.ts";

const STORY_QUEUE = Symbol("story");

/** In milliseconds: how long a tracker must have stood still. Turns that are clicked through share one forecast. */
const QUIET = 1000;

/** In milliseconds: how long another GM's tab leaves the referee to tell of a fight, before it sees to that again. */
const STANDBY = 5000;

const script = () => loaded(import("./telling.ts"));

/** It waits for the work in hand, such as the damage at a turn's start, and no other work waits for it. */
async function whenIdle(job: () => Promise<void>): Promise<void> {
  await queuedWorkDone();
  await leaveToReferee(job, STORY_QUEUE);
}

const isOn = (): boolean => game.user.isGM && setting("fightStory");

const followFights = foundry.utils.debounce(() => {
  for (const combat of game.combats)
    if (combat.started && isOn()) void whenIdle(async () => (await script()).addPoint(combat));
}, QUIET);

const hasStory = (combat: Combat.Implementation): boolean => isOn() && Boolean(storyOf(combat).points);

const keepUntold = (fights: Snapshot[]): Promise<void> =>
  saveSetting("untoldFights", { ...setting("untoldFights"), [game.user.id]: fights });

const untold = (except = ""): Snapshot[] =>
  asStored<Snapshot[]>(setting("untoldFights")[game.user.id] ?? []).filter(({ id }) => id !== except);

/** A referee may drop before it has told of the fight, and only those who saw it end still have its curve. */
async function tell(fight: Snapshot): Promise<void> {
  let isDue = !game.combats.has(fight.id);
  const job = async (): Promise<void> => {
    isDue = false;
    await (await script()).tellStory(fight);
  };
  if (isDue) await whenIdle(job);
  if (isDue) await pause(STANDBY).then(() => whenIdle(job));
  await keepUntold(untold(fight.id));
}

export const STORY = {
  recover() {
    if (game.combats.some(({ started }) => started)) followFights();
    for (const fight of untold()) void tell(fight);
  },

  hooks() {
    Hooks.on("updateCombat", (combat, changed) => {
      if (!isOn()) return;
      if ("round" in changed || "turn" in changed) followFights();
      if (foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.story.wasDeadly`) && storyOf(combat).wasDeadly)
        notify("warn", t("Story.deadly"));
    });
    // The curve goes with its fight, so this browser keeps a copy until the card is posted.
    Hooks.on("preDeleteCombat", (combat) => {
      if (hasStory(combat)) void keepUntold([...untold(combat.id ?? ""), snapshotOf(combat)]);
    });
    Hooks.on("deleteCombat", (combat) => {
      if (hasStory(combat)) void tell(snapshotOf(combat));
    });
  },
} satisfies Feature;
