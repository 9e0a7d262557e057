export const SENTENCES = "The tide carried fine silt up the estuary, and we weighed what settled in each trap. ".repeat(
  50,
);

/** A publisher's page, with everything around the paper that such a page has. */
export function webPage({ head = CITATION_TAGS, body = "" } = {}) {
  return `<!DOCTYPE html>
<html><head><title>Tidal transport of fine silt | Estuarine Studies</title>${head}
<style>.folded { display: none } @media print { .wide { display: none } }</style></head>
<body><nav><a href="/">Home of the journal</a></nav>
<div class="cookie-banner"><p>Biscuits are stored on your device.</p></div>
<main><h1>Tidal transport of fine silt</h1>
<h2>Abstract</h2><p>We measured silt in an estuary. Flux fell by 1.5% per kilometre.</p>
<h2>Introduction</h2><p>${SENTENCES}</p>${body}
<h2>References</h2><ol><li>Moor, B. (2019). Flux in creeks. <i>Mud</i> 3, 1–9. <a href="https://doi.org/10.5555/mud.3">Crossref</a></li></ol>
</main><footer>Printed on recycled electrons.</footer><script>alert("live")</script></body></html>
`;
}

export const CITATION_TAGS = `
<meta name="citation_title" content="Tidal transport of fine silt">
<meta name="citation_author" content="Vale, Ida"><meta name="citation_author" content="Björn ter Moor">
<meta name="citation_publication_date" content="2021/03/04"><meta name="citation_doi" content="10.5555/silt.4">
<meta name="citation_journal_title" content="Estuarine Studies">
<meta name="citation_firstpage" content="101"><meta name="citation_lastpage" content="118">
<meta name="citation_pdf_url" content="../pdf/4.pdf"><link rel="canonical" href="https://example.org/papers/4">`;

export function latexSource({ preamble = "", author = "Ida Vale", body = "Silt settles at slack water." } = {}) {
  return String.raw`% Draft of March
\documentclass[11pt]{article}
${preamble}
\title{Tidal transport\\ of fine silt\thanks{Paid for by nobody.}}
\author{${author}}
\date{March 4, 2021}
\begin{document}
\maketitle
\begin{abstract}
We measured silt in an estuary. Flux fell by 1.5\% per kilometre.
\end{abstract}
\section{Introduction}
${body}
\end{document}
`;
}

/** Each paragraph of a reading as "role: text", with what is raised between ‹ and ›. */
export function marked({ text }) {
  return text.flatMap(({ paragraphs }) =>
    paragraphs.map(({ role, text: words, raised = [] }) => {
      const mark = (line, [start, end]) => `${line.slice(0, start)}‹${line.slice(start, end)}›${line.slice(end)}`;
      return `${role}: ${raised.reduceRight(mark, words)}`;
    }),
  );
}
