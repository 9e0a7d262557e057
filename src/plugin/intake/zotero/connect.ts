import { type App, Setting } from "obsidian";
import { type Library, fetchLibraries } from "../../../core/intake/zotero/scopes";
import type { Outside } from "../../../core/ports";
import { ZOTERO_ADDRESS, ZoteroClient, ZoteroUnavailable, addressFault } from "../../../core/services/zotero";
import { FormDialog, unless } from "../../ui/form";

/** The port is a fact about this computer, so it is not among the settings that sync. */
const ADDRESS_KEY = "literature-wiki-zotero-address";

/** While Zotero cannot be reached, says why and offers to try again. Null when the user gives up. */
export async function connect(
  app: App,
  outside: Outside,
): Promise<{ client: ZoteroClient; libraries: Library[] } | null> {
  const stored: unknown = app.loadLocalStorage(ADDRESS_KEY);
  let address: string | null = typeof stored === "string" && !addressFault(stored) ? stored : ZOTERO_ADDRESS;
  while (address !== null) {
    const client: ZoteroClient = new ZoteroClient(outside, address);
    try {
      const libraries = await fetchLibraries(client);
      app.saveLocalStorage(ADDRESS_KEY, client.address);
      return { client, libraries };
    } catch (error) {
      if (!(error instanceof ZoteroUnavailable)) throw error;
      address = await askToRetry(app, error.message, client.address);
    }
  }
  return null;
}

function askToRetry(app: App, cause: string, tried: string): Promise<string | null> {
  const dialog = new FormDialog<string>(app, "Zotero cannot be reached");
  let address = tried;
  dialog.contentEl.createEl("p", { text: cause });
  new Setting(dialog.contentEl)
    .setName("Address")
    .setDesc("Change it only if you have set another port.")
    .addText((text) =>
      text
        .setPlaceholder(ZOTERO_ADDRESS)
        .setValue(tried)
        .onChange((value) => (address = value.trim() || ZOTERO_ADDRESS)),
    );
  return dialog.ask({ label: "Try again", answer: () => unless(addressFault(address), address) });
}
