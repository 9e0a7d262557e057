import type { Commands } from "../command-kit";

export function registerExport(_commands: Commands): void {}
