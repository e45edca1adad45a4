// Babele is optional. It translates the fields that a mapping names, and lays this one over its own.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: { registerMapping(mapping: object): unknown }) => void;
    }
  }
}

const effects = { path: "effects", converter: "document", documentType: "ActiveEffect", cardinality: "many" };

/**
 * Only words that no rule reads. Each seat may have another language, so tags, keys and a spell's material stay as they
 * are. Names, an actor's items and the fields of an effect are in the module's own mapping.
 */
const MAPPING = {
  Actor: { description: "system.notes", secrets: "system.secrets", effects },
  Item: {
    description: "system.description",
    range: "system.range",
    area: "system.area",
    greaterEffect: "system.greaterEffect",
    mishap: "system.mishap",
    effects,
  },
};

/** The name that a translated item has in its compendium. */
export function untranslatedName({ flags, name }: Item.Implementation): string {
  const original = foundry.utils.getProperty(flags, "babele.originalName");
  return typeof original === "string" ? original : name;
}

/** The module calls its hook from its own `init`, so this must not wait for ours. */
export function registerBabele(): void {
  Hooks.once("babele.init", (babele) => void babele.registerMapping(MAPPING));
}
