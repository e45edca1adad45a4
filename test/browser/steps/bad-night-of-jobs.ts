/**
 * Plays a seeded night of jobs, several at a time: gifts, purchases, payments, undos, levels and game sessions. Meanwhile
 * the referee drops between any two writes, and a module refuses some. It runs inside the practice table's page, so it
 * can use nothing from outside itself. Gives how often each thing was tried.
 */
export async function playNightOfJobs({ seed, actions }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const counts = {};
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1);
  const away = new Set();
  const present = (role) => practice.seats.filter((name) => name.startsWith(role) && !away.has(name));
  let isRefusing = true;

  function equip(name) {
    practice.delay(name, { min: 0, max: 100, seed: Math.floor(random() * 1e6) });
    for (const hook of name.startsWith("gm") ? ["preUpdateActor", "preUpdateItem", "preCreateItem"] : [])
      frames[name].Hooks.on(hook, () => !(isRefusing && random() < 0.05 && count("refusal")));
  }

  /** Drops the GM whose write comes a few from now, as the server takes it. */
  function dropSoon() {
    const { writes } = practice;
    let left = 1 + Math.floor(random() * 6);
    writes.push = (write) => {
      Array.prototype.push.call(writes, write);
      if (!write.seat.startsWith("gm") || --left) return;
      delete writes.push;
      count("drop");
      away.add(write.seat);
      practice.drop(write.seat);
      void comeBack(write.seat);
    };
  }

  async function comeBack(name) {
    await pause(random() * 3000);
    await practice.rejoin(name);
    equip(name);
    away.delete(name);
  }

  const intend = ({ game, foundry }, intent) =>
    game.socket.emit("system.rule-of-cool", { id: foundry.utils.randomID(), ...intent });
  const othersOf = ({ game }) => game.actors.filter((actor) => actor.hasPlayerOwner || actor.name === "Chest");
  const move = (from, to) => pick(from.itemTypes.gear)?.giveTo(to, { quantity: pick([1, 1, 2, undefined]) });

  const OF_PLAYERS = {
    give: (seat, hero) => move(hero, pick(othersOf(seat))),
    take: ({ game }, hero) => move(game.actors.getName("Chest"), hero),
    buy: ({ game }, hero) => pick(game.actors.getName("Shop").itemTypes.gear)?.giveTo(hero, { quantity: 1 }),
    pay: (seat, hero) => intend(seat, { action: "pay", from: hero.uuid, to: pick(othersOf(seat)).uuid, amount: 7 }),
    split: (seat, hero) => intend(seat, { action: "split", from: hero.uuid, amount: 10 }),
    undo(seat, hero) {
      const transfer = pick(Object.keys(hero.flags["rule-of-cool"]?.dealings ?? {}).slice(-3));
      intend(seat, { action: "undoTransfer", actor: hero.uuid, transfer });
    },
  };
  const OF_GMS = {
    level: ({ game }) => game.system.api.levelUpParty(),
    startSession: ({ game }) => game.system.api.startSession(),
    endSession: ({ game }) => game.system.api.endSession(),
  };

  practice.seats.forEach(equip);
  for (let action = 1; action <= actions; action++) {
    if (action % 14 === 0 && !away.size) dropSoon();
    const [role, moves] = action % 5 === 0 && present("gm").length ? ["gm", OF_GMS] : ["player", OF_PLAYERS];
    const [seat, what] = [frames[pick(present(role))], pick(Object.keys(moves))];
    count(what);
    void moves[what](seat, seat.game.user.character);
    await pause(random() * 400);
  }
  delete practice.writes.push;
  isRefusing = false;
  // Longer than a return, a retry or a takeover takes.
  await pause(30_000);
  for (const name of practice.seats) practice.delay(name, 0);
  return counts;
}
