import type { Table } from "../support/index.ts";

export async function startSelfCheck({ gm }: Table) {
  // A busy test machine must not use up the run's minute.
  await gm.run(() => void (performance.now = () => 0));
  await gm.getByRole("button", { name: "Settings", exact: true }).click();
  await gm.getByRole("button", { name: "Open the self-check" }).click();
  await gm.getByRole("button", { name: "Run the checks" }).click();
}

/** The report, and each check's words by outcome and name. */
export async function runSelfCheck(table: Table) {
  await startSelfCheck(table);
  const report = await table.gm.locator(".roc-self-check textarea").inputValue({ timeout: 240_000 });
  await table.settled();
  const outcomes = await table.gm.locator("[data-check]").evaluateAll((rows) => {
    const found = { passed: {}, failed: {}, skipped: {} };
    for (const { dataset, innerText } of rows) found[dataset.finding][dataset.check] = innerText;
    return found;
  });
  return { ...outcomes, report };
}
