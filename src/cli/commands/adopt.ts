import type { CommandGroup } from "./command";

export const adoptCommands: CommandGroup = () => undefined;
