import type { Commands } from "../command-kit";

export function registerCitations(_commands: Commands): void {}
