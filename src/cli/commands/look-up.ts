import type { CommandGroup } from "./command";

export const lookUpCommands: CommandGroup = () => undefined;
