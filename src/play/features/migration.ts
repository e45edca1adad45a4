// Brings an older world's settings up to date, once it has a referee. Documents migrate in data/migrations/.
import { FORMAT, SYSTEM_ID } from "../../constants.ts";
import type { Junk } from "../../data/migrations/salvage.ts";
import type { OpenTransfer } from "../../data/transfer.ts";
import { allCards } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { FULL_GAME, OLD_FASHIONED, type RuleOptions } from "../../rules/index.ts";
import { RULE_OPTIONS, saveSetting, setting, settingsStore } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { actorsInPlay } from "../core/party.ts";
import { saveChanges } from "../core/writes.ts";
import { postNote } from "../roll/post.ts";
import { lineFor, storeLines, type NotableRoll } from "./chronicle/lines.ts";
import { downLinesOf, playersCharacters } from "./chronicle/recording.ts";
import type { ChronicleLine } from "./chronicle/store.ts";

interface Salvaged {
  name: string;
  flags: { [SYSTEM_ID]?: { salvaged?: object[] } };
  _source: { system: object };
  update(data: object, options: object): Promise<unknown>;
}

/** Stores the mended fields, so the GM is told once. The junk itself stays in a flag. */
async function storeMended(document: Salvaged): Promise<string[]> {
  const system: { salvaged?: Junk[] } = document._source.system;
  const { salvaged = [] } = system;
  if (!salvaged.length) return [];
  const mended = Object.fromEntries(
    salvaged.map(({ path }) => path.split(".")[0] ?? "").map((name) => [name, foundry.utils.getProperty(system, name)]),
  );
  const flags = { [SYSTEM_ID]: { salvaged: [...(document.flags[SYSTEM_ID]?.salvaged ?? []), ...salvaged] } };
  // The copy in memory is mended already, so a diff would be empty.
  await saveChanges(document, { system: { ...structuredClone(mended), salvaged: [] }, flags });
  return salvaged.map(({ path, value }) =>
    t("Salvage.line", { name: document.name, path, value: value.slice(0, 200) }),
  );
}

/** Tells the GM of stored values that their fields could not hold (data/migrations/salvage.ts has set them aside). */
async function reportSalvage(): Promise<void> {
  const actors = actorsInPlay();
  const documents: Salvaged[] = [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items.contents];
  const lines: string[] = [];
  // One that is refused is tried again at the next load.
  for (const document of documents) lines.push(...((await notifyOnRefusal(() => storeMended(document))) ?? []));
  if (lines.length) await postNote({ title: t("Salvage.title"), lines }, { visibility: "gm" });
}

/** The format that first had each option. In an older world it starts as the full game's, unless that chose the other preset. */
const OPTIONS_SINCE: Partial<Record<keyof RuleOptions, number>> = {
  coolOnHits: 2,
  lastStand: 2,
  advancement: 2,
  maneuvers: 3,
  pushing: 3,
  signatureMoves: 3,
  measuring: 3,
};

/** A preset is not stored, and its table may have changed an option since. So the nearer preset counts. */
async function setNewOptions(): Promise<void> {
  const isNew = (name: keyof RuleOptions): boolean => (OPTIONS_SINCE[name] ?? 0) > setting("format");
  const telling = RULE_OPTIONS.filter((name) => !isNew(name) && FULL_GAME[name] !== OLD_FASHIONED[name]);
  const agreeing = telling.filter((name) => setting(name) === OLD_FASHIONED[name]);
  if (2 * agreeing.length > telling.length)
    for (const name of RULE_OPTIONS.filter(isNew)) await saveSetting(name, OLD_FASHIONED[name]);
}

/** Format 2 kept the chronicle in the first two: its criticals and cool moments in parts, and the rest as lines. */
const OLD_SETTINGS = ["highlights", "moments", "gmTerms", "openTransfers"] as const;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "rule-of-cool.highlights": (NotableRoll & { session: number })[];
    "rule-of-cool.moments": ChronicleLine[];
    "rule-of-cool.openTransfers": OpenTransfer[];
    "rule-of-cool.gmTerms": { user: string; from: number; until: number | null }[];
  }
}

/** The old settings are emptied last. If that is cut off, the lines' ids keep them from being added twice. */
async function joinChronicle(): Promise<void> {
  const rolls = game.settings.get(SYSTEM_ID, "highlights").map((roll) => ({ ...lineFor(roll), session: roll.session }));
  const old = [...rolls, ...game.settings.get(SYSTEM_ID, "moments")];
  if (!old.length) return;
  await storeLines(old);
  for (const name of ["highlights", "moments"] as const) await game.settings.set(SYSTEM_ID, name, []);
}

/** Who went Down in an older format is on some page already, or was never to be. Session 0 has no page. */
const passOverOldFalls = (): Promise<void> =>
  storeLines(
    playersCharacters()
      .flatMap(downLinesOf)
      .map((old) => ({ ...old, session: 0 })),
  );

/** Format 2 recorded who was a GM when. An author's own last write to a card counted if they were one at that time. */
async function keepSealsOfTerms(): Promise<void> {
  const terms = game.settings.get(SYSTEM_ID, "gmTerms");
  if (!terms.length) return;
  for (const card of allCards().filter(({ author, _stats }) => _stats.lastModifiedBy === author?.id)) {
    const [{ seal }, time] = [card.system._source, card._stats.modifiedTime ?? 0];
    const wasGM = terms.some(
      ({ user, from, until }) => user === card.author?.id && from <= time && time <= (until ?? time),
    );
    if (seal && wasGM !== card.author?.isGM) await saveChanges(card, { system: { seal: wasGM ? seal : "" } });
  }
  await game.settings.set(SYSTEM_ID, "gmTerms", []);
}

/** A transfer was format 2's only job. Every kind of transfer is carried out alike. */
async function keepOpenTransfers(): Promise<void> {
  const old = game.settings.get(SYSTEM_ID, "openTransfers");
  if (!old.length) return;
  await saveSetting(
    "openJobs",
    old.map((plan) => ({ id: plan.transfer.id, action: "give", plan })),
  );
  await game.settings.set(SYSTEM_ID, "openTransfers", []);
}

export const MIGRATION = {
  hooks() {
    for (const name of OLD_SETTINGS)
      settingsStore().register(SYSTEM_ID, name, { scope: "world", config: false, type: Array, default: [] });
  },

  async recover() {
    await setNewOptions();
    await notifyOnRefusal(joinChronicle);
    if (setting("format") < 3) await notifyOnRefusal(passOverOldFalls);
    await notifyOnRefusal(keepSealsOfTerms);
    await notifyOnRefusal(keepOpenTransfers);
    if (setting("format") < FORMAT) await saveSetting("format", FORMAT);
    await reportSalvage();
  },
} satisfies Feature;
