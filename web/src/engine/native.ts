/** What apps/wasm/engine.cpp exports. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  engine_request(size: number): number;
  engine_answer(): number;
  engine_reply_size(): number;
}

/** Answers one batch line. If it throws, the engine has trapped and is of no further use. */
export type NativeEngine = (line: string) => string;

/** The engine does no I/O, so it calls the system only when its memory has grown, or to abort. A module
 * that is only part of an engine also imports what it lacks. */
function systemFor(module: WebAssembly.Module): WebAssembly.Imports {
  const system: WebAssembly.Imports = {};
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    const call = (): void => {
      if (name !== "emscripten_notify_memory_growth") throw new Error(`the engine stopped, calling ${name}`);
    };
    system[space] = { ...system[space], [name]: call };
  }
  return system;
}

export async function startEngine(module: WebAssembly.Module): Promise<NativeEngine> {
  return engineOf(await instantiate(module));
}

export function instantiate(module: WebAssembly.Module): Promise<WebAssembly.Instance> {
  return WebAssembly.instantiate(module, systemFor(module));
}

export function engineOf(instance: WebAssembly.Instance): NativeEngine {
  const engine = instance.exports as unknown as Exports;
  engine._initialize();
  const bytesAt = (start: number, size: number) => new Uint8Array(engine.memory.buffer, start, size);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  return (line) => {
    const request = encoder.encode(line);
    bytesAt(engine.engine_request(request.length), request.length).set(request);
    return decoder.decode(bytesAt(engine.engine_answer(), engine.engine_reply_size()));
  };
}
