import { api } from "./api.ts";
import { registerCampaignEditor } from "./applications/campaign/open.ts";
import { prepareReader } from "./applications/cards/alerts.ts";
import { registerCards } from "./applications/cards/message.ts";
import { registerDialogs } from "./applications/dialogs/ask.ts";
import { registerFirstLaunch } from "./applications/first-launch/welcome.ts";
import { registerGmTools } from "./applications/gm/register.ts";
import { registerHotbar } from "./applications/hotbar.ts";
import { onSettingChanged, registerLiveUpdates } from "./applications/live.ts";
import { registerLinks } from "./applications/roll-links.ts";
import { registerSelfCheck } from "./applications/self-check-menu.ts";
import { registerSheets } from "./applications/sheets/register.ts";
import { loadPartials } from "./applications/templates.ts";
import { registerWaiting } from "./applications/waiting/register.ts";
import { registerCanvas } from "./canvas/register.ts";
import { configureEffects } from "./compat.ts";
import { RULE_OF_COOL } from "./config.ts";
import { SECONDS } from "./constants.ts";
import { fileLog } from "./data/card/log.ts";
import { registerModels } from "./data/register.ts";
import { registerDice } from "./dice/register.ts";
import { RuleOfCoolEffect } from "./documents/active-effect.ts";
import { RuleOfCoolActor } from "./documents/actor.ts";
import { configureCampaign } from "./documents/campaign.ts";
import { RuleOfCoolMessage } from "./documents/chat-message.ts";
import { RuleOfCoolCombat } from "./documents/combat.ts";
import { RuleOfCoolCombatant } from "./documents/combatant.ts";
import { RuleOfCoolItem } from "./documents/item.ts";
import { RuleOfCoolToken } from "./documents/token.ts";
import { registerDiceSoNice } from "./integrations/dice-so-nice.ts";
import { registerFeatures } from "./play/core/feature.ts";
import { guardNewerWorld } from "./play/core/preconditions.ts";
import { FEATURES } from "./play/features/index.ts";
import { registerAlignment } from "./play/history/align.ts";
import { registerClock, runClock } from "./play/referee/clock.ts";
import { registerRecount } from "./play/referee/recount.ts";
import { startReferee } from "./play/referee/referee.ts";
import { registerSettings } from "./settings.ts";

registerCards();

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  CONFIG.RULE_OF_COOL = RULE_OF_COOL;
  CONFIG.Actor.documentClass = RuleOfCoolActor;
  CONFIG.Item.documentClass = RuleOfCoolItem;
  CONFIG.ActiveEffect.documentClass = RuleOfCoolEffect;
  CONFIG.Token.documentClass = RuleOfCoolToken;
  CONFIG.ChatMessage.documentClass = RuleOfCoolMessage;
  CONFIG.Combat.documentClass = RuleOfCoolCombat;
  CONFIG.Combatant.documentClass = RuleOfCoolCombatant;
  CONFIG.time.roundTime = SECONDS.round;

  registerSettings(onSettingChanged);
  void loadPartials();
  registerModels();
  registerDice();
  registerDiceSoNice();
  configureEffects();
  registerAlignment();
  registerRecount();
  registerClock();
  registerFeatures(FEATURES);
  registerSheets();
  registerDialogs();
  registerLiveUpdates();
  registerCanvas();
  registerGmTools();
  registerCampaignEditor();
  registerWaiting();
  registerLinks();
  registerHotbar();
  registerFirstLaunch();
  registerSelfCheck();
});

// By now, modules have added their own skills and conditions.
Hooks.once("i18nInit", configureCampaign);

Hooks.once("ready", () => {
  fileLog();
  prepareReader();
  guardNewerWorld();
  void startReferee().then(() => runClock());
});
