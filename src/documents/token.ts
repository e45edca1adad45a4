import { prepareLight, relight } from "../canvas/light.ts";
import { SYSTEM_ID } from "../constants.ts";

export class RuleOfCoolToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    prepareLight(this);
  }

  /** It runs after any change to the token's actor, to its items or to its effects. */
  protected override _onRelatedUpdate(...args: Parameters<TokenDocument["_onRelatedUpdate"]>): void {
    super._onRelatedUpdate(...args);
    relight(this);
  }

  /** A token that moves turns to face its way, which would lay an emblem on its side. Older actors have no lock. */
  protected override _preCreate(...args: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | void> {
    if (this.texture.src?.startsWith(`systems/${SYSTEM_ID}/`)) this.updateSource({ lockRotation: true });
    return super._preCreate(...args);
  }

  /** Foundry lets the HUD edit only a bar that it finds in the schema, which names no track. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar?.attribute.startsWith("tracks.") ? { ...bar, editable: true } : bar;
  }
}
