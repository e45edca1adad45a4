/** Runs inside a seat. It stands in for Item Piles: what it asks of a system, and how it moves goods and money. */
export function installItemPiles() {
  const { getProperty, setProperty, randomID } = foundry.utils;
  let system;

  function addSystemIntegration(given) {
    const data = { ITEM_SIMILARITIES: ["name", "type"], CURRENCY_DECIMAL_DIGITS: 0.00001, ...given };
    const texts = [
      ...["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"].map((key) => data[key]),
      ...data.ITEM_FILTERS.flatMap(({ path, filters }) => [path, filters]),
      ...data.ITEM_SIMILARITIES,
      ...data.CURRENCIES.flatMap(({ name, abbreviation, img, data: { path } }) => [name, abbreviation, img, path]),
    ];
    const isValid =
      texts.every((text) => typeof text === "string") &&
      typeof data.ITEM_TRANSFORMER({}) === "object" &&
      data.CURRENCIES.every(({ primary, exchangeRate }) => primary === !!primary && typeof exchangeRate === "number");
    if (!isValid) throw new Error("addSystemIntegration was given the wrong types.");
    system = data;
  }

  const countOf = (item) => getProperty(item, system.ITEM_QUANTITY_ATTRIBUTE);
  const counted = (item, count) => (setProperty(item, system.ITEM_QUANTITY_ATTRIBUTE, count), item);
  const goodsOf = ({ items }) =>
    items.filter((item) =>
      system.ITEM_FILTERS.every(({ path, filters }) => !filters.split(",").includes(getProperty(item, path))),
    );
  const similar = (items, wanted) =>
    items.find(
      (item) =>
        item._id === wanted._id ||
        system.ITEM_SIMILARITIES.every((path) => getProperty(item, path) === getProperty(wanted, path)),
    );

  /** A negative quantity leaves the actor. A stack's update is all its data, and is counted from what it holds now. */
  function prepare(actor, changes, money = 0) {
    const [held, updates, deltas, itemsToCreate] = [actor.toObject().items, new Map(), new Map(), []];
    for (const { item: given, quantity } of changes) {
      const item = quantity < 0 ? given : system.ITEM_TRANSFORMER(structuredClone(given));
      const stack = held.find(({ _id }) => _id === item._id) ?? similar(held, item);
      const created = similar(itemsToCreate, item);
      if (stack) updates.set(stack._id, counted(structuredClone(stack), countOf(stack) + quantity));
      if (stack) deltas.set(stack._id, (deltas.get(stack._id) ?? 0) + quantity);
      else if (created) counted(created, countOf(created) + quantity);
      else itemsToCreate.push(counted(item, quantity));
    }
    for (const item of itemsToCreate)
      setProperty(Object.assign(item, { _id: randomID() }), "flags.item-piles.item", {});
    const { path } = system.CURRENCIES[0].data;
    return {
      documentChanges: money ? { [path]: getProperty(actor, path) + money } : {},
      itemsToCreate,
      itemsToUpdate: [...updates.values()].filter((item) => countOf(item) > 0),
      itemsToDelete: [...updates.values()].filter((item) => countOf(item) <= 0).map(({ _id }) => _id),
      itemDeltas: [...deltas].map(([id, quantity]) => ({
        item: counted(actor.items.get(id).toObject(), quantity),
        quantity,
      })),
    };
  }

  async function commit(actor, { documentChanges, itemsToCreate, itemsToUpdate, itemsToDelete }) {
    if (Object.keys(documentChanges).length) await actor.update(documentChanges);
    if (itemsToCreate.length) await actor.createEmbeddedDocuments("Item", itemsToCreate, { keepId: true });
    if (itemsToUpdate.length) await actor.updateEmbeddedDocuments("Item", itemsToUpdate);
    if (itemsToDelete.length) await actor.deleteEmbeddedDocuments("Item", itemsToDelete);
  }

  const leaving = (item, quantity = countOf(item)) => ({ item: item.toObject(), quantity: -quantity });
  const coming = ({ itemDeltas }) => itemDeltas.map(({ item, quantity }) => ({ item, quantity: -quantity }));

  /** `money` goes to the giver. The giver is written first, and nothing is taken back. */
  async function move(hook, from, to, changes, money = 0) {
    const taken = prepare(from, changes, money);
    const given = prepare(to, coming(taken), -money);
    if (!Hooks.call(`item-piles-${hook}`, from, taken, to, given)) return false;
    await commit(from, taken);
    await commit(to, given);
    return true;
  }

  const API = {
    addSystemIntegration,
    goodsOf,
    transferItems: (item, to, quantity) => move("preTransferItems", item.actor, to, [leaving(item, quantity)]),
    transferEverything(from, to) {
      const all = goodsOf(from).map((item) => leaving(item));
      return move("preTransferEverything", from, to, all, -getProperty(from, system.CURRENCIES[0].data.path));
    },
    tradeItems(item, buyer, quantity, modifier) {
      const decimals = String(system.CURRENCY_DECIMAL_DIGITS).split(".")[1]?.length ?? 0;
      const price = Number((getProperty(item, system.ITEM_PRICE_ATTRIBUTE) * modifier).toFixed(decimals));
      return move("preTradeItems", item.actor, buyer, [leaving(item, quantity)], price * quantity);
    },
    /** No hook sees both ends of a drop on the ground. */
    async dropItem(item, quantity) {
      const dropped = { item: counted(item.toObject(), quantity), quantity };
      if (!Hooks.call("item-piles-preDropItem", item.actor, undefined, { x: 0, y: 0 }, dropped)) return false;
      const taken = prepare(item.actor, [leaving(item, quantity)]);
      await commit(item.actor, taken);
      const pile = await Actor.create({ name: "Item Pile", type: system.ACTOR_CLASS_TYPE });
      await commit(pile, prepare(pile, coming(taken)));
      return pile.uuid;
    },
    maySplit(pile) {
      const all = goodsOf(pile).map((item) => leaving(item));
      return Hooks.call("item-piles-preSplitItemPileContent", pile, prepare(pile, all), {});
    },
  };
  game.itempiles = { API };
  Hooks.callAll("item-piles-ready");
  // The module looks half a second later, and tells the GM if it has heard nothing.
  if (!system) throw new Error("No system found.");
}
