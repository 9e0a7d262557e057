import type { Commands } from "../command-kit";

export function registerAdopt(_commands: Commands): void {}
