// The GM screen: the party, the tasks, the standing rulings and their buttons.
import { controlOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { nameOf } from "../../data/gate.ts";
import type { Rest } from "../../data/history/kinds/health.ts";
import { allTasks, charactersAmong, inWorld, isCharacter, isItem, type Character } from "../../data/world.ts";
import { numeral, t } from "../../i18n.ts";
import { isOneOf } from "../../input.ts";
import { livingParty, party, selectedCharacters } from "../../play/core/party.ts";
import { canLoseLevel, levelUp } from "../../play/features/levels/levels.ts";
import { request } from "../../play/features/requests.ts";
import { restParty } from "../../play/features/rests.ts";
import { changeSession } from "../../play/features/session.ts";
import { showTask } from "../../play/features/tasks.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import type { Threat } from "../../rules/forecast/threat.ts";
import { NO_FIND, ruleOptions, saveSetting, setting } from "../../settings.ts";
import { trackEdit } from "../../waits.ts";
import { openCampaignEditor } from "../campaign/open.ts";
import { conditionsOn } from "../conditions.ts";
import { confirmLevelBack, confirmNight } from "../dialogs/confirm.ts";
import { askStandingDifficulty } from "../dialogs/table-dialogs.ts";
import { fillFromStep, type Answers, type FormField } from "../fields.ts";
import { actionPips, pressPip } from "../pips.ts";
import { taskSummary } from "../task-view.ts";
import { listView } from "../waiting/list.ts";
import { WAITING_BUTTONS } from "../waiting/panel.ts";
import { onAnyChange } from "../watch.ts";
import { actionsOf, formOf, openBeside, type Handler } from "../window.ts";
import { destinationLabel, sessionUse } from "../words.ts";
import { DraftWindow } from "./draft-window.ts";
import { fightCurve, FOE_BUTTONS, foeGroups } from "./foes.ts";
import { FORECAST_BUTTONS, ForecastPart, listenForFoes } from "./forecast.ts";
import { openOptions, openPaste } from "./open.ts";
import { askStandingFind, askStandingRisk, askTask } from "./prompts.ts";
import { candidates, foldedFields, oddsView, requestFields, requestFrom } from "./request-form.ts";

const SWITCHES = ["hideNumbers", "autoApply"] as const;

function memberView(actor: Character): object {
  const { health, pain, defense } = actor.system;
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    health,
    pain,
    defense: numeral(defense),
    actions: actionPips(actor),
    sessionUse: sessionUse(actor),
    conditions: conditionsOn(actor),
  };
}

function tableView(): object {
  const [difficulty, risk, session] = [setting("standingDifficulty"), setting("standingRisk"), setting("session")];
  const findReady = Object.values(setting("standingFind")).some((value) => value !== null && value !== "");
  return {
    rules: ruleOptions(),
    party: party().map(memberView),
    tasks: allTasks().map(taskSummary),
    session: {
      ended: session.ended,
      text: t(session.ended ? "Gm.sessionEnded" : "Gm.session", { number: session.number }),
    },
    difficulty: numeral(difficulty),
    risk: risk.level !== null && `${numeral(risk.level)} · ${destinationLabel(risk.to)}`,
    findReady,
    isAnyStanding: difficulty !== 0 || risk.level !== null || findReady,
    switches: SWITCHES.map((name) => ({ name, label: t(`Setting.${name}.name`), on: setting(name) })),
  };
}

function documentAt(button: HTMLElement): unknown {
  return inWorld(button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "");
}

function rest(kind: Rest): Promise<void> {
  if (!party().length) throw new Refusal("noParty");
  return restParty(party(), kind);
}

const COMMANDS: Record<string, Handler<GmScreen>> = {
  ...WAITING_BUTTONS,
  ...FOE_BUTTONS,
  ...FORECAST_BUTTONS,
  startSession: () => changeSession("startSession"),
  endSession: () => changeSession("endSession"),
  breather: () => rest("breather"),
  night: () => confirmNight(() => rest("night")),
  levelUp: () => levelUp(livingParty()),
  takeLevelBack: () => confirmLevelBack(livingParty()),
  campaign: openCampaignEditor,
  options: openOptions,
  pasteCreatures: openPaste,
  strip: (screen) => screen.toggleStrip(),
  giveBack: (_, button) => pressPip(button),
  spend: (_, button) => pressPip(button),
  openSheet: (_, button) => openBeside(charactersAmong(documentAt(button))[0]?.sheet),
  standingDifficulty: askStandingDifficulty,
  standingRisk: askStandingRisk,
  liftRisk: () => saveSetting("standingRisk", { ...setting("standingRisk"), level: null }),
  standingFind: askStandingFind,
  clearFind: () => saveSetting("standingFind", NO_FIND),
  newTask: askTask,
  showTask(_, button) {
    const task = documentAt(button);
    return isItem(task, "task") && showTask(task);
  },
  askParty: (screen) => screen.choose(),
  askNobody: (screen) => screen.choose([]),
  askSelected(screen) {
    if (!selectedCharacters().length) throw new Refusal("noneSelected");
    return screen.choose(selectedCharacters());
  },
  step: (_, button) => fillFromStep(button),
};

