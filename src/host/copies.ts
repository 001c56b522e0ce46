/** The numbers of a scene's unlinked tokens. Every client works them out alike, and a narrator's stores them. */
import { partyKnows } from "#host/foundry/sight.ts";
import { MASKED, markOf, numberCopies, type Copy } from "./copy-numbers.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { t } from "./text.ts";
import { hidesName } from "./viewer.ts";
import { flagOf } from "#host/foundry/documents.ts";

let known = new WeakMap<Scene, Map<string, Copy>>();

/** To be called when a token comes, goes, comes into sight or changes how it shows, and when an actor changes hands. */
export function forgetCopies(): void {
  known = new WeakMap();
}

const storedCopy = (token: TokenDocument): Copy | null => (flagOf(token, "copy") as Copy | undefined) ?? null;

function copiesIn(scene: Scene): Map<string, Copy> {
  let copies = known.get(scene);
  if (copies) return copies;
  const pieces = scene.tokens.contents.flatMap((token) => {
    const { id, name, actor } = token;
    if (!id || token.actorLink || !actor) return [];
    const hidden = token.hidden || !partyKnows(token);
    return { id, name, hidden, masked: hidesName(actor, token), copy: storedCopy(token) };
  });
  known.set(scene, (copies = numberCopies(pieces)));
  return copies;
}

export const copyOf = (token: TokenDocument): Copy | undefined =>
  token.parent && !token.actorLink ? copiesIn(token.parent).get(token.id ?? "") : undefined;

/** A token's name and number, for those who may know both. */
export function numberedName(token: TokenDocument): string {
  const copy = copyOf(token);
  if (!copy) return token.name;
  // Masked copies are counted apart, so one may share its number with a namesake that shows its name.
  const shared =
    copy.series === MASKED &&
    token.parent?.tokens.some(
      (other) => other.name === token.name && copyOf(other)?.series.startsWith("named:") === true,
    );
  return shared ? `${token.name} (${t("Card.Unknown")} ${copy.number})` : `${token.name} ${markOf(copy)}`;
}

/** Stores the numbers, so that they stay when a copy is deleted. A repeat writes nothing. */
export async function storeCopies(scene: Scene): Promise<void> {
  const updates = scene.tokens.contents.flatMap((token) => {
    const [copy, stored] = [copyOf(token) ?? null, storedCopy(token)];
    const same = (["token", "series", "number"] as const).every((key) => copy?.[key] === stored?.[key]);
    return same ? [] : { _id: token.id, [`flags.${SYSTEM_ID}.copy`]: copy };
  });
  // The cast: the League's types describe nested update data only.
  if (updates.length) await scene.updateEmbeddedDocuments("Token", updates as never[]);
}
