import "./guard-price.css";
import {
  type Comparison,
  compare,
  defaultPanelSettings,
  formatExact,
  formatNumber,
  priceFamilies,
  pricePart,
  styleOf,
  thompson,
  tucb,
} from "#analysis";
import { inked } from "#ui/inspector/Bars.tsx";
import { useJob } from "#ui/simulation/use-job.ts";
import { useNearness } from "#ui/simulation/use-nearness.ts";
import { Exhibit } from "../parts/Exhibit.tsx";
import { gapKnob, useKnobs } from "../parts/knobs.tsx";
import { GuardStatus } from "./GuardStatus.tsx";

const ID = "guard-price";
const RUNS = 400;
const [TRIALS = 0] = pricePart.horizons;

/** `sides` says where each learner's label goes, if it has one. */
const FAMILIES = [
  { name: "SBL-Guard, by trust", learners: priceFamilies.trust, sides: ["below", "", "below", "", "", "before"] },
  { name: "SBL-FE, by c", learners: priceFamilies.c, sides: ["after", "", "after", "", "after"] },
  { name: tucb.name, learners: [tucb], sides: ["before"] },
  { name: thompson.name, learners: [thompson], sides: ["below"] },
];

/** A logarithmic axis from a round number to a round number. Places are percentages. */
function axisOver(values: number[], [from, to]: [number, number]) {
  const round = [-1, 0, 1, 2, 3].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
  const low = round.findLast((tick) => tick <= Math.min(...values) / 1.25) ?? 0.1;
  const high = round.find((tick) => tick >= Math.max(...values) * 1.25) ?? 5000;
  return {
    ticks: round.filter((tick) => tick >= low && tick <= high),
    place: (value: number) => `${from + ((to - from) * Math.log(value / low)) / Math.log(high / low)}%`,
  };
}

/** The two cells are those beside the expert and beside the bluffer. */
function Plane({ cells }: Pick<Comparison, "cells">) {
  const [across = [], up = []] = cells.map(({ regret }) => regret.map(({ mean }) => mean));
  const [x, y] = [axisOver(across, [0, 100]), axisOver(up, [100, 0])];
  const families = FAMILIES.map(({ name, learners, sides }) => ({
    name,
    style: styleOf(learners[0]?.type ?? ""),
    points: learners.map((learner, place) => {
      const at = pricePart.learners.indexOf(learner);
      const [expert = 0, bluffer = 0] = [across[at], up[at]];
      return {
        x: x.place(expert),
        y: y.place(bluffer),
        label: learner.name.replace(/.*, /, ""),
        side: sides[place],
        reading: `${learner.name}: ${formatNumber(expert)} beside the expert, ${formatNumber(bluffer)} beside the bluffer.`,
      };
    }),
  }));
  return (
    <svg role="img" aria-label={families.flatMap(({ points }) => points.map(({ reading }) => reading)).join(" ")}>
      {x.ticks.map((tick) => (
        <g key={tick} class="tick">
          <line x1={x.place(tick)} x2={x.place(tick)} y2="100%" />
          <text x={x.place(tick)} y="100%" dy="1.3em" text-anchor="middle">
            {formatExact(tick)}
          </text>
        </g>
      ))}
      {y.ticks.map((tick) => (
        <g key={tick} class="tick">
          <line y1={y.place(tick)} y2={y.place(tick)} x2="100%" />
          <text y={y.place(tick)} dx="-0.5em" dy="0.35em" text-anchor="end">
            {formatExact(tick)}
          </text>
        </g>
      ))}
      {families.map(({ name, style, points }) => (
        <g key={name} class="family" style={inked(style)}>
          {points.map(({ x, y, label, side, reading }, at) => (
            <g key={reading}>
              {at > 0 && <line x1={points[at - 1]?.x} y1={points[at - 1]?.y} x2={x} y2={y} />}
              <circle cx={x} cy={y} r="4">
                <title>{reading}</title>
              </circle>
              {side && (
                <text x={x} y={y} data-side={side}>
                  {label}
                </text>
              )}
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

export function GuardPrice() {
  const { read, controls } = useKnobs(ID, [gapKnob]);
  const task = `gap ${read(gapKnob)}`;
  const { watch, seen, rank } = useNearness();
  const job = useJob<Comparison>(
    seen
      ? async (simulator, signal, show) => {
          const problems = (uniform: () => number) =>
            pricePart.problems(uniform).filter((problem) => problem.task === task);
          const settings = { ...defaultPanelSettings, runs: RUNS };
          show(await compare(simulator, { ...pricePart, problems }, TRIALS, settings, { signal, priority: rank }));
        }
      : undefined,
    [seen, task],
  );
  const cells = job.value?.cells;
  return (
    <Exhibit
      id={ID}
      width="medium"
      title="The price of trust"
      controls={controls}
      caption="Each point is one learner, and nearer the lower left is better. The expert always plays the best arm, and the bluffer the second best. SBL-Guard’s default is trust 1, and SBL-FE’s is c 0.5."
    >
      <figure class="guard-price" ref={watch} data-state={job.state} aria-label="Regret beside an expert and a bluffer">
        <p class="price-key">
          {FAMILIES.slice(0, 2).map(({ name, learners }) => (
            <span key={name} style={inked(styleOf(learners[0]?.type ?? ""))}>
              {name}
            </span>
          ))}
        </p>
        <p class="price-axis">↑ Regret beside the bluffer</p>
        <div class="price-plane">{cells && <Plane cells={cells} />}</div>
        <p class="price-axis">Regret beside the expert →</p>
        <GuardStatus job={job} cells={cells} file="sbl-guard-price.csv">
          Means of {RUNS} runs of {formatExact(TRIALS)} trials, on logarithmic axes.
        </GuardStatus>
      </figure>
    </Exhibit>
  );
}
