import { useMemo } from "preact/hooks";
import { armStyle, inkOf } from "#analysis";
import type { Trace } from "#engine";
import { trialsKept } from "./replay.ts";

const MOST_ARMS = 30;
const MOST_POINTS = 500;
const [WIDTH, HEIGHT] = [1000, 60];

function linesOf(trace: Trace, means: Float64Array): string[] {
  const kept = trialsKept(trace);
  const arms = means.length / kept;
  const [low, high] = [means.reduce((a, b) => Math.min(a, b), 0), means.reduce((a, b) => Math.max(a, b), 1)];
  const count = Math.min(kept, MOST_POINTS);
  return Array.from({ length: Math.min(arms, MOST_ARMS) }, (_, arm) =>
    Array.from({ length: count }, (_, at) => {
      const mean = means[Math.floor((at * kept) / count) * arms + arm] as number;
      const y = ((HEIGHT * (high - mean)) / (high - low)).toFixed(1);
      return `${at === 0 ? "M0," : "V"}${y}H${(((at + 1) * WIDTH) / count).toFixed(1)}`;
    }).join(""),
  );
}

/** The true means through a run, where they are not the scenario's list throughout. */
export function MeansStrip({ trace, marked }: { trace: Trace; marked: boolean }) {
  const lines = useMemo(() => trace.means && linesOf(trace, trace.means), [trace]);
  if (!lines) return null;
  return (
    <div class="strip timeline-means">
      <span class="strip-name">
        True means
        {marked && (
          <small>
            <i class="timeline-change" /> new best arm
          </small>
        )}
      </span>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {lines.map((line, arm) => (
          <path key={arm} d={line} style={{ stroke: inkOf(armStyle(arm)) }} />
        ))}
      </svg>
    </div>
  );
}
