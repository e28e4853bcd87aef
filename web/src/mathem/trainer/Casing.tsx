import type { JSX } from "preact";
import type { LocalTime, MathemBombView, MathemWidgetView } from "../../engine/protocol";
import { formatDate } from "../../ui/dates";
import "./casing.css";

function Part({ widget }: { widget: MathemWidgetView }): JSX.Element {
  if (widget.kind === "indicator") {
    return (
      <li>
        <i class={widget.lit ? "casing-lamp casing-lit" : "casing-lamp"} />
        <span class="visually-hidden">{widget.lit ? "Lit" : "Unlit"} indicator </span>
        {widget.label}
      </li>
    );
  }
  if (widget.kind === "batteries") {
    return (
      <li>
        {Array.from({ length: widget.count ?? 0 }, (_, index) => (
          <i key={index} class="casing-battery" />
        ))}
        {widget.count === 1 ? "1 battery" : `${widget.count} batteries`}
      </li>
    );
  }
  const { ports = [] } = widget;
  return (
    <li>
      <span class="casing-label">{ports.length === 0 ? "No ports" : "Ports"} </span>
      {ports.map((port) => (
        <span key={port} class="casing-port">
          {port}{" "}
        </span>
      ))}
    </li>
  );
}

/** The bomb's edgework, and the clock as the module read it. */
export function Casing({ bomb, time }: { bomb: MathemBombView; time: LocalTime }): JSX.Element {
  const [date = "", clock] = time.split("T");
  return (
    <ul class="casing" aria-label="Edgework">
      <li class="casing-serial">
        <span class="casing-label">Serial </span>
        {bomb.serial}
      </li>
      <li>
        <span class="casing-label">Clock </span>
        {clock}, {formatDate(date, { day: "numeric", month: "short" })}
      </li>
      {bomb.widgets.map((widget, index) => (
        <Part key={index} widget={widget} />
      ))}
    </ul>
  );
}
