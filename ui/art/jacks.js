import { dots, line, pair, patch, pip, shape, whole } from "./draw.js";
import { beads, DOUBLET, ears, head, holding, MOUTHS, neck, puffedSleeves, rod } from "./parts.js";

/** The guard: a plumed helmet and a spear. */
const spades =
  shape("trim", "M2-24C2-43-26-42-31-22Q-33-12-28-5-27-14-23-17-23-12-20-10-20-27-4-24z") +
  line("wine", 0.8, "M-3-30Q-20-38-27-19") +
  DOUBLET +
  shape("steel", whole("M0 -10L17 -10Q21 8 18 20L22 28Q12 37 0 37")) +
  `<g stroke-dasharray="0 2.8">${line("slate", 1.3, "M-16 13Q0 35 16 13M-16 19Q0 37 16 19M-18 24Q0 39 18 24M-17 29Q0 40 17 29")}</g>` +
  shape("steel", pair("M24 38Q38 38 42 50Q33 46 25 48Z")) +
  shape("steel", pair("M21 28C32 26 39 32 41 42Q32 38 23 41Z")) +
  line("gold", 1.8, pair("M20 36L18 56")) +
  pip("gold", "S", 0, 47, 14) +
  head({ skin: "olive", jaw: "young", brows: "stern", mouth: MOUTHS.set }) +
  shape("raven", pair("M8 -11L15 -11L14.4 4Q12 -5 8 -11Z")) +
  shape("steel", whole("M0 -30C11 -28 17 -21 17 -10L0 -10")) +
  patch("shade", "M0-30C-11-28-17-21-17-10H0z") +
  rod("gold", 2, "M0-30v15") +
  shape("gold", whole("M0 -15Q12 -16 22 -7Q12 -11 0 -9")) +
  holding(
    "olive",
    rod("chestnut", 2.2, "M0 0v-46") +
      shape("trim", "M-2-45h4l3 11H-5z") +
      shape("steel", "M0-69Q2-61 6-54 6-48 0-46-6-48-6-54-2-61 0-69z") +
      line("slate", 0.8, "M0-62v15"),
  );

/** The minstrel: a feathered beret and a lute. */
const hearts =
  shape("flaxen", whole("M0 -14L16 -14C21 -4 18 4 22 11Q20 19 10 17L0 17")) +
  neck("fair") +
  DOUBLET +
  puffedSleeves("trim", "gold") +
  shape("white", pair("M0 31L7 22L16 27L9 37Z")) +
  beads("gold", 2.6, "M0 37v18") +
  head({ skin: "fair", jaw: "young", brows: "kind", mouth: MOUTHS.grin }) +
  shape("flaxen", "M-15-14H15L15 2Q12-4 11-10 4-6-3-9L-2-11Q-7-7-11-8L-15 3z") +
  shape("robe", "M-16-12C-32-12-25-28-3-30 16-33 28-23 16-14z") +
  shape("trim", "M-17-15Q0-21 17-17L16-12Q0-16-16-9z") +
  shape("white", "M8-18C6-36-12-42-28-32Q-22-32-20-30L-22-28Q-14-29-11-26L-13-24Q0-25 8-18z") +
  line("slate", 0.7, "M7-19Q-3-35-20-33") +
  shape("gold", dots(3, "8 -17.5")) +
  shape("robe", "M31 26 38 25 44 50Q42 57 34 53z") +
  shape("white", "M29 24 36 22 39 28 31 31z") +
  `<g transform="translate(21 44) rotate(20)">${
    shape("brass", whole("M0 -20C5 -20 13 -6 13 1Q13 12 0 12")) +
    shape("chestnut", "M-2.4-12v-30l-1.4-2v-9h7.6v9l-1.4 2v30z") +
    rod("gold", 1.2, pair("M4.5 -50L6 -50M4.5 -46L6 -46")) +
    pip("wine", "H", 0, -3, 9) +
    line("wine", 1.8, "M-4 6h8") +
    line("white", 0.4, "M-1 6v-52M1 6v-52") +
    shape("fair", "M-3-29H3q4 1 4 5T2-19H-3Q-6-24-3-29z") +
    line("umber", 0.6, "M-4-25.7h5M-4-22.5h5")
  }</g>`;

