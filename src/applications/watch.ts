// Hearing of changes to documents.

type Watched = "Actor" | "Item" | "ActiveEffect" | "Token" | "Wall" | "Combat" | "Combatant" | "User" | "ChatMessage";

/** Calls the listener whenever a document of one of these kinds is created, updated or deleted. */
export function onAnyChange(names: Watched[], listener: (document: unknown) => unknown): void {
  for (const change of ["create", "update", "delete"] as const) {
    for (const name of names) Hooks.on(`${change}${name}`, (document: unknown) => void listener(document));
  }
}

/** Hears of a change to an actor's owners. On 13, an update that replaces them all has the key `==ownership`. */
export function onOwnershipChange(listener: (actor: Actor.Implementation) => void): void {
  Hooks.on("updateActor", (actor, changed) => {
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) listener(actor);
  });
}
