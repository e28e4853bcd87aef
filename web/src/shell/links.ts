import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../engine/errors";
import { notify } from "../ui/notices";
import { typedNumber } from "../ui/words";
import { replaceQuery, useAddress } from "./router";

// A link's values go to the engine as they are, since it names whatever is wrong with them.

export function textIn<T extends string = string>(query: URLSearchParams, name: string): T | undefined {
  return (query.get(name)?.trim() || undefined) as T | undefined;
}

export function wholeNumberIn(query: URLSearchParams, name: string): number | undefined {
  const text = textIn(query, name);
  return text === undefined ? undefined : typedNumber(text);
}

export function listIn<T extends string>(query: URLSearchParams, name: string): T[] | undefined {
  return query.get(name)?.split(/[, ]/).filter(Boolean) as T[] | undefined;
}

export function flagIn(query: URLSearchParams, name: string): boolean {
  return query.has(name) && !["0", "false"].includes(query.get(name) ?? "");
}

/**
 * Opens what the address names, if `open` finds anything there, then drops it, so that a reload does not go back.
 * False until that is done for the address at which the page was opened.
 */
export function useLink(open: (query: URLSearchParams) => Promise<unknown> | undefined): boolean {
  const { query } = useAddress();
  const [hasArrived, setArrived] = useState(query.toString() === "");
  useLayoutEffect(() => {
    const link = location.hash;
    const opening = open(query);
    if (!opening) return setArrived(true);
    opening
      .catch((error: unknown) =>
        notify({ text: `That link could not be opened. ${messageOf(error)}`, warning: true }),
      )
      .then(() => {
        setArrived(true);
        if (location.hash === link) replaceQuery({});
      });
  }, [query]);
  return hasArrived;
}
