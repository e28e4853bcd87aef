import type { JSX } from "preact";
import { soundsOn } from "../play/sounds";
import { extras, games, useSectionLink } from "../shell/sections";
import { useService } from "../together/room/service";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/Segmented";
import { Switch } from "../ui/Switch";
import { useStore } from "../ui/store";
import { Progress } from "./Progress";
import { theme, themes } from "./theme";
import "./menu.css";

export function Menu({ onClose }: { onClose(): void }): JSX.Element {
  const linkTo = useSectionLink();
  const hasRooms = Boolean(useService());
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
              <Button small href={`#/${game.more[0]}`} onClick={onClose}>
                {game.more[1]}
              </Button>
            )}
          </div>
        ))}
        <div class="dialog-actions">
          {hasRooms && (
            <Button icon="bolt" href={linkTo("room")} onClick={onClose}>
              Room
            </Button>
          )}
          {extras.map(({ section, name, icon }) => (
            <Button key={section} icon={icon} href={linkTo(section)} onClick={onClose}>
              {name}
            </Button>
          ))}
        </div>
      </nav>
      <Segmented
        label="Theme"
        showLabel
        options={themes}
        value={useStore(theme)}
        onChange={(value) => theme.set(value)}
      />
      <Switch checked={useStore(soundsOn)} onChange={(on) => soundsOn.set(on)}>
        Quiet sounds
      </Switch>
      <Progress />
    </Dialog>
  );
}
