// Documents decide, and the canvas only draws. So no result may depend on a call that passes through here.

function log(error: unknown): undefined {
  console.error(error);
  return undefined;
}

/** Gives nothing without a ready canvas, and nothing if `draw` fails, at once or later. A failure is only logged. */
export function onCanvas<Drawn>(draw: (canvas: Canvas) => Promise<Drawn>): Promise<Drawn | undefined> | undefined;
export function onCanvas<Drawn>(draw: (canvas: Canvas) => Drawn): Drawn | undefined;
export function onCanvas(draw: (canvas: Canvas) => unknown): unknown {
  if (!canvas?.ready) return undefined;
  try {
    const drawn = draw(canvas);
    return drawn instanceof Promise ? drawn.catch(log) : drawn;
  } catch (error) {
    return log(error);
  }
}
