export const INITIATIVE_DICE = 3;

export interface InitiativeEntry {
  initiative: number;
  isPlayerCharacter: boolean;
  /** The DEX score. */
  dex: number;
  name: string;
}

/** Sorts into turn order. Ties go to player characters, then to the higher DEX, then by name. */
export function byInitiative(a: InitiativeEntry, b: InitiativeEntry): number {
  return (
    b.initiative - a.initiative ||
    Number(b.isPlayerCharacter) - Number(a.isPlayerCharacter) ||
    b.dex - a.dex ||
    byName(a.name, b.name)
  );
}

/** One language for all, since every seat must arrive at the same order. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;
