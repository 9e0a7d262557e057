import type { Commands } from "../command-kit";

export function registerLibrary(_commands: Commands): void {}
