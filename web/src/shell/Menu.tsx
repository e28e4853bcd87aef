import type { JSX } from "preact";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Segmented } from "../ui/Segmented";
import { useStore } from "../ui/store";
import { capitalised } from "../ui/words";
import { href, useAddress } from "./router";
import { findRoute } from "./routes";
import { theme, themes } from "./theme";

const games = [
  { section: "plates", name: "Plates", badge: "1372", blurb: "Four digits, one true equation" },
  { section: "24", name: "24", badge: "24", blurb: "Four cards, one target", more: ["24/solve", "Solver"] },
  { section: "countdown", name: "Countdown", badge: "952", blurb: "Six tiles against the clock" },
  {
    section: "mathem",
    name: "Math 'em",
    badge: "A+",
    blurb: "Defuse the module",
    more: ["mathem/train", "Trainer"],
  },
] as const;

const extras = [
  { section: "print", name: "Worksheets", icon: "print" },
  { section: "rules", name: "Rules", icon: "help" },
] as const;

function useSection(): string | undefined {
  return findRoute(useAddress().path)?.section;
}

/** The rules open at the game in play. */
function linkTo(section: string, current: string | undefined): string {
  const game = games.find((each) => each.section === current);
  return href(`/${section}`, { game: section === "rules" ? game?.section : undefined });
}

/** The navigation of a wide screen. */
export function SectionLinks(): JSX.Element {
  const current = useSection();
  return (
    <nav class="bar-links" aria-label="Sections">
      {[...games, ...extras].map(({ section, name }) => (
        <a
          key={section}
          href={linkTo(section, current)}
          aria-current={section === current ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

export function Menu({ onClose }: { onClose(): void }): JSX.Element {
  const current = useSection();
  return (
    <Dialog title="Reckon" onClose={onClose}>
      <nav class="menu" aria-label="All pages">
        {games.map((game) => (
          <div key={game.section} class="menu-game" data-section={game.section}>
            <a href={`#/${game.section}`} onClick={onClose}>
              <span class="menu-badge" aria-hidden="true">
                {game.badge}
              </span>
              <strong>{game.name}</strong> <small>{game.blurb}</small>
            </a>
            {"more" in game && (
              <a class="button button-small" href={`#/${game.more[0]}`} onClick={onClose}>
                {game.more[1]}
              </a>
            )}
          </div>
        ))}
        <div class="dialog-actions">
          {extras.map(({ section, name, icon }) => (
            <a key={section} class="button" href={linkTo(section, current)} onClick={onClose}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </div>
      </nav>
      <Segmented
        label="Theme"
        showLabel
        options={themes.map((value) => ({ value, label: capitalised(value) }))}
        value={useStore(theme)}
        onChange={(value) => theme.set(value)}
      />
    </Dialog>
  );
}
