/** Where each match of a knockout lies on the board, and the trace that leads on from it. */
import { SIDES, type Side } from '../../shared/rules';
import type { Fixture } from '../../shared/tournament';

export type Point = [x: number, y: number];

export interface BracketLayout {
  /** Of every match, in pixels. */
  width: number;
  height: number;
  centres: Map<number, Point>;
  /** From the edge of that match to the row that its winner takes. The final has none. */
  traces: Map<number, Point[]>;
}

export interface Room {
  width: number;
  height: number;
  /** A small bracket does not grow without end. */
  tallest: number;
}

/** In widths of a match: beside another, and tucked into the gaps of the round before. */
const GAP = 0.13;
const TUCK = 0.3;
/** The share of its row that a match fills. */
const FILL = 0.86;
const WIDEST = 3.6;

/** In widths of a match from its outer edge, and in rows from its top. */
interface Wing {
  cells: Map<number, Point>;
  columns: number;
  rows: number;
}

function wingOf(root: Fixture, all: Fixture[]): Wing {
  const placed: { fixture: Fixture; y: number }[] = [];
  let rows = 0;
  function place(fixture: Fixture): number {
    const feeders = SIDES.flatMap(
      (side) => all.find(({ number }) => number === fixture.from[side]) ?? [],
    );
    const ys = feeders.map(place);
    const y = ys.length > 0 ? ys.reduce((sum, each) => sum + each) / ys.length : rows++ + 0.5;
    placed.push({ fixture, y });
    return y;
  }
  place(root);

  const cells = new Map<number, Point>();
  let x = -TUCK;
  for (const roundOf of new Set(all.map((each) => each.roundOf))) {
    const round = placed.filter(({ fixture }) => fixture.roundOf === roundOf);
    if (round.length === 0) continue;
    const inTheWay = [...cells.values()].filter(([, y]) =>
      round.some((each) => Math.abs(each.y - y) < 1),
    );
    x = Math.max(x + TUCK, ...inTheWay.map(([left]) => left + 1 + GAP));
    for (const { fixture, y } of round) cells.set(fixture.number, [x, y]);
  }
  return { cells, columns: x + 1, rows };
}

/** One wing runs from left to right. Two meet at the final, which takes both semi-finals. */
export function layOut(all: Fixture[], room: Room, wingCount: 1 | 2): BracketLayout {
  const final = all.at(-1) as Fixture;
  const semis = all.filter(({ roundOf }) => roundOf === 4);
  const roots = wingCount === 2 && semis.length === 2 ? semis : [final];
  const wings = roots.map((root) => wingOf(root, all));
  const isMirrored = wings.length === 2;
  const columns = wings.reduce((sum, wing) => sum + wing.columns, isMirrored ? 1 + 2 * GAP : 0);
  const rows = Math.max(...wings.map((wing) => wing.rows));
  const width = Math.min(room.width / columns, WIDEST * room.tallest);
  const height = Math.min((FILL * room.height) / rows, room.tallest, 0.62 * width);
  const margin = (room.width - columns * width) / 2;

  const centres = new Map<number, Point>();
  wings.forEach((wing, index) => {
    for (const [number, [x, y]] of wing.cells) {
      const fromEdge = margin + (x + 0.5) * width;
      centres.set(number, [
        index ? room.width - fromEdge : fromEdge,
        (y / wing.rows) * room.height,
      ]);
    }
  });
  if (isMirrored) {
    centres.set(final.number, [
      margin + ((wings[0]?.columns ?? 0) + GAP + 0.5) * width,
      room.height / 2,
    ]);
  }

  const traces = new Map<number, Point[]>();
  for (const { number, from } of all) {
    for (const side of SIDES) {
      const [start, end] = [centres.get(from[side] ?? 0), centres.get(number)];
      if (start && end) traces.set(from[side] ?? 0, traceOf(start, end, side, width, height));
    }
  }
  return { width, height, centres, traces };
}

/** Traces run straight or at 45 degrees, as on the SPOT's board. */
function traceOf(
  [x0, y0]: Point,
  [x1, y1]: Point,
  side: Side,
  width: number,
  height: number,
): Point[] {
  const way = Math.sign(x1 - x0);
  const start = x0 + (way * width) / 2;
  const edge = x1 - (way * width) / 2;
  const row = y1 + (side === 'left' ? -height : height) / 4;
  const [down, rise] = [Math.sign(row - y0), Math.abs(row - y0)];
  if (Math.abs(y1 - y0) > height / 2 + 2) {
    const turn = way * Math.max(way * edge, way * start) + way * GAP * width;
    const bend = Math.min(GAP * width * 0.6, Math.abs(y1 - y0) - height / 2);
    return [
      [start, y0],
      [turn - way * bend, y0],
      [turn, y0 + down * bend],
      [turn, row],
    ];
  }
  const middle = (start + edge) / 2;
  const bend = Math.min(rise / 2, Math.abs(edge - start) / 4);
  return [
    [start, y0],
    [middle - way * bend, y0],
    [middle, y0 + down * bend],
    [middle, row - down * bend],
    [middle + way * bend, row],
    [edge, row],
  ];
}
