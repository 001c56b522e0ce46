import { scoreAge } from "./statblocks/age/text/parse.ts";
import { scoreAlpha } from "./statblocks/alpha/text/parse.ts";
import { detectWith, type Detection } from "./statblocks/text/detect.ts";

export { mapAge, type Change, type MappedAge } from "./statblocks/age/text/map.ts";
export { parseAge, type AgeBlock, type AgeDetails } from "./statblocks/age/text/parse.ts";
export { TRAITS as alphaTraits } from "./statblocks/alpha/text/catalogue.ts";
export { parseAlpha, type AlphaBlock, type AlphaDetails } from "./statblocks/alpha/text/parse.ts";
export { MAX_LENGTH, type Corrections, type Finding, type Parsed, type Problem } from "./statblocks/text/result.ts";

/** Which game a pasted text belongs to, and its language. */
export function detect(text: unknown): Detection<"age" | "alpha"> {
  return detectWith(text, { age: scoreAge, alpha: scoreAlpha });
}
