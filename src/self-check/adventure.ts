// The starter set, as this Foundry reads it. Nothing of it is imported.
import { mapOf, onFirstLevel } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { t } from "../i18n.ts";
import { starterSet } from "../play/features/starter-set.ts";
import { present, same, Skip, type Check } from "./bench.ts";

export const ADVENTURE_CHECKS = {
  async adventureMap(bench) {
    const adventure = await starterSet();
    if (!adventure) throw new Skip(t("Refusal.noStarterSet"));
    const { toCreate, toUpdate } = await adventure.prepareImport({});
    const data = present("Adventure#scenes", [toCreate, toUpdate].flatMap(({ Scene = [] }) => Scene)[0]);
    const scene = await bench.make("Scene", { ...data, active: false, navigation: false });
    same("background.src", mapOf(scene)?.startsWith(`systems/${SYSTEM_ID}/maps/`), true);
    const token = present("Scene#tokens", scene.tokens.contents[0]);
    same("Token#hidden", token.hidden, true);
    for (const [key, value] of Object.entries(onFirstLevel(scene)))
      same(`Token#${key}`, foundry.utils.getProperty(token._source, key), value);
  },
} satisfies Record<string, Check>;
