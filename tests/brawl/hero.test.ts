import { describe, expect, test } from 'vitest';
import { Arena } from './arena.ts';

describe('moving', () => {
  test('up changes the lane, and a jump is a height above it', () => {
    const run = new Arena().hold(10, 'up');
    const lane = run.hero.y;
    expect([lane < 120, run.hero.z]).toEqual([true, 0]);
    run.hold(15, 'jump');
    expect([run.hero.y, run.hero.z > 60]).toEqual([lane, true]);
  });

  test('the depth band is 240 px', () => {
    const run = new Arena().hold(100, 'up');
    expect(run.hero.y).toBe(0);
    expect(run.hold(100, 'down').hero.y).toBe(240);
  });

  test('holding jump jumps once', () => {
    expect(new Arena().hold(200, 'jump').all('jump')).toHaveLength(1);
  });

  test('a jump pressed just before landing still happens', () => {
    const run = new Arena().tap('jump').hold(30).tap('jump').hold(10);
    expect(run.all('jump')).toHaveLength(2);
  });

  test('the camera leads the way that he walks', () => {
    const run = new Arena().stand(400, 120).hold(60, 'right');
    expect(run.world.camera.centre()).toBeGreaterThan(run.hero.x);
    run.stand(760, 120).hold(95, 'left');
    expect(run.world.camera.centre()).toBeLessThan(run.hero.x);
  });
});

describe('the combo', () => {
  test('runs jab, swing, spinning kick for 1, 1 and 2 damage, and starts again', () => {
    const run = new Arena();
    run.dummy();
    run.swing(4);
    expect(run.all('swing').map((swing) => swing.step)).toEqual([1, 2, 3, 1]);
    expect(run.all('hit').map((hit) => [hit.move, hit.damage])).toEqual([
      ['jab', 1],
      ['swing', 1],
      ['spin_kick', 2],
    ]);
  });

  test('starts on the tick of the press', () => {
    expect(new Arena().hold(1, 'attack').all('swing')).toEqual([
      { tick: 1, type: 'swing', player: 1, step: 1, weapon: '', facing: 1 },
    ]);
  });

  test('buffers one next step, however many presses come', () => {
    const run = new Arena().tap('attack').tap('attack').tap('attack').tap('attack').hold(100);
    expect(run.all('swing')).toMatchObject([
      { tick: 1, step: 1 },
      { tick: 17, step: 2 },
    ]);
  });

  test('holding attack swings once', () => {
    expect(new Arena().hold(100, 'attack').all('swing')).toHaveLength(1);
  });

  test.each([
    [28, 2],
    [29, 1],
  ])('after a pause of %i ticks, the next swing is step %i', (gap, step) => {
    const run = new Arena()
      .hold(1, 'attack')
      .hold(16)
      .hold(gap - 1)
      .hold(1, 'attack');
    expect(run.all('swing')[1].step).toBe(step);
  });

  test('keeps its facing through a swing', () => {
    const run = new Arena();
    const [ahead, behind] = [run.dummy(70), run.dummy(-70)];
    run.hold(1, 'attack').hold(12, 'left');
    expect([run.hero.facing, ahead.hp, behind.hp]).toEqual([1, 98, 99]);
  });

  test('remembers a tap the other way for its buffered step', () => {
    const run = new Arena().hold(1, 'attack').hold(3).hold(1, 'left').hold(1, 'attack').hold(20);
    expect(run.all('swing')).toMatchObject([
      { step: 1, facing: 1 },
      { step: 2, facing: -1 },
    ]);
  });

  test('pressing the other way right after a swing turns him, and keeps the chain', () => {
    const run = new Arena().swing().hold(1, 'left attack');
    expect(run.all('swing')[1]).toMatchObject({ step: 2, facing: -1 });
  });

  test('walking up to a swing does not undo a tap backwards', () => {
    const run = new Arena().hold(5, 'right').hold(1, 'right attack').hold(2).tap('left').finish();
    expect(run.hero.facing).toBe(-1);
  });

  test.each([
    ['', 0, 7],
    ['', 1, 8],
    ['', 2, 11],
    ['refactor_hammer', 0, 16],
  ])('with "%s", contact in step %i comes at 44%% of the swing', (weapon, misses, ticks) => {
    const run = new Arena().arm(weapon).swing(misses);
    run.dummy();
    run.swing();
    expect(run.all('hit')[0].tick - run.all('swing').at(-1).tick).toBe(ticks);
  });

  test.each([
    [110, 46, 97],
    [111, 0, 99],
    [70, 47, 99],
    [70, -47, 99],
    [-40, 0, 99],
  ])('the finisher leaves a foe %i ahead and %i down with %i HP', (ahead, down, hp) => {
    const run = new Arena().swing(2);
    const dummy = run.dummy(ahead, down);
    run.swing();
    expect(dummy.hp).toBe(hp);
  });

  test('hits each enemy in reach once', () => {
    const run = new Arena();
    const dummies = [run.dummy(70, -30), run.dummy(70, 30)];
    run.swing();
    expect(dummies.map((dummy) => dummy.hp)).toEqual([98, 98]);
  });

  test('being hurt cancels the swing and the chain', () => {
    const run = new Arena();
    const dummy = run.dummy();
    const bomb = run.threat('injection_bomb');
    run.until(() => bomb.clock === bomb.warn_ticks - 3);
    run.swing();
    expect([run.hero.hp, dummy.hp]).toEqual([2, 99]);
    expect(run.swing().all('swing')[1].step).toBe(1);
  });
});

