/** Runs inside a seat, so it can use nothing from this module. It stands in for the Dice So Nice module. */
export function installDiceSoNice() {
  const { game, Hooks, ui } = globalThis;
  // Each generation meets another version of the module.
  const version = game.release.generation < 14 ? 5 : 6;
  const ANIMATION_MS = 20;
  const state = { shown: [] as number[][], throws: [], running: 0, held: null };
  const known = new Map<string, number>(game.messages.map((message) => [message.id, message.rolls.length]));
  const rowsOf = (id: string) => document.querySelectorAll(`.chat-message[data-message-id="${id}"]`);
  const facesOf = (roll) => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

  /** A die has its thrower's colour, unless it brings its own. */
  const throwOf = (rolls, user, speaker) => ({
    faces: rolls.flatMap(facesOf),
    colours: rolls
      .flatMap(({ dice }) => dice)
      .flatMap(({ results, options }) => results.map(() => options.appearance?.background ?? user.color.css)),
    actor: speaker?.actor ?? null,
  });

  async function animate(thrown) {
    state.shown.push(thrown.faces);
    state.throws.push(thrown);
    state.running++;
    await new Promise((resolve) => setTimeout(resolve, ANIMATION_MS));
    await state.held?.promise;
    state.running--;
    return true;
  }

  /** Like the real module, it takes the rolls past the old length for new, and for the author's. */
  async function animateNewRolls(message, hide: boolean) {
    const thrown = throwOf(message.rolls.slice(known.get(message.id) ?? 0), message.author, message.speaker);
    known.set(message.id, message.rolls.length);
    const interception = { willTrigger3DRoll: thrown.faces.length > 0 && message.isContentVisible };
    Hooks.callAll(version < 6 ? "diceSoNiceMessageProcessed" : "diceSoNiceMessagePreProcess", message.id, interception);
    if (!interception.willTrigger3DRoll) return;
    message._dice3danimating = true;
    message._dice3dMessageHidden = hide;
    await animate(thrown);
    delete message._dice3danimating;
    for (const row of rowsOf(message.id)) row.classList.remove("dsn-hide");
    if (hide && ui.chat.isAtBottom) await ui.chat.scrollBottom({ popout: true });
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  }

  Hooks.on("createChatMessage", (message) => void animateNewRolls(message, true));
  Hooks.on("updateChatMessage", (message, changes) => void ("rolls" in changes && animateNewRolls(message, false)));
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (message._dice3danimating && message._dice3dMessageHidden) html.classList.add("dsn-hide");
  });

  game.dice3d = {
    async showForRoll(roll, user = game.user, synchronize = false, whisper = null, blind = false, _id, speaker) {
      const viewers = whisper?.map((user) => user.id ?? user) ?? [];
      const thrown = throwOf([roll], user, speaker);
      for (const other of synchronize ? Array.from(parent.frames) : []) {
        const { diceSoNice, game: theirs } = other;
        if (other !== window && (!viewers.length || viewers.includes(theirs.user.id))) void diceSoNice?.animate(thrown);
      }
      return blind ? false : animate(thrown);
    },
    // Like the real module's, this never resolves for an animation that has already ended.
    waitFor3DAnimationByMessageID: (id: string) =>
      new Promise((resolve) => {
        const hook = Hooks.on("diceSoNiceRollComplete", (finished) => {
          if (finished !== id) return;
          Hooks.off("diceSoNiceRollComplete", hook);
          resolve(true);
        });
      }),
  };

  Object.assign(globalThis, {
    diceSoNice: {
      state,
      animate,
      hold: () => void (state.held ??= Promise.withResolvers()),
      release() {
        state.held?.resolve();
        state.held = null;
      },
    },
  });
}
