import { ask, choose } from "#ui/forms/ask.ts";
import { language } from "#host/language.ts";
import { inform } from "#host/notices.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { isTextKey, t } from "#host/text.ts";
import { DATA_PROBES } from "./data-probes.ts";
import { MAP_PROBES } from "./map-probes.ts";
import { SCREEN_PROBES } from "./screen-probes.ts";
import { Scratch, Skipped, type Probe } from "./scratch.ts";

const LIMIT_MS = 15_000;

interface Result {
  id: string;
  outcome: "passed" | "failed" | "skipped";
  detail: string;
}

function probeName(id: string): string {
  const key = `SelfCheck.Probe.${id}`;
  return isTextKey(key) ? t(key) : id;
}

async function tryProbe(id: string, probe: Probe): Promise<Result> {
  const scratch = new Scratch();
  let result: Result = { id, outcome: "passed", detail: "" };
  const late = new Promise((_resolve, reject) => {
    // That one waits for the narrator.
    if (probe !== MAP_PROBES.area) setTimeout(reject, LIMIT_MS, new Error(t("SelfCheck.Late")));
  });
  try {
    await Promise.race([probe(scratch), late]);
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    result = { id, outcome: error instanceof Skipped ? "skipped" : "failed", detail };
  }
  const left = await scratch.clear();
  if (!left.length) return result;
  return { id, outcome: "failed", detail: `${result.detail} ${t("SelfCheck.Left", { ids: left.join(", ") })}`.trim() };
}

/** Versions and results. It names no user, character or world. */
function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = results.map(
    ({ id, outcome, detail }) => `[${t(`SelfCheck.${outcome}`)}] ${probeName(id)}${detail && ` (${id}: ${detail})`}`,
  );
  return [
    ...lines,
    "",
    `${t("Title")} ${game.system.version} (${language.get()}), Foundry ${game.version} (${game.i18n.lang})`,
    `${t("SelfCheck.Modules")}: ${modules.join(", ") || "0"}`,
    navigator.userAgent,
  ].join("\n");
}

let running = false;

/** Asks, tries each probe in turn, and shows the report. */
export async function selfCheck(): Promise<void> {
  requireNarrator();
  if (running) return;
  running = true;
  const title = t("SelfCheck.Title");
  const results: Result[] = [];
  try {
    if (!(await choose(title, t("SelfCheck.Intro"), { start: t("SelfCheck.Start") }))) return;
    inform(t("SelfCheck.Running"));
    for (const entry of Object.entries({ ...DATA_PROBES, ...SCREEN_PROBES, ...MAP_PROBES }))
      results.push(await tryProbe(...entry));
  } finally {
    running = false;
  }
  const having = (wanted: string): Result[] => results.filter(({ outcome }) => outcome === wanted);
  const [failed, skipped, passed] = [having("failed"), having("skipped"), having("passed")];
  const report = reportOf([...failed, ...skipped, ...passed]);
  const copy = await ask({
    title,
    width: 620,
    text: t("SelfCheck.Summary", { passed: passed.length, failed: failed.length, skipped: skipped.length }),
    fields: [{ kind: "area", name: "report", label: t("SelfCheck.Report"), value: report, wide: true }],
    buttons: { copy: t("SelfCheck.Copy") },
    read: (values) => values.text("report"),
  });
  if (!copy) return;
  await game.clipboard.copyPlainText(copy);
  inform(t("SelfCheck.Copied"));
}
