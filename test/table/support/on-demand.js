// Takes the place of the host's `onceAFrame` for the token strip, which is costly and which only a test looks at.
const due = new Set();

globalThis.drawTokens = () => due.forEach((draw) => due.delete(draw) && draw());

export const onceAFrame = (draw) => async () => void due.add(draw);
