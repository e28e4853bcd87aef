import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { DigitsPreset, DigitsSolution } from "../engine/protocol";
import { ToolPicker } from "../plates/ToolPicker";
import { allTools, type Tool } from "../plates/tools";
import { flagIn, listIn, textIn, wholeNumberIn } from "../shell/links";
import { Page } from "../shell/Page";
import { amendQuery, href, replaceQuery, useAddress } from "../shell/router";
import { Button, IconButton } from "../ui/Button";
import { Maths } from "../ui/Maths";
import { announce } from "../ui/notices";
import { Switch } from "../ui/Switch";
import { share } from "../ui/share";
import { TextField } from "../ui/TextField";
import { counted } from "../ui/words";
import { PresetPicker, toolsOf, usePresets } from "./PresetPicker";
import { Searching } from "./Searching";
import { type Question, useSolving } from "./useSolving";

const ownRules = { id: "", title: "Your own rules" };

/** The goal's two fields as the address has them, or else as the preset does. */
function goalIn(query: URLSearchParams, preset: DigitsPreset | undefined): { target: string; to: string } {
  const [from = "", to = ""] = preset?.targets ?? [];
  return {
    target: query.get("target") ?? String(from),
    to: query.get("to") ?? (to === from ? "" : String(to)),
  };
}

function questionIn(query: URLSearchParams, preset: DigitsPreset | undefined) {
  const goal = new URLSearchParams(goalIn(query, preset));
  const [target, to] = [wholeNumberIn(goal, "target"), wholeNumberIn(goal, "to")];
  return {
    digits: query.get("digits") ?? "",
    preset: textIn(query, "preset"),
    ...(to === undefined ? { target } : { targets: [target ?? 1, to] }),
    order: textIn<"kept" | "any">(query, "order") ?? preset?.order ?? "kept",
    joining: query.has("joining") ? flagIn(query, "joining") : (preset?.joining ?? true),
    tools: listIn<Tool>(query, "tools") ?? (preset ? toolsOf(preset) : allTools),
    mathml: true,
  } satisfies Question;
}

function summarise(solutions: DigitsSolution[]): string {
  const [first] = solutions;
  if (solutions.length > 1)
    return `${solutions.filter(({ solvable }) => solvable).length} of ${solutions.length} made`;
  if (first?.shortest) return first.complete ? "A shortest answer" : "The shortest answer found";
  return first?.complete ? "There is no answer" : "No answer was found, though there may be one";
}

function Row({ target, shortest, in_order, complete }: DigitsSolution): JSX.Element {
  const answers = in_order && in_order.text !== shortest?.text ? [in_order, shortest] : [shortest];
  return (
    <li>
      {target !== undefined && <b>{target}</b>}
      <div>
        {answers.map((answer) =>
          answer ? (
            <p key={answer.text}>
              <Maths mathml={answer.mathml ?? ""} text={answer.text} />
              <small class="muted">
                {answer === in_order && "In order, "}
                {counted(answer.operations, "operation")}
              </small>
            </p>
          ) : (
            <p key="none" class="muted">
              {complete ? "No answer" : "None found"}
            </p>
          ),
        )}
      </div>
    </li>
  );
}

/** The address is this page's only state, so it can always be shared or reloaded. */
export default function SolvePage(): JSX.Element {
  const { query } = useAddress();
  const presets = usePresets();
  const preset = presets.find(({ id }) => id === query.get("preset"));
  const question = questionIn(query, preset);
  const goal = goalIn(query, preset);
  const hasBegun = question.digits.trim().length > 1;
  const solving = useSolving(hasBegun && presets.length > 0 ? question : null);
  const { solutions, state, error } = solving;
  const news = error ?? (state === "done" && solutions.length > 0 ? summarise(solutions) : "");
  useEffect(() => void (news && announce(news)), [news]);

  const tools = (
    <>
      <IconButton icon="link" label="Share this question" onClick={() => share(location.href, "Link")} />
      <Button
        small
        icon="play"
        href={href("/digits", preset && { preset: preset.id, digits: question.digits })}
      >
        Play
      </Button>
    </>
  );
  return (
    <Page title="Digits solver" tools={tools}>
      <div class="stack">
        <PresetPicker
          presets={[ownRules, ...presets]}
          value={preset?.id ?? ""}
          onChange={(id) =>
            replaceQuery({
              preset: id || null,
              digits: presets.find((each) => each.id === id)?.example ?? question.digits,
            })
          }
        />
        <div class="form-row">
          <TextField
            label="Digits"
            placeholder="25/12/2026"
            value={question.digits}
            onText={(digits) => amendQuery({ digits })}
          />
          <TextField
            numeric
            label="Target"
            placeholder="none"
            value={goal.target}
            onText={(target) => amendQuery({ target })}
          />
          <TextField numeric label="Up to" value={goal.to} onText={(to) => amendQuery({ to })} />
        </div>
        <ToolPicker value={question.tools} onChange={(chosen) => amendQuery({ tools: chosen.join(",") })} />
        <Switch
          checked={question.order === "any"}
          onChange={(on) => amendQuery({ order: on ? "any" : "kept" })}
        >
          Digits in any order
        </Switch>
        <Switch checked={question.joining} onChange={(on) => amendQuery({ joining: on ? 1 : 0 })}>
          Digits may be joined
        </Switch>
      </div>
      <section class="stack" aria-label="Answers" aria-busy={state === "searching"}>
        <Searching {...solving} />
        {!hasBegun && (
          <p class="muted">Enter two to nine digits. With no target, the answer is an equation.</p>
        )}
        {!error && news && <h2 class="found-count">{news}</h2>}
        {solutions.some(({ shortest }) => shortest || solutions.length > 1) && (
          <ol class="card found ruled">
            {solutions.map((solution) => (
              <Row key={solution.target} {...solution} />
            ))}
          </ol>
        )}
      </section>
    </Page>
  );
}
