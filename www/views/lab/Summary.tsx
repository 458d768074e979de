import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import {
  type CastMember,
  compared,
  comparisonTable,
  decimal,
  differenceParts,
  digitsFor,
  formatExact,
  meanParts,
  pointOf,
  runsOf,
  type StudyTable,
  shareText,
  summarize,
  summaryTable,
} from "#analysis";
import { Select } from "#ui/controls/Select.tsx";
import { ExportMenu } from "#ui/figure/ExportMenu.tsx";
import { Swatch } from "#ui/figure/Legend.tsx";
import { download, fileName } from "#ui/page/transfer.ts";
import type { Simulation, Status } from "#ui/simulation/simulation.ts";
import { useLab } from "./lab-state.ts";
import { useGradualMap } from "./use-gradual-map.ts";

const MOST_ROWS = 24;
/** A row's numbers go through all of its agent's runs, and this many take a few milliseconds. */
const MOST_RUNS_AT_ONCE = 100_000;

const FILES = [
  { format: "csv", label: "CSV table", ending: "csv" },
  { format: "markdown", label: "Markdown table", ending: "md" },
  { format: "latex", label: "LaTeX table", ending: "tex" },
] as const;

const estimate = ([value, reach]: [string, string]) => (
  <>
    {value} <small>{reach.replaceAll(" ", "\u00a0")}</small>
  </>
);

interface AgentTableProps {
  name: "Summary" | "Comparison";
  heading: ComponentChildren;
  titles: string[];
  cast: CastMember[];
  /** Keep `cast` stable while these stay the same. */
  cellsOf(member: CastMember): ComponentChildren[];
  status: Status;
  /** What is exported: every agent, at every value of a sweep. */
  whole(): StudyTable;
  children: ComponentChildren;
}

function AgentTable({ name, heading, titles, cast, cellsOf, status, whole, children }: AgentTableProps) {
  const { state, stale, outcome } = status;
  const listed = useMemo(() => cast.slice(0, MOST_ROWS), [cast, stale]);
  const rowOf = (member: CastMember, cells: ComponentChildren[] = titles.map(() => "–")) => (
    <tr key={member.label}>
      <th scope="row">
        <Swatch style={member.style} /> {member.label}
      </th>
      {cells.map((cell, at) => (
        <td key={titles[at]}>{cell}</td>
      ))}
    </tr>
  );
  const runs = stale ? 0 : listed.reduce((sum, { agent }) => sum + agent.finalRegret.length, 0);
  const rows = useGradualMap(
    listed,
    (member) => rowOf(member, stale ? undefined : cellsOf(member)),
    runs > MOST_RUNS_AT_ONCE,
  );
  const shown = useRef(rows);
  shown.current = rows ?? shown.current ?? listed.map((member) => rowOf(member));
  const isFinal = state === "done" && rows !== undefined;
  const items = FILES.map(({ format, label, ending }) => ({
    label,
    disabled: state !== "done",
    async onSelect() {
      const { tableText } = await import("#analysis/csv");
      download(fileName(`${outcome?.scenario.title ?? ""} ${name}`, ending), new Blob([tableText(whole(), format)]));
    },
  }));
  return (
    <section class={`lab-table lab-${name.toLowerCase()}`} aria-label={name} aria-busy={!isFinal}>
      <div class="figure-head">
        {heading}
        <ExportMenu of={name} items={items} />
      </div>
      <table aria-label={name}>
        <thead>
          <tr>
            {["Agent", ...titles].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{shown.current}</tbody>
      </table>
      <p class="hint">
        {stale ? "Out of date. " : !isFinal && "Not final. "}
        {children}
        {cast.length > MOST_ROWS && ` These are the first ${MOST_ROWS} of ${cast.length} agents.`}
      </p>
    </section>
  );
}

/** Each agent's final regret, and how it compares with another's, run by run. */
export function Summary({ simulation }: { simulation: Simulation }) {
  const { engine, display, setDisplay } = useLab();
  const status = simulation.status.value;
  const { outcome, stale } = status;
  const result = outcome && pointOf(outcome, display.point);
  const cast = useMemo(
    () => (result && runsOf(result) > 1 ? compared(result, display) : []),
    [result, display.society, display.average],
  );
  const rival = cast.find(({ label }) => label === display.against) ?? cast[0];
  const others = useMemo(() => cast.filter((member) => member !== rival), [cast, rival]);
  if (!outcome || !result || !rival) return null;
  return (
    <>
      <AgentTable
        name="Summary"
        heading={
          <span class="figure-title">
            {stale ? "Regret" : `Regret at trial ${formatExact(result.scenario.trials)}`}
          </span>
        }
        titles={["Mean", "Median"]}
        cast={cast}
        cellsOf={({ agent }) => {
          const { median, ...mean } = summarize(agent, engine);
          return [estimate(meanParts(mean, digitsFor(mean))), decimal(median, digitsFor(mean))];
        }}
        status={status}
        whole={() => summaryTable(outcome, engine)}
      >
        ± or a range gives the 95% interval. Half of the runs end below the median.
      </AgentTable>
      {others.length > 0 && (
        <AgentTable
          name="Comparison"
          heading={
            <Select
              label="Compared with"
              value={rival.label}
              options={cast.map(({ label }) => ({ value: label, label }))}
              onChange={(against) => setDisplay({ against })}
            />
          }
          titles={["Difference", "Won", "Tied"]}
          cast={others}
          cellsOf={({ agent }) => {
            const { difference, won, tied } = engine.compare(agent.finalRegret, rival.agent.finalRegret);
            return [estimate(differenceParts(difference, digitsFor(difference))), shareText(won.mean), shareText(tied)];
          }}
          status={status}
          whole={() => comparisonTable(outcome, rival.label, engine)}
        >
          Each agent’s regret minus {rival.label}’s, run by run. It wins the runs in which that is below 0.
        </AgentTable>
      )}
    </>
  );
}
