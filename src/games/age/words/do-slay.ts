import { slayVerb } from "#engine/powers/slay.ts";

export default slayVerb("stable", "dying");
