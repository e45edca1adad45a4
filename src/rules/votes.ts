export interface Ballot {
  user: string;
  vote: "yes" | "no" | "away";
  /** Whether `user` is a GM. */
  gm: boolean;
}

export interface Tally {
  state: "open" | "passed" | "vetoed";
  awaited: string[];
  awaitsGM: boolean;
}

/** One "no" ends it. Otherwise it needs every player who is not away, and one GM. */
export function tallyVote({ ballots, players }: { ballots: readonly Ballot[]; players: readonly string[] }): Tally {
  if (ballots.some(({ vote }) => vote === "no")) return { state: "vetoed", awaited: [], awaitsGM: false };
  const awaited = players.filter((player) => !ballots.some(({ user }) => user === player));
  const awaitsGM = !ballots.some(({ gm, vote }) => gm && vote === "yes");
  return { state: awaitsGM || awaited.length > 0 ? "open" : "passed", awaited, awaitsGM };
}
