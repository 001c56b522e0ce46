import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import type { Figure } from "#statblocks/common/post.ts";
import { outlineOf } from "../forum/posts.ts";
import type { Result } from "./creature.ts";
import { tryOut } from "#statblocks/common/totals.ts";

/** The actor as it would be created, and how it differs from the text. A number in doubt reads "?". `drafted` are the items that are shown apart. */
export async function previewHtml(result: Result, drafted: readonly string[]): Promise<string> {
  const { data, ruleset, doubts, account, exact, exporter } = result;
  if (!data || !ruleset) return render("core/paste-preview", {});
  const { facts, scores, ratings, lists } = await outlineOf(tryOut(data), ruleset);
  const shown = (figure: Figure): Figure =>
    doubts.some(({ label }) => label === figure.label) ? { ...figure, value: "?" } : figure;
  return render("core/paste-preview", {
    ...{
      unknown: result.unknown?.filter((name) => !drafted.includes(name)),
      lost: result.lost,
      kept: Boolean(account),
    },
    // What the rules would give is not known while a number that it rests on is in doubt.
    changes: scores.some((figure) => shown(figure) !== figure) ? [] : result.changes,
    name: data.name,
    about: facts.map(({ label, value, labelled }) => (labelled ? `${label}: ${value}` : value)).join(" · "),
    origin: exact
      ? t("Paste.Exact")
      : account
        ? t(`Paste.Language.${account.language}`)
        : t("Paste.Exported", { system: exporter ?? "" }),
    scores: scores.map(shown),
    ratings: ratings.map(shown).map((figure) => ({ ...figure, value: `${figure.value}`.replace(/^(\d+)\/\1$/, "$1") })),
    lists,
  });
}
