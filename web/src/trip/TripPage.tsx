import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PlatesTripStop } from "../engine/protocol";
import { plates } from "../plates/game";
import { LicencePlate } from "../plates/LicencePlate";
import { usePeek } from "../play/peek";
import { Loading, Page } from "../shell/Page";
import { href } from "../shell/router";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import "./trip.css";

function Stop({ stop, number }: { stop: PlatesTripStop; number: number }): JSX.Element {
  const { link, state, trick, plates: count, finished, solved, is_next, in_garage } = stop;
  const isHere = is_next && !in_garage;
  const standing = in_garage ? `${solved} of ${count} solved` : `${finished} of ${count} plates`;
  return (
    <li
      class={classes("trip-stop", in_garage && "trip-won", isHere && "trip-here")}
      aria-current={isHere ? "step" : undefined}
    >
      <span class="trip-marker" aria-hidden="true">
        {in_garage ? <Icon name="check" /> : number}
      </span>
      <a class="card trip-card" href={href("/plates", link)}>
        <div class="trip-plate" aria-hidden="true">
          <LicencePlate plate={in_garage ?? ""} issuer={state} />
        </div>
        <div class="trip-words">
          <span class="eyebrow">{state.name}</span>
          <b>{trick.name}</b>
          {in_garage && <span class="visually-hidden">In your garage.</span>}
          {(in_garage || finished > 0) && <small>{standing}</small>}
        </div>
        {isHere && <p>{trick.sentence}</p>}
        {isHere && <span class="button button-primary">{finished > 0 ? "Carry on" : "Set off"}</span>}
      </a>
    </li>
  );
}

export default function TripPage(): JSX.Element {
  const trip = usePeek(plates, { type: "history" })?.board.trip;
  const won = trip?.filter((stop) => stop.in_garage).length;
  useEffect(() => document.querySelector(".trip-here")?.scrollIntoView({ block: "center" }), [won]);
  return (
    <Page title="Road trip" class="trip-page">
      {trip ? (
        <>
          <p class="muted">
            Each state teaches one trick. Finish its plates, and its own plate is yours.{" "}
            <b data-testid="garage">
              Garage: {won} of {trip.length}
            </b>
          </p>
          <ol class="trip">
            {trip.map((stop, index) => (
              <Stop key={stop.state.id} stop={stop} number={index + 1} />
            ))}
          </ol>
        </>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
