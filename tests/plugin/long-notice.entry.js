import { Plugin } from "obsidian";
import { announce } from "../../src/plugin/ui/toasts";

export default class extends Plugin {
  onload() {
    const warnings = Array.from({ length: 5000 }, (_, at) => `Warning ${at}`);
    this.addCommand({ id: "warn", name: "Warn", callback: () => announce(["Done.", ...warnings]) });
  }
}
