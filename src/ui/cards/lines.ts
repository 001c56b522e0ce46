/** Plain lines for a report, put together from parts that may be absent. */

type Part = string | false | 0 | null | undefined;

/** The parts that are there. */
export const partsGiven = (...parts: (Part | readonly Part[])[]): string[] =>
  parts.flat().filter((part): part is string => Boolean(part));

export const oneLine = (...parts: (Part | readonly Part[])[]): string => partsGiven(...parts).join(" · ");

/** "(3) (4) (5)". */
export const facesText = (faces: readonly number[]): string => faces.map((face) => `(${face})`).join(" ");
