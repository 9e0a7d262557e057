import { Plugin } from "obsidian";
import { registerAgents } from "./src/plugin/agents/register";
import { registerGeneral } from "./src/plugin/commands/general";
import { Commands } from "./src/plugin/commands/kit";
import { registerAssist } from "./src/plugin/discovery/assist/register";
import { registerResearch } from "./src/plugin/discovery/research/register";
import { registerSearch } from "./src/plugin/discovery/search/register";
import { registerWatch } from "./src/plugin/discovery/watch/register";
import { registerAudit } from "./src/plugin/evidence/audit/register";
import { registerExtracts } from "./src/plugin/evidence/extracts/register";
import { registerReadPdfs } from "./src/plugin/evidence/kept-text/read-pdfs";
import { registerKeptText } from "./src/plugin/evidence/kept-text/register";
import { registerAdopt } from "./src/plugin/intake/adopt/register";
import { registerCapture } from "./src/plugin/intake/capture/register";
import { registerCollections } from "./src/plugin/intake/collections/register";
import { registerFetch } from "./src/plugin/intake/fetch/register";
import { registerIngest } from "./src/plugin/intake/ingest/register";
import { registerLookUp } from "./src/plugin/intake/resolve/register";
import { registerZotero } from "./src/plugin/intake/zotero/register";
import { registerCitations } from "./src/plugin/papers/citations/register";
import { registerLibrary } from "./src/plugin/papers/library/register";
import { registerPictures } from "./src/plugin/papers/pictures/register";
import { registerReading } from "./src/plugin/papers/reading/register";
import { registerSources } from "./src/plugin/papers/sources/register";
import { registerTerms } from "./src/plugin/papers/terms/register";
import { WikiSettingsTab } from "./src/plugin/settings/tab";
import { SIDEBAR_ICON, Sidebar } from "./src/plugin/sidebar/view";
import { registerHover } from "./src/plugin/ui/hover";
import { guarded } from "./src/plugin/ui/toasts";
import { registerNotices } from "./src/plugin/upkeep/notices/register";
import { registerRefresh } from "./src/plugin/upkeep/refresh/register";
import { registerRetract } from "./src/plugin/upkeep/retract/register";
import { registerSelfTest } from "./src/plugin/upkeep/self-test/register";
import { registerSnapshots } from "./src/plugin/upkeep/snapshots/register";
import { registerTidy } from "./src/plugin/upkeep/tidy/register";
import { Wikis } from "./src/plugin/wikis";
import { SIDEBAR_VIEW, Workbench } from "./src/plugin/workbench";
import { registerDatasets } from "./src/plugin/workspace/datasets/register";
import { registerHub } from "./src/plugin/workspace/hub/register";
import { registerInventory } from "./src/plugin/workspace/inventory/register";
import { registerProjects } from "./src/plugin/workspace/projects/register";
import { registerWriting } from "./src/plugin/writing/citing/register";
import { registerExport } from "./src/plugin/writing/export/register";
import { registerManuscript } from "./src/plugin/writing/manuscript/register";
import { registerOutputs } from "./src/plugin/writing/outputs/register";

const FEATURES = [
  registerGeneral,
  registerIngest,
  registerSources,
  registerTerms,
  registerSearch,
  registerZotero,
  registerCollections,
  registerExport,
  registerOutputs,
  registerAdopt,
  registerLibrary,
  registerPictures,
  registerHover,
  registerTidy,
  registerSnapshots,
  registerRetract,
  registerRefresh,
  registerWriting,
  registerLookUp,
  registerNotices,
  registerFetch,
  registerCitations,
  registerWatch,
  registerReadPdfs,
  registerExtracts,
  registerKeptText,
  registerReading,
  registerCapture,
  registerManuscript,
  registerAssist,
  registerResearch,
  registerAudit,
  registerInventory,
  registerDatasets,
  registerProjects,
  registerHub,
  registerAgents,
  registerSelfTest,
];

export default class LiteratureWikiPlugin extends Plugin {
  override async onload(): Promise<void> {
    const bench = new Workbench(this.app, this.addChild(new Wikis(this.app)));
    const commands = new Commands(this, bench);
    for (const register of FEATURES) register(commands);
    this.registerView(SIDEBAR_VIEW, (leaf) => new Sidebar(leaf, bench));
    this.addRibbonIcon(
      SIDEBAR_ICON,
      "Open Literature Wiki",
      guarded(() => bench.showSidebar("check")),
    );
    this.addSettingTab(new WikiSettingsTab(this, bench, commands.palette));
    await commands.palette.restore();
  }
}
