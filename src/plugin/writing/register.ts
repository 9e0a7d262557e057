import type { Commands } from "../command-kit";

export function registerWriting(_commands: Commands): void {}
