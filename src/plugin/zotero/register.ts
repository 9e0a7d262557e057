import type { Commands } from "../command-kit";

export function registerZotero(_commands: Commands): void {}
