import type { JSX } from "preact";
import { Cactus, Disc, Leaf, Palm, Pine, Star } from "./scenery";

/** How one state prints its plates. Scenery is drawn on 600 × 300, behind the digits. */
export interface Look {
  /** A CSS background. */
  sky: string;
  digits: string;
  /** What fills a spent digit, where white would not show. */
  hollow?: string;
  name: string;
  slogan: string;
  lettering: "capitals" | "script" | "serif";
  /** The paint of the car that carries it. */
  car: string;
  scenery: JSX.Element;
}

const arithmezona: Look = {
  sky: "linear-gradient(#63cbc8, #fffaf0 42%, #fff1c9 60%, #ffa648 84%)",
  digits: "#14503f",
  name: "#10392e",
  slogan: "#fff",
  lettering: "capitals",
  car: "#c9673b",
  scenery: (
    <>
      <Disc x={535} y={218} size={74} fill="#fff6d0" />
      <path d="M0 236l70 6 70-10 60 12 130-4 90 4 60-8 18-22h34l10 14 22-4 36 12v64H0z" fill="#63397a" />
      <Cactus x={54} y={250} size={140} fill="#63397a" />
    </>
  ),
};

const calcufornia: Look = {
  sky: "linear-gradient(#fff, #fbf7ec)",
  digits: "#1b2f7d",
  name: "#cf1f2e",
  slogan: "#b91a28",
  lettering: "script",
  car: "#3f9ec4",
  scenery: (
    <>
      <path
        d="M0 300A300 300 0 0 1 300 0a185 185 0 0 1 185 185 115 115 0 0 1-115 115 71 71 0 0 1-71-71 44 44 0 0 1 44-44 27 27 0 0 1 27 27"
        fill="none"
        stroke="#f8e3a3"
        stroke-width="5"
        transform="translate(70)"
      />
      <Palm x={552} y={296} size={130} fill="#e8b230" />
      <Palm x={44} y={296} size={104} fill="#e8b230" />
    </>
  ),
};

const coloradix: Look = {
  sky: "#14603c",
  digits: "#14603c",
  name: "#fff",
  slogan: "#14603c",
  lettering: "capitals",
  car: "#8794a1",
  scenery: (
    <>
      <path
        d="M0 150l44-56 30 22 46-44 40 18 44-12 42 10 54-14 50 14 44-10 48 12 42-18 44 40 24-16 48 50v154H0z"
        fill="#fbfcf8"
      />
      <path
        d="M44 94l6 34-16 22 30-16 10-18zm76-22-4 30 16-12 28 0zm364 0-2 30 22 30-2-24 26 4zm68 24-6 34 22 26-2-28 34 18z"
        fill="#bccbc6"
      />
      <Pine x={44} y={282} size={74} fill="#14603c" />
      <Pine x={556} y={282} size={74} fill="#14603c" />
    </>
  ),
};

const evenmont: Look = {
  sky: "#126b45",
  digits: "#fff",
  hollow: "#126b45",
  name: "#fff",
  slogan: "#fff",
  lettering: "serif",
  car: "#b8894a",
  scenery: (
    <>
      <rect x="76" y="78" width="448" height="162" rx="10" fill="none" stroke="#fff" stroke-width="5" />
      <Pine x={42} y={190} size={66} fill="#fff" />
      <Pine x={558} y={190} size={66} fill="#fff" />
    </>
  ),
};

const fourida: Look = {
  sky: "#fffefa",
  digits: "#0d6b45",
  name: "#0d6b45",
  slogan: "#0d6b45",
  lettering: "serif",
  car: "#e58a8a",
  scenery: (
    <>
      <path
        d="M210 86h150l14 14 30 4 10 40 26 50 2 44-18 14-28-34-22-42-4-40-30-24-30 10-26-16-70 2z"
        fill="#d5eedd"
      />
      {[46, 554].map((x) => (
        <g key={x}>
          <Leaf x={x + 6} y={122} size={44} fill="#2f9a55" />
          <Disc x={x - 2} y={158} size={54} fill="#ff9526" />
          <Disc x={x + 4} y={200} size={46} fill="#ffab3d" />
        </g>
      ))}
    </>
  ),
};

const hexas: Look = {
  sky: "linear-gradient(#fff, #f1f1ee)",
  digits: "#17181c",
  name: "#17181c",
  slogan: "#17181c",
  lettering: "capitals",
  car: "#a8322f",
  scenery: (
    <>
      <path d="M52 120l34 20v40l-34 20-34-20v-40zm496 0 34 20v40l-34 20-34-20v-40z" fill="#17181c" />
      <Star x={52} y={162} size={50} fill="#fff" />
      <Star x={548} y={162} size={50} fill="#fff" />
    </>
  ),
};

const minusota: Look = {
  sky: "linear-gradient(#9ed2f2, #fff 36%, #fff 66%, #a8d8f4 82%, #7cc0ea)",
  digits: "#12306b",
  name: "#12306b",
  slogan: "#0d2657",
  lettering: "serif",
  car: "#4f7d5b",
  scenery: (
    <>
      <path d="M0 232q50-20 104 4H0z" fill="#2c7a57" />
      <Pine x={30} y={232} size={96} fill="#2c7a57" />
      <Pine x={66} y={232} size={66} fill="#2c7a57" />
      <path d="M504 222q40 12 82 0-6 20-22 20h-38q-16 0-22-20z" fill="#c2402f" />
      <Disc x={546} y={198} size={14} fill="#12306b" />
      <path
        d="M546 208v16m0-12-16 6m6-14-14 44M520 256h22m12 0h24M26 254h22m12 0h18"
        stroke="#12306b"
        stroke-width="4"
        stroke-linecap="round"
      />
    </>
  ),
};

