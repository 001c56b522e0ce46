import { t } from "#host/text.ts";
import { catalogueOf } from "#statblocks/common/catalogue.ts";
import { packActor } from "./character.ts";
import { withCode } from "./code.ts";
import { writePost, type Format } from "#statblocks/common/post.ts";
import { sheetPost, readableRuleset } from "./posts.ts";

/** A sheet as it is copied, ending with its code if `code`. */
export async function sheetWriter(actor: Actor): Promise<(format: Format, code: boolean) => Promise<string> | string> {
  const post = await sheetPost(actor);
  const packed = packActor(actor, await catalogueOf(readableRuleset(actor)));
  const sealed = { ...post, lines: [...post.lines, [], [{ text: `${t("Forum.CodeLabel")}:` }]] };
  return (format, code) => (code ? withCode(writePost(sealed, format), packed, format) : writePost(post, format));
}
