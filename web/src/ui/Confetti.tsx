import type { JSX } from "preact";
import "./confetti.css";

const symbols = [..."+×=÷−!+=×"];
const count = 27;

/** A burst of arithmetic from the middle of the nearest positioned ancestor, played once when rendered. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => {
        const angle = (2 * Math.PI * index) / count;
        const reach = 7 + ((index * 7) % 5) * 1.3;
        const style = {
          "--x": `${Math.cos(angle) * reach}rem`,
          "--y": `${Math.sin(angle) * reach * 0.7 - 1.5}rem`,
          "--turn": `${((index * 137) % 540) - 270}deg`,
        };
        return <i key={index} style={style} data-symbol={symbols[index % symbols.length]} />;
      })}
    </div>
  );
}
