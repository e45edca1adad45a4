import os from "node:os";
import type { FullResult, Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";
import type { Row } from "./rows.ts";

/** Prints every row in one table, and fails the run on a miss. */
export default class TableReporter implements Reporter {
  readonly #rows: Row[] = [];

  onError(error: TestError) {
    console.error(error.stack ?? error.message);
  }

  onTestEnd(test: TestCase, { annotations, errors }: TestResult) {
    for (const { type, description } of annotations) if (type === "row") this.#rows.push(JSON.parse(description));
    if (!errors.length) return;
    errors.forEach(this.onError);
    this.#rows.push({ what: test.title, measured: "failed to run", figure: "", target: "", held: false });
  }

  async onEnd({ status, duration }: FullResult) {
    const lines = [
      ["What", "Measured", "Figure", "Target", "Result"],
      ...this.#rows.map((row) => [row.what, row.measured, row.figure, row.target, row.held ? "held" : "MISSED"]),
    ];
    const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
    const rule = widths.map((width) => "-".repeat(width));
    for (const line of lines.toSpliced(1, 0, rule))
      console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
    const machine = `${os.availableParallelism()} × ${os.cpus()[0]?.model}, load ${os.loadavg()[0].toFixed(1)}`;
    console.log(`\n${Math.round(duration / 1000)} s on ${machine}`);
    return { status: this.#rows.every(({ held }) => held) ? status : ("failed" as const) };
  }
}
