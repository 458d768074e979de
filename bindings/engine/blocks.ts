/** The order in which blocks are run, and how they are grouped into messages. Neither affects a result. */
import type { Plan } from "./plan.ts";
import { playsByRule } from "./scenario.ts";

/** Which block of which point. */
export interface BlockId {
  point: number;
  block: number;
}

/** Every block of a plan. The points take turns, so that a whole sweep appears early and then sharpens. */
export function* blocksOf(plan: Plan): Generator<BlockId> {
  const rounds = Math.max(...plan.points.map((point) => point.blocks));
  for (let block = 0; block < rounds; block++) {
    for (const [point, { blocks }] of plan.points.entries()) if (block < blocks) yield { point, block };
  }
}

/** A message costs the same whatever it holds, so short blocks travel together, up to about this much work. */
const BATCH_SECONDS = 0.025;
const MOST_BATCHED = 16;
/** Batches grow by one for this many blocks from either end, so that curves appear early and workers end together. */
const BLOCKS_PER_STEP = 16;

export const blockCount = ({ points }: Plan): number => points.reduce((sum, { blocks }) => sum + blocks, 0);

/** Over all the values of a sweep. */
export const runCount = ({ points }: Plan): number => points.reduce((sum, { scenario }) => sum + scenario.runs, 0);

/** A stretch of `blocksOf`, counted from 0, that ends before `to`. */
export interface BlockRange {
  from: number;
  to: number;
}

export const wholeRange = (plan: Plan): BlockRange => ({ from: 0, to: blockCount(plan) });

export function* batchesOf(plan: Plan, { from, to }: BlockRange): Generator<BlockId[]> {
  const { society, learners } = plan.scenario;
  // Nothing says how long a JavaScript rule takes.
  const isEstimated = ![...society, ...learners].some(playsByRule);
  const most = isEstimated ? Math.min(MOST_BATCHED, (BATCH_SECONDS * blockCount(plan)) / plan.estimatedSeconds) : 1;
  let batch: BlockId[] = [];
  let next = 0;
  for (const id of blocksOf(plan)) {
    if (next++ < from) continue;
    if (next > to) return;
    batch.push(id);
    if (batch.length + 1 <= Math.min(most, 1 + Math.min(next - from, to - next) / BLOCKS_PER_STEP)) continue;
    yield batch;
    batch = [];
  }
}
