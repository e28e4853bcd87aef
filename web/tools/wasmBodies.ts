// Reads and rewrites the bodies of a WebAssembly module's functions. Binaryen's wasm-split would do it, but the one in
// Debian 12 cannot split a module that has exceptions.

const codeSection = 10;
const op = { unreachable: 0x00, end: 0x0b, load8: 0x2d, store8: 0x3a, constant: 0x41, or: 0x72 };

export interface Body {
  locals: Uint8Array;
  code: Uint8Array;
}

/** Seven bits in each byte, the lowest first, with the top bit set in all but the last. It is also valid as signed. */
function number(value: number): number[] {
  return value < 64 ? [value] : [0x80 | (value & 0x7f), ...number(value >> 7)];
}

class Reader {
  at = 0;
  constructor(private readonly bytes: Uint8Array) {}

  take(count: number): Uint8Array {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  number(): number {
    const [byte] = this.take(1);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized(): Uint8Array {
    return this.take(this.number());
  }
}

function sized(...parts: Uint8Array[]): Buffer {
  const whole = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(number(whole.length)), whole]);
}

function bodyOf(bytes: Uint8Array): Body {
  const reader = new Reader(bytes);
  // Each group of locals is a count and a type.
  for (let left = 2 * reader.number(); left > 0; left--) reader.number();
  return { locals: bytes.subarray(0, reader.at), code: bytes.subarray(reader.at) };
}

export function withBodies(module: Uint8Array, change: (body: Body, index: number) => Body): Buffer {
  const sections = new Reader(module);
  sections.take(8);
  while (sections.number() !== codeSection) sections.sized();
  const before = module.subarray(0, sections.at);
  const functions = new Reader(sections.sized());
  const bodies = Array.from({ length: functions.number() }, (_, index) => {
    const { locals, code } = change(bodyOf(functions.sized()), index);
    return sized(locals, code);
  });
  return Buffer.concat([
    before,
    sized(Buffer.from(number(bodies.length)), ...bodies),
    module.subarray(sections.at),
  ]);
}

export const trap: Body = { locals: Uint8Array.of(0), code: Uint8Array.of(op.unreachable, op.end) };

/** Emscripten leaves the first 1,024 bytes of memory unused. Each call sets the function's own bit there. */
export function recording({ locals, code }: Body, index: number): Body {
  if (index >= 8 * 1024) throw new Error("The module has too many functions to record.");
  const place = [0, ...number(index >> 3)];
  const load = [op.constant, 0, op.load8, ...place];
  const mark = [
    op.constant,
    0,
    ...load,
    op.constant,
    ...number(1 << (index & 7)),
    op.or,
    op.store8,
    ...place,
  ];
  return { locals, code: Buffer.concat([Buffer.from(mark), code]) };
}

export function wasCalled(memory: WebAssembly.Memory, index: number): boolean {
  return (new Uint8Array(memory.buffer)[index >> 3] & (1 << (index & 7))) !== 0;
}
