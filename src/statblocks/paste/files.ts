/** Files that are dropped on the window or chosen in it, as one text. */
import { Refusal } from "#host/notices.ts";
import { readJson } from "../text/json.ts";
import { MAX_LENGTH } from "../text/result.ts";
import { reasonOf } from "./reasons.ts";

/** No character takes more bytes than this in UTF-8. */
const MOST_BYTES = 4;

/** Excel on Windows does not save in UTF-8. */
async function textOfFile(file: File): Promise<string> {
  const [{ detect }, bytes] = await Promise.all([import("chardet"), file.arrayBuffer()]);
  const encoding = detect(new Uint8Array(bytes));
  try {
    return new TextDecoder(encoding ?? undefined).decode(bytes);
  } catch {
    throw new Refusal("Paste.NotText", { name: file.name });
  }
}

export async function textOfFiles(files: readonly File[]): Promise<string> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES * MAX_LENGTH)
    throw new Refusal(...reasonOf({ code: "too-long" }));
  const texts = await Promise.all(files.map(textOfFile));
  const exports = texts.map(readJson);
  if (texts.length < 2 || !exports.some(Boolean)) return texts.join("\n\n");
  // A file that is no export is listed by its name, and refused there without stopping the rest.
  return JSON.stringify(
    exports.flatMap((actors, index) => (Array.isArray(actors) ? actors : { name: files[index]?.name })),
  );
}
