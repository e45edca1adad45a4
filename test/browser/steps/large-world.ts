// A world of any size, and how often its documents are read as a seat loads it.

/** Runs in the table's page. The scene in play stays as it is, and the new tokens stand on others, 50 to each. */
export async function grow({ actors, tokens, cards }) {
  const world = JSON.parse(practice.exportWorld());
  const idOf = (index) => String(index).padStart(16, "0");
  const copies = (count, make) => Array.from({ length: count }, (_, index) => ({ ...make(index), _id: idOf(index) }));
  const [scene, goblin] = [world.scenes[0], world.actors.find(({ name }) => name === "Goblin")];
  const token = scene.tokens.find(({ actorLink }) => !actorLink);
  world.actors.push(...copies(actors, () => goblin));
  const tokensOn = (map) => copies(50, (index) => ({ ...token, actorId: idOf((map * 50 + index) % actors) }));
  world.scenes.push(...copies(tokens / 50, (map) => ({ ...scene, active: false, tokens: tokensOn(map) })));
  world.messages = copies(cards, () => world.messages[0]);
  await practice.importWorld(world);
}

/** Runs in a seat before its scripts. The counts are in the seat's `reads`. */
export function countReads(seat = globalThis) {
  const reads = (seat.reads = { prepared: new Map(), passes: { actors: 0, tokens: 0, cards: 0 } });

  function countPreparing() {
    for (const name of ["Actor", "Item", "Token", "ChatMessage"]) {
      const { prototype } = seat.CONFIG[name].documentClass;
      const { prepareData } = prototype;
      prototype.prepareData = function () {
        reads.prepared.set(this.uuid, (reads.prepared.get(this.uuid) ?? 0) + 1);
        return prepareData.call(this);
      };
    }
  }

  /** The system's own. Every way through one of the practice table's collections starts at its map's `values`. */
  function countPasses() {
    const { actors, scenes, messages } = seat.game;
    const watched = { actors, tokens: scenes.find(({ active }) => !active).tokens, cards: messages };
    for (const [name, { byKey }] of Object.entries(watched))
      byKey.values = () => {
        if (/^ +at (?!async).*\/systems\//m.test(new Error().stack)) reads.passes[name]++;
        return Map.prototype.values.call(byKey);
      };
  }

  // The practice table sets this last, just before it loads the system.
  Object.defineProperty(seat, "practice", {
    configurable: true,
    set(value) {
      Object.defineProperty(seat, "practice", { value });
      if (!seat.Hooks) return;
      seat.Hooks.once("i18nInit", countPreparing);
      seat.Hooks.once("setup", countPasses);
    },
  });
}