const ASKED_ONCE = ["words", "riskLevel", "riskTo", "concealment", "find", "hint", "trap"];

const part = (name: string) => ({ template: templatePath(`gm/${name}`), scrollable: [""] });

/** Along the top of the map, beside the waiting panel's own place. */
const STRIP = { left: 372, top: 8, width: 620, height: "auto" };

class GmScreen extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    id: "roc-gm-screen",
    classes: ["roc-gm-screen"],
    window: { title: "ROC.Gm.title", icon: "fa-solid fa-table-columns", resizable: true },
    position: { width: 1120, height: 640 },
    form: formOf<GmScreen>((screen) => screen.#ask()),
    actions: actionsOf(COMMANDS),
  };

  static override PARTS = {
    session: part("session"),
    waiting: part("waiting"),
    forecast: part("forecast"),
    party: part("party"),
    foes: part("foes"),
    who: { ...part("who"), scrollable: [".roc-gm-names"] },
    fields: part("request"),
    preview: part("odds"),
    tasks: part("tasks"),
    standing: part("standing"),
    strip: part("strip"),
  };

  readonly forecast = new ForecastPart(() => this.render());

  /** Until the GM picks, it is the party, whoever joins it. */
  #chosen?: Character[];

  get #asked(): Character[] {
    const chosen = this.#chosen?.map(({ uuid }) => uuid);
    return chosen ? candidates().filter(({ uuid }) => chosen.includes(uuid)) : livingParty();
  }

  /** Where the whole screen was, while it is a strip. */
  #whole?: object;

  /** The strip has the health of both sides. The panel has the turn, and what waits. */
  async toggleStrip(): Promise<void> {
    const { left, top, width, height } = this.position;
    const position = this.#whole ?? STRIP;
    this.#whole = this.#whole ? undefined : { left, top, width, height };
    if (this.#whole) this.forecast.stop();
    await this.render();
    this.setPosition(position);
  }

  /** A strip has no form to show the draft in. */
  override async fill(draft: Answers): Promise<void> {
    await super.fill(draft);
    if (this.#whole) await this.toggleStrip();
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.element.classList.toggle("roc-strip", this.#whole !== undefined);
  }

  async choose(actors?: Character[]): Promise<void> {
    this.#chosen = actors;
    await this.render();
  }

  protected override blankFields(): FormField[] {
    return requestFields(this.draft);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const asked = this.#asked;
    return {
      ...(await super._prepareContext(options)),
      ...tableView(),
      ...foldedFields(this.filledFields()),
      hasChosen: this.#chosen !== undefined,
      foes: foeGroups(),
      fight: fightCurve(),
      mayLoseLevel: livingParty().some(canLoseLevel),
      forecast: !this.#whole && this.forecast.view(),
      isStrip: this.#whole !== undefined,
      waiting: listView(),
      who: candidates().map((actor) => ({ uuid: actor.uuid, name: nameOf(actor), chosen: asked.includes(actor) })),
      odds: oddsView(requestFrom(this.draft, asked)),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    listenForFoes(this.element, this.forecast);
    this.element.addEventListener("change", (event) => {
      const input = controlOf(event);
      if (isOneOf(input.name, SWITCHES)) void trackEdit(this.#switch(input.name, input.checked));
      if (input.name !== "who") return;
      const ticked = [...this.element.querySelectorAll<HTMLElement>("[name=who]:checked")];
      void this.choose(ticked.map(documentAt).filter(isCharacter));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.forecast.stop();
  }

  /** A box must not go on showing what was refused. */
  async #switch(name: (typeof SWITCHES)[number], isOn: boolean): Promise<void> {
    await notifyOnRefusal(() => saveSetting(name, isOn));
    await this.render();
  }

  async #ask(): Promise<void> {
    const card = await request(requestFrom(this.draft, this.#asked));
    // The next request may well be the same roll, but it has its own words, risk and find.
    if (card)
      await this.fill(Object.fromEntries(Object.entries(this.draft).filter(([name]) => !ASKED_ONCE.includes(name))));
  }
}

const screen = new GmScreen();

// Six goblins hit at once are one redraw, and a closed screen stays closed.
const refresh = foundry.utils.debounce(() => void screen.render(), 0);
onAnyChange(["Actor", "Item", "ActiveEffect", "Token", "User"], refresh);
for (const hook of ["canvasReady", "userConnected"] as const) Hooks.on(hook, refresh);

export const showScreen = (draft?: Answers): Promise<unknown> =>
  draft ? screen.fill(draft) : screen.render({ force: true });

export async function showTuning(foes: Character[], threat: Threat): Promise<void> {
  await screen.forecast.pick(foes);
  await showScreen(screen.draft);
  await screen.forecast.tuning.ask(threat, screen.element);
}

export const toggleScreen = (): Promise<unknown> => (screen.rendered ? screen.close() : showScreen());
