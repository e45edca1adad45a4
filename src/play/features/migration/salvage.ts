// Tells the GM of stored values that their fields could not hold (data/migrations/salvage.ts has set them aside).
import { SYSTEM_ID } from "../../../constants.ts";
import type { Junk } from "../../../data/migrations/salvage.ts";
import { t } from "../../../i18n.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { actorsInPlay } from "../../core/party.ts";
import { saveChanges } from "../../core/writes.ts";
import { postNote } from "../../roll/post.ts";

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

export async function reportSalvage(): Promise<void> {
  const actors = actorsInPlay();
  const documents: Salvaged[] = [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items.contents];
  const lines: string[] = [];
  // One that is refused is tried again at the next load.
  for (const document of documents) lines.push(...((await notifyOnRefusal(() => storeMended(document))) ?? []));
  if (lines.length) await postNote({ title: t("Salvage.title"), lines }, { visibility: "gm" });
}
