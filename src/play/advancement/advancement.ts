// How a character grows: levels and skill ranks.
import { nameOf } from "../../data/gate.ts";
import type { Character } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { RANGES, ranksGained } from "../../rules/index.ts";
import { postNote, visibilityAbout } from "../post.ts";
import { mustBeGM, mustOwn } from "../preconditions.ts";
import { written } from "../writes.ts";

export async function levelUp(actor: Character): Promise<void> {
  mustBeGM();
  mustOwn(actor);
  const { level: from, ranksToPlace } = actor.system._source;
  if (from === RANGES.level.max) throw new Refusal("topLevel", { name: nameOf(actor) });
  const level = from + 1;
  const [ranks, before, luck] = [ranksGained(from, level), { ...actor.system.health }, actor.system.bonusOf("luck")];
  await written(actor.update({ system: { level, ranksToPlace: ranksToPlace + ranks } }));
  const { max } = actor.system.health;
  const lines = [
    t("Level.tests", { level }),
    ...(max === before.max ? [] : [t("Level.health", { from: before.max, to: max })]),
    ...(actor.system.bonusOf("luck") > luck ? [t("Level.luck")] : []),
    ...(ranks ? [t("Level.rank")] : []),
  ];
  await postNote(
    { title: t("Level.reached", { name: nameOf(actor), level }), lines },
    { actor, visibility: visibilityAbout([actor]) },
  );
}

export async function placeRank(actor: Character, skill: string): Promise<void> {
  const { ranksToPlace } = actor.system._source;
  if (!ranksToPlace || actor.system.rankOf(skill) === RANGES.rank.max) throw new Refusal("notNow");
  await written(
    actor.update({
      system: { ranksToPlace: ranksToPlace - 1, skills: { [skill]: { rank: actor.system.ownRankOf(skill) + 1 } } },
    }),
  );
}
