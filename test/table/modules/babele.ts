/** Runs inside a seat. It stands in for Babele 2.8, and translates each compendium's documents as they are loaded. */
export function installBabele(entries) {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const mappings = {
    Actor: {
      name: "name",
      description: "system.details.biography.value",
      items: { path: "items", converter: "document", documentType: "Item", cardinality: "many" },
    },
    Item: { name: "name", description: "system.description.value" },
    ActiveEffect: { name: "name", description: "description" },
  };

  /** An embedded document without an entry of its own takes that of the compendium's. Its flags say more. */
  function translate(type, source, entry, isEmbedded = false) {
    const data = structuredClone(source);
    for (const [field, mapped] of Object.entries(mappings[type] ?? {})) {
      if (typeof mapped === "string") {
        if (entry?.[field] && hasProperty(data, mapped)) setProperty(data, mapped, entry[field]);
        continue;
      }
      if (mapped.converter !== "document" || mapped.cardinality !== "many") throw new Error("No such converter.");
      const inner = (each) =>
        translate(mapped.documentType, each, entry?.[field]?.[each.name] ?? entries[each.name], true);
      if (data[mapped.path]) data[mapped.path] = getProperty(data, mapped.path).map(inner);
    }
    const flags = { translated: true, hasTranslation: true, originalName: source.name };
    if (entry)
      setProperty(data, "flags.babele", { ...flags, ...(isEmbedded && { originalPayload: { name: source.name } }) });
    return data;
  }

  Hooks.callAll("babele.init", {
    registerMapping: (layer) =>
      Object.entries(layer).forEach(([type, fields]) => Object.assign(mappings[type], fields)),
  });
  for (const pack of game.packs) {
    const load = pack._load.bind(pack);
    pack.clear();
    pack._load = (source, context) => load(translate(pack.documentName, source, entries[source.name]), context);
  }
}
