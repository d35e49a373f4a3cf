import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BrawlDrawnMatch } from '../../tools/beatem_up/rules.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { PROP_HALF_DEPTH_PX, PROP_HALF_WIDTH_PX } from '../../ts-src/modes/beatem_up/content/catalog.ts';

const spot = fc.record({ x: fc.integer({ min: -150, max: 400 }), y: fc.integer({ min: 0, max: 240 }) });
const step = fc.integer({ min: -16, max: 16 });

test('the strips find the prop that a search of all props finds, and ground is open only where a step meets none', () => {
  const world = new BrawlDrawnMatch(Object.assign(new RunSetup(), { mode: 'code_city_brawl' }));
  const { terrain } = world;
  const search = (x, y) =>
    terrain.props.find(
      (prop) => Math.abs(prop.x - x) < PROP_HALF_WIDTH_PX && Math.abs(prop.y - y) < PROP_HALF_DEPTH_PX,
    );
  const property = fc.property(fc.array(spot, { maxLength: 8 }), spot, step, step, (places, at, step_x, step_y) => {
    terrain.clear();
    for (const place of places) terrain.add(world, { prop: world.campaign.props[0], ...place }, 0);
    expect(terrain.prop_at(at.x, at.y)).toBe(search(at.x, at.y) ?? null);
    const is_open = terrain.is_open_around(at.x, at.y, Math.max(Math.abs(step_x), Math.abs(step_y)));
    expect(is_open && search(at.x + step_x, at.y + step_y) !== undefined).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
