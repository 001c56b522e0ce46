/** One character or item that throws as it is drawn costs only its own part of a window. */

/** What `draw` gives, or what `instead` does if it throws. The error goes to the console, for a bug report. */
export function drawOr<T, F>(draw: () => T, instead: () => F): T | F {
  try {
    return draw();
  } catch (error) {
    console.error(error);
    return instead();
  }
}

/** The same, for drawing that waits. */
export async function drawLaterOr<T, F>(draw: () => T | Promise<T>, instead: () => F): Promise<T | F> {
  try {
    return await draw();
  } catch (error) {
    console.error(error);
    return instead();
  }
}
