import type { CommandGroup } from "./command";

export const tidyCommands: CommandGroup = () => undefined;
