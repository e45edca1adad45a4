import { expect, test } from "vitest";
import { recount, replay } from "../../../src/rules/history.ts";

const UNHURT = { wounds: 0, pain: 0 };
const health = (amount, max = 8, undone = false) => ({ what: "health", amount, max, undone });
const pain = (amount) => ({ what: "pain", amount, max: 8 });

test("a hit never takes wounds past the maximum of its moment", () => {
  expect(replay(UNHURT, [health(-20)]).wounds).toBe(8);
  expect(replay(UNHURT, [health(-20), health(-20, 10)]).steps.map(({ actual }) => actual)).toEqual([-8, -2]);
});

test("without an undone entry, everything since is counted in order", () => {
  expect(replay(UNHURT, [health(-5, 8, true), health(-6), health(1)]).wounds).toBe(5);
});

test("wounds beyond a lowered maximum outlast a hit, and healing counts from 0 health", () => {
  expect(replay({ wounds: 12, pain: 0 }, [health(-3)]).wounds).toBe(12);
  expect(replay({ wounds: 12, pain: 0 }, [health(3)]).wounds).toBe(5);
});

test("pain stays between 0 and 20", () => {
  expect(replay(UNHURT, [pain(4), pain(-20), pain(3)]).pain).toBe(3);
  expect(replay(UNHURT, [pain(15), pain(15), pain(-5)]).pain).toBe(15);
});

test("a recount keeps what others changed between the steps and after them", () => {
  // 1, refunded to 2, used up, refunded to 1, and 4 were bought. The first refund is undone.
  const steps = [
    { before: 1, actual: 1, amount: 0 },
    { before: 0, actual: 1, amount: 1 },
  ];
  expect(recount(steps, { value: 5, max: 99 }).value).toBe(5);
  expect(recount([steps[0]], { value: 6, max: 99 }).value).toBe(5);
});
