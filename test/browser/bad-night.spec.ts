import { expectToSurvive } from "./steps/bad-night-checks.ts";
import { test } from "./support/index.ts";

test("a short bad night, on real timers, loses nothing and does nothing twice @full", async ({ open, page }) => {
  // An unlucky night plays on.
  test.slow();
  const table = await open({ players: 2, gms: 2, viewport: { width: 1366, height: 768 } });
  // Nobody watches, and laying out the chat logs would take most of the night.
  await page.addStyleTag({ content: "main { display: none !important }" });
  await expectToSurvive(table, { seed: 1, actions: 200 });
});
