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

/** A document's rich text with its links live, and its secrets for owners only. */
export const enrich = (html: string, document: Actor | Item): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
  });
