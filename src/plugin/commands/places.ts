// Where each command is found, by its id. Features only say what a command does and what it needs.

/** In the palette until the vault has a wiki. From then on they are under "More…". */
export const TO_BEGIN = ["set-up", "adopt-folder", "self-test"];

/** What most people use every week. One that needs a paper, an editor or a second wiki hides without it. */
export const PALETTE = ids(`
  ingest-note ingest-inbox add-by-identifier import-bibliography import-from-zotero research look-for-new
  query open-library open-review open-check regenerate-indexes undo switch-wiki
  edit-details add-tag grade-paper similar-papers find-in-paper compile-paper extract-selection capture
  insert-citation cite-extract check-manuscript make-output export more`);

/** The rest, as "More…" lists them. */
export const GROUPS = Object.entries({
  Papers: `open-paper copy-reference get-copy import-highlights add-note relate-paper link-profile remove-tag
    change-key reading-queue most-cited pictures make-base name-page`,
  Adding:
    "add-by-hand ingest-folder adopt-folder refresh-linked ingest-collection update-collection copy-clipper-template set-up",
  Terms: "add-term edit-term merge-term remove-term link-mentions open-vocabulary",
  Model: "compile synthesise compare-papers weigh-thesis promote-answer output-prose",
  Writing: "assess pandoc-copy remake-output style-rules promote-note corrections",
  "Keeping current": "watch watches check-paper-notices check-notices verify-details refresh-source refresh-sources",
  Projects: "projects project-add project-export project-rename project-archive project-restore",
  Inventory: "inventory inventory-add inventory-edit inventory-migrate",
  Datasets: "dataset-add datasets dataset-edit dataset-profile dataset-sample datasets-migrate",
  Upkeep: `open-index open-history snapshots tidy-duplicates read-pdfs save-report audit-page audit-wiki score-page
    score-pages retract-source unretract-source self-test`,
  Wikis: "hub route scope share-vocabulary archive-wiki restore-wiki remove-wiki",
}).flatMap(([group, list]) => ids(list).map((id) => ({ id, group })));

/** What a file's menu shows at once. Whatever else applies to the file is one step further. */
export const FILE_MENU = {
  source: ids("extract-selection open-paper edit-details add-tag grade-paper"),
  concept: ids("edit-term merge-term make-output"),
  other: ids("extract-selection ingest-note open-paper find-in-paper check-manuscript"),
};

function ids(list: string): string[] {
  return list.trim().split(/\s+/);
}
