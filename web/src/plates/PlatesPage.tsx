import type { JSX } from "preact";
import { Frame } from "../play/Frame";
import { aheadMs, lazy } from "../ui/lazy";
import { plates } from "./game";
import { guidedLink } from "./guide";
import { Choices, TripLink } from "./Pickers";
import { Puzzle } from "./Puzzle";
import "./plates.css";

const Ending = lazy(async () => (await import("./Ending")).Ending, aheadMs);
const Finale = lazy(async () => (await import("./Finale")).Finale, aheadMs);
const OwnPlate = lazy(async () => (await import("./dialogs/OwnPlateDialog")).OwnPlateDialog);
const Statistics = lazy(async () => (await import("./dialogs/PlateStatistics")).PlateStatistics);

export default function PlatesPage(): JSX.Element {
  return (
    <Frame
      game={plates}
      class="plates"
      tools={[{ icon: "pencil", label: "Type in a plate", Dialog: OwnPlate }]}
      Picker={TripLink}
      Terms={Choices}
      Finale={Finale}
      welcome={guidedLink}
      Puzzle={Puzzle}
      Ending={Ending}
      Statistics={Statistics}
      recipe={({ pick }) => ({ level: pick })}
    />
  );
}
