import type { Commands } from "../command-kit";

export function registerManuscript(_commands: Commands): void {}
