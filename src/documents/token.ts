export class RuleOfCoolToken extends TokenDocument {
  /** Foundry lets the HUD edit only a bar that it finds in the schema, which names no track. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar?.attribute.startsWith("tracks.") ? { ...bar, editable: true } : bar;
  }
}
