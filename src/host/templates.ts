import { withoutFrames } from "#host/foundry/inert.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";

let loading: Promise<unknown> | undefined;

/** Partials are named by their full path. `init` is not awaited, so whatever renders waits on this first. */
export const loadPartials = (): Promise<unknown> =>
  (loading ??= foundry.applications.handlebars.loadTemplates(PARTIALS.map((path) => `systems/${SYSTEM_ID}/${path}`)));

/** Fetches templates at once that a window would otherwise wait for in turn. */
export const preload = (...paths: string[]): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(paths.map(templatePath));

/** Renders `templates/<path>.hbs`. */
export async function render(path: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(path), { ...context });
}

/** Rich text with its links live. Its secrets are for the owners of its document, if it has one. */
export async function enrich(html: string, document?: Actor | Item): Promise<string> {
  const options = { secrets: document?.isOwner ?? false, relativeTo: document };
  return withoutFrames(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options));
}

/** A document's rich text, in Foundry's editor if the user may change it. */
export async function editorOf(document: Actor | Item, name: string, text: string, editable: boolean): Promise<string> {
  const html = await enrich(text, document);
  return render("core/partials/editor", { name, uuid: document.uuid, editable, value: withoutFrames(text), html });
}
