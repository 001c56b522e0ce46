import type { Button } from "#ui/sheets/section.ts";

/** A sheet button that shows its label. */
export const button = (run: string, icon: string, text: string, more?: Partial<Button>): Button => ({
  run,
  icon,
  text,
  label: text,
  ...more,
});
