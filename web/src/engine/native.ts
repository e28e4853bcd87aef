/** What an Emscripten build of the engine exports. */
export interface NativeEngine {
  _engine_call(request: number): number;
  _free(pointer: number): void;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}

/** Answers one batch line. The reply's memory belongs to the engine. */
export function answer(engine: NativeEngine, line: string): string {
  const request = engine.allocateUTF8(line);
  const reply = engine.UTF8ToString(engine._engine_call(request));
  engine._free(request);
  return reply;
}