describe('hit-stop', () => {
  test('is longer for a finisher than for a jab', () => {
    const run = new Arena();
    run.dummy();
    const stops = [1, 2, 3].map(() => {
      run.hold(1, 'attack').next('hit');
      const stop = run.world.hit_stop_ticks;
      run.finish();
      return stop;
    });
    expect(stops).toEqual([4, 4, 7]);
  });

  test('stops every combat clock', () => {
    const run = new Arena().collect('speed');
    run.dummy();
    const bomb = run.threat('injection_bomb', -200);
    run.hold(1, 'attack').next('hit');
    const clocks = () =>
      JSON.stringify([
        bomb.clock,
        run.hero.state_ticks,
        run.hero.statuses,
        run.hero.score,
        run.world.crowd,
        run.world.encounter,
      ]);
    const before = clocks();
    run.hold(4);
    expect(clocks()).toBe(before);
    run.hold(1);
    expect(clocks()).not.toBe(before);
  });

  test.each([
    ['attack', 'swing', 2],
    ['jump', 'jump', 1],
    ['dodge', 'dodge', 1],
  ])('does not lose a tap of %s', (button, type, count) => {
    const run = new Arena();
    run.dummy();
    run.hold(1, 'attack').next('hit');
    expect(run.tap(button).hold(30).all(type)).toHaveLength(count);
  });
});

describe('health', () => {
  test('is three HP, and the last one knocks him out', () => {
    const run = new Arena().take_a_hit().take_a_hit().take_a_hit();
    expect(run.all('hurt').map((hurt) => hurt.hp)).toEqual([2, 1, 0]);
    expect(run.phase).toBe('knockout');
  });

  test.each([3, 1])('two blows at once cost one of %i HP', (hp) => {
    const run = new Arena();
    run.hero.hp = hp;
    run.threat('injection_bomb');
    run.threat('injection_bomb');
    run.hold(100);
    expect(run.all('hurt')).toMatchObject([{ hp: hp - 1 }]);
    expect(run.all('phase')).toHaveLength(hp === 1 ? 1 : 0);
  });

  test('coffee restores one HP, up to three', () => {
    const run = new Arena().take_a_hit().take_a_hit();
    expect([1, 2, 3].map(() => run.collect('coffee').hero.hp)).toEqual([2, 3, 3]);
  });
});

describe('statuses', () => {
  const stride = (run, held = 'right') => {
    const from = [run.hero.x, run.hero.y];
    run.hold(10, held).hold(20);
    return [run.hero.x - from[0], run.hero.y - from[1]];
  };

  test('an Approval Shield absorbs one hit', () => {
    const run = new Arena().collect('approval_shield').take_a_hit();
    expect(run.hero.hp).toBe(3);
    expect(run.take_a_hit().hero.hp).toBe(2);
  });

  test('Confused reverses movement on both axes', () => {
    expect(stride(new Arena().collect('confused'), 'right down').map(Math.sign)).toEqual([-1, -1]);
  });

  test('Slow and the speed boost change his pace', () => {
    const [plain] = stride(new Arena());
    expect(stride(new Arena().collect('slow'))[0]).toBeLessThan(plain);
    expect(stride(new Arena().collect('speed'))[0]).toBeGreaterThan(plain);
  });

  test('Strength Down takes a point off, but leaves a jab its one', () => {
    const run = new Arena().collect('strength_down');
    run.dummy();
    expect(
      run
        .swing(3)
        .all('hit')
        .map((hit) => hit.damage),
    ).toEqual([1, 1, 1]);
  });

  test('each expires by itself, and collecting one again refreshes only that one', () => {
    const run = new Arena().collect('confused').collect('slow').hold(150).collect('confused').hold(120);
    expect(stride(run)).toEqual([-35, 0]);
    expect(stride(run.hold(60))).toEqual([35, 0]);
  });
});
