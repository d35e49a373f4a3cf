// Makes clips from the drawings of things.
import type { Clip } from '../../tools/assets/index.ts';
import { times } from '../kit/geometry.ts';
import type { Svg } from '../kit/svg.ts';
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

export const prop_clips = (props: Record<string, Prop>): Record<string, Clip> =>
  Object.fromEntries(
    Object.entries(props).flatMap(([name, draw]) =>
      DAMAGE_STATES.map((state) => [`${name}_${state}`, still(() => draw(state))]),
    ),
  );
