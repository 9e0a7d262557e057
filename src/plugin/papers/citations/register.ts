import type { Commands } from "../../commands/kit";
import { openLibrary } from "../library/register";

export function registerCitations(commands: Commands): void {
  const command = { id: "most-cited", name: "Show the most cited works that the library lacks", icon: "quote" };
  commands.add(command, () => openLibrary(commands.bench, "most-cited"));
}
