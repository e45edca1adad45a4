import { api } from "./api.ts";
import { configureEffects } from "./compat.ts";
import { SECONDS } from "./constants.ts";
import { ROLL_CLASSES } from "./dice/rolls.ts";
import { RuleOfCoolActor } from "./documents/actor.ts";
import { registerConditions } from "./documents/conditions.ts";
import { RuleOfCoolItem } from "./documents/item.ts";
import { registerModels } from "./models/register.ts";
import { registerClock } from "./play/clock.ts";
import { cardsWithVotes, startReferee } from "./play/referee.ts";
import { registerSettings } from "./settings.ts";
import { alertVoter, prepareReader } from "./ui/cards/alerts.ts";
import { RuleOfCoolMessage } from "./ui/cards/message.ts";
import { registerFirstLaunch } from "./ui/first-launch/register.ts";
import { registerGmTools } from "./ui/gm/register.ts";
import { registerHotbar } from "./ui/links/hotbar.ts";
import { registerLinks } from "./ui/links/links.ts";
import { followSetting, registerLiveUpdates } from "./ui/live.ts";
import { registerSelfCheck } from "./ui/self-check-menu.ts";
import { registerSheets } from "./ui/sheets/register.ts";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  CONFIG.Actor.documentClass = RuleOfCoolActor;
  CONFIG.Item.documentClass = RuleOfCoolItem;
  CONFIG.ChatMessage.documentClass = RuleOfCoolMessage;
  CONFIG.Dice.rolls.push(...ROLL_CLASSES);
  CONFIG.time.roundTime = SECONDS.round;

  registerSettings(followSetting);
  registerModels();
  configureEffects();
  registerConditions();
  registerClock();
  registerSheets();
  registerLiveUpdates();
  registerGmTools();
  registerLinks();
  registerHotbar();
  registerFirstLaunch();
  registerSelfCheck();
});

Hooks.once("ready", () => {
  prepareReader();
  void startReferee();
  cardsWithVotes().forEach(alertVoter);
});
