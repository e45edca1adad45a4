import type { Locator } from "@playwright/test";

/** The boxes that reach past the side of their window or card, or whose text reaches past their own. */
export function overflows(roots: Locator) {
  return roots.evaluateAll((all) =>
    all.flatMap((root) => {
      const edge = root.getBoundingClientRect();
      const shown = [...root.querySelectorAll(":is(.window-content, .roc-card, .roc-waiting) *")].filter(
        (each) => each.checkVisibility() && !each.closest(".roc-tip, .roc-unseen") && each.clientWidth > 1,
      );
      return shown
        .filter((each) => {
          const { left, right } = each.getBoundingClientRect();
          const spills = !each.matches("input, select, i") && each.scrollWidth > each.clientWidth + 1;
          return spills || left < edge.left || right > edge.right;
        })
        .map((each) => `${each.localName}.${each.className}: ${each.textContent.trim().slice(0, 40)}`);
    }),
  );
}

/** The overflows with every word twice as long, as in German, and a window at most 400 px wide. */
export async function overflowsWhenCramped(roots: Locator) {
  const undo = await roots.first().evaluateHandle(() => [] as (() => void)[]);
  await roots.evaluateAll((all, steps) => {
    for (const root of all) {
      root.style.maxWidth = "400px";
      steps.push(() => (root.style.maxWidth = ""));
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode as Text;
        const { data } = text;
        text.data = data.replaceAll(/\p{L}{3,}/gu, "$&$&");
        steps.push(() => (text.data = data));
      }
    }
  }, undo);
  const found = await overflows(roots);
  await undo.evaluate((steps) => steps.forEach((step) => step()));
  return found;
}

/** The words that begin on one line and end on the next. */
export function brokenWords(roots: Locator) {
  return roots.evaluateAll((all) =>
    all.flatMap((root) => {
      const [broken, range] = [[], document.createRange()];
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode as Text;
        const box = text.parentElement;
        // What is there only for a screen reader is 1 px wide.
        if (!box.checkVisibility() || box.clientWidth === 1 || box.closest(".roc-tip, .roc-unseen")) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]{2,}/gu)) {
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const [first, ...rest] = range.getClientRects();
          if (rest.some(({ top }) => top > first.top + first.height / 2)) broken.push(word);
        }
      }
      return broken;
    }),
  );
}

/** The controls that are too small for a finger. */
export function smallTargets(roots: Locator) {
  return roots
    .locator("button, input, select, textarea, summary, [role=button], [tabindex='0']")
    .evaluateAll((controls) =>
      controls
        .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 40)
        .map((each) => `${each.localName}.${each.className}: ${each.offsetWidth} × ${each.offsetHeight}`),
    );
}
