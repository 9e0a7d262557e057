import type { Commands } from "../command-kit";

export function registerFetch(_commands: Commands): void {}
