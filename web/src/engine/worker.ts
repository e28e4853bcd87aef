import type { WorkerReply, WorkerRequest } from "./messages";
import type { EngineName } from "./methods";
import { answer, type NativeEngine } from "./native";

type Factory = (options: { locateFile: () => string }) => Promise<NativeEngine>;

const factories = import.meta.glob<Factory>("./wasm/*.mjs", { import: "default" });
const binaries = import.meta.glob<string>("./wasm/*.wasm", { import: "default", query: "?url", eager: true });

async function load(name: EngineName): Promise<NativeEngine> {
  const factory = factories[`./wasm/${name}.mjs`];
  const binary = binaries[`./wasm/${name}.wasm`];
  if (!factory || !binary) throw new Error(`this site was built without ${name}.wasm`);
  return (await factory())({ locateFile: () => binary });
}

let loading: Promise<NativeEngine> | undefined;

async function reply({ engine, line }: WorkerRequest): Promise<WorkerReply> {
  try {
    loading ??= load(engine);
    const native = await loading;
    return line === null ? { result: null } : JSON.parse(answer(native, line));
  } catch (error) {
    return { crash: String(error) };
  }
}

self.onmessage = async (event: MessageEvent<WorkerRequest>): Promise<void> => {
  self.postMessage(await reply(event.data));
};
