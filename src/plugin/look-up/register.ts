import type { Commands } from "../command-kit";

export function registerLookUp(_commands: Commands): void {}
