import type { ComponentChildren, JSX } from "preact";
import { useQuery } from "../engine/useQuery";
import { Loading, Page } from "../shell/Page";
import { RulesContext } from "./rules";

/** Shows a page once the rule tables, and the page itself, are ready. */
export function Loaded({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const { result, error } = useQuery("mathem.rules", {});
  if (result && children) return <RulesContext.Provider value={result}>{children}</RulesContext.Provider>;
  return <Page title={title}>{error ? <p class="dead-end">{error}</p> : <Loading />}</Page>;
}
