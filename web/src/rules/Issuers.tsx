import type { JSX } from "preact";
import { useQuery } from "../engine/useQuery";
import { LicencePlate } from "../plates/LicencePlate";

export function Issuers(): JSX.Element {
  const { result, error } = useQuery("plate.issuers", {});
  if (error) return <p class="muted">{error}</p>;
  return (
    <div class="rules-issuers">
      {result?.issuers.map((issuer, index) => (
        <figure key={issuer.id}>
          <LicencePlate plate={String(1372 + 619 * index)} issuer={issuer} />
          <figcaption class="muted">
            <b>{issuer.name}</b>, “{issuer.slogan}”. After {issuer.riff}.
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
