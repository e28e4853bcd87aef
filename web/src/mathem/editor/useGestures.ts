import type { DOMAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { MathemMode, MathemSpot } from "../../engine/protocol";
import { columnOf, rowOf } from "../tiles/grid";
import { clickOn, edit } from "./edit";

const holdMs = 400;
const swipePixels = 24;

interface Press {
  x: number;
  y: number;
  timer: ReturnType<typeof setTimeout> | undefined;
  /** It has acted as a hold or a swipe, so the click that may follow is not a move. */
  spent: boolean;
}

function click(spot: MathemSpot, otherButton: boolean): void {
  edit(clickOn(spot, otherButton));
}

/** A swipe stands for a click on the header of the line that it runs along. */
function swipe({ kind, index }: MathemSpot, across: number, down: number): void {
  if (kind !== "cell") return;
  const sideways = Math.abs(across) > Math.abs(down);
  const spot: MathemSpot = sideways
    ? { kind: "row", index: rowOf(index) }
    : { kind: "column", index: columnOf(index) };
  edit({ type: "click", spot, reverse: (sideways ? across : down) < 0 });
}

/** The handlers of a spot: both mouse buttons, a long press for the right one, and a swipe to shift. */
export function useGestures(mode: MathemMode): (spot: MathemSpot) => DOMAttributes<HTMLButtonElement> {
  const press = useRef<Press>();
  const hasDirection = mode === "shift" || mode === "rotate";

  const spend = (act: () => void): void => {
    if (!press.current || press.current.spent) return;
    press.current.spent = true;
    act();
  };
  const release = (): void => clearTimeout(press.current?.timer);

  return (spot) => ({
    onPointerDown({ clientX: x, clientY: y, pointerType }): void {
      release();
      const hold = (): void => spend(() => click(spot, true));
      const timer = hasDirection && pointerType !== "mouse" ? setTimeout(hold, holdMs) : undefined;
      press.current = { x, y, timer, spent: false };
    },
    onPointerMove({ clientX, clientY, pointerType }): void {
      if (!press.current || pointerType === "mouse") return;
      const [across, down] = [clientX - press.current.x, clientY - press.current.y];
      if (Math.hypot(across, down) < swipePixels) return;
      release();
      if (mode === "shift") spend(() => swipe(spot, across, down));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onKeyDown(): void {
      press.current = undefined;
    },
    onClick({ shiftKey, detail }): void {
      if (detail === 0 || !press.current?.spent) click(spot, shiftKey);
    },
    // Some phones send this for a long press as well, before or after our own timer.
    onContextMenu(event): void {
      event.preventDefault();
      if (!hasDirection) return;
      if (press.current) spend(() => click(spot, true));
      else click(spot, true);
    },
  });
}
