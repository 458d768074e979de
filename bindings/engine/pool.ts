/** Shares tasks among workers, which start when they are first needed. */
import { type Endpoint, type Remote, wrap } from "comlink";
import { type Attachments, ScenarioError } from "./scenario.ts";
import type { Answer, Errand, Service } from "./service.ts";

export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
  /** Says whether the thread has work, and so should keep a Node process alive. */
  setBusy?(busy: boolean): void;
}

/** Starts a worker that calls `serve`, and reports through `onDeath` if it fails to load or dies. */
export type Spawn = (onDeath: (cause: Error) => void) => Thread;

/** One call to a worker, and what to do with its answer on the thread of the pool. */
export interface Task<Value> {
  call(service: Remote<Service>, errand: Errand): Promise<Answer<Value>>;
  done(value: Value): void;
}

export interface JobOptions {
  attachments?: Attachments | undefined;
  signal?: AbortSignal | undefined;
  /** Asked whenever a worker is free. The highest goes first, then one not yet started, then the oldest. Default 0. */
  priority?: (() => number) | undefined;
}

interface Job {
  id: number;
  tasks: Iterator<Task<unknown>>;
  /** Tasks whose worker was stopped for another job's sake. */
  retries: Task<unknown>[];
  /** Drawn one ahead, so that a job ends with its last task even while other jobs hold every worker. */
  upcoming: IteratorResult<Task<unknown>>;
  started: boolean;
  unfinished: number;
  attachments: Attachments;
  priority: () => number;
  succeed(): void;
  fail(error: unknown): void;
}

interface Assignment {
  job: Job;
  task: Task<unknown>;
}

interface Worker {
  thread: Thread;
  service: Remote<Service>;
  queue: Set<Assignment>;
  attachments?: Attachments;
}

/** Enough to keep a worker busy while the caller's thread draws, and few enough that urgent work gets in soon. */
const TASKS_PER_WORKER = 4;
/** A cancelled task gets this long to end by itself before its worker is replaced. */
const CANCEL_GRACE_MS = 150;
const NO_ATTACHMENTS: Attachments = {};

export class Pool {
  private readonly workers = new Set<Worker>();
  private readonly jobs = new Set<Job>();
  private jobsMade = 0;

  constructor(
    private readonly wasm: WebAssembly.Module,
    private readonly spawn: Spawn,
    readonly size: number,
  ) {}

  /** Resolves when every task is done. A failure or an abort drops the tasks that remain. */
  run<Value>(tasks: Iterable<Task<Value>>, { attachments, signal, priority }: JobOptions = {}): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => job.fail(signal?.reason);
      const end = () => {
        signal?.removeEventListener("abort", abort);
        return this.jobs.delete(job);
      };
      const iterator = tasks[Symbol.iterator]();
      const job: Job = {
        id: ++this.jobsMade,
        tasks: iterator,
        retries: [],
        upcoming: iterator.next(),
        started: false,
        unfinished: 0,
        attachments: attachments ?? NO_ATTACHMENTS,
        priority: priority ?? (() => 0),
        succeed: () => end() && resolve(),
        fail: (error) => {
          if (!end()) return;
          this.stopSoon(job);
          reject(error);
        },
      };
      if (job.upcoming.done) return resolve();
      signal?.addEventListener("abort", abort);
      this.jobs.add(job);
      // Jobs that are asked for together, such as the panels of a figure, then all get a task in the first round.
      queueMicrotask(() => this.dispatch());
    });
  }

  /** Stops every worker, and fails the jobs under way. The pool can be used again. */
  close(): void {
    for (const worker of this.workers) this.retire(worker);
    for (const job of this.jobs) job.fail(new Error("The simulator was closed."));
  }

  private dispatch(): void {
    while (this.workers.size < this.size || this.leastBusy()) {
      const assignment = this.nextAssignment();
      if (!assignment) return;
      try {
        const known = this.leastBusy();
        const useKnown = known && (known.queue.size === 0 || this.workers.size >= this.size);
        this.assign(useKnown ? known : this.startWorker(), assignment);
      } catch (error) {
        assignment.job.fail(error);
      }
    }
  }

  private leastBusy(): Worker | undefined {
    const [worker] = [...this.workers].sort((a, b) => a.queue.size - b.queue.size);
    return worker && worker.queue.size < TASKS_PER_WORKER ? worker : undefined;
  }

  private nextAssignment(): Assignment | undefined {
    const jobs = [...this.jobs].sort((a, b) => b.priority() - a.priority() || Number(a.started) - Number(b.started));
    for (const job of jobs) {
      const retry = job.retries.shift();
      if (retry) return { job, task: retry };
      const { done, value: task } = job.upcoming;
      if (done) continue;
      job.upcoming = job.tasks.next();
      job.started = true;
      job.unfinished++;
      return { job, task };
    }
    return undefined;
  }

  private startWorker(): Worker {
    const onDeath = (cause: unknown) => this.bury(worker, cause);
    const thread = this.spawn(onDeath);
    const worker: Worker = { thread, service: wrap<Service>(thread.endpoint), queue: new Set() };
    worker.service.start(this.wasm).catch(onDeath);
    this.workers.add(worker);
    return worker;
  }

  private assign(worker: Worker, assignment: Assignment): void {
    const { job, task } = assignment;
    const changed = worker.attachments === job.attachments ? undefined : job.attachments;
    worker.attachments = job.attachments;
    worker.queue.add(assignment);
    worker.thread.setBusy?.(true);
    task.call(worker.service, { job: job.id, attachments: changed }).then(
      (answer) => this.finish(worker, assignment, answer),
      (cause) => this.bury(worker, cause),
    );
  }

  private finish(worker: Worker, assignment: Assignment, answer: Answer<unknown>): void {
    if (!worker.queue.delete(assignment)) return;
    const { job, task } = assignment;
    if ("reason" in answer) job.fail(new ScenarioError(answer.path, answer.reason));
    // The worker is fed first, since `done` may be slow.
    this.dispatch();
    worker.thread.setBusy?.(worker.queue.size > 0);
    if ("reason" in answer || !this.jobs.has(job)) return;
    try {
      task.done(answer.value);
      if (--job.unfinished === 0 && job.upcoming.done) job.succeed();
    } catch (error) {
      job.fail(error);
    }
  }

  /** After a trap or a failed allocation a module cannot be trusted, so its worker goes with it. */
  private bury(worker: Worker, cause: unknown): void {
    const detail = cause instanceof Error ? cause.message : String(cause);
    for (const { job } of this.retire(worker)) job.fail(new Error(`A simulation worker stopped: ${detail}`, { cause }));
    this.dispatch();
  }

  /** A block cannot be interrupted, so a long one that nobody waits for costs its worker. */
  private stopSoon(job: Job): void {
    const isOnJob = (worker: Worker) => [...worker.queue].some((assignment) => assignment.job === job);
    const busy = [...this.workers].filter(isOnJob);
    if (busy.length === 0) return;
    for (const { service } of busy) void service.drop(job.id);
    setTimeout(() => {
      for (const worker of [...this.workers].filter(isOnJob)) {
        for (const lost of this.retire(worker)) lost.job.retries.push(lost.task);
      }
      this.dispatch();
    }, CANCEL_GRACE_MS);
  }

  private retire(worker: Worker): Assignment[] {
    const lost = [...worker.queue];
    worker.queue.clear();
    if (this.workers.delete(worker)) worker.thread.terminate();
    return lost;
  }
}
