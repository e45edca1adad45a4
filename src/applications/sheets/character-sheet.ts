import { offeredSkills } from "../../config.ts";
import { templatePath } from "../../constants.ts";
import { isGoods, isItem, typeOf, type Character, type ItemOf } from "../../data/world.ts";
import { configForItem } from "../../documents/item.ts";
import { listed, t } from "../../i18n.ts";
import { isOneOf, readChoice } from "../../input.ts";
import { enqueue, queueFor } from "../../play/core/queues.ts";
import { saveChanges, written } from "../../play/core/writes.ts";
import { undoEvent } from "../../play/features/apply/undo.ts";
import { exchangeItems } from "../../play/features/exchange.ts";
import { placeRank } from "../../play/features/levels/choices.ts";
import { canLoseLevel } from "../../play/features/levels/levels.ts";
import { freeKind, originsHeld, withGrants } from "../../play/features/origins.ts";
import { changeSession } from "../../play/features/session.ts";
import { abandonCasting } from "../../play/roll/casting.ts";
import { recharge } from "../../play/roll/uses.ts";
import { loaded, notifyOnRefusal, Refusal } from "../../refusal.ts";
import { saveSetting, setting } from "../../settings.ts";
import { trackEdit } from "../../waits.ts";
import { openBuilder } from "../builder/open.ts";
import { whileBusy } from "../busy.ts";
import { confirm, confirmLevelBack, confirmNight } from "../dialogs/confirm.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { askDeclaration, askStandingDifficulty } from "../dialogs/table-dialogs.ts";
import { startTour } from "../first-launch/tours.ts";
import { pressPip } from "../pips.ts";
import { LEVEL_BUTTONS, levelItems } from "../waiting/level-item.ts";
import { actionsOf, openBeside, type Parts } from "../window.ts";
import { headerView, scoresView } from "./character-view.ts";
import { acceptGoods, dropGoods, HOLDER_ACTIONS, goodsView, itemAt } from "./goods.ts";
import { historyView } from "./history-view.ts";
import { descriptionsOf, itemsView, readyView } from "./item-rows.ts";
import { listedItemTypes } from "./item-types.ts";
import { maneuversView } from "./maneuvers.ts";
import { configForButton, dragRoll } from "./roll-buttons.ts";
import { actorSheet, LIMITED_PARTS, tabsOf, type TabbedContext } from "./sheet.ts";

const tab = (name: string): Parts[string] => ({ template: templatePath(`sheets/${name}`), scrollable: [""] });

/** An origin takes the place of the one of its kind, if the user agrees. `add` is Foundry's own handling of the drop. */
const dropOrigin = (actor: Character, origin: ItemOf<"origin">, add: () => Promise<unknown>): Promise<unknown> =>
  // A second drop must find what the first has added.
  enqueue(queueFor(actor, "origins"), () => {
    const held = originsHeld(actor, origin.system.kind);
    if (!held.length) return add();
    const items = listed(withGrants(held).map(({ name }) => name));
    return confirm(t("Button.replace"), "right-left", t("Sheet.confirmOrigin", { name: origin.name, items }), () =>
      exchangeItems(actor, { added: [game.items.fromCompendium(origin, { clearFolder: true })], dropped: held }),
    );
  });

async function createItem({ document }: BeingSheet, { dataset: { type } }: HTMLElement): Promise<void> {
  if (!isOneOf(type, listedItemTypes())) throw new Refusal("notNow");
  const creation = Item.implementation.create(
    {
      type,
      name: game.i18n.localize(`TYPES.Item.${type}`),
      ...(type === "origin" && { system: { kind: freeKind(document) } }),
    },
    { parent: document },
  );
  await openBeside((await written(creation)).sheet);
}

const useItem = (sheet: BeingSheet, button: HTMLElement, event: MouseEvent): Promise<void> =>
  startRoll(configForItem(itemAt(sheet, button)), event);

/** Foundry's toggle resolves alike whether or not the effect could be deleted. */
async function toggleCondition(actor: Character, condition: string): Promise<void> {
  const before = actor.effects.size;
  await written(actor.toggleStatusEffect(condition).then(() => actor.effects.size !== before));
}

