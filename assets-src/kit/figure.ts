// Draws outlined, shaded figures. Parts are transformed in code, so line weight and light direction never rotate or squash with them.
import { type Point, type Shape, curve, move, path_data, polar, tube } from './geometry.ts';
import { type TextOptions, text } from './lettering.ts';
import { CAST_SHADOW, INK, type Material, RIM_LIGHT } from './palette.ts';
import { type Svg, fill, inked, squash, unique_id } from './svg.ts';

export interface PartOptions {
  /** How far the cel shadow reaches in from the dark side. 0 is none; below 0 the part looks hollow. */
  shade?: number;
  /** The width of the part's own line. */
  ink?: number;
  /** How far its shadow falls on the parts below. */
  cast?: number;
  /** A shape to fill with ink instead of drawing a line. */
  ink_shape?: Shape;
  /** Draws markings, which are clipped to the part. */
  inside?: () => unknown;
}

const OUTER_LINE = 1.65;
const INNER_LINE = 0.7;
const HIGHLIGHT_WIDTH = 1.3;
const TOWARD_LIGHT: Point = [0.55, -0.83];
const BRUSH_TAPER = [0.15, 0.9, 1, 0.8, 0.15];

const toward_light = (shape: Shape, distance: number): Shape =>
  move(shape, TOWARD_LIGHT[0] * distance, TOWARD_LIGHT[1] * distance);

/** One inked character or object. Draw its parts from back to front, facing right, then call `svg`. */
export class Figure {
  /** Effects without ink, behind and in front of the figure. */
  behind: Svg = '';
  front: Svg = '';
  private matrix = [1, 0, 0, 1, 0, 0];
  private nesting = 0;
  private readonly body: Svg[] = [];
  private readonly silhouette: Shape[] = [];
  private readonly silhouette_id = unique_id();

  /** `faces_left` mirrors the finished figure but keeps its lettering readable. */
  constructor(
    private readonly line_weight = 1,
    readonly faces_left = false,
  ) {}

  /** Where a shape drawn under the current `at` lands in the figure's own space, facing right. */
  place(shape: Shape): Shape {
    const [a, b, c, d, e, f] = this.matrix;
    return shape.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
  }

  /** Moves, turns and scales whatever `draw` draws. */
  at(origin: Point, turn: number, scale: number | Point, draw: () => unknown): void {
    const outer = this.matrix;
    const [a, b, c, d] = outer;
    const [across, down] = typeof scale === 'number' ? [scale, scale] : scale;
    const [cos, sin] = polar(turn);
    const x_axis = [(a * cos + c * sin) * across, (b * cos + d * sin) * across];
    const y_axis = [(c * cos - a * sin) * down, (d * cos - b * sin) * down];
    this.matrix = [...x_axis, ...y_axis, ...this.place([origin])[0]];
    draw();
    this.matrix = outer;
  }

  /** One solid form: cast shadow, thick-and-thin ink, cel shadow, highlight, then markings clipped inside it. */
  part(shape: Shape, [base, shade, light]: Material, options: PartOptions = {}): void {
    const placed = this.place(shape);
    const path = path_data(placed);
    const id = unique_id();
    const shade_depth = options.shade ?? 2.6;
    const ink = (options.ink ?? INNER_LINE) * this.line_weight;
    const cast = options.cast ?? (this.nesting ? 0 : 2);

    if (!this.nesting) this.silhouette.push(placed);
    if (cast) {
      const shadow = path_data(toward_light(placed, -cast - ink));
      this.body.push(
        `<path d="${shadow}" fill="${CAST_SHADOW}" fill-opacity=".3" clip-path="url(#${this.silhouette_id})"/>`,
      );
    }
    if (options.ink_shape) this.flat(options.ink_shape, INK);
    else if (ink) this.body.push(inked(toward_light(placed, -ink * 0.35), INK, ink));

    this.body.push(fill(placed, shade_depth ? shade : base));
    this.body.push(`<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">`);
    if (shade_depth) this.body.push(fill(toward_light(placed, shade_depth), base));
    if (light) {
      const unlit = path_data(toward_light(placed, -HIGHLIGHT_WIDTH));
      this.body.push(`<path d="${path}${unlit}" fill-rule="evenodd" fill="${light}"/>`);
    }
    this.nesting++;
    options.inside?.();
    this.nesting--;
    this.body.push('</g>');
  }

  /** A limb whose ink fades out at the root, so that it grows from the body instead of being pinned on. */
  limb(spine: Shape, radii: number[], material: Material, options: PartOptions = {}): void {
    const ink = (INNER_LINE * 1.25 * this.line_weight) / Math.hypot(this.matrix[0], this.matrix[1]);
    const inked_radii = radii.map((radius, index) => radius + (index ? ink : -0.2));
    this.part(tube(spine, radii), material, { cast: 0, ink_shape: tube(spine, inked_radii), ...options });
  }

  /** A patch of colour with no ink or shadow. */
  flat(shape: Shape, colour: string, opacity = 1): void {
    this.body.push(fill(this.place(shape), colour, opacity));
  }

  /** A brush stroke, pointed at both ends unless `taper` says otherwise. */
  stroke(path: string | Shape, width: number, colour = INK, taper = BRUSH_TAPER): void {
    const radii = taper.map((share) => (share * width) / 2);
    this.flat(tube(typeof path === 'string' ? curve(path) : path, radii), colour);
  }

  text(words: string, x: number, y: number, size: number, colour: string, options?: TextOptions): void {
    this.at([x, y], 0, [this.faces_left ? -1 : 1, 1], () => this.raw(text(words, 0, 0, size, colour, options)));
  }

  /** Adds plain SVG under the current `at`. */
  raw(svg: Svg): void {
    this.body.push(this.local(svg));
  }

  /** Wraps plain SVG in the current `at`, for adding to `behind` or `front`. */
  local(svg: Svg): Svg {
    return `<g transform="matrix(${this.matrix.join(' ')})">${svg}</g>`;
  }

  /** One outline round everything, then the parts, then a rim light down the back of the whole silhouette. */
  svg(rim_colour = RIM_LIGHT, rim_width = 1.25): Svg {
    const path = this.silhouette.map(path_data).join('');
    const id = this.silhouette_id;
    const swollen = (colour: string, by: number, x: number, y: number): Svg =>
      `<path d="${path}" transform="translate(${x} ${y})" fill="${colour}" stroke="${colour}" ` +
      `stroke-width="${by * 2}" stroke-linejoin="round"/>`;
    const rim =
      `<mask id="${id}rim"><path d="${path}" fill="#fff"/>${swollen('#000', 0.5, rim_width + 0.5, 0.55)}</mask>` +
      `<path d="${path}" fill="${rim_colour}" opacity=".9" mask="url(#${id}rim)"/>`;
    const outline = swollen(INK, OUTER_LINE * this.line_weight, -0.15, 0.35);
    const figure = `<clipPath id="${id}"><path d="${path}"/></clipPath>${outline}${this.body.join('')}${rim}`;
    return squash(this.faces_left ? -1 : 1, 1, this.behind + figure + this.front);
  }
}
