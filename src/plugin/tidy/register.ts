import type { Commands } from "../command-kit";

export function registerTidy(_commands: Commands): void {}
