// Making it anyway.
import type { CheckResult, TestResult } from "./resolve.ts";
import { faintsOutright } from "./surpassing.ts";

const HIGHEST_PRICE = 5;

/** A test must be won and a target only met, so a lost tie costs 1. 0 for anything that no pain can turn. */
export function shortfall(result: TestResult | CheckResult): number {
  if (result.outcome !== "failure" || result.critical) return 0;
  return "total" in result ? -result.margin : 1 - result.margin;
}

/** `pain` is the character's before paying. */
export const canPay = (price: number, pain: number): boolean =>
  price > 0 && price <= HIGHEST_PRICE && !faintsOutright(pain + price);
