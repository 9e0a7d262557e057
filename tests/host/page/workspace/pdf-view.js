import { loadPdfJs } from "../platform.js";
import { FileView } from "./views.js";

const PARAMETERS = { cMapUrl: "/lib/pdfjs/cmaps/", standardFontDataUrl: "/lib/pdfjs/standard_fonts/", verbosity: 0 };

/**
 * A PDF's tab: pdf.js's own text layer for every page, without the picture under it. The class names and `data-idx`
 * are the app's, as other plugins report them. `data-subpath` and `data-ready` are for tests alone.
 */
export class PdfView extends FileView {
  #drawn = Promise.resolve();
  #items = new Map();

  getViewType() {
    return "pdf";
  }

  async onLoadFile(file) {
    this.contentEl.empty();
    this.#items = new Map();
    const viewerEl = this.contentEl.createDiv("pdf-container").createDiv("pdf-viewer-container").createDiv("pdfViewer");
    this.#drawn = this.#draw(file, viewerEl)
      .catch(() => viewerEl.createDiv({ cls: "empty-state", text: "Failed to load PDF" }))
      .then(() => (viewerEl.dataset.ready = "true"));
  }

  setEphemeralState({ subpath = "" }) {
    this.containerEl.dataset.subpath = subpath;
    void this.#drawn.then(() => this.#show(new URLSearchParams(subpath.slice(1))));
  }

  async #draw(file, viewerEl) {
    const items = this.#items;
    const { getDocument, TextLayer } = await loadPdfJs();
    const loading = getDocument({ ...PARAMETERS, data: new Uint8Array(await this.app.vault.readBinary(file)) });
    try {
      const pdf = await loading.promise;
      for (let number = 1; number <= pdf.numPages; number++) {
        const page = await pdf.getPage(number);
        const viewport = page.getViewport({ scale: 1 });
        const pageEl = viewerEl.createDiv({ cls: "page", attr: { "data-page-number": number } });
        Object.assign(pageEl.style, { width: `${viewport.width}px`, height: `${viewport.height}px` });
        const textContentSource = await page.getTextContent({ includeMarkedContent: true, disableNormalization: true });
        const layer = new TextLayer({ textContentSource, container: pageEl.createDiv("textLayer"), viewport });
        await layer.render();
        for (const [index, el] of layer.textDivs.entries()) {
          el.addClass("textLayerNode");
          el.dataset.idx = index;
        }
        items.set(number, layer.textDivs);
      }
    } finally {
      await loading.destroy();
    }
  }

  #show(place) {
    for (const el of this.contentEl.querySelectorAll(".textLayerNode:has(.mod-focused)")) el.setText(el.textContent);
    const page = Number(place.get("page"));
    this.contentEl.querySelector(`.page[data-page-number="${page}"]`)?.scrollIntoView();
    if (!place.has("selection")) return;
    const [first, from, last, to] = place.get("selection").split(",").map(Number);
    for (const [index, el] of (this.#items.get(page) ?? []).entries()) {
      if (index < first || index > last) continue;
      const text = el.textContent;
      const [start, end] = [index === first ? from : 0, index === last ? to : text.length];
      const mark = createSpan({ cls: "mod-focused selected appended", text: text.slice(start, end) });
      el.replaceChildren(text.slice(0, start), mark, text.slice(end));
    }
  }
}
