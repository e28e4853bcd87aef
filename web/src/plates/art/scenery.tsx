import type { JSX } from "preact";

interface Placed {
  x: number;
  y: number;
  size: number;
  fill: string;
}

function placed(path: string): (props: Placed) => JSX.Element {
  return ({ x, y, size, fill }) => (
    <path d={path} fill={fill} transform={`translate(${x} ${y}) scale(${size / 100})`} />
  );
}

/** Trees stand on their point, and are `size` tall. */
export const Pine = placed("M0-100l14 30H7l15 28H11l18 30H4V0h-8v-12h-25l18-30h-11l15-28h-7z");

export const Cactus = placed(
  "M-7 0v-36c-14 0-21-6-21-18v-16a5 5 0 0 1 11 0v14c0 6 3 8 10 8v-45a7 7 0 0 1 14 0v35c7 0 10-2 10-8v-14a5 5 0 0 1 11 0v16c0 12-7 18-21 18V0z",
);

export const Palm = placed(
  "M-3 0Q5-40 0-78q-14 4-18 20-6-18 12-25-14-4-24 6 4-18 26-12-6-8-16-8 14-8 22 6 8-12 22-6-12 1-16 8 20-4 24 13-10-10-24-7 16 8 10 25-4-15-14-20Q10-40 4 0z",
);

/** These are centred on their point, and `size` across. */
export const Star = placed("M0-50l12 35h36L19 6l11 35L0 20l-30 21 11-35-29-21h36z");

export const Disc = placed("M0-50a50 50 0 1 0 0 100 50 50 0 1 0 0-100z");

export const Leaf = placed("M-50 20Q-20-50 50-25 20 45-50 20z");
