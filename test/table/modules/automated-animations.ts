/** Runs inside a seat. It stands in for Automated Animations, and notes what the module would send to every client. */
export function installAnimations() {
  const MENUS = { Fireball: "templatefx", Dagger: "melee", Spark: "range" };
  const state = { played: [], fault: null };

  async function play(token, item, options = {}) {
    if (!item) return;
    const data = { token, item, targets: [...game.user.targets], ...options };
    const known = [item.name, ...(data.extraNames ?? [])].find((name) => name in MENUS);
    const animation = item.flags?.autoanimations ?? { menu: MENUS[known] ?? "ontoken" };
    await Promise.resolve();
    if (state.fault === "later") throw new Error("The animation broke.");
    Hooks.callAll("AutomatedAnimations-WorkflowStart", data, animation);
    if (data.stopWorkflow) return;
    // Without a template, the module takes the scene's last region.
    if (animation.menu === "templatefx" && !data.templateData) return void state.played.push("on the last region");
    if (!data.targets.length && ["melee", "range"].includes(animation.menu)) return;
    const hits = (data.hitTargets ?? []).filter(({ id }) => id).map(({ id }) => id);
    const ends = data.targets.map(
      ({ id, document }) => `${!data.playOnMiss || hits.includes(id) ? "hits" : "misses"} ${document.name}`,
    );
    state.played.push([`${token.document.name}'s ${item.name} (${animation.menu})`, ...ends].join(" "));
  }

  // For a system that it does not know, it plays any new message of this user's that names an item.
  Hooks.on("createChatMessage", ({ author, flags, content, rolls }) => {
    const { itemUuid, itemId } = flags[game.system.id] ?? {};
    const named = itemUuid || itemId || rolls[0]?.options.itemId || /data-item-(uu)?id/.test(content);
    if (author === game.user && named) state.played.push("from the message");
  });

  globalThis.animations = state;
  globalThis.AutomatedAnimations = {
    playAnimation(...args) {
      if (state.fault === "at once") throw new Error("The animation broke.");
      return play(...args);
    },
  };
}
