import { type ComponentChild, h, type JSX } from "preact";
import { useMemo } from "preact/hooks";

const elements = /^m(row|n|o|i|text|sup|sub|sqrt|root|frac|space|style|padded)$/;
const attributes = new Set(["form", "stretchy", "lspace", "rspace", "mathvariant", "displaystyle", "width"]);

/** Chromium sets a bracket that may stretch as wide as the tallest one, which leaves gaps around a plain sum. */
function isLowBracket({ localName, textContent, parentElement }: Element): boolean {
  const isBracket = localName === "mo" && (textContent === "(" || textContent === ")");
  return isBracket && !parentElement?.querySelector("mfrac, msqrt, mroot");
}

/** Rebuilds the markup from known parts, so that nothing in an imported save can reach the page as HTML. */
function rebuild(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node.textContent;
  const children = [...node.childNodes].map(rebuild);
  if (!elements.test(node.localName)) return children;
  const kept = [...node.attributes].filter(({ name }) => attributes.has(name));
  const props = Object.fromEntries(kept.map(({ name, value }) => [name, value]));
  return h(node.localName, isLowBracket(node) ? { ...props, stretchy: "false" } : props, children);
}

interface MathsProps {
  /** MathML from the engine, with or without its `<math>` element. */
  mathml: string;
  /** The same as plain text. */
  text?: string;
  /** Sets fractions at full size. */
  large?: boolean;
}

export function Maths({ mathml, text, large }: MathsProps): JSX.Element {
  const content = useMemo(() => rebuild(new DOMParser().parseFromString(mathml, "text/html").body), [mathml]);
  return h("math", { class: "maths", alttext: text, displaystyle: large ? "true" : undefined }, content);
}
