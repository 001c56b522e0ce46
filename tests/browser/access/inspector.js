import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page. Two places with the same tags, classes and controls are the same place. */
function describe(root) {
  const shown = [...root.querySelectorAll("*")].filter((element) => element.checkVisibility());
  const parts = new Set(shown.map(({ tagName, className, dataset }) => tagName + className + (dataset.click ?? "")));
  const title = root.querySelector(".window-title, .fc-card-title")?.textContent ?? "";
  const tab = root.querySelector(".fc-tabs .active")?.textContent ?? "";
  const kind = root.matches(".fc-dialog") ? title.split(": ").at(-1) : root.className + root.dataset.card;
  const fields = shown.map(({ name }) => (name?.startsWith("system.") ? name : "")).join("");
  return { name: `${title} ${tab}`.trim(), shape: [kind, tab, fields, ...[...parts].sort()].join() };
}

/** Runs in the page: what axe-core finds, in ours and not in the host's frame around it. */
async function violations(root) {
  const ours = root.querySelector(".window-content") ?? root;
  const found = await globalThis.axe.run(ours, { resultTypes: ["violations"] });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ""}`),
  );
}

/** Runs in the page: what sticks out sideways, and text that has no translation. */
function blemishes(root) {
  const { left, right } = root.getBoundingClientRect();
  const outside = [...root.querySelectorAll("*")].filter((element) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    if (getComputedStyle(element.parentElement).textOverflow === "ellipsis") return false;
    const box = element.getBoundingClientRect();
    return box.width > 0 && (box.left < left - 1 || box.right > right + 1);
  });
  return [
    ...outside.slice(0, 1).map(({ outerHTML }) => `sticks out: ${outerHTML.slice(0, 140)}`),
    ...(root.innerHTML.match(/FACANHA\.[\w.-]+|\bundefined\b|\bNaN\b|\[object /g) ?? []).map((key) => `raw: ${key}`),
  ];
}

/** Runs in the page. */
function narrow(root, width) {
  const application = foundry.applications.instances.get(root.id);
  if (application?.position.width > width) application.setPosition({ width });
}

/** Checks each new place that a tour comes to. With SHOTS set to a folder, it also saves a picture of each. */
export class Inspector {
  faults = [];
  kinds = new Set();
  #seen = new Set();

  /** `width` is the most that a window may take. */
  constructor(label, width) {
    Object.assign(this, { label, width });
  }

  visit = async (kind, place) => {
    if (this.width) await place.evaluate(narrow, this.width);
    const { name, shape } = await place.evaluate(describe);
    if (this.#seen.has(shape)) return;
    if (await place.evaluate(() => !globalThis.axe)) await place.page().addScriptTag({ path: AXE });
    this.#seen.add(shape);
    this.kinds.add(kind);
    await place.scrollIntoViewIfNeeded();
    const found = [...(await place.evaluate(violations)), ...(await place.evaluate(blemishes))];
    for (const fault of found)
      if (!this.faults.some((one) => one.endsWith(fault))) this.faults.push(`${name}: ${fault}`);
    const number = String(this.#seen.size).padStart(3, "0");
    if (process.env.SHOTS) await place.screenshot({ path: `${process.env.SHOTS}/${this.label}/${number}-${kind}.png` });
  };
}
