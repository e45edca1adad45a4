// Signature moves.

/** The cool options whose deed may be given a name. */
export const SIGNATURE_OPTIONS = ["doubleAction", "halveResistance", "stunt"] as const;

/** The levels from which a character has room for one more. */
const ROOM_FROM = [5, 10];

export const roomForMoves = (level: number): number => 1 + ROOM_FROM.filter((from) => level >= from).length;
