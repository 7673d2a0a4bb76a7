// java.awt.Point, which contest programs use as a pair.
import { bits } from "../lang/boxes.js";
import { declare } from "../runtime/declare.js";
import { JavaObject, type JavaString, string } from "../runtime/object.js";

/** The two halves of a double's bits. */
function halvesOf(value: number): [high: number, low: number] {
  bits.setFloat64(0, value);
  return [bits.getInt32(0), bits.getUint32(4)];
}

class Point extends JavaObject {
  x = 0;
  y = 0;

  move(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  override equals(other: unknown): boolean {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  /** The halves of `bits(x) ^ 31 * bits(y)`, folded. A bigint would be slow in a search's set of visited points. */
  override hashCode(): number {
    const [[xHigh, xLow], [yHigh, yLow]] = [halvesOf(this.x), halvesOf(this.y)];
    return xHigh ^ xLow ^ (31 * yHigh + Math.floor((31 * yLow) / 2 ** 32)) ^ (31 * yLow);
  }

  override toText(): JavaString {
    return string(`${this.runtimeClass.binaryName}[x=${this.x},y=${this.y}]`);
  }

  clone(): Point {
    return Object.assign(new (this.constructor as typeof Point)(), this);
  }
}

const moveTo = (point: Point, { x, y }: Point): void => point.move(x, y);
const squaredDistance = (point: Point, x: number, y: number): number =>
  (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);

declare("abstract class java.awt.geom.Point2D implements Cloneable", {
  "double getX()": ({ x }: Point) => x,
  "double getY()": ({ y }: Point) => y,
  "double distanceSq(double, double)": squaredDistance,
  "double distanceSq(Point2D)": (point: Point, { x, y }: Point) => squaredDistance(point, x, y),
  "double distance(double, double)": (point: Point, x: number, y: number) => Math.sqrt(squaredDistance(point, x, y)),
  "double distance(Point2D)": (point: Point, { x, y }: Point) => Math.sqrt(squaredDistance(point, x, y)),
});

declare(
  "open class java.awt.Point extends Point2D implements Serializable",
  {
    "int x": "x",
    "int y": "y",
    "Point()": () => {},
    "Point(int, int)": (point: Point, x: number, y: number) => point.move(x, y),
    "Point(Point)": moveTo,
    "Object clone()": "clone",
    "void move(int, int)": "move",
    "void setLocation(int, int)": "move",
    "void setLocation(Point)": moveTo,
    "Point getLocation()": ({ x, y }: Point) => Object.assign(new Point(), { x, y }),
    "void translate(int, int)": (point: Point, dx: number, dy: number) =>
      point.move((point.x + dx) | 0, (point.y + dy) | 0),
  },
  Point,
);
