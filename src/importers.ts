import { scoreAge } from "./age/text/parse.ts";
import { scoreAlpha } from "./alpha/text/parse.ts";
import { detectWith, type Detection } from "./core/text/detect.ts";

export { mapAge, type Change, type MappedAge } from "./age/text/map.ts";
export { parseAge, type AgeBlock, type AgeDetails } from "./age/text/parse.ts";
export { TRAITS as alphaTraits } from "./alpha/text/catalogue.ts";
export { parseAlpha, type AlphaBlock, type AlphaDetails } from "./alpha/text/parse.ts";
export { MAX_LENGTH, type Corrections, type Finding, type Parsed, type Problem } from "./core/text/result.ts";

/** Which game a pasted text belongs to, and its language. */
export function detect(text: unknown): Detection<"age" | "alpha"> {
  return detectWith(text, { age: scoreAge, alpha: scoreAlpha });
}
