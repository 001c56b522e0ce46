import type { Feature } from "../../core/feature.ts";

export default {} satisfies Feature;
