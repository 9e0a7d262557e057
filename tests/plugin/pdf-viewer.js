const VIEWER = ".pdfViewer[data-ready]";

/** Drags the mouse over the first place where the open PDF has these words. Spaces and line breaks do not count. */
export async function selectInPdf(host, words) {
  const viewer = host.page.locator(VIEWER).filter({ visible: true });
  await viewer.waitFor();
  const pointAt = (isEnd) => viewer.evaluate(scrollToEdge, { wanted: words.replace(/\s/g, ""), isEnd });
  const { mouse } = host.page;
  // A drag that starts within a selection would move it instead.
  await host.page.evaluate(() => getSelection().removeAllRanges());
  const [x, y] = await pointAt(false);
  await mouse.move(x, y);
  await mouse.down();
  // The browser fixes the start at the first movement, which must come before any scrolling.
  await mouse.move(x + 12, y, { steps: 2 });
  await mouse.move(...(await pointAt(true)), { steps: 3 });
  await mouse.up();
  await host.settle();
}

/** Runs in the page. Gives a point just inside the first or the last letter of the words. */
function scrollToEdge(viewerEl, { wanted, isEnd }) {
  const walker = document.createTreeWalker(viewerEl, NodeFilter.SHOW_TEXT);
  const letters = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { 0: letter, index } of node.data.matchAll(/\S/g)) letters.push({ letter, node, index });
  }
  const start = letters
    .map(({ letter }) => letter)
    .join("")
    .indexOf(wanted);
  if (start < 0) throw new Error(`The PDF does not have "${wanted}"`);
  const { node, index } = letters[isEnd ? start + wanted.length - 1 : start];
  node.parentElement.scrollIntoView({ block: "center" });
  const range = new Range();
  range.setStart(node, index);
  range.setEnd(node, index + 1);
  const { left, width, top, height } = range.getBoundingClientRect();
  return [left + width * (isEnd ? 0.8 : 0.2), top + height / 2];
}

/** Where the open PDF was asked to go, and the words that it marks there. */
export async function shownInPdf(host) {
  const viewer = host.page.locator(VIEWER).filter({ visible: true });
  await viewer.waitFor();
  await host.settle();
  return viewer.evaluate((el) => ({
    subpath: el.closest("[data-subpath]").dataset.subpath,
    marked: Array.from(el.querySelectorAll(".mod-focused"), (mark) => mark.textContent.trim())
      .filter(Boolean)
      .join(" "),
  }));
}
