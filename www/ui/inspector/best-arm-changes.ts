import type { Trace } from "#engine";
import { trialsKept } from "./replay.ts";

/** The kept trials, counted from 0, at which the arm that was best no longer is. */
export function bestArmChanges(trace: Trace): number[] {
  const { means } = trace;
  if (!means) return [];
  const kept = trialsKept(trace);
  const arms = means.length / kept;
  const changes: number[] = [];
  let best: number[] = [];
  for (let at = 0; at < kept; at++) {
    const row = means.subarray(at * arms, (at + 1) * arms);
    const highest = Math.max(...row);
    // Of arms that tie, any one that stays best means that nobody had to move.
    best = best.filter((arm) => row[arm] === highest);
    if (best.length > 0) continue;
    best = [...row.keys()].filter((arm) => row[arm] === highest);
    if (at > 0) changes.push(at);
  }
  return changes;
}
