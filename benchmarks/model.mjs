// Compiles real papers and asks about them, with a real model behind llama.cpp's server on loopback.
// Usage: npm run eval:model -- MODEL.gguf PDF_FOLDER [--papers 10] [--full 1] [--keep FOLDER]
// It takes the shortest papers, compiles all lightly and the very shortest fully. `llama-server` must be on PATH.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { parseArgs } from "node:util";
import { inProject } from "../scripts/support/project.mjs";
import { Problem, runScript, say } from "../scripts/support/terminal.mjs";
import { machine } from "./wikis.mjs";

const ASKED_ABOUT = 4;
/** They share words with most papers, and none of those answers them. */
const UNANSWERABLE = [
  "What results were found in the study of tulip prices in Holland?",
  "Which method gives the best sourdough bread?",
];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function serve(file) {
  const port = await freePort();
  const flags = [
    "--host",
    "127.0.0.1",
    "--port",
    port,
    "--ctx-size",
    8192,
    "--parallel",
    1,
    "--seed",
    1,
    "--jinja",
    "--reasoning-budget",
    0,
  ];
  const server = spawn("llama-server", ["--model", file, ...flags.map(String)], { stdio: "ignore" });
  let failure;
  server.on("error", () => (failure = "llama-server is not on PATH. conda-forge has it, as llama.cpp."));
  server.on("exit", () => (failure ??= `llama-server could not load ${file}.`));
  while (!(await fetch(`http://127.0.0.1:${port}/health`).catch(() => null))?.ok) {
    if (failure) throw new Problem(failure);
    await wait(500);
  }
  return { url: `http://127.0.0.1:${port}/v1`, stop: () => server.kill() };
}

function report(name, runs, count, unit) {
  const sum = (of) => runs.reduce((total, run) => total + of(run), 0);
  const [requests, valid, sent, received] = ["requests", "valid", "sent", "received"].map((field) =>
    sum(({ usage }) => usage[field]),
  );
  const reasons = new Map();
  for (const [reason, number] of runs.flatMap(({ dropped }) => Object.entries(dropped)))
    reasons.set(reason, (reasons.get(reason) ?? 0) + number);
  const dropped = [...reasons.values()].reduce((a, b) => a + b, 0);
  say(
    `${name}: valid replies ${valid}/${requests}; statements kept ${sum(({ kept }) => kept)}, dropped ${dropped}` +
      `${dropped > 0 ? ` (${[...reasons].map((pair) => pair.join(" ")).join(", ")})` : ""}; for each ${unit} ` +
      `${Math.round(sent / count)} tokens sent, ${Math.round(received / count)} received, ${Math.round(sum(({ seconds }) => seconds) / count)} s`,
    ...runs.flatMap(({ failures }) => failures.map(({ subject, message }) => `  ${subject}: ${message}`)),
  );
}

runScript(async () => {
  const options = {
    papers: { type: "string", default: "10" },
    full: { type: "string", default: "1" },
    keep: { type: "string" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [model, folder] = positionals;
  if (!folder) throw new Problem("Give a GGUF file and a folder of PDFs.");
  const base = values.keep ? resolve(values.keep) : mkdtempSync(join(tmpdir(), "litwiki-model-"));
  mkdirSync(base, { recursive: true });
  const env = {
    ...process.env,
    LITWIKI_CACHE: join(base, "cache"),
    XDG_STATE_HOME: base,
    LITWIKI_MODEL: basename(model, ".gguf"),
  };
  const litwiki = (...argv) => {
    const start = performance.now();
    const command = [inProject("dist", "litwiki.js"), "--wiki", "wiki", "--json", ...argv];
    const { status, stdout, stderr } = spawnSync(process.execPath, command, {
      cwd: base,
      env,
      encoding: "utf8",
      maxBuffer: 1e9,
    });
    assert.ok(status < 2, stderr);
    return { ...JSON.parse(stdout), seconds: (performance.now() - start) / 1000 };
  };
  const server = await serve(model);
  try {
    litwiki("init", "wiki");
    litwiki("ingest", "--offline", resolve(folder));
    const pagesOf = ({ path }) =>
      Number(/holds: full\b.*?pages: "?(\d+)/s.exec(readFileSync(join(base, "wiki", path), "utf8"))?.[1]);
    const all = litwiki("list").sources.filter((source) => source.abstract && pagesOf(source) > 2);
    const papers = all.sort((a, b) => pagesOf(a) - pagesOf(b)).slice(0, Number(values.papers));
    const [keys, full] = [papers.map(({ key }) => key), Number(values.full)];
    say(
      `${machine()}. ${env.LITWIKI_MODEL}, ${papers.length} papers of ${pagesOf(papers[0])} to ${pagesOf(papers.at(-1))} pages.`,
    );
    Object.assign(env, {
      LITWIKI_MODEL_URL: server.url,
      LITWIKI_MODEL_PROVIDER: "openai",
      LITWIKI_MODEL_PARALLEL: "1",
      LITWIKI_MODEL_KEY: "",
    });

    report("compile --light", [litwiki("compile", ...keys, "--light", "--yes")], keys.length, "paper");
    const questions = [
      ...papers.slice(0, ASKED_ABOUT).map(({ title }) => `What was found about ${title.toLowerCase()}?`),
      ...UNANSWERABLE,
    ];
    const answers = questions.map((question) => litwiki("ask", "--yes", "--", question));
    report("ask", answers, questions.length, "question");
    const cited = answers.map(({ proposals }) =>
      proposals
        .flatMap(({ items }) => items)
        .filter(({ section }) => section === "Answer")
        .flatMap(({ passages }) => passages.map(({ of }) => of)),
    );
    const right = keys.slice(0, ASKED_ABOUT).filter((key, at) => cited[at].includes(key)).length;
    const declined = cited.slice(-UNANSWERABLE.length).filter((works) => works.length === 0).length;
    say(
      `  answered from the paper in question ${right}/${questions.length - UNANSWERABLE.length}; said that the wiki does not know ${declined}/${UNANSWERABLE.length}`,
    );
    if (full > 0)
      report("compile", [litwiki("compile", ...keys.slice(0, full), "--no-concepts", "--yes")], full, "paper");
    say(
      `errors in the check afterwards: ${litwiki("lint").findings.filter(({ severity }) => severity === "error").length}`,
    );
  } finally {
    server.stop();
    if (!values.keep) rmSync(base, { recursive: true, force: true });
  }
});
