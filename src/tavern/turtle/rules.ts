export interface Point {
  x: number;
  y: number;
}

/** Angles are degrees, clockwise on the screen, with 0 pointing up. */
export interface Turtle {
  home: Point;
  startAngle: number;
  moves: readonly (readonly [turnRight: number, forward: number])[];
}

const DEGREE = Math.PI / 180;

export function turtleOf(stroke: readonly [Point, ...Point[]]): Turtle {
  let [at, heading] = [stroke[0], 0];
  const moves: [number, number][] = [];
  for (const point of stroke) {
    const forward = Math.hypot(point.x - at.x, point.y - at.y);
    if (forward === 0) continue;
    const towards = Math.atan2(point.x - at.x, at.y - point.y) / DEGREE;
    moves.push([(towards - heading + 720) % 360, forward]);
    [at, heading] = [point, towards];
  }
  return { home: stroke[0], startAngle: 0, moves };
}

export function turned(turtle: Turtle, angle: number): Turtle {
  return { ...turtle, startAngle: (turtle.startAngle + angle) % 360 };
}

/** The points that it walks through, from home. */
export function trailOf({ home, startAngle, moves }: Turtle): Point[] {
  const trail = [home];
  let heading = startAngle;
  for (const [turnRight, forward] of moves) {
    heading = (heading + turnRight) % 360;
    const { x, y } = trail.at(-1)!;
    trail.push({ x: x + forward * Math.sin(heading * DEGREE), y: y - forward * Math.cos(heading * DEGREE) });
  }
  return trail;
}
