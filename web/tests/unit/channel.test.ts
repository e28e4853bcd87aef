import { afterEach, expect, test, vi } from "vitest";
import { Channel, graceMs } from "../../src/engine/channel";
import { Cancelled, EngineFailure, Refusal } from "../../src/engine/errors";

afterEach(() => vi.useRealTimers());

/** A channel whose workers answer only when the test says so. */
function manualChannel() {
  const workers = [];
  const channel = new Channel("plate", () => {
    const worker = {
      lines: [],
      terminate: vi.fn(),
      postMessage: ({ line }) => worker.lines.push(line),
      reply: (data) => worker.onmessage({ data }),
      load: () => worker.reply({ result: null }),
    };
    workers.push(worker);
    return worker;
  });
  return { channel, workers };
}

test("answers calls in order, and turns an error line into a refusal", async () => {
  const { channel, workers } = manualChannel();
  const [first, second] = [channel.send("a"), channel.send("b")];
  workers[0].load();
  workers[0].reply({ result: 1 });
  workers[0].reply({ error: { code: "bad", message: "No." } });
  expect(await first).toBe(1);
  await expect(second).rejects.toEqual(new Refusal("bad", "No."));
  expect(workers[0].lines).toEqual([null, "a", "b"]);
});

test("repeats a call on a new worker after a crash", async () => {
  const { channel, workers } = manualChannel();
  const answer = channel.send("a");
  workers[0].load();
  workers[0].reply({ crash: "trap" });
  workers[0].reply({ result: "from the dead worker" });
  workers[1].load();
  workers[1].reply({ result: 2 });
  expect(await answer).toBe(2);
  expect(workers[0].terminate).toHaveBeenCalled();
});

test("gives up on a call that crashes twice, and serves the next", async () => {
  const { channel, workers } = manualChannel();
  const [doomed, next] = [channel.send("a"), channel.send("b")];
  workers[0].reply({ crash: "trap" });
  workers[1].reply({ crash: "trap" });
  workers[2].load();
  workers[2].reply({ result: 3 });
  await expect(doomed).rejects.toBeInstanceOf(EngineFailure);
  expect(await next).toBe(3);
});

test("stops the worker of a cancelled call that runs on", async () => {
  vi.useFakeTimers();
  const { channel, workers } = manualChannel();
  const controller = new AbortController();
  const [long, next] = [channel.send("long", controller.signal), channel.send("next")];
  workers[0].load();
  controller.abort();
  await expect(long).rejects.toBeInstanceOf(Cancelled);
  vi.advanceTimersByTime(graceMs);
  workers[1].load();
  workers[1].reply({ result: 4 });
  expect(await next).toBe(4);
  expect(workers[1].lines).toEqual([null, "next"]);
});

test("keeps a worker that is still loading when its call is cancelled", async () => {
  vi.useFakeTimers();
  const { channel, workers } = manualChannel();
  const controller = new AbortController();
  const stale = channel.send("stale", controller.signal);
  controller.abort();
  await expect(stale).rejects.toBeInstanceOf(Cancelled);
  channel.send("fresh");
  vi.advanceTimersByTime(10 * graceMs);
  workers[0].load();
  expect(workers.map(({ lines }) => lines)).toEqual([[null, "fresh"]]);
});
