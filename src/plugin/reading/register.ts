import type { Commands } from "../command-kit";

export function registerReading(_commands: Commands): void {}
