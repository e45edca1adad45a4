/**
 * Plays a seeded night of random clicks and mishaps, and returns what the seats and the server saw. It runs inside the
 * practice table's page, so it can use nothing from outside itself. With `onDemand` no seat keeps a log or a window
 * up to date: a few cards are drawn just before a user clicks. On real timers a seed does not fix what happens, so the
 * night goes on, for up to four times its `actions`, until it has counted each kind that is `needed`.
 */
export async function playBadNight({ seed, actions, onDemand, needed }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const counts = {};
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1);
  const away = new Set();
  const sent = new Map();
  const confirmed = new Set();
  const confirmedIntents = () => [...sent.values()].filter(({ id }) => confirmed.has(id));
  // A click on a spent option does nothing, so only the referee's word counts.
  const seen = () => ({
    ...counts,
    oncePerSession: confirmedIntents().filter(({ option }) => option?.startsWith("fix")).length,
  });
  const present = () => practice.seats.filter((name) => !away.has(name));

  const drawers = new Map();
  const logOf = (name) => drawers.get(name)?.log ?? frames[name].document.getElementById("chat");

  function stopDrawing(name) {
    const { CONFIG, document, foundry } = frames[name];
    const message = CONFIG.ChatMessage.documentClass.prototype;
    drawers.set(name, { draw: message.renderHTML, log: document.body.appendChild(document.createElement("ol")) });
    message.renderHTML = async () => document.createElement("li");
    const window = foundry.applications.api.ApplicationV2.prototype;
    const { render } = window;
    window.render = async function (...given) {
      if (this.options.classes.includes("roc-dialog")) await render.apply(this, given);
    };
  }

  /** The oldest card on which this user can vote or choose. One that offers neither must not hide those after it. */
  async function drawVote(name) {
    const [{ game }, { draw }] = [frames[name], drawers.get(name)];
    const awaitsMe = ({ state, ballots, proposer }) =>
      state === "open"
        ? !ballots.some(({ user, gm }) => user === game.userId || (gm && game.user.isGM))
        : state === "passed" && proposer === game.userId;
    for (const roll of game.messages.contents)
      for (const { state, publicCard } of roll.system.votes?.filter(awaitsMe) ?? []) {
        // A private roll's ballots are on its public card.
        const card = state === "open" && publicCard ? game.messages.get(publicCard) : roll;
        const drawn = card?.visible ? await draw.call(card) : undefined;
        if (drawn?.querySelector("[data-action=voteYes], [data-action=chooseCool]")) return { card, drawn };
      }
  }

  async function drawFew(name) {
    const [{ game }, { draw, log }] = [frames[name], drawers.get(name)];
    const vote = await drawVote(name);
    const cards = game.messages.filter((message) => message.visible);
    const few = new Set([pick(cards.slice(-4)), pick(cards.slice(-12))].filter((card) => card && card !== vote?.card));
    const drawn = [vote?.drawn ?? [], await Promise.all([...few].map((card) => draw.call(card)))].flat();
    log.replaceChildren(...[...log.children].filter((card) => card.querySelector("[aria-busy]")), ...drawn);
  }

  function equip(name) {
    const { game, CONFIG } = frames[name];
    if (onDemand) stopDrawing(name);
    CONFIG.Dice.randomUniform = () => 1 - random();
    practice.delay(name, { min: 0, max: 25, seed: Math.floor(random() * 1e6) });
    game.socket.on("system.rule-of-cool", (packet, user) => {
      if (packet.reply && !packet.refusal) confirmed.add(packet.reply);
      else if (packet.action) sent.set(packet.id, { ...packet, user });
    });
  }

  async function leave(name, forHowLong) {
    away.add(name);
    practice.drop(name);
    await pause(forHowLong);
    await practice.rejoin(name);
    equip(name);
    away.delete(name);
  }

  const buttonsOf = (name, selector) => [...logOf(name).querySelectorAll(`${selector}:not([aria-busy])`)];
  // The oldest vote first, or few would ever be unanimous. Anything else among the newest cards.
  const inView = (name, selector) =>
    selector.includes("voteYes") ? buttonsOf(name, selector).slice(0, 1) : buttonsOf(name, selector).slice(-8);
  const MOVES = {
    "[data-action=proposeCool]": 2,
    "[data-action=voteYes]": 40,
    "[data-action=voteNo]": 0.5,
    "[data-action=markAway]": 2,
    "[data-action=chooseCool]": 30,
    // Often enough that most short nights spend a once-a-session use.
    "[data-action=chooseCool][data-option^=fix]": 30,
    "[data-action=takeBackCool]": 1,
    "[data-action=rollAttempt]": 6,
    ":is([data-action=apply], [data-action=applyScaled], [data-action=putRight])": 14,
    ":is([data-action=undo], [data-action=refund])": 7,
  };

  async function confirmPitch(name) {
    await pause(50);
    if (away.has(name)) return;
    for (const button of frames[name].document.querySelectorAll(".roc-dialog [type=submit]")) button.click();
  }

  async function click(name) {
    if (onDemand) await drawFew(name);
    const offered = Object.entries(MOVES).map(([selector, weight]) => [inView(name, selector), weight]);
    const open = offered.filter(([buttons]) => buttons.length);
    let place = random() * open.reduce((sum, [, weight]) => sum + weight, 0);
    const button = pick(open.find(([, weight]) => (place -= weight) < 0)?.[0] ?? []);
    if (!button) return roll(name);
    count(button.dataset.action);
    button.click();
    if (button.dataset.action === "proposeCool") void confirmPitch(name);
    if (random() > 0.15) return;
    count("doubleClick");
    setTimeout(() => away.has(name) || button.click(), random() * 80);
  }

  function roll(name) {
    const { game } = frames[name];
    const actors = game.scenes.active.tokens.map((token) => token.actor);
    const targets = [pick(actors), pick(actors)];
    const hero = game.user.character ?? pick(actors);
    count("roll");
    const request = () => game.system.api.request({ actors: targets, kind: "save", attribute: "dex" });
    void pick([
      () => hero.rollTest({ attribute: "str", difficulty: 3, riskLevel: 0, riskTo: pick(["soak", "soak", "pain"]) }),
      () => hero.rollSave({ attribute: "dex", visibility: pick(["public", "gm", "blind"]) }),
      () => hero.itemTypes.weapon[0].use({ targets }),
      () => hero.itemTypes.weapon[0].use({ targets }),
      () => hero.items.getName("Hex")?.use({ targets }),
      game.user.isGM ? request : () => game.items.getName("Wall").use(),
    ])();
  }

  const doomed = new Set();
  function remove(name) {
    const { game } = frames[name];
    const own = game.messages.filter((message) => !doomed.has(message.id) && (game.user.isGM || message.isAuthor));
    const message = pick(own.slice(-10));
    if (!message) return;
    count("delete");
    doomed.add(message.id);
    void message.delete();
  }

  /** Drops whoever writes an actor next, before they can write the card. */
  async function dropMidIntent() {
    const from = practice.writes.length;
    for (let tries = 0; tries < 500; tries++) {
      const write = practice.writes.slice(from).find(({ type, seat }) => type === "Actor" && seat.startsWith("gm"));
      if (write && !away.has(write.seat)) return (count("dropMidIntent"), leave(write.seat, 300));
      await pause(1);
    }
  }

  const unanswered = () => present().reduce((sum, name) => sum + logOf(name).querySelectorAll("[aria-busy]").length, 0);

  async function quietFor(milliseconds) {
    for (let writes = -1; writes !== practice.writes.length; await pause(milliseconds)) writes = practice.writes.length;
  }

  // A reload takes seconds, so a long night spaces its mishaps out.
  const spacing = Math.max(60, Math.round(actions / 40));
  const goesOn = (action) => action <= actions || (action <= 4 * actions && needed.some((kind) => !seen()[kind]));
  practice.seats.forEach(equip);
  let mishap;
  for (let action = 1; goesOn(action); action++) {
    const [name, chance] = [pick(present()), random()];
    if (!mishap && action % spacing === 0) {
      const reload = () => (count("reload"), leave(name, 0));
      mishap = (action % (2 * spacing) ? dropMidIntent() : reload()).finally(() => (mishap = null));
    } else if (chance < 0.2) roll(name);
    else if (chance < 0.23) remove(name);
    else if (chance < 0.233 && frames[name].game.user.isGM) void frames[name].game.system.api.startSession();
    else await click(name);
    await pause(3);
    // Several clicks are always in flight, but the table does not run away from its referee.
    for (let waits = 0; waits < 100 && unanswered() > 6; waits++) await pause(20);
  }
  await mishap;
  // Quiet for longer than a retry, a takeover or a recount takes.
  await quietFor(6000);
  for (const name of practice.seats) practice.delay(name, 0);
  return { counts: seen(), confirmed: confirmedIntents() };
}
