import type { JSX } from "preact";
import { LicencePlate } from "../plates/LicencePlate";
import { Issuers } from "./Issuers";
import { Links, Sum, Table } from "./parts";

const sampleIssuer = { id: "arithmezona", name: "Arithmezona", slogan: "The Grand Total State" };

const tiers: Record<string, [key: string, use: string, example: string][]> = {
  Basic: [
    ["+ − × ÷", "A minus may also lead a number or a bracket.", "−1 + 9 = 2 × 4"],
    ["( )", "Brackets go round anything.", "(1 + 2) × 3 = 9"],
    ["56", "Digits side by side make one number.", "56 = 7 × 8"],
  ],
  Advanced: [
    ["√", "The square root.", "√49 = 3 + 4"],
    ["!", "Factorial: 4! is 4 × 3 × 2 × 1, and 0! is 1.", "4! = 25 − 1"],
    ["^", "A power. With a fraction for its exponent it takes a root, and counts as Expert.", "2^5 = 32"],
  ],
  Expert: [
    [".", "A decimal point, before or among digits.", "3 ÷ .5 = 2 + 4"],
    ["!!", "Double factorial: 6!! is 6 × 4 × 2.", "5!! = 16 − 1"],
    ["ⁿ√", "Any root, its index taken from the plate. Odd roots of negatives work.", "³√27 = 3"],
  ],
};

function Tools(): JSX.Element {
  return (
    <>
      <h3>Your tools</h3>
      {Object.entries(tiers).map(([tier, tools]) => (
        <Table
          key={tier}
          heads={[tier, "Use"]}
          rows={tools.map(([key, use, example]) => [
            key,
            <>
              {use} <Sum>{example}</Sum>
            </>,
          ])}
        />
      ))}
      <h3>What you may not do</h3>
      <ul>
        <li>Move a digit, leave one out or repeat one.</li>
        <li>
          Bring in a number of your own. Squaring spends a 2, so the plate must have one in the right place.
        </li>
        <li>
          Treat a result as digits. Once <Sum>3 × 5</Sum> is 15, it cannot be split, joined to a neighbour or
          given a point.
        </li>
        <li>
          Start a whole number with 0. <Sum>05</Sum> is out; <Sum>0.5</Sum> and <Sum>.05</Sum> are in.
        </li>
        <li>
          Write something with no value: a 0th root, a division by 0, <Sum>0^0</Sum>, the square root of a
          negative, or the factorial of a negative or a fraction.
        </li>
      </ul>
    </>
  );
}

function Order(): JSX.Element {
  return (
    <>
      <h3>What happens first</h3>
      <ol>
        <li>
          Roots, on the one number or bracket that follows. <Sum>√4!</Sum> takes the root first, and{" "}
          <Sum>√(4!)</Sum> the factorial. The bar shows how far a root reaches.
        </li>
        <li>
          Factorials, so <Sum>2^3!</Sum> is 64.
        </li>
        <li>
          Powers, from right to left: <Sum>2^2^3</Sum> is 256.
        </li>
        <li>
          A leading minus: <Sum>−3^2</Sum> is −9, while <Sum>(−3)^2</Sum> is 9.
        </li>
        <li>× and ÷, and last + and −.</li>
      </ol>
      <p>
        The two sides must be exactly equal: very close is not enough. In the rare case that an answer is too
        huge to settle, the game says so and it costs you nothing.
      </p>
      <h3>Typing</h3>
      <p>
        The keypad has all that you need. On a keyboard, these turn into symbols as you go. <kbd>Enter</kbd>{" "}
        checks, <kbd>Esc</kbd> clears and <kbd>Tab</kbd> leads on to the hints.
      </p>
      <Table
        heads={["Type", "To get"]}
        rows={[
          ["* or x", "×"],
          ["/", "÷"],
          ["-", "−"],
          ["**", "^"],
          ["sqrt", "√, always a square root"],
          [
            "3root8",
            "³√8. Like the ⁿ√ key, it takes every digit just before it as the index, so 1, 2, ⁿ√ is a 12th root.",
          ],
        ]}
      />
    </>
  );
}

function Scoring(): JSX.Element {
  return (
    <>
      <h3>Levels and points</h3>
      <p>
        We solved every plate by computer and sorted its answers into ideas. Moving a term across the = or
        flipping all the signs leaves an idea the same. A plate is harder when it needs higher tools, or has
        fewer ideas.
      </p>
      <Table
        heads={["Level", "Its plates", "Points"]}
        rows={[
          ["Easy", "Basic tools do, in many ways.", 1],
          ["Medium", "Basic tools do in few ways, or Advanced ones in many.", 2],
          ["Hard", "Advanced tools are needed, and ways are few.", 4],
          ["Expert", "An Expert tool is needed.", 6],
        ]}
      />
      <p>
        Random, daily and typed-in plates pay by their real level. With Random, the Tools switches leave out
        plates that need a tool you would rather not use; hints, answers and Restricted's keys then do without
        it too. Any true equation scores, whether or not we thought of it.
      </p>
      <h3>Challenges</h3>
      <Table
        heads={["Mode", "What changes"]}
        rows={[
          ["Normal", "Every key works, and you see each side's total as you type."],
          [
            "Restricted",
            "Keys above the level are off, and an answer scores only if it stays within the tier that the plate needs. Totals are hidden.",
          ],
          [
            "Eco",
            "Only an answer with the fewest operations scores. Each symbol is one, apart from brackets and the =. The green sticker tells you the goal, for free. Every key works, whatever the switches say, and totals are hidden.",
          ],
        ]}
      />
      <h3>Hints and streaks</h3>
      <p>
        Four hints tell you, in turn, the tools that you need, where the = goes, the operations, and the value
        of each side. Each takes a point off the plate, though a solve always earns at least one. Your streak
        runs across all the modes, and ends if you skip a plate or look at its answer.
      </p>
      <p>
        Afterwards you see the most basic answer, and the shortest if that is another. Most basic means the
        lowest tier of tools; then the lowest score, at 1 for each Basic operation, 2 for Advanced and 3 for
        Expert; then the least work under roots and factorials.
      </p>
      <h3>Today, and the road trip</h3>
      <p>
        Everyone gets the same five plates each day, and the calendar opens them. Each has a star for solving
        it, one for taking no hint, and one for par: the fewest operations that will do without Expert tools.
        The plate that you were on waits, and comes back afterwards.
      </p>
      <p>
        The road trip teaches one trick in each state. There, and in Today, the first hint names the trick and
        where to try it.
      </p>
    </>
  );
}

export function PlatesRules(): JSX.Element {
  return (
    <>
      <h2>Make the plate add up</h2>
      <p class="rules-lead">
        A plate has four digits. Leave them in order, use each once, and add symbols and a single = so that
        the equation is true. It can be done for all 10,000 plates.
      </p>
      <figure class="card rules-sample">
        <LicencePlate plate="1372" issuer={sampleIssuer} />
        <figcaption>
          <Sum>1 = 3! − 7 + 2</Sum>
          <span class="muted">The factorial makes a 6. The = may follow any of the first three digits.</span>
        </figcaption>
      </figure>
      <Links to={{ "Play Plates": "/plates", "Today's five": "/today", "Road trip": "/trip" }} />
      <Tools />
      <Order />
      <Scoring />
      <h3>The states</h3>
      <p>
        Each plate is issued by one of these, none of which you will find on a map. About one in twenty drives
        by at night.
      </p>
      <Issuers />
    </>
  );
}
