import { absoluteHref, type QueryValues } from "../../shell/router";
import { share } from "../../ui/share";
import { settingsQuery } from "../links";
import type { View } from "../protocol";

function queryOf({ source, link, numbers, rules }: View): QueryValues {
  if (source.kind === "sprint") return { sprint: source.seed, level: source.level };
  // The numbers go too, for a friend whose calendar is still on the day before.
  if (source.kind === "daily") return { daily: source.date, numbers: numbers.join(",") };
  if (link) return { seed: link.seed, ...settingsQuery(link.settings), count: link.count, index: link.index };
  return { numbers: numbers.join(","), ...settingsQuery(rules) };
}

/** Gives a friend this hand and those after it, with the player's result if there is one. */
export function shareHand(view: View): Promise<void> {
  const link = absoluteHref("/24", queryOf(view));
  return view.share ? share(`${view.share}\n${link}`, "Result") : share(link, "Link");
}
