import { Cancelled, EngineFailure, Refusal } from "./errors";
import type { WorkerReply, WorkerRequest } from "./messages";
import type { EngineName } from "./methods";

/** A cancelled call may finish within this time, as that is cheaper than a new worker. */
export const graceMs = 150;

interface Job {
  line: string | null;
  retried: boolean;
  cancelled: boolean;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Runs calls on one worker, in order. Calls are pure, so after a crash one can simply be made again. */
export class Channel {
  private worker: Worker | undefined;
  private loaded = false;
  private running: Job | undefined;
  private waiting: Job[] = [];

  constructor(
    private readonly engine: EngineName,
    private readonly spawn: () => Worker,
  ) {}

  send(line: string | null, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(new Cancelled());
      const job: Job = { line, retried: false, cancelled: false, resolve, reject };
      signal?.addEventListener("abort", () => this.cancel(job), { once: true });
      this.waiting.push(job);
      this.advance();
    });
  }

  private advance(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    this.worker ??= this.start();
    // Loading is a step of its own, so that cancelling a call never throws a download away.
    const line = this.loaded ? this.running.line : null;
    this.worker.postMessage({ engine: this.engine, line } satisfies WorkerRequest);
  }

  private start(): Worker {
    const worker = this.spawn();
    const receive = (reply: WorkerReply): void => {
      if (worker === this.worker) this.receive(reply);
    };
    worker.onmessage = (event: MessageEvent<WorkerReply>) => receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ crash: event.message || "its worker did not start" });
    };
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded = false;
  }

  private receive(reply: WorkerReply): void {
    const job = this.running;
    this.running = undefined;
    if ("crash" in reply) {
      this.stop();
      if (job?.retried) job.reject(new EngineFailure(reply.crash));
      else if (job) this.putBack(Object.assign(job, { retried: true }));
    } else if (!this.loaded) {
      this.loaded = true;
      if (job) this.putBack(job);
    } else if ("error" in reply) {
      job?.reject(new Refusal(reply.error.code, reply.error.message));
    } else {
      job?.resolve(reply.result);
    }
    this.advance();
  }

  private putBack(job: Job): void {
    if (!job.cancelled) this.waiting.unshift(job);
  }

  private cancel(job: Job): void {
    job.reject(new Cancelled());
    job.cancelled = true;
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.running !== job || !this.loaded) return;
    setTimeout(() => {
      if (this.running === job) this.receive({ crash: "cancelled" });
    }, graceMs);
  }
}
