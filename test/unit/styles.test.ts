import { bundle, Features, transform } from "lightningcss";
import { expect, test } from "vitest";

const asksHas = (part) => part.kind === "has" || (part.selectors ?? []).flat().some(asksHas);

// Together with a `:has()` on the body, which any module may have, such rules make Chromium restyle most of the page
// for each new card.
test("no rule styles the inside of an element that it picks by :has()", () => {
  const { code } = bundle({ filename: "styles/index.css", include: Features.Nesting });
  const [asking, faulty] = [[], []];
  transform({
    filename: "all.css",
    code,
    visitor: {
      Selector(parts) {
        if (parts.some(asksHas)) asking.push(parts);
        const ancestors = parts.slice(0, parts.findLastIndex(({ type }) => type === "combinator") + 1);
        if (ancestors.some(asksHas)) faulty.push(parts.map(({ name, kind }) => name ?? kind ?? " ").join(""));
      },
    },
  });
  expect(asking).not.toEqual([]);
  expect(faulty).toEqual([]);
});
