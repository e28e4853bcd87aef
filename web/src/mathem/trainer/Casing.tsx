import type { JSX } from "preact";
import { formatDate } from "../../ui/dates";
import type { Bomb, LocalTime, Widget } from "../protocol";
import "./casing.css";

function Part({ widget }: { widget: Widget }): JSX.Element {
  if (widget.kind === "indicator") {
    return (
      <li class="casing-indicator">
        <i class={widget.lit ? "casing-lamp casing-lit" : "casing-lamp"} />
        <span class="visually-hidden">{widget.lit ? "Lit" : "Unlit"} indicator </span>
        {widget.label}
      </li>
    );
  }
  if (widget.kind === "batteries") {
    return (
      <li>
        {Array.from({ length: widget.count }, (_, index) => (
          <i key={index} class="casing-battery" />
        ))}
        {widget.count === 1 ? "1 battery" : `${widget.count} batteries`}
      </li>
    );
  }
  return (
    <li class="casing-ports">
      <span class="casing-label">{widget.ports.length === 0 ? "No ports" : "Ports"} </span>
      {widget.ports.map((port) => (
        <span key={port} class="casing-port">
          {port}{" "}
        </span>
      ))}
    </li>
  );
}

/** The bomb's edgework, and the clock as the module read it. */
export function Casing({ bomb, time }: { bomb: Bomb; time: LocalTime }): JSX.Element {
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