const newHalfshire: Look = {
  sky: "linear-gradient(#cfe6f3, #fbfcf7 55%)",
  digits: "#17573a",
  name: "#17573a",
  slogan: "#fff",
  lettering: "script",
  car: "#6c5a8e",
  scenery: (
    <>
      <path d="M600 74h-44l-30 14-4 22 12 6-22 34 18 6-4 14 10 6-8 24 26 8 6 40h40z" fill="#9aa5ab" />
      <path d="M600 96l-34 10-8 34 16 30-8 40 10 38h24z" fill="#7d8a92" />
      <path d="M22 160a30 30 0 0 1 60 0z" fill="#f3c14b" />
      <path d="M0 236q90-14 200 6t400-4v62H0z" fill="#17573a" />
    </>
  ),
};

const newMathico: Look = {
  sky: "#0b8492",
  digits: "#ffdf3d",
  hollow: "#0b8492",
  name: "#fff",
  slogan: "#fff",
  lettering: "serif",
  car: "#d8a441",
  scenery: (
    <>
      {[50, 550].map((x) => (
        <g key={x} transform={`translate(${x} 160)`}>
          <path
            d="M0-35v70M-35 0h70M-22-22l44 44m0-44-44 44"
            stroke="#ffdf3d"
            stroke-width="6"
            stroke-linecap="round"
          />
          <Disc x={0} y={0} size={38} fill="#ffdf3d" />
          <path d="M0-10v20M-10 0h20" stroke="#d23a26" stroke-width="6" />
        </g>
      ))}
      <path d="M0 290h600" stroke="#d23a26" stroke-width="12" stroke-dasharray="18 12" />
    </>
  ),
};

const dipper = [
  [30, 108],
  [54, 124],
  [60, 152],
  [64, 180],
  [36, 198],
  [44, 232],
  [76, 224],
] as const;

const nullaska: Look = {
  sky: "linear-gradient(#ffd23e, #fdbf1e)",
  digits: "#152a72",
  name: "#152a72",
  slogan: "#152a72",
  lettering: "capitals",
  car: "#35597f",
  scenery: (
    <>
      {dipper.map(([x, y]) => (
        <Star key={y} x={x} y={y} size={20} fill="#152a72" />
      ))}
      <Star x={550} y={132} size={46} fill="#152a72" />
    </>
  ),
};

const octagon: Look = {
  sky: "linear-gradient(#b5dcf3, #fdfcf5 55%)",
  digits: "#182a5c",
  name: "#182a5c",
  slogan: "#182a5c",
  lettering: "serif",
  car: "#3d8a80",
  scenery: (
    <>
      <path d="M0 216l70-44 60 30 80-52 90 58 80-40 60 26 70-46 90 62v90H0z" fill="#dccdee" />
      <path d="M0 244q150-20 300-4t300-6v66H0z" fill="#e9edc8" />
      <Pine x={50} y={274} size={170} fill="#3a9456" />
      <path d="M538 104h24l16 16v24l-16 16h-24l-16-16v-24z" fill="#f6c453" />
    </>
  ),
};

const oddaho: Look = {
  sky: "linear-gradient(#bf2431 22%, #f1a9a0 34%, #fff 48%)",
  digits: "#16181f",
  name: "#fff",
  slogan: "#fff",
  lettering: "script",
  car: "#7b8f4c",
  scenery: (
    <>
      <path d="M0 232l80-40 70 26 110-28 100 34 110-36 130 44v68H0z" fill="#d3e0f3" />
      <path d="M0 242h600v58H0z" fill="#1b3a84" />
      {[18, 46, 74, 530, 556, 584].map((x, index) => (
        <Pine key={x} x={x} y={250} size={index % 3 === 1 ? 104 : 70} fill="#1b3a84" />
      ))}
    </>
  ),
};

const pencilvania: Look = {
  sky: "linear-gradient(#1a2f73 26%, #fff 26% 80%, #fbcb2e 80%)",
  digits: "#1a2f73",
  name: "#fff",
  slogan: "#1a2f73",
  lettering: "capitals",
  car: "#9aa3ad",
  scenery: (
    <>
      {["translate(50 158)", "translate(550 160) rotate(180)"].map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M-12-60h24v16h-24z" fill="#ee8c95" />
          <path d="M-12-44h24v78h-24z" fill="#fbcb2e" />
          <path d="M-12 34h24L0 62z" fill="#e9cfa4" />
          <path d="M-12-47h24v7h-24zM-5 51H5L0 63z" fill="#1a2f73" />
        </g>
      ))}
    </>
  ),
};

const piwaii: Look = {
  sky: "#fff",
  digits: "#17181c",
  name: "#17181c",
  slogan: "#17181c",
  lettering: "capitals",
  car: "#2fa59a",
  scenery: (
    <>
      {["#ff9d94", "#ffd879", "#a7e2a4", "#9ccdf7"].map((stroke, band) => (
        <circle
          key={stroke}
          cx="300"
          cy="500"
          r={408 - 15 * band}
          fill="none"
          stroke={stroke}
          stroke-width="15.5"
        />
      ))}
    </>
  ),
};

const looks: Record<string, Look> = {
  arithmezona,
  calcufornia,
  coloradix,
  evenmont,
  fourida,
  hexas,
  minusota,
  "new-halfshire": newHalfshire,
  "new-mathico": newMathico,
  nullaska,
  octagon,
  oddaho,
  pencilvania,
  piwaii,
};

export const drawnIssuers: string[] = Object.keys(looks);

export function lookOf(issuerId: string): Look {
  return looks[issuerId] ?? hexas;
}
