import type { CommandGroup } from "./command";

export const zoteroCommands: CommandGroup = () => undefined;
