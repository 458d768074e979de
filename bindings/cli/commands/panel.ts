import { Argument, Command } from "commander";
import {
  type Comparison,
  cellsOf,
  compare,
  defaultPanelSettings as defaults,
  FEWEST_RUNS,
  HUNT_ID,
  hunt,
  hunts,
  type PanelSettings,
  parts,
  thompson,
  workOf,
  workOfHunt,
} from "#analysis";
import type { Interval, Simulator } from "#engine";
import { json } from "../json.ts";
import { examples, formatOption, outputOption, wholeNumber, workersOption } from "../options.ts";
import { checkOutputs, deliver } from "../output.ts";
import { withProgress } from "../progress.ts";
import { withSimulator } from "../simulator.ts";
import { paragraph, table } from "../terminal.ts";

interface PanelOptions extends PanelSettings {
  cells?: boolean;
  format: "table" | "json" | "csv";
  output?: string;
  workers?: number;
}

const numeric = (title: string) => ({ title, numeric: true });

const ratioText = (ratio?: Interval) =>
  ratio ? `${ratio.mean.toFixed(3)} [${ratio.low.toFixed(3)}, ${ratio.high.toFixed(3)}]` : "";

const regretText = ({ mean, high }: Interval) => {
  const digits = mean < 10 ? 2 : 1;
  return `${mean.toFixed(digits)} ± ${(high - mean).toFixed(digits)}`;
};

const RATIOS = [
  ["over SBL-FE", "overSblFe"],
  ["over trust 0", "overNoTrust"],
  ["over Thompson", "overThompson"],
] as const;

function* describe({ part, title, trials, runs, scores, cells }: Comparison, withCells: boolean): Generator<string> {
  const sizes = [
    `${cells.length} ${cells.length === 1 ? "problem" : "problems"}`,
    trials && `${trials} trials`,
    runs && `${runs} runs`,
  ];
  yield `${title}: ${sizes.filter(Boolean).join(", ")}\n\n`;
  const names = cells.map(({ company, task }) => `${company}; ${task}`);
  const ratios = RATIOS.filter(([, key]) => scores[0]?.[key]);
  yield* table(
    [{ title: "learner" }, ...ratios.map(([heading]) => numeric(heading)), numeric("at worst"), { title: "where" }],
    scores.map((score) => [
      score.learner,
      ...ratios.map(([, key]) => ratioText(score[key])),
      score.worst.ratio.toFixed(2),
      score.learner === thompson.name ? "" : (names[score.worst.cell] as string),
    ]),
  );
  yield "\n";
  if (!withCells && part !== HUNT_ID && !parts.some(({ id, itemised }) => id === part && itemised)) return;
  yield* table(
    [{ title: "mean regret" }, ...scores.map(({ learner }) => numeric(learner)), numeric("first over Thompson")],
    cells.map(({ regret, overThompson }, at) => [
      names[at] as string,
      ...regret.map(regretText),
      ratioText(overThompson[0]),
    ]),
  );
  yield "\n";
}

function* panelText(comparisons: Comparison[], seed: number, withCells: boolean): Generator<string> {
  for (const comparison of comparisons) yield* describe(comparison, withCells);
  yield paragraph(
    "A learner's ratio is the geometric mean over the problems of one mean regret over another. Intervals are 95%. " +
      `"At worst" is the largest ratio to Thompson sampling in any one problem. Seed ${seed}.`,
  );
}

interface Job {
  work: number;
  run(onWork: (work: number) => void): Promise<Comparison>;
}

/** Bad settings are refused here, before any work. */
function jobsOf(simulator: Simulator, ids: string[], settings: PanelSettings): Job[] {
  const { engine } = simulator;
  const fixed = parts
    .filter(({ id }) => ids.includes(id))
    .flatMap((part) =>
      part.horizons.map((trials): Job => {
        const scenarios = cellsOf(engine, part, trials, settings).map(({ scenario }) => scenario);
        for (const scenario of scenarios) engine.plan(scenario);
        return {
          work: scenarios.reduce((sum, scenario) => sum + scenario.runs * workOf(scenario), 0),
          run: (onWork) => compare(simulator, part, trials, settings, { onWork }),
        };
      }),
    );
  const hunted = (ids.includes(HUNT_ID) ? hunts : []).map(
    (each): Job => ({ work: workOfHunt(each, settings), run: (onWork) => hunt(simulator, each, settings, { onWork }) }),
  );
  return [...fixed, ...hunted];
}

async function runAll(jobs: Job[], report: (fraction: number) => void): Promise<Comparison[]> {
  const total = jobs.reduce((sum, { work }) => sum + work, 0);
  const comparisons: Comparison[] = [];
  let before = 0;
  for (const { work, run } of jobs) {
    let done = 0;
    const onWork = (more: number) => {
      done = Math.min(work, done + more);
      report((before + done) / total);
    };
    comparisons.push(await run(onWork));
    before += work;
  }
  return comparisons;
}

const allIds = [...new Set(parts.map(({ id }) => id)), HUNT_ID];

export const panelCommand = new Command("panel")
  .summary("compare SBL-Guard with SBL-FE and other learners")
  .description(
    "Compare SBL-Guard with itself at trust 0, with SBL-FE, and with the strongest individual learners. The parts are " +
      `${parts.map(({ id, title }) => `${id} (${title})`).join(", ")}, and ${HUNT_ID}, which searches for its worst task and company.`,
  )
  .addArgument(new Argument("[parts...]", "run only these").choices(allIds))
  .option(
    "--runs <n>",
    "runs of each of the 30 cells; the other parts scale with it",
    wholeNumber(FEWEST_RUNS),
    defaults.runs,
  )
  .option("--seed <n>", "the first problem's seed, which also draws the random ones", wholeNumber(0), defaults.seed)
  .option("--cells", "also print each problem's regrets")
  .addOption(workersOption())
  .addOption(formatOption("table", "json", "csv"))
  .addOption(outputOption())
  .addHelpText("after", examples("panel", "panel cells --cells --runs 200", "panel hunt --seed 7 --format json"))
  .action((ids: string[], { cells = false, format, output, workers, ...settings }: PanelOptions) =>
    withSimulator({ workers }, async (simulator) => {
      const jobs = jobsOf(simulator, ids.length > 0 ? ids : allIds, settings);
      await checkOutputs([output]);
      const comparisons = await withProgress((report) => runAll(jobs, report));
      if (format === "csv") {
        const { panelCsv } = await import("#analysis/csv");
        return deliver([panelCsv(comparisons.flatMap((comparison) => comparison.cells))], output);
      }
      await deliver(format === "json" ? json(comparisons) : panelText(comparisons, settings.seed, cells), output);
    }),
  );
