import type { Commands } from "../command-kit";

export function registerSelfTest(_commands: Commands): void {}
