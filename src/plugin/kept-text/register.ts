import type { Commands } from "../command-kit";

export function registerKeptText(_commands: Commands): void {}