/** The herald: a ruff, a tall hat and a pennant. */
const diamonds =
  DOUBLET +
  shape("gold", "M0 31 22 28 24 57H0z") +
  pip("robe", "D", 11, 46, 15) +
  pip("gold", "D", -11, 46, 15) +
  puffedSleeves("trim", "white") +
  shape("white", whole("M0 15L17 15Q24 16 21 21Q24 27 17 28Q16 34 10 32Q6 37 0 34")) +
  line("slate", 0.7, `${pair("M10 18L21 21M8 20L17 28M4 21L10 32")}M0 22v12`) +
  shape("raven", whole("M0 -14L16 -14Q23 -10 20 -5Q23 1 18 3Q19 9 12 9L0 9")) +
  ears("brown") +
  head({
    skin: "brown",
    jaw: "young",
    brows: "wry",
    mouth: MOUTHS.smirk,
    moustache: line("raven", 1, pair("M1 10Q4 9.6 6 10.4")),
  }) +
  shape("white", "M-10-17C-10-40-32-41-32-25Q-32-19-28-16L-27-22-24-19-23-25-19-22-18-25z") +
  line("slate", 0.7, "M-12-20Q-19-39-28-28") +
  shape("robe", "M-15-13-11-31Q1-37 12-31L15-13z") +
  shape("gold", "M-14-19Q0-23 14-19L15-13H-15z") +
  shape("trim", whole("M0 -16Q14 -16 24 -13Q20 -7 14 -9Q7 -11 0 -11")) +
  holding(
    "brown",
    shape("robe", "M0-54h13l-4 7 4 7H0z") +
      pip("gold", "D", 5, -47, 7) +
      rod("gold", 1.8, "M0 0v-56") +
      shape("gold", "M0-65l3 4.5-3 4.5-3-4.5z"),
  );

/** The archer: a peaked cap, a hood and a bow. */
const clubs =
  rod("chestnut", 1.2, "M-22 32-34 8M-20 30-27 5") +
  shape("rose", "M-31 14-37 11-39 3-35 6-34 1-30 8zM-25.5 11-30 7-31-1-27.5 2-25-2-23 5z") +
  neck("fair") +
  DOUBLET +
  shape("chestnut", "M-25 33-20 30 11 57H2z") +
  shape("trim", whole("M0 29L8 20Q22 19 32 30L25 32L24 39L17 36L13 43L6 39L0 45")) +
  shape("gold", dots(3, "0 32")) +
  shape("chestnut", whole("M0 -14L16 -14L21 -2L18 -2L21 8L16 7L15 14L0 14")) +
  ears("fair") +
  head({
    skin: "fair",
    jaw: "young",
    brows: "wry",
    mouth: MOUTHS.smirk + patch("copper", dots(0.5, "-9 5.5,-6.5 6,-8 7.6,7 5.5,9.5 6,8 7.6")),
  }) +
  shape("chestnut", "M-15-14H15L14 1 11-10 5-8 5-11-4-7-3-11-11-7-14 2z") +
  shape("trim", "M-18-13Q-13-27-6-35 9-30 18-14z") +
  shape("rose", "M-7-17Q-13-35-30-36-26-21-7-17z") +
  shape("robe", "M-20-8-21-21Q0-20 26-12 2-14-20-8z") +
  holding("fair", line("ink", 0.6, "M9.5-57 7 14") + rod("brass", 2.4, "M11-60C9-52-3-44-3-24Q-3-8 1 4"));

/** @type {Record<string, string>} */
export const JACKS = { S: spades, H: hearts, D: diamonds, C: clubs };
