/** One scenario at a time, run progressively for the figures that show it. */
import { signal } from "@preact/signals";
import type { Attachments, Outcome, Progress, ReusingSimulator, Scenario } from "#engine";
import { runCount } from "#engine";
import { messageOf } from "../page/notices.ts";
import { Visibility } from "./visibility.ts";

export interface Status {
  state: "idle" | "running" | "done" | "error";
  /** The latest there is. It is complete, and of the scenario asked for, only in the state `done`. */
  outcome?: Outcome | undefined;
  /** The outcome is that of an earlier scenario. */
  stale: boolean;
  /** Both are counted over all the values of a sweep. */
  runs: number;
  totalRuns: number;
  error?: string;
  /** What the reader must supply before there is any work. */
  lacking?: string;
  /** Set while the work waits for `start`: because it would take this many seconds on one core, or was stopped. */
  held?: { seconds: number } | "stopped";
}

export interface Work {
  simulator: ReusingSimulator;
  scenario: Scenario;
  attachments?: Attachments | undefined;
  measures?: string[] | undefined;
}

/** Work that would take longer than this on one core is not started unasked. */
const MOST_UNASKED_SECONDS = 60;
/** Curves change less and less as runs come in, so the pause between partial outcomes grows from one to the other. */
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 1000;
/** Building and rendering partial outcomes takes at most about one part in this many of the main thread's time. */
const REFRESH_RATIO = 20;

export class Simulation {
  readonly status = signal<Status>({ state: "idle", stale: false, runs: 0, totalRuns: 0 });
  private readonly visibility = new Visibility(() => this.startIfWanted());
  private work: Work | undefined;
  private waiting = false;
  /** What each figure needs beside the usual measures, and what the latest work was asked for. */
  private readonly needs = new Set<string[]>();
  private asked: string[] = [];
  private controller = new AbortController();

  /** `eager` work starts even if no element that shows it is near the screen. */
  constructor(private readonly eager = false) {}

  /** Those of the latest request, for replaying one of its runs. */
  get attachments(): Attachments | undefined {
    return this.work?.attachments;
  }

  /** Ties the work to an element that shows it, and returns the undoing. It can be given as a `ref`. */
  readonly watch = (element: Element | null): (() => void) | undefined =>
    element ? this.visibility.watch(element) : undefined;

  /** Has these measures computed too, if need be by starting again, and returns the undoing. */
  need(measures: string[]): () => void {
    this.needs.add(measures);
    if (this.work && !this.waiting && measures.some((name) => !this.asked.includes(name))) this.request(this.work);
    return () => {
      this.needs.delete(measures);
      // They may have been what took the work past the limit of memory.
      if (this.work && measures.length > 0 && this.status.peek().state === "error") this.request(this.work);
    };
  }

  /** Cancels the work under way. The last outcome stays until the new work has one. */
  request(work: Work | undefined): void {
    this.controller.abort();
    this.work = work;
    this.waiting = work !== undefined;
    this.reset("idle");
    this.startIfWanted();
  }

  /** An outcome of this simulation with all the usual measures, for a table of them. */
  readonly inFull = async (outcome: Outcome): Promise<Outcome> => {
    if (!this.work?.measures) return outcome;
    const { simulator, attachments } = this.work;
    return simulator.simulate(outcome.scenario, {
      attachments,
      measures: this.withAsked(undefined),
      priority: () => Number.MAX_SAFE_INTEGER,
    });
  };

  wait(lacking: string): void {
    this.update({ lacking });
  }

  fail(error: unknown): void {
    this.update({ state: "error", error: messageOf(error) });
  }

  /** Starts afresh, however long it may take. It also serves as the retry after an error. */
  readonly start = (): void => void this.run(Number.POSITIVE_INFINITY);

  readonly stop = (): void => {
    this.controller.abort();
    this.update({ state: "idle", held: "stopped" });
  };

  private withAsked(measures: string[] | undefined): string[] | undefined {
    return this.asked.length > 0 ? [...(measures ?? ["usual"]), ...this.asked] : measures;
  }

  private startIfWanted(): void {
    if (this.waiting && (this.eager || this.visibility.rank > 0)) void this.run(MOST_UNASKED_SECONDS);
  }

  private reset(state: Status["state"]): void {
    const { outcome } = this.status.peek();
    this.status.value = { state, outcome, stale: outcome !== undefined, runs: 0, totalRuns: 0 };
  }

  private update(change: Partial<Status>): void {
    this.status.value = { ...this.status.peek(), ...change };
  }

  private async run(mostSeconds: number): Promise<void> {
    if (!this.work) return;
    const { simulator, scenario, attachments } = this.work;
    this.waiting = false;
    this.controller.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.reset("running");
    this.asked = [...new Set([...this.needs].flat())];
    const measures = this.withAsked(this.work.measures);
    // Eager work is asked for in the task that validates and renders an edit, which is long enough as it is.
    if (this.eager) await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return;
    try {
      const plan = simulator.engine.plan(scenario, measures);
      const seconds = plan.estimatedSeconds;
      if (seconds > mostSeconds) return this.update({ state: "idle", held: { seconds } });
      const totalRuns = runCount(plan);
      this.update({ totalRuns });
      const priority = () => this.visibility.rank;
      const options = { attachments, measures, signal, priority, onProgress: this.pace() };
      const outcome = await simulator.simulate(scenario, options);
      if (!signal.aborted) this.update({ state: "done", outcome, stale: false, runs: totalRuns });
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  /** Shows the first block at once, and later ones only as often as is cheap. */
  private pace(): (progress: Progress) => void {
    let due = 0;
    let pause = FIRST_PAUSE_MS;
    const start = performance.now();
    return ({ runs, totalRuns, outcome: build }) => {
      const began = performance.now();
      if (began < due || runs === totalRuns || (this.visibility.rank === 0 && !this.eager)) return;
      // A refresh just before the end would only delay it.
      const remaining = (began - start) * (totalRuns / runs - 1);
      if (due > 0 && remaining < pause) return;
      const outcome = build();
      if (!outcome) return;
      this.update({ outcome, stale: false, runs });
      due = Number.POSITIVE_INFINITY;
      // The components render in a microtask, which is now ahead of this one.
      queueMicrotask(() => {
        due = began + Math.max(pause, REFRESH_RATIO * (performance.now() - began));
        pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      });
    };
  }
}
