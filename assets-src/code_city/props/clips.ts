// Makes clips from the drawings of props and items.
import type { Clip } from '../../../tools/assets/index.ts';
import { times } from '../../kit/geometry.ts';
import type { Svg } from '../../kit/svg.ts';
import { DAMAGE_STATES, type Prop } from './parts.ts';

export const still = (draw: () => Svg): Clip => ({ frames: [draw] });

export const once = (count: number, fps: number, draw: (age: number) => Svg): Clip => ({
  fps,
  frames: times(count, (_, age) => () => draw(age)),
});

export const looped = (count: number, fps: number, draw: (phase: number) => Svg): Clip => ({
  fps,
  loop: true,
  frames: times(count, (index) => () => draw(index / count)),
});

/** In the order of their names, because Node and vitest list a module's exports in different orders. */
export const each_looped = (
  count: number,
  fps: number,
  drawings: Record<string, (phase: number) => Svg>,
): Record<string, Clip> =>
  Object.fromEntries(
    Object.keys(drawings)
      .toSorted()
      .map((name) => [name, looped(count, fps, drawings[name])]),
  );

export const prop_clips = (props: Record<string, Prop>): Record<string, Clip> =>
  Object.fromEntries(
    Object.entries(props).flatMap(([name, draw]) =>
      DAMAGE_STATES.map((state) => [`${name}_${state}`, still(() => draw(state))]),
    ),
  );
