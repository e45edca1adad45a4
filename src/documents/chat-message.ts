import { fileCard } from "../data/card/log.ts";
import { nameOf } from "../data/gate.ts";
import { asCard } from "../data/world.ts";
import { showLateDice, watchFirstDice } from "../integrations/dice-so-nice.ts";
import { updateOptionsOf } from "../play/core/update-options.ts";
import { keepLinesOf } from "../play/features/chronicle/kept.ts";
import { onCardChanged, onVisibilityChanged } from "../play/referee/referee.ts";

/** How messages are shown. The applications supply it, since a document does not import them. */
interface MessageView {
  /** `frame` is Foundry's own drawing of the message. */
  render(message: ChatMessage.Implementation, frame: () => Promise<HTMLElement>): Promise<HTMLElement>;
  /** What an exported log says of it. `plain` is Foundry's own text. */
  transcript(message: ChatMessage.Implementation, plain: () => string): string[];
}

export class RuleOfCoolMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  static view: MessageView;

  override renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    return RuleOfCoolMessage.view.render(this, () => super.renderHTML(...args));
  }

  override export(): string {
    return RuleOfCoolMessage.view
      .transcript(this, () => super.export())
      .filter(Boolean)
      .join("\n");
  }

  /** The stored speaker is read by all, so it does not name a hidden token. */
  override get alias(): string {
    const actor = asCard(this)?.system.actor;
    return actor?.hidden ? nameOf(actor) : super.alias;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    const card = asCard(this);
    if (card) fileCard(card);
    if (card) watchFirstDice(card);
    super._onCreate(...args);
    if (card) void onCardChanged(card);
  }

  /** Only the referee writes a card. Any edit by its author would void what the referee has written on it. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    const card = asCard(this);
    if (card && !game.user.isGM && ("system" in args[0] || card.system.seal)) return false;
    return super._preUpdate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    const card = asCard(this);
    const { dice } = updateOptionsOf(args[1]);
    if (card) fileCard(card);
    if (card && dice) showLateDice(card, dice);
    super._onUpdate(...args);
    if (card) void onCardChanged(card);
    if (card && ("whisper" in args[0] || "blind" in args[0])) void onVisibilityChanged(card, args[2]);
  }

  /** It runs once no module has refused the deletion. */
  protected static override async _preDeleteOperation(
    ...args: Parameters<(typeof ChatMessage)["_preDeleteOperation"]>
  ): Promise<boolean | void> {
    if ((await super._preDeleteOperation(...args)) === false) return false;
    await keepLinesOf(args[0].flatMap((message) => asCard(message) ?? []));
  }
}
