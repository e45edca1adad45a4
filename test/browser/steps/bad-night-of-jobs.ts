/**
 * Plays a seeded night of jobs, several at a time: transfers, their undos, levels, group attacks and game sessions.
 * Meanwhile the referee drops between any two writes, and a module refuses some. It runs inside the practice table's
 * page, so it can use nothing from outside itself. What came of it goes into the `witness` of bad-night-witness.ts.
 * A click can die with its tab, so the night goes on, for up to four times its `actions`, until each kind that is
 * `needed` has really happened.
 */
export async function playNightOfJobs({ seed, actions, needed }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const { count, counts, deeds } = witness;
  const away = new Set();
  const present = (role) => practice.seats.filter((name) => name.startsWith(role) && !away.has(name));
  let isBad = true;
  const befalls = (chance, what) => isBad && random() < chance && count(what);

  const isSwarm = ({ system }) => system.groupAttack?.attacks.length > 40;
  /** A swarm's 52 writes take about as long as a referee lasts here. So once it has been cut off, it is left to land. */
  const isSpared = () => counts.swarmCut && !counts.swarm;

  function equip(name) {
    const { CONFIG, Hooks } = frames[name];
    practice.delay(name, { min: 0, max: 100, seed: Math.floor(random() * 1e6) });
    if (!name.startsWith("gm")) return;
    // Middling dice: a minion always hits, and never critically.
    CONFIG.Dice.randomUniform = () => 0.2 + 0.4 * random();
    const allows = () => !befalls(0.05, "refusal");
    for (const hook of ["preUpdateActor", "preUpdateItem", "preCreateItem"]) Hooks.on(hook, allows);
    // By now every hit is written, and only the card is not.
    Hooks.on("preUpdateChatMessage", ({ system }) => {
      if (!system.groupAttack || isSpared()) return true;
      const isCut = isSwarm({ system }) && !counts.swarmCut && count("swarmCut");
      if (befalls(isCut ? 0.5 : 0.2, "dropBeforeCard")) void leave(name);
      return away.has(name) || !befalls(isCut ? 1 : 0.25, "refusedCard");
    });
  }

  async function leave(name) {
    if (away.has(name)) return;
    away.add(name);
    practice.drop(name);
    await pause(random() * 3000);
    await practice.rejoin(name);
    equip(name);
    away.delete(name);
  }

  /** Drops the GM whose write comes a few from now, as the server takes it. */
  function dropSoon() {
    if (isSpared()) return;
    const { writes } = practice;
    let left = 1 + Math.floor(random() * 6);
    writes.push = (write) => {
      Array.prototype.push.call(writes, write);
      if (!write.seat.startsWith("gm") || --left) return;
      delete writes.push;
      count("drop");
      void leave(write.seat);
    };
  }

  const intend = ({ game, foundry }, intent) =>
    game.socket.emit("system.rule-of-cool", { id: foundry.utils.randomID(), ...intent });
  const partyOf = ({ game }) => game.users.players.map(({ character }) => character);
  const othersOf = (seat, hero) => [...partyOf(seat), seat.game.actors.getName("Chest")].filter((one) => one !== hero);
  const move = (from, to) => pick(from.itemTypes.gear)?.giveTo(to, { quantity: pick([1, 1, 2, undefined]) });

  /** A player does one of these at a time, as a hero who is Down could do no other. */
  const busy = new Set();
  const deed = (kind, work) => async (seat, hero) => {
    if (busy.has(hero)) return;
    busy.add(hero);
    if (await work(seat, hero)) deeds.push({ kind: count(kind), name: hero.name, uuid: hero.uuid });
    busy.delete(hero);
  };

  /** Presses Apply or Undo, for one hit or for all, on one of the last group attacks. */
  async function pressOnHits({ game }) {
    const card = pick(game.messages.filter((each) => each.system.groupAttack && !isSwarm(each)).slice(-2));
    if (!card) return;
    const drawn = await card.renderHTML();
    const within = (place) => [...drawn.querySelectorAll(`${place} :is([data-action=apply], [data-action=undo])`)];
    const button = (random() < 0.7 && pick(within(".roc-all-targets"))) || pick(within(".roc-targets"));
    button?.click();
  }

  const targetsOf = (seat) => [...partyOf(seat), seat.game.scenes.active.tokens.getName("Goblin 1").actor];
  function attack({ game }, size, targets) {
    const attackers = game.actors.filter(({ name }) => name === "Rat").slice(0, size);
    return game.system.api.groupAttack({ attackers, targets });
  }

  /**
   * 52 hits on one target are more than a history has causes. Their card's first write never lands, and the GM applies
   * them again. They make every later write of that target slow, so they come once, near the end.
   */
  async function swarm(seat) {
    const card = seat.game.messages.find(isSwarm);
    if (!card) return attack(seat, 52, [pick(targetsOf(seat))]);
    (await card.renderHTML()).querySelector(".roc-all-targets [data-action=apply]")?.click();
  }

  const OF_PLAYERS = {
    give: (seat, hero) => move(hero, pick(othersOf(seat, hero))),
    take: ({ game }, hero) => move(game.actors.getName("Chest"), hero),
    buy: ({ game }, hero) => pick(game.actors.getName("Shop").itemTypes.gear)?.giveTo(hero, { quantity: 1 }),
    pay: (seat, hero) =>
      intend(seat, { action: "pay", from: hero.uuid, to: pick(othersOf(seat, hero)).uuid, amount: 7 }),
    split: (seat, hero) => intend(seat, { action: "split", from: hero.uuid, amount: 10 }),
    // A rope that was bought stays bought, so its line is owed whenever the page is written.
    undo(seat, hero) {
      const own = [...witness.transfers.values()].filter(
        ({ user, undoes, goods, sides }) =>
          user === seat.game.userId && !undoes && !(goods?.name === "Rope" && sides[0].money),
      );
      intend(seat, { action: "undoTransfer", actor: hero.uuid, transfer: pick(own.slice(-2))?.id });
    },
    drink: deed("drink", (_seat, hero) => pick(hero.items.filter(({ name }) => name === "Potion"))?.use()),
    other: (seat, hero) => pick(Object.values(RARER))(seat, hero),
  };
  const RARER = {
    pressOnHits,
    critical: deed("critical", ({ CONFIG }, hero) => {
      const faces = [6, 6, 6, 1, 1, 2];
      CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 3) - 0.5) / 6;
      return hero.rollTest({ attribute: "str" });
    }),
    down: deed("down", async (_seat, hero) => {
      await hero.toggleStatusEffect("down", { active: true });
      await pause(500);
      await hero.toggleStatusEffect("down", { active: false });
      await pause(500);
      return true;
    }),
  };

  let action = 0;
  const flushed = new Set();
  const OF_GMS = {
    // The levels are spread over the night, so that the party never sits at the highest.
    level(seat) {
      const party = partyOf(seat);
      if (party[0].system.level < 3 + (20 * action) / actions) return seat.game.system.api.levelUpParty();
      const levels = Object.fromEntries(party.map(({ uuid, system }) => [uuid, system.level]));
      intend(seat, { action: "takeLevelBack", levels, visibility: "public" });
    },
    session: ({ game }) => game.system.api[pick(["startSession", "endSession"])](),
    groupAttack: (seat) => attack(seat, 2 + Math.floor(random() * 4), [pick(targetsOf(seat)), pick(targetsOf(seat))]),
    pressOnHits,
    pressOnHitsAgain: pressOnHits,
    flush({ game, ChatMessage }) {
      const old = game.messages.filter(({ id, system }) => !system.groupAttack && !flushed.has(id));
      for (const { id } of old) flushed.add(id);
      return ChatMessage.deleteDocuments(old.map(({ id }) => id));
    },
  };

  practice.seats.forEach(equip);
  const goesOn = () => action <= actions || (action <= 4 * actions && needed.some((kind) => !counts[kind]));
  for (action = 1; goesOn(); action++) {
    if (needed.includes("swarm") && action > actions - 40 && !counts.swarm) {
      delete practice.writes.push;
      if (action % 10 === 0 && present("gm").length) void swarm(frames[present("gm")[0]]);
    } else if (random() < 0.04 && !away.size) dropSoon();
    const [role, moves] = action % 4 === 0 && present("gm").length ? ["gm", OF_GMS] : ["player", OF_PLAYERS];
    const [seat, what] = [frames[pick(present(role))], pick(Object.keys(moves))];
    // These jobs are few among the transfers, so chance alone would seldom cut one off.
    if (["level", "session"].includes(what) && random() < 0.3 && !away.size) dropSoon();
    void moves[what](seat, seat.game.user.character);
    await pause(random() * 600);
  }
  delete practice.writes.push;
  isBad = false;
  // Longer than a return, a retry or a takeover takes.
  for (let writes = -1; writes !== practice.writes.length; await pause(20_000)) writes = practice.writes.length;
  for (const name of practice.seats) practice.delay(name, 0);
}
