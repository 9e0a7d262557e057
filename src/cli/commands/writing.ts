import type { CommandGroup } from "./command";

export const writingCommands: CommandGroup = () => undefined;
