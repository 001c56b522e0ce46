import { bookmark } from "#ui/focus.ts";
import { openNearby } from "#host/foundry/windows.ts";
import { Refusal } from "#host/notices.ts";
import { SYSTEM_ID, templatePath } from "#engine/system.ts";
import { loadPartials } from "#host/templates.ts";
import type { Question } from "./ask.ts";
import { fieldViews } from "./field.ts";
import { Values, readInput } from "./values.ts";
import { trackWork, waitForUser } from "#host/work.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The one dialog. It is drawn once; only its preview changes, so typing is never interrupted. */
class FacanhaDialog<R> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    actions: { dismiss: FacanhaDialog.dismiss, press: FacanhaDialog.press },
  };
  static override PARTS = { body: { template: templatePath("core/dialog") } };

  private answer: R | null = null;
  private drawing = 0;

  constructor(
    private readonly question: Question<R>,
    private readonly resolve: (answer: R | null) => void,
  ) {
    super({
      classes: [SYSTEM_ID, "fc-dialog", `fc-${question.ruleset ?? "core"}`],
      position: { width: question.width ?? 400 },
      form: { handler: async (event) => this.finish(event), submitOnChange: false, closeOnSubmit: false },
    });
  }

  override get title(): string {
    return this.question.title;
  }

  private static dismiss(this: FacanhaDialog<unknown>): void {
    void this.close();
  }

  private static press(this: FacanhaDialog<unknown>, _event: Event, button: HTMLElement): void {
    void this.refresh(button.getAttribute("name") ?? "");
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const { text, fields = [], buttons } = this.question;
    const [common, rare] = [fields.filter((one) => !one.rare), fields.filter((one) => one.rare)];
    return { text, buttons, fields: fieldViews(common, this.id), rare: fieldViews(rare, this.id) };
  }

  protected override async _onFirstRender(): Promise<void> {
    // Our own messages say what is wrong, in the system's language rather than the browser's.
    this.element.setAttribute("novalidate", "");
    this.element.addEventListener("input", (event) => void this.refresh((event.target as HTMLInputElement).name));
    this.element.querySelector(".fc-more")?.addEventListener("toggle", () => this.setPosition({}));
    // Foundry's own Escape does nothing while a form's control has the focus.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  protected override async _onRender(): Promise<void> {
    await this.refresh();
    // A long dialog is read from its top.
    this.element.querySelector<HTMLElement>("[data-button]")?.focus({ preventScroll: true });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.resolve(this.answer);
  }

  private values(button = Object.keys(this.question.buttons)[0] ?? ""): Values {
    return new Values(this.element, button);
  }

  /** The answer that the fields give; or nothing, with the reason shown. */
  private read(values: Values, changed?: string): { answer: R } | undefined {
    let result: { answer: R } | undefined;
    let problem = "";
    try {
      if (changed) this.question.onInput?.(changed, values);
      for (const element of this.element.querySelectorAll<HTMLElement>("[data-when]")) {
        const [name = "", wanted = ""] = (element.dataset.when ?? "").split("=");
        element.hidden = !values.list(name).some((value) => wanted.split("|").includes(value));
      }
      for (const input of this.element.querySelectorAll<HTMLInputElement>("input[type=number]")) {
        input.ariaInvalid = "true";
        if (!input.closest("[hidden]")) readInput(input);
        input.ariaInvalid = null;
      }
      result = { answer: this.question.read(values) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    }
    this.element.querySelector(".fc-problem")?.replaceChildren(problem);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-button]")) button.disabled = !result;
    return result;
  }

  private async refresh(changed?: string): Promise<void> {
    const preview = this.element.querySelector(".fc-preview");
    const drawing = ++this.drawing;
    const result = this.read(this.values(), changed);
    const html = result ? await this.question.preview?.(result.answer) : "";
    if (!preview?.isConnected || drawing !== this.drawing) return;
    preview.innerHTML = html ?? "";
    // Keeps a dialog that has grown on the screen.
    this.setPosition({});
  }

  private async finish(event: Event): Promise<void> {
    const result = this.read(this.values((event as SubmitEvent).submitter?.dataset.button));
    if (!result) return;
    this.answer = result.answer;
    await this.close({ animate: false });
  }
}

export async function open<R>(question: Question<R>): Promise<R | null> {
  const goBack = bookmark();
  const closed = new Promise<R | null>((resolve, reject) => {
    trackWork(openNearby(new FacanhaDialog(question, resolve))).catch(reject);
  });
  const answer = await waitForUser(closed);
  goBack();
  return answer;
}
