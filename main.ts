import { Plugin } from "obsidian";
import { registerReadPdfs } from "./src/plugin/actions/read-pdfs";
import { registerAdopt } from "./src/plugin/adopt/register";
import { registerAgents } from "./src/plugin/agents/register";
import { registerAssist } from "./src/plugin/assist/register";
import { registerAudit } from "./src/plugin/audit/register";
import { registerDatasets } from "./src/plugin/datasets/register";
import { registerHub } from "./src/plugin/hub/register";
import { registerIngest } from "./src/plugin/ingest/register";
import { registerInventory } from "./src/plugin/inventory/register";
import { registerCapture } from "./src/plugin/capture/register";
import { registerCitations } from "./src/plugin/citations/register";
import { registerProjects } from "./src/plugin/projects/register";
import { registerRefresh } from "./src/plugin/refresh/register";
import { registerSearch } from "./src/plugin/search/register";
import { registerSources } from "./src/plugin/sources/register";
import { registerTerms } from "./src/plugin/terms/register";
import { registerWatch } from "./src/plugin/watch/register";
import { registerCollections } from "./src/plugin/collections/register";
import { registerFetch } from "./src/plugin/fetch/register";
import { registerLookUp } from "./src/plugin/look-up/register";
import { registerExport } from "./src/plugin/export/register";
import { registerOutputs } from "./src/plugin/outputs/register";
import { registerExtracts } from "./src/plugin/extracts/register";
import { registerKeptText } from "./src/plugin/kept-text/register";
import { registerReading } from "./src/plugin/reading/register";
import { registerManuscript } from "./src/plugin/manuscript/register";
import { registerNotices } from "./src/plugin/retractions/register";
import { registerResearch } from "./src/plugin/research/register";
import { registerSelfTest } from "./src/plugin/self-test/register";
import { registerLibrary } from "./src/plugin/library/register";
import { registerPictures } from "./src/plugin/pictures/register";
import { registerHover } from "./src/plugin/hover";
import { registerRetract } from "./src/plugin/retract/register";
import { registerSnapshots } from "./src/plugin/snapshots/register";
import { registerTidy } from "./src/plugin/tidy/register";
import { registerWriting } from "./src/plugin/writing/register";
import { registerZotero } from "./src/plugin/zotero/register";
import { Commands } from "./src/plugin/command-kit";
import { registerGeneral } from "./src/plugin/commands";
import { guarded } from "./src/plugin/notices";
import { WikiSettingsTab } from "./src/plugin/settings/tab";
import { SIDEBAR_ICON, Sidebar } from "./src/plugin/sidebar/view";
import { Wikis } from "./src/plugin/wikis";
import { SIDEBAR_VIEW, Workbench } from "./src/plugin/workbench";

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
