// Hearing of changes to documents.
type Watched = "Actor" | "Item" | "ActiveEffect" | "Token" | "User" | "ChatMessage";

/** Whenever one of these is created, updated or deleted. */
export function onAnyChange(names: Watched[], listener: (document: unknown) => unknown): void {
  for (const change of ["create", "update", "delete"] as const) {
    for (const name of names) Hooks.on(`${change}${name}`, (document: unknown) => void listener(document));
  }
}

/** An update that replaces the whole of `ownership` gives its key a prefix on 13. */
export function onOwnershipChange(listener: (actor: Actor.Implementation) => void): void {
  Hooks.on("updateActor", (actor, changed) => {
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) listener(actor);
  });
}
