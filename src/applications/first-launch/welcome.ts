// What a new table meets first: the card that greets its GM, with the ways to the starter adventure and the tours.
import { keysOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { listed, t } from "../../i18n.ts";
import { saveChanges } from "../../play/core/writes.ts";
import { STARTER_PACK } from "../../play/features/starter-set.ts";
import { asReferee } from "../../play/referee/referee.ts";
import { postNote } from "../../play/roll/post.ts";
import { saveSetting, setting } from "../../settings.ts";
import { showInChat } from "../cards/chat-log.ts";
import { LOCAL_ACTIONS } from "../cards/listeners.ts";
import { dependOn, redrawFor } from "../cards/redraw.ts";
import { openGmScreen } from "../gm/open.ts";
import { applyPreset, presetNamed, PRESETS } from "../gm/presets.ts";
import {
  giveCharacters,
  importAgain,
  importStarterSet,
  isImported,
  openAdventure,
  playersWithoutCharacter,
} from "./starter.ts";
import { registerTours, startTour } from "./tours.ts";

const CARD = "rocWelcomeCard00";

const CHORES: Record<string, (data: DOMStringMap) => unknown> = {
  preset: ({ preset }) => applyPreset(presetNamed(preset)),
  starter: importStarterSet,
  adventure: openAdventure,
  again: importAgain,
  characters: giveCharacters,
  screen: () => openGmScreen(),
  tour: () => startTour("gm"),
};

/** The world itself shows whether the others are done. */
const TICKED_BY_CLICK = ["preset", "screen", "tour"];

/** A second click waits for the first, and then finds nothing left to do. */
const queue = new foundry.utils.Semaphore(1);

async function doChore({ dataset }: HTMLElement): Promise<void> {
  const { chore = "" } = dataset;
  await queue.add(async () => CHORES[chore]?.(dataset));
  const card = game.messages.get(CARD);
  const done = `flags.${SYSTEM_ID}.${chore}`;
  if (card && TICKED_BY_CLICK.includes(chore) && !foundry.utils.getProperty(card, done))
    await saveChanges(card, { [done]: true });
}

function welcomeView(): object {
  dependOn("table", CARD);
  dependOn("players", CARD);
  dependOn("starter", CARD);
  return {
    flags: game.messages.get(CARD)?.flags,
    presets: Object.entries(PRESETS).map(([preset, options]) => ({
      preset,
      inForce: keysOf(options).every((name) => setting(name) === options[name]),
    })),
    hasPacks: game.packs.has(STARTER_PACK),
    isImported: isImported(),
    hasPlayers: game.users.some((user) => !user.isGM),
    waiting: listed(playersWithoutCharacter().map(({ name }) => name)),
  };
}

async function welcome(): Promise<void> {
  if (setting("welcomed")) return;
  // The card's id is fixed, so a referee who drops between these two leaves the next one nothing to repeat.
  await postNote({ kind: "welcome", title: t("Welcome.title") }, { id: CARD, visibility: "gm" });
  await saveSetting("welcomed", true);
  // It would otherwise float for five seconds, and be gone.
  void showInChat(CARD);
}

function registerWelcome(): void {
  LOCAL_ACTIONS.welcome = doChore;
  Handlebars.registerHelper("rocWelcome", welcomeView);
  // A tab becomes the referee by a setting, some time after `ready`.
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, () => void asReferee(welcome));
  }
  for (const hook of ["createUser", "updateUser", "deleteUser", "deleteActor"] as const) {
    Hooks.on(hook, () => void setTimeout(() => redrawFor("players")));
  }
  for (const hook of ["createScene", "deleteScene", "createJournalEntry", "deleteJournalEntry"] as const) {
    Hooks.on(hook, () => void setTimeout(() => redrawFor("starter")));
  }
}

export function registerFirstLaunch(): void {
  registerWelcome();
  Hooks.once("ready", registerTours);
}
