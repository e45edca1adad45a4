/**
 * Sets up the page's `witness`: what the players, who never drop, see of a night of jobs as it happens. The world keeps
 * only the newest transfers, and the chat is flushed, so the checks could not read this off them afterwards. It runs
 * inside the practice table's page, so it can use nothing from outside itself.
 */
export function watchNightOfJobs() {
  const counts = {};
  const count = (what) => ((counts[what] = (counts[what] ?? 0) + 1), what);
  const seen = {
    count,
    counts,
    /** Each drink, critical and fall, as the player who did it knows it. */
    deeds: [],
    /** By id, each transfer that any actor has had a record of. */
    transfers: new Map(),
    /** By actor, the ids of the transfers that have not been taken back. */
    records: new Map(),
    /** By id of a transfer's intent, whether the referee's last answer was that it is done. */
    answers: new Map(),
    /** By id of each card about the party's level, its step. */
    levelCards: new Map(),
    /** For each page of the chronicle, the last level gained since the page before and not taken back. */
    levelsOfPages: [],
  };
  globalThis.witness = seen;

  const asked = new Set();
  for (const { game } of [frames.player1, frames.player2])
    game.socket.on("system.rule-of-cool", ({ id, action, reply, refusal }) => {
      if (["give", "pay", "split", "undoTransfer"].includes(action)) asked.add(id);
      if (asked.has(reply)) seen.answers.set(reply, !refusal);
    });

  const { Hooks } = frames.player1;
  const held = new Map();
  Hooks.on("updateActor", ({ uuid, flags }) => {
    const now = Object.values(flags["rule-of-cool"]?.dealings ?? {}).map(({ transfer }) => transfer);
    const [before, ids] = [held.get(uuid) ?? [], now.map(({ id }) => id)];
    const added = now.filter(({ id }) => !before.includes(id));
    const records = seen.records.get(uuid) ?? new Set();
    // A record that goes as another comes is only too old to keep.
    if (!added.length) for (const id of before) if (!ids.includes(id)) records.delete(id);
    for (const transfer of added) {
      records.add(transfer.id);
      seen.transfers.set(transfer.id, structuredClone(transfer));
      const { undoes, goods, sides } = transfer;
      if (undoes) count("undo");
      else if (goods) count(sides[0].money ? `buy${goods.name}` : "give");
      else count("pay");
    }
    seen.records.set(uuid, records);
    held.set(uuid, ids);
  });

  let [level, gained] = [1, []];
  Hooks.on("createChatMessage", ({ id, system }) => {
    const step = { "The party gains a level": 1, "The party's level is taken back": -1 }[system.title];
    if (!step || seen.levelCards.has(id)) return;
    seen.levelCards.set(id, step);
    level += step;
    if (step > 0) gained.push(level);
    else gained.pop();
    count(step > 0 ? "level" : "levelBack");
  });
  Hooks.on("createJournalEntryPage", () => {
    seen.levelsOfPages.push(gained.at(-1));
    gained = [];
    count("page");
  });
  Hooks.on("updateChatMessage", ({ system }) => {
    if (system.groupAttack) count(system.applied.length > 40 ? "swarm" : "groupAttack");
  });
}
