import { hardshipSteps } from "#alpha/hardship/rules/hardship.ts";

/** Passes time for a party with dice already rolled. `used` counts the faces taken; null means that they ran out. */
export function passWithFaces(party, from, to, faces, settings) {
  const steps = hardshipSteps(party, from, to, settings);
  let used = 0;
  let step = steps.next();
  while (!step.done && used < faces.length) step = steps.next(faces[used++]);
  return step.done ? { ...step.value, used } : null;
}
