import { expect, test } from "vitest";
import { byInitiative } from "../../../src/rules/index.ts";

test("initiative ties go to player characters, then to the higher DEX, then by name", () => {
  const order = [
    { initiative: 13, isPlayerCharacter: false, dex: 1, name: "Z" },
    { initiative: 12, isPlayerCharacter: true, dex: 1, name: "Z" },
    { initiative: 12, isPlayerCharacter: false, dex: 12, name: "Z" },
    { initiative: 12, isPlayerCharacter: false, dex: 11, name: "Goblin 2" },
    { initiative: 12, isPlayerCharacter: false, dex: 11, name: "Goblin 10" },
  ];
  expect(order.toReversed().toSorted(byInitiative)).toEqual(order);
});
