import { expect, test } from 'vitest';
import { HOPPY_PALETTE } from '../../assets-src/hoppy/palette.ts';
import { WALK_DOWN, WALK_UP } from '../../assets-src/hoppy/poses/running.ts';
import { STANCE } from '../../assets-src/hoppy/poses/standing.ts';
import { draw_hoppy } from '../../assets-src/hoppy/rig.ts';
import { Figure } from '../../assets-src/kit/figure.ts';
import { material_of } from '../../assets-src/kit/palette.ts';

const GREEN = material_of('#20a040');

test.each(['fur', 'hoodie', 'trim', 'scarf', 'shorts', 'turn_ups', 'gloves_and_shoes'] as const)(
  'another palette recolours his %s from every side',
  (part) => {
    for (const pose of [STANCE, WALK_DOWN[0], WALK_UP[0]]) {
      const svg = draw_hoppy(new Figure(), pose, { palette: { ...HOPPY_PALETTE, [part]: GREEN } }).svg();
      expect(svg).toContain(GREEN[0]);
      expect(svg).not.toContain(HOPPY_PALETTE[part][0]);
    }
  },
);
