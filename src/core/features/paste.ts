import type { Feature } from "../feature.ts";
import { copyForForum, pasteStatBlock } from "../paste/open.ts";

export default {
  api: { pasteStatBlock, copyForForum },
  panel: { buttons: [{ label: "Forum.Title", icon: "copy", order: 90, run: (party) => copyForForum(party) }] },
} satisfies Feature;
