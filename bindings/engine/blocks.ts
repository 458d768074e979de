/** The order in which blocks are run, and how they are grouped into messages. Neither affects a result. */
import type { Plan } from "./plan.ts";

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

export function* batchesOf({ points, estimatedSeconds }: Plan, ids: Iterable<BlockId>): Generator<BlockId[]> {
  const count = points.reduce((sum, { blocks }) => sum + blocks, 0);
  const most = Math.min(MOST_BATCHED, (BATCH_SECONDS * count) / estimatedSeconds);
  let batch: BlockId[] = [];
  let taken = 0;
  for (const id of ids) {
    batch.push(id);
    taken++;
    if (batch.length + 1 <= Math.min(most, 1 + Math.min(taken, count - taken) / BLOCKS_PER_STEP)) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
