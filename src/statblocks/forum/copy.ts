import { ask } from "#ui/forms/ask.ts";
import { checkField, chipsField, optionsOf } from "#ui/forms/field.ts";
import { Refusal, attempt, inform } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { render } from "#host/templates.ts";
import { formatNumber, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { MAX_LENGTH } from "../text/result.ts";
import { FORMATS, writePost, type Format, type Post } from "#statblocks/common/post.ts";
import { cardPost, partyPost, cardsPost } from "./posts.ts";
import { sheetWriter } from "./sheet.ts";

interface Choice {
  format: Format;
  /** A sheet ends with its code. */
  code: boolean;
  /** A card or the party is copied as this user sees it, not as the players do. */
  secrets: boolean;
}

const { Actor, ChatMessage } = foundry.documents;

/** The format last copied in. */
let usual: Format = "bbcode";

function postOf(subject: unknown, secrets: boolean, title: string): Promise<Post> {
  if (subject instanceof ChatMessage) return cardPost(subject, secrets);
  const isListOf = (kind: abstract new (...args: never[]) => unknown): boolean =>
    Array.isArray(subject) && subject.length > 0 && subject.every((one): boolean => one instanceof kind);
  // The casts: narrowing to the League's document types takes the compiler minutes.
  if (isListOf(Actor)) return partyPost(subject as Actor[], secrets);
  if (isListOf(ChatMessage)) return cardsPost(subject as ChatMessage[], secrets, title);
  throw new Refusal("Forum.BadSubject");
}

async function writerOf(subject: unknown, title: string): Promise<(choice: Choice) => Promise<string> | string> {
  if (subject instanceof Actor) {
    const write = await sheetWriter(subject);
    return ({ format, code }) => write(format, code);
  }
  const [open, whole] = [await postOf(subject, false, title), await postOf(subject, true, title)];
  return ({ format, secrets }) => writePost(secrets ? whole : open, format);
}

async function copy(
  subject: unknown,
  options: Partial<Choice> & { configure?: boolean; title?: string },
): Promise<string | null> {
  const { format = usual, code = true, secrets = !isNarrator(), configure = true } = options;
  if (!FORMATS.includes(format)) throw new Refusal("Forum.BadFormat", { names: FORMATS.join(", ") });
  const write = await writerOf(subject, String(options.title ?? "").trim() || t("Forum.Log"));
  if (!configure) return write({ format, code, secrets });
  const isSheet = subject instanceof Actor;
  const asksSecrets = !isSheet && isNarrator();
  const choice = await ask<Choice>({
    title: t("Forum.Title"),
    ruleset: rulesetOf([subject].flat()[0] as { type: string })?.id,
    width: Math.min(560, window.innerWidth),
    fields: [
      chipsField("format", "Forum.Format.label", format, optionsOf(FORMATS, "Forum.Format")),
      ...(isSheet ? [checkField("code", "Forum.Code", code, { wide: true, hint: t("Forum.CodeHint") })] : []),
      ...(asksSecrets
        ? [checkField("secrets", "Forum.Secrets", secrets, { wide: true, hint: t("Forum.SecretsHint") })]
        : []),
    ],
    buttons: { copy: t("Forum.Copy") },
    read: (values) => ({
      format: values.text("format") as Format,
      code: values.flag("code"),
      secrets: asksSecrets ? values.flag("secrets") : secrets,
    }),
    async preview(chosen) {
      const text = await write(chosen);
      const tooLong = isSheet && text.length > MAX_LENGTH && t("Forum.TooLong", { max: formatNumber(MAX_LENGTH) });
      return render("core/forum", { text, tooLong });
    },
  });
  if (!choice) return null;
  usual = choice.format;
  const text = await write(choice);
  await game.clipboard.copyPlainText(text);
  inform(t("Forum.Copied"));
  return text;
}

/**
 * `game.facanha.copyForForum`, for an actor, a card's message, or a list of either; `title` heads a list of cards.
 * Resolves to the text, or to null.
 * With `configure: false` it opens nothing and leaves the clipboard alone.
 */
export const copyForForum = (subject: unknown, options?: Parameters<typeof copy>[1]): Promise<string | null> =>
  attempt(() => copy(subject, options ?? {}));
