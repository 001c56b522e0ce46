import { h } from "./apps/dom.ts";
import { english, preference, t } from "./apps/host.ts";
import { installApplications } from "./apps/index.ts";
import { installCore, startGame } from "./core/index.ts";
import { applyTheme } from "./ui/banner.ts";
import { renderUi } from "./ui/index.ts";

const parameters = new URLSearchParams(location.search);
const generation = parameters.get("generation") === "13" ? 13 : 14;

async function start(): Promise<void> {
  document.title = t("Mesa de treino", "Practice table");
  document.documentElement.lang = english ? "en" : "pt-BR";
  applyTheme(preference("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
  installCore(generation);
  installApplications(generation);
  await startGame({ user: parameters.get("user"), renderUi });
}

start().catch((error: Error) => {
  const message = `${t("A mesa não pôde abrir", "The table could not open")}: ${error.message}`;
  document.body.append(h("p", { id: "failure", role: "alert" }, message));
  console.error(error);
});
