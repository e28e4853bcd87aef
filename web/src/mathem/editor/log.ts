import { call } from "../../engine/client";
import {
  type EditorView,
  type LogEvaluation,
  type LogEvent,
  logLimitBytes,
  logPieceBytes,
  type Save,
} from "../protocol";
import { attempt } from "./edit";

/** The newest events are the ones that matter, and a page can show only so many. */
const mostEvents = 300;
const bytesAtOnce = 64 * logPieceBytes;

export interface Log {
  name: string;
  events: LogEvent[];
  leftOut: number;
}

export interface Reading {
  signal: AbortSignal;
  onProgress(percent: number): void;
}

/** Spreading a piece would walk it with an iterator, which is several times as slow. */
function base64(piece: Uint8Array): string {
  return btoa(Reflect.apply(String.fromCharCode, null, piece));
}

async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += bytesAtOnce) {
    const bytes = new Uint8Array(await file.slice(start, start + bytesAtOnce).arrayBuffer());
    for (let at = 0; at < bytes.length; at += logPieceBytes) yield bytes.subarray(at, at + logPieceBytes);
  }
}

/** Streams a game log through the engine. */
export async function readLog(file: Blob, name: string, { signal, onProgress }: Reading): Promise<Log> {
  if (file.size > logLimitBytes) throw new Error("A game log can be at most 256 MiB.");
  const log: Log = { name, events: [], leftOut: 0 };
  let state: Save | undefined;
  const feed = async (piece: Uint8Array, more: boolean): Promise<void> => {
    const reply = await call("mathem.log", { base64: base64(piece), state, more }, signal);
    state = reply.state ?? undefined;
    log.events.push(...reply.events);
    log.leftOut += log.events.splice(0, log.events.length - mostEvents).length;
  };
  let bytesRead = 0;
  for await (const piece of piecesOf(file)) {
    await feed(piece, true);
    bytesRead += piece.length;
    onProgress(Math.floor((100 * bytesRead) / file.size));
  }
  await feed(new Uint8Array(), false);
  return log;
}

/** Sets the editor to a logged board, with its edgework and the shuffles that led to it. */
export async function putOnBoard(evaluation: LogEvaluation): Promise<EditorView> {
  const { serial, batteries, ports, indicators, board, first_board, moves } = evaluation;
  const edgework = { serial, batteries, ports, indicators: indicators && (indicators.join(" ") || "none") };
  for (const field of ["serial", "batteries", "ports", "indicators"] as const) {
    const text = String(edgework[field] ?? "");
    if (text) await attempt({ type: "edgework", field, text });
  }
  await attempt({ type: "back" });
  const view = await attempt({ type: "board", text: first_board ?? board });
  return first_board ? attempt({ type: "shuffle", text: moves.join("\n") }) : view;
}
