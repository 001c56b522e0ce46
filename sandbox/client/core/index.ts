export { strict } from "./strict.ts";

export function installCore(_generation?: number): void {
  throw new Error("The practice table's core is not built yet.");
}

export async function startGame(_options: { user?: string | null; renderUi: () => unknown }): Promise<void> {
  throw new Error("The practice table's core is not built yet.");
}
