import { strict } from "../core/index.ts";
import { ApplicationV2, instances } from "./application.ts";
import { ActiveEffectConfig, AdventureImporter, JournalEntrySheet, RollTableSheet } from "./core-sheets.ts";
import { AdoptableHTMLElement, DETACHING } from "./detached.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetConfig, DocumentSheetV2 } from "./document-sheet.ts";
import { cleanHTML } from "./dom.ts";
import { DragDrop } from "./drag-drop.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { host } from "./host.ts";
import { onKey } from "./keys.ts";
import { Notifications } from "./notifications.ts";
import { createDialog, deleteDialog } from "./prompts.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";
import { ActorSheetV2, defineItemSheet } from "./sheets.ts";
import { getTemplate, installHandlebars, loadTemplates, renderTemplate } from "./templates.ts";
import { installContentLinks, TextEditor } from "./text-editor.ts";
import { TooltipManager } from "./tooltips.ts";

/** Fills `foundry.applications` and the pieces of `ui` and `game` that need a page. Runs before the system loads. */
export function installApplications(generation: number): void {
  const { foundry, Hooks } = host;
  const namespaces = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: strict(DocumentSheetConfig, "DocumentSheetConfig") },
    elements: { AdoptableHTMLElement: generation >= 14 ? AdoptableHTMLElement : undefined },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2: defineItemSheet(generation), RollTableSheet },
    ux: { DragDrop, FormDataExtended, TextEditor },
  };
  for (const [name, members] of Object.entries(namespaces)) {
    foundry.applications[name] = strict(members, `foundry.applications.${name}`);
  }
  if (generation >= 14) Object.assign(ApplicationV2.prototype, DETACHING);
  foundry.applications.instances = instances;
  foundry.utils.cleanHTML = cleanHTML;
  host.ui.notifications = new Notifications();
  installHandlebars();
  installContentLinks();
  customElements.define("prose-mirror", ProseMirrorElement);

  for (const name of ["Actor", "Item"]) foundry.documents[name].createDialog = createDialog;
  for (const name of ["Actor", "Item", "ActiveEffect", "JournalEntry", "RollTable"]) {
    foundry.documents[name].prototype.deleteDialog = deleteDialog;
  }
  Hooks.once("init", () => {
    host.game.tooltip = new TooltipManager();
    const sheets = {
      ActiveEffect: ActiveEffectConfig,
      Adventure: AdventureImporter,
      JournalEntry: JournalEntrySheet,
      RollTable: RollTableSheet,
    };
    for (const [name, sheet] of Object.entries(sheets)) {
      DocumentSheetConfig.registerSheet(foundry.documents[name], "core", sheet, { makeDefault: true });
    }
  });

  addEventListener("keydown", onKey);
  addEventListener("resize", () => instances.forEach((app) => app.setPosition()));
}
