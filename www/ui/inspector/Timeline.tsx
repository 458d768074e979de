import "./timeline.css";
import { useMemo } from "preact/hooks";
import { castOf, formatExact, formatNumber } from "#analysis";
import type { Trace } from "#engine";
import { Range } from "../controls/Range.tsx";
import { inked } from "./Bars.tsx";
import { bestArmChanges } from "./best-arm-changes.ts";
import { MeansStrip } from "./MeansStrip.tsx";
import { type Actor, foremost, weighedBy } from "./moment.ts";
import { trialsKept } from "./replay.ts";

const MOST_LANES = 6;
/** More would hide the lanes that they cross. */
const MOST_CHANGES = 40;
/** About as many as the timeline has pixels. */
const MOST_POINTS = 1000;
/** The drawing's own units are about pixels. Chromium blurs a line that is stretched far more one way than the other. */
const [WIDTH, HEIGHT] = [1000, 60];

function draw(trace: Trace, focus: number) {
  const cast = castOf(trace);
  const actor = cast.find(({ index }) => index === focus) as Actor;
  const kept = trialsKept(trace);
  const count = Math.min(kept, MOST_POINTS);
  const places = Array.from({ length: count }, (_, at) => Math.ceil(((at + 1) * kept) / count) - 1);
  const top = actor.agent.regret[kept - 1] as number;
  const heights = places.map((place) => HEIGHT * (1 - (actor.agent.regret[place] as number) / (top || 1)));
  const points = heights.map((height, at) => `L${(((at + 1) * WIDTH) / count).toFixed(1)},${height.toFixed(2)}`);

  const selected = trace.focus?.notes.selected;
  const lanes = weighedBy(trace, cast, actor).flatMap((who, weighed) => {
    const marks = [...places.keys()].filter((at) => selected?.[places[at] as number] === weighed);
    return marks.length > 0 ? [{ who, name: who === actor ? "itself" : who.label, marks }] : [];
  });
  const changes = bestArmChanges(trace);
  return {
    actor,
    changes: changes.length > MOST_CHANGES ? [] : changes.map((at) => at / kept),
    count,
    top,
    regret: `M0,${HEIGHT}${points.join("")}`,
    lanes: foremost(lanes, MOST_LANES, (lane) => lane.marks.length),
  };
}

interface TimelineProps {
  overview: Trace | undefined;
  focus: number;
  trial: number;
  trials: number;
  onScrub(trial: number): void;
  /** The reader has let go. */
  onSettle(trial: number): void;
}

/** The whole run: its regret and whom it followed, under a slider. */
export function Timeline({ overview, focus, trial, trials, onScrub, onSettle }: TimelineProps) {
  const drawing = useMemo(() => overview && draw(overview, focus), [overview]);
  return (
    <div class="timeline" style={{ "--at": (trial - 1) / (trials - 1 || 1) }}>
      {overview && <MeansStrip trace={overview} marked={Boolean(drawing?.changes.length)} />}
      <div class="strip timeline-regret" style={drawing && inked(drawing.actor.style)}>
        <span class="strip-name">Regret{drawing && <small>ends at {formatNumber(drawing.top)}</small>}</span>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {drawing && <path class="area" d={`${drawing.regret}V${HEIGHT}Z`} />}
          {drawing && <path class="line" d={drawing.regret} />}
        </svg>
      </div>
      {drawing?.lanes.map(({ who, name, marks }) => (
        <div key={who.index} class="strip timeline-follows" style={inked(who.style)}>
          <span class="strip-name">
            <span class="visually-hidden">At times it selects</span>
            <span aria-hidden="true">→ </span>
            {name}
          </span>
          <svg viewBox={`0 0 ${drawing.count} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path d={marks.map((at) => `M${at},0h1v1h-1z`).join("")} />
          </svg>
        </div>
      ))}
      <div class="timeline-track">
        {drawing?.changes.map((share) => (
          <i key={share} class="timeline-change" style={{ left: `${100 * share}%` }} />
        ))}
        <Range
          aria-label="Scrub through the trials"
          aria-valuetext={`Trial ${formatExact(trial)}`}
          min={1}
          max={trials}
          value={trial}
          onInput={onScrub}
          onSettle={onSettle}
        />
      </div>
    </div>
  );
}
