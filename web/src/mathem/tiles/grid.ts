import type { Cell } from "../protocol";

export const side = 4;
export const lines: readonly number[] = [0, 1, 2, 3];
export const cells: readonly Cell[] = Array.from({ length: side * side }, (_, cell) => cell);

export const rowOf = (cell: Cell): number => Math.floor(cell / side);
export const columnOf = (cell: Cell): number => cell % side;
export const columnName = (column: number): string => "ABCD".charAt(column);
export const cellName = (cell: Cell): string => `${columnName(columnOf(cell))}${rowOf(cell) + 1}`;
