import type { JSX } from "preact";
import { Icon } from "../ui/Icon";

interface WaysProps {
  title: string;
  ways: { href: string; name: string; detail: string }[];
}

/** The sets or the rooms that this browser has kept, if any. Each leads to its page. */
export function Ways({ title, ways }: WaysProps): JSX.Element | null {
  if (ways.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <ul class="ways ruled">
        {ways.map(({ href, name, detail }) => (
          <li key={href}>
            <a href={href}>
              <span>
                <b>{name}</b>
                <small>{detail}</small>
              </span>
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
