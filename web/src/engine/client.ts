import { Channel } from "./channel";
import { type EngineName, engineFor, type Method, type Params, type Result } from "./methods";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const channels: Record<EngineName, Channel> = {
  plate: new Channel("plate", spawn),
  target: new Channel("target", spawn),
  mathem: new Channel("mathem", spawn),
};

/**
 * Calls the engine. Rejects with `Refusal` for a bad request, `EngineFailure` if it cannot run, and `Cancelled`
 * as soon as `signal` aborts, which also stops a long search.
 */
export function call<M extends Method>(
  method: M,
  params: Params<M>,
  signal?: AbortSignal,
): Promise<Result<M>> {
  return channels[engineFor(method)].send(JSON.stringify({ method, params }), signal) as Promise<Result<M>>;
}

/** Starts loading an engine ahead of its first call, which is the one to report any failure. */
export async function warmUp(engine: EngineName): Promise<void> {
  await channels[engine].send(null).catch(() => undefined);
}
