import type { CommandGroup } from "./command";

export const exportCommands: CommandGroup = () => undefined;
