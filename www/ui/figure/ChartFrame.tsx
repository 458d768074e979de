import type { ComponentChildren, HTMLAttributes, RefCallback } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { type Chart, chartTable } from "#analysis";
import type { MenuItem } from "../controls/Menu.tsx";
import type { Status } from "../simulation/simulation.ts";
import { ExportMenu } from "./ExportMenu.tsx";
import { Legend } from "./Legend.tsx";
import { Plot, plotFailure } from "./Plot.tsx";
import { RestingTables, valuesItem } from "./ValuesTables.tsx";

export interface Trimmings {
  /** The caption. */
  children?: ComponentChildren;
  /** Shown under the plot, above the caption. */
  controls?: ComponentChildren;
  /** Shown beside the export menu. */
  actions?: ComponentChildren;
}

interface ChartFrameProps extends Trimmings {
  title: string;
  chart: Chart | undefined;
  state: Status["state"];
  /** The runs so far, in words and as a share. */
  progress: { text: string; share: number };
  failure?: string | undefined;
  /** Lies over the plot, unless it has failed. */
  overlay?: ComponentChildren;
  /** Gets the chart without its hidden curves, once it is finished. */
  items(finished: Chart | undefined): MenuItem[];
  onPick?: ((at: number) => void) | undefined;
  watch?: RefCallback<HTMLElement>;
  attributes?: HTMLAttributes<HTMLElement> & Record<`data-${string}`, string | undefined>;
}

/** Any chart with its legend, progress, values and exports. `--plot-height` sets its height. */
export function ChartFrame({ title, chart: whole, state, progress, ...props }: ChartFrameProps) {
  const titleId = useId();
  const [hidden, setHidden] = useState<string[]>([]);
  const [emphasis, setEmphasis] = useState<string | undefined>(undefined);
  const [drawn, setDrawn] = useState<Chart | undefined>(undefined);
  const [tabulated, setTabulated] = useState(false);
  const chart = useMemo(() => {
    const series = whole?.series.filter(({ name }) => !hidden.includes(name)) ?? [];
    return whole && !whole.heat && series.length > 0 ? { ...whole, series } : whole;
  }, [whole, hidden]);

  const failure = plotFailure.value ?? props.failure;
  const finished = state === "done" ? chart : undefined;
  const toggle = (name: string) => {
    const next = hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name];
    setHidden(whole?.series.every((series) => next.includes(series.name)) ? [] : next);
  };

  return (
    <figure
      {...props.attributes}
      class="figure"
      ref={props.watch ?? null}
      aria-labelledby={titleId}
      data-state={failure ? "error" : state === "done" && drawn !== chart ? "running" : state}
    >
      <div class="figure-head">
        <span class="figure-title" id={titleId}>
          {title}
        </span>
        <div class="figure-actions">
          {props.actions}
          <ExportMenu of={title} items={[...props.items(finished), valuesItem(tabulated, setTabulated)]} />
        </div>
      </div>
      <Legend
        series={whole && !whole.histogram && !whole.heat ? whole.series : []}
        hidden={hidden}
        onToggle={toggle}
        onPoint={setEmphasis}
      />
      <div class="figure-body">
        <Plot
          chart={chart}
          passing={state !== "done"}
          emphasis={emphasis && hidden.includes(emphasis) ? undefined : emphasis}
          onDrawn={setDrawn}
          onPick={props.onPick}
        />
        {failure ? (
          <div class="interruption" role="alert">
            <p>{failure}</p>
          </div>
        ) : (
          props.overlay
        )}
      </div>
      <p class="figure-status" style={{ "--progress": progress.share }}>
        <span class="figure-runs">{progress.text}</span>
        {chart?.swept && <span class="figure-swept">At {chart.swept}</span>}
        {chart?.band && <span>Bands: {chart.band}</span>}
        {chart?.note && <span>{chart.note}</span>}
      </p>
      {finished && <RestingTables inputs={[finished]} tabulate={() => [chartTable(finished)]} visible={tabulated} />}
      {props.controls && <div class="figure-controls">{props.controls}</div>}
      {props.children && <figcaption>{props.children}</figcaption>}
    </figure>
  );
}
