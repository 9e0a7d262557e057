import type { Commands } from "../command-kit";

export function registerExtracts(_commands: Commands): void {}
