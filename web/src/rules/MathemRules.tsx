import type { JSX } from "preact";
import { Links, Sum, Table } from "./parts";

function Variables(): JSX.Element {
  return (
    <>
      <h3>Variables</h3>
      <p>
        Each stands for the last digit of the value below. Where four values are given, they are for a white,
        bronze, silver and gold tile in turn. A variable never counts as a constant.
      </p>
      <Table
        heads={["Tile", "Value"]}
        rows={[
          ["A", "How many other tiles share its colour."],
          [
            "B",
            "The next constant of its colour in reading order, going round from the end to the start. 0 if there is none.",
          ],
          [
            "C",
            "The serial number's first digit if the tile is in: rows 1 or 2; rows 1 or 3; columns A or B; columns A or C. Otherwise the serial's last digit.",
          ],
          [
            "D",
            "Its position from 1 to 16, counting: along the rows from the top left; down the columns from the top right; along the rows from the bottom left; up the columns from the bottom left.",
          ],
          ["E", "The sum of the constants on its four sides. Rows and columns wrap round."],
          ["F", "The sum of the constants in column: A; B; C; D."],
          ["G", "The clock's: minute; hour, 0 to 23; day of the month; month."],
          [
            "H",
            "The number of: batteries; ports; indicators; consonants in the indicators' labels, Y included.",
          ],
          ["I", "The sum of the constants that share neither its row, its column nor its colour."],
          ["J", "The sum of the constants that are less than the serial number's highest digit."],
        ]}
      />
    </>
  );
}

function Operators(): JSX.Element {
  return (
    <>
      <h3>Operators</h3>
      <p>
        Each works on the larger value, <i>a</i>, and the smaller, <i>b</i>, and rounds down. A run of
        operator tiles acts as the pair made of its first and last, in either order. A remainder on division
        by 0 is 0.
      </p>
      <Table
        heads={["Tiles", "Result"]}
        rows={[
          ["+", "a + b"],
          ["−", "a − b"],
          ["/", "The remainder of a ÷ b."],
          ["^", "Bitwise XOR."],
          ["+ +", "Twice the square root of a² + b²."],
          ["+ −", "Write both in balanced ternary, multiply digit by digit, and drop the sign."],
          ["+ /", "The harmonic mean, 2ab ÷ (a + b). 0 if b is 0."],
          ["+ ^", "Bitwise OR."],
          ["− −", "The square root of the gap between b² and (a − b)²."],
          ["− /", "Count the digits of each, square the two counts, and add."],
          ["− ^", "Bitwise AND."],
          ["/ /", "Take the remainder of a ÷ b, then the remainder of b divided by that."],
          ["/ ^", "Count the 1s of each in binary, and multiply the counts."],
          ["^ ^", "XOR of the Gray codes, decoded: the same as plain XOR."],
        ]}
      />
    </>
  );
}

export function MathemRules(): JSX.Element {
  return (
    <>
      <h2>Sixteen tiles and a bomb</h2>
      <p class="rules-lead">
        Math 'em is Speakingevil's module for <i>Keep Talking and Nobody Explodes</i>. Work out the value of a
        4 × 4 board and enter it. Then the tiles turn over and are shuffled five times, and you do it again.
      </p>
      <Links to={{ "Open the solver": "/mathem", Practise: "/mathem/train" }} />
      <h3>Working out a board</h3>
      <p>
        A tile is white, bronze, silver or gold, and shows a constant (0 to 9), a variable (A to J) or an
        operator.
      </p>
      <ol>
        <li>Turn each variable into a digit, and read the sixteen tiles as one line.</li>
        <li>Digits side by side make a number. Drop its leading zeros and keep its first eight digits.</li>
        <li>
          If the line starts with an operator, put a copy of the last number before it. If it ends with one,
          put a copy of the first number after it.
        </li>
        <li>
          Work strictly from left to right: <Sum>7 + 7770 ^ 77</Sum> adds first.
        </li>
        <li>The answer is the last eight digits of the result.</li>
      </ol>
      <Variables />
      <Operators />
      <h3>The shuffle</h3>
      <p>
        Each of the five moves swaps two rows or two columns, shifts one of them by a cell, or turns the four
        corners of a rectangle. A wrong answer is a strike; after the shuffle, it also puts the tiles back as
        they began, for a new shuffle.
      </p>
      <h3>When there are two answers</h3>
      <p>
        On about one board in sixteen the real module does not follow its manual, most often when both ends of
        the line are operators. The solver then leads with what the module accepts, and says why the two
        differ. The trainer plays by the manual.
      </p>
    </>
  );
}
