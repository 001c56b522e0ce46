import type { Feature } from "../core/feature.ts";

export const features = Object.values(import.meta.glob<Feature>("./features/*.ts", { eager: true, import: "default" }));