/** A character's sheet, which a creature may use too. Actors store this name, so it stays. */
export class BeingSheet extends actorSheet<Character>() {
  static override DEFAULT_OPTIONS: object = {
    classes: ["roc-being"],
    position: { width: 620, height: 660 },
    actions: {
      ...HOLDER_ACTIONS,
      ...actionsOf<BeingSheet>({
        roll: ({ document }, { dataset }, event) => startRoll(configForButton(document, dataset), event),
        declare: ({ document }) => askDeclaration(document),
        breather: ({ document }) => document.takeBreather(),
        night: ({ document }) => confirmNight(() => document.restForTheNight()),
        build: ({ document }) => openBuilder(document),
        levelUp: ({ document }) => document.levelUp(),
        takeLevelBack: ({ document }) => confirmLevelBack([document]),
        ...LEVEL_BUTTONS,
        placeRank: ({ document }, { dataset }) =>
          trackEdit(placeRank(document, readChoice(dataset.skill, t("Field.skill"), offeredSkills()))),
        toggleCondition: ({ document }, { dataset }) => trackEdit(toggleCondition(document, dataset.condition ?? "")),
        undoEvent: ({ document }, { dataset }) => undoEvent(document, dataset.cause ?? ""),
        giveBack: (_sheet, button) => pressPip(button),
        spend: (_sheet, button) => pressPip(button),
        async print({ document }) {
          const { printActor } = await loaded(import("./print.ts"));
          return printActor(document);
        },
        async copyText({ document }) {
          const { copyText } = await loaded(import("../../play/features/paste/own.ts"));
          return copyText(document);
        },
        tour: () => startTour("player"),
        abandonCasting: ({ document }) => abandonCasting(document),
        standingDifficulty: askStandingDifficulty,
        startSession: () => changeSession("startSession"),
        toggleEditing: (sheet) => sheet.#toggleEditing(),
        toggleOdds: () => saveSetting("dialogFirst", !setting("dialogFirst")),
        toggleItem: (sheet, button) => sheet.#toggleItem(itemAt(sheet, button)),
        createItem,
        useItem,
        useReady: useItem,
        showItem: (sheet, button) => itemAt(sheet, button).showInChat(),
        recharge: (sheet, button) => trackEdit(recharge(itemAt(sheet, button))),

        wear: (sheet, button) =>
          trackEdit(saveChanges(itemAt(sheet, button), { system: { worn: button.ariaPressed !== "true" } })),
      }),
    },
  };

  static override PARTS: Parts = {
    header: { template: templatePath("sheets/character-header") },
    tabs: { template: templatePath("sheets/tabs") },
    scores: tab("scores"),
    items: tab("items"),
    effects: tab("effects"),
    history: tab("history"),
    secrets: tab("secrets"),
    prose: tab("prose"),
  };

  static override TABS = tabsOf("scores", "items", "effects", "history", "secrets", "notes");

  #isEditing = false;

  /** The ids of the items whose rows are open. */
  readonly #opened = new Set<string | null>();

  #toggleEditing(): Promise<unknown> {
    this.#isEditing = !this.#isEditing;
    return this.render();
  }

  #toggleItem({ id }: Item.Implementation): Promise<unknown> {
    if (!this.#opened.delete(id)) this.#opened.add(id);
    return this.render();
  }

  get #keepsSecrets(): boolean {
    return game.user.isGM && typeOf(this.document) === "creature" && setting("majorActions");
  }

  protected override _configureRenderParts(options: object): Parts {
    return this.document.limited ? LIMITED_PARTS : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const actor = this.document;
    const context: TabbedContext = await super._prepareContext(options);
    if (!this.#keepsSecrets) delete context.tabs?.secrets;
    const secrets = this.#keepsSecrets && { text: actor.system.secrets };
    const editing = this.#isEditing;
    if (!editing) Object.assign(context.tabs?.scores ?? {}, { label: "ROC.Tab.rolls" });
    const [history, goods] = [historyView(actor), goodsView(actor, editing)];
    // In play, the tab comes with its first line.
    if (!editing && !history.length && !goods.transfers.length && this.tabGroups.primary !== "history")
      delete context.tabs?.history;
    return {
      ...context,
      editing,
      odds: { isFirst: setting("dialogFirst") },
      descriptions: await descriptionsOf(actor.items.filter(({ id }) => this.#opened.has(id))),
      ready: !editing && readyView(actor),
      maneuvers: !editing && maneuversView(actor),
      ...headerView(actor),
      ...scoresView(actor),
      ...itemsView(actor),
      ...goods,
      history,
      secrets,
      mayLoseLevel: game.user.isGM && typeOf(actor) === "character" && canLoseLevel(actor),
      // A player has these in the waiting panel. Here the GM can choose for one who is away.
      levelChoices: game.user.isGM && (await levelItems(actor)),
      proseTab: "notes",
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => dragRoll(this.document, event));
    acceptGoods(this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#isEditing = false;
  }

  /** A task belongs to the world. Dropped on a sheet, it is worked at. */
  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (isItem(item, "origin") && item.actor !== this.document)
      return notifyOnRefusal(() => dropOrigin(this.document, item, () => super._onDropItem(event, item)));
    if (isGoods(item)) return dropGoods(this, item, () => super._onDropItem(event, item));
    if (!isItem(item, "task")) return super._onDropItem(event, item);
    return whileBusy(`${this.id} ${item.uuid}`, () => startRoll(configForItem(item, { actor: this.document }), event));
  }
}
