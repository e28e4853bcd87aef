import { compiled, firstPartOf } from "./binaries";
import { Channel } from "./channel";
import { messageOf, Refusal } from "./errors";
import { type EngineName, engineFor, type Method, type Params, type Result } from "./methods";

const channels = new Map<EngineName, Channel>();

/** Those that may start on a part. Any other is fetched whole, since a room must judge with the line down. */
const startingLight = new Set<EngineName>();

/** Long enough for the first screen to have the network to itself. */
const wholeAfterMs = 1000;

/**
 * The first worker may start on part of an engine, and is given the whole a little later. A call that needs more before
 * then crashes it, and so is made again on a second worker, which waits for the whole.
 */
function spawn(engine: EngineName): Worker {
  const part = startingLight.delete(engine) ? firstPartOf(engine) : engine;
  const module = compiled(part);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const give = (ready: WebAssembly.Module): void => worker.postMessage(ready);
  const giveWhole = () => compiled(engine).then(give, () => undefined);
  module
    .then(give)
    .then(() => part !== engine && setTimeout(giveWhole, wholeAfterMs))
    .catch((error: unknown) => worker.dispatchEvent(new ErrorEvent("error", { message: messageOf(error) })));
  return worker;
}

function channelTo(engine: EngineName): Channel {
  const channel = channels.get(engine) ?? new Channel(engine, () => spawn(engine));
  channels.set(engine, channel);
  return channel;
}

/**
 * Calls the engine. Rejects with `Refusal` for a bad request, `EngineFailure` if it cannot run, and `Cancelled`
 * as soon as `signal` aborts, which also stops a long search.
 */
export function call<M extends Method>(
  method: M,
  params: Params<M>,
  signal?: AbortSignal,
): Promise<Result<M>> {
  const engine = engineFor(method);
  const line = JSON.stringify({ method, params });
  return channelTo(engine)
    .send(line, signal)
    .catch((error: unknown) => {
      // The small engine of Plates solves only four digits. That of the digits has all its methods, for any plate.
      if (engine !== "plate" || !(error instanceof Refusal) || error.code !== "unknown_method") throw error;
      return channelTo("digits").send(line, signal);
    }) as Promise<Result<M>>;
}

/** Starts loading an engine ahead of its first call, which is the one to report any failure. */
export async function warmUp(engine: EngineName, startsLight = false): Promise<void> {
  if (startsLight && !channels.has(engine)) startingLight.add(engine);
  await channelTo(engine)
    .send(null)
    .catch(() => undefined);
}
