import { describe, expect, test } from 'vitest';
import { COIN, DIAMOND, GHOST, HEART, KNOCK, STAR, ArrangedMatch } from './arranged_match.ts';
import { new_world } from './tournament.ts';

describe('the arena', () => {
  test.each([
    ['left', [1, 3]],
    ['right', [16, 3]],
    ['up', [3, 1]],
    ['down', [3, 16]],
  ])('walking %s ends at the sticky rim of an 18x18 grid', (direction, end) => {
    expect(new ArrangedMatch().place(0, 3, 3).play(250, direction).at(0)).toEqual(end);
  });

  test.each([7, 8, 9])('the sticky 3x3 in the middle blocks line %i from all four sides', (line) => {
    const match = new ArrangedMatch().place(0, 4, line).place(1, 12, line).place(2, line, 4).place(3, line, 12);
    match.play(60, 'right', 'left', 'down', 'up');
    expect([0, 1, 2, 3].flatMap((seat) => match.at(seat))).toEqual([6, line, 10, line, line, 6, line, 10]);
  });

  test.each([6, 10])('row %i passes it', (row) => {
    expect(new ArrangedMatch().place(0, 4, row).play(96, 'right').at(0)).toEqual([12, row]);
  });

  test('the four spawns are dealt by seed, and every seat gets each of them', () => {
    const deals = Array.from({ length: 40 }, (_, seed) =>
      new_world(seed).players.map(({ walker }) => `${walker.column()},${walker.row()}`),
    );
    const spawns = new Set(['2,2', '16,2', '2,16', '16,16']);
    for (const deal of deals) expect(new Set(deal)).toEqual(spawns);
    for (const seat of [0, 1, 2, 3]) expect(new Set(deals.map((deal) => deal[seat]))).toEqual(spawns);
  });

  test('every dealt floor has a blueprint of each colour, off the walls, and tiles near each spawn', () => {
    for (let seed = 0; seed < 100; seed += 1) {
      const { ground, players } = new_world(seed);
      const tiles = ground.tiles
        .map((colour, cell) => ({ colour, x: cell % 18, y: Math.floor(cell / 18) }))
        .filter(({ colour }) => colour >= 0);
      expect([0, 1, 2, 3].map((colour) => tiles.filter((tile) => tile.colour === colour).length)).toEqual([
        16, 16, 16, 16,
      ]);
      expect(tiles.filter(({ x, y }) => x % 17 === 0 || y % 17 === 0 || (x > 6 && x < 10 && y > 6 && y < 10))).toEqual(
        [],
      );
      for (const { walker } of players) {
        const near = tiles.filter(({ x, y }) => Math.abs(x - walker.column()) + Math.abs(y - walker.row()) <= 4);
        expect(near.length).toBeGreaterThanOrEqual(4);
      }
    }
  });
});

describe('walking', () => {
  test('a tap is one whole step, of 12 ticks', () => {
    const match = new ArrangedMatch().play(1, 'right').play(10);
    expect(match.at(0)[0]).toBeLessThan(3);
    expect(match.play(1).at(0)).toEqual([3, 2]);
    expect(match.play(30).at(0)).toEqual([3, 2]);
  });

  test('a tap in mid-step is the next step', () => {
    expect(new ArrangedMatch().play(4, 'right').play(1, 'down').play(40).at(0)).toEqual([3, 3]);
  });

  test('the newest direction wins, and one into a wall slides along it', () => {
    expect(new ArrangedMatch().play(12, 'down').play(36, 'down left').at(0)).toEqual([1, 5]);
  });

  test('players pass through each other, so nobody can be boxed in', () => {
    expect(new ArrangedMatch().place(1, 3, 2).play(24, 'right').at(0)).toEqual([4, 2]);
  });

  test('nobody moves or spends a charge during the three-second countdown', () => {
    const world = new_world(1);
    const start = world.players[0].walker.cell;
    for (let tick = 1; tick < 180; tick += 1) world.step([tick % 2 === 0 ? 511 : 0]);
    expect(world.is_playing()).toBe(false);
    world.step([]);
    world.step([]);
    expect(world.is_playing()).toBe(true);
    expect(world.players[0]).toMatchObject({ walker: { next_cell: start }, knocks: 5, ghosts: 5 });
    expect(
      world
        .take_events()
        .filter((event) => event.type === 'count')
        .map((event) => event.amount),
    ).toEqual([3, 2, 1]);
  });
});

describe('Mekton', () => {
  test('his face turns every 5 s, through heart, diamond, star and coin', () => {
    const match = new ArrangedMatch().play(299);
    expect(match.world.mekton.face).toBe(HEART);
    expect(
      match
        .play(901)
        .all('face')
        .map(({ tick, name }) => [tick - 180, name]),
    ).toEqual([
      [300, 'diamond'],
      [600, 'star'],
      [900, 'coin'],
      [1200, 'heart'],
    ]);
  });

  test('each turn tops the colour that comes next up to 26 tiles', () => {
    expect(new ArrangedMatch({ showers: true }).play(300).world.ground.counts).toEqual([12, 2, 26, 2]);
  });

  test('a floor that is down to 15 tiles is refilled at once', () => {
    const match = new ArrangedMatch({ showers: true }).place(0, 4, 1).play(35, 'right');
    expect(match.all('shower')).toEqual([]);
    expect(match.play(1, 'right').world.ground.counts).toEqual([11, 26, 1, 2]);
  });
});

/** Player 1 steps onto one tile. */
const pick = (match, colour) => match.lay(3, 2, colour).play(12, 'right').players[0];

describe('the board', () => {
  test('stepping on a tile picks it up, with no button', () => {
    const match = new ArrangedMatch();
    expect(pick(match, STAR).board.counts).toEqual([0, 0, 1, 0]);
    expect(match.world.ground.counts[STAR]).toBe(2);
  });

  test('eight of a colour are no blueprint; the ninth makes a candy and 100 points, and spares stay', () => {
    expect(pick(new ArrangedMatch().board(0, [7, 3, 0, 0]), HEART).stack).toBe(0);
    const player = pick(new ArrangedMatch().board(0, [8, 3, 0, 0]), HEART);
    expect(player).toMatchObject({ stack: 1, stack_colour: HEART, board: { counts: [0, 3, 0, 0] } });
    expect(player.points()).toBe(100);
  });

  test('a mixed 3x3 is refused while its main colour is on the floor, and pays half once that is gone', () => {
    const match = new ArrangedMatch().board(0, [0, 5, 2, 1]).place(1, 10, 2).place(2, 6, 2);
    const player = pick(match, COIN);
    expect(match.play(12, '', 'up').players[0].stack).toBe(0);
    match.play(13, '', '', 'up');
    expect(player).toMatchObject({ stack: 1, stack_colour: DIAMOND, board: { counts: [0, 0, 0, 0] } });
    expect(player.points()).toBe(50);
  });

  test('eight mixed tiles are no blueprint, even with their colour gone', () => {
    const match = new ArrangedMatch().lay(6, 1, HEART).lay(10, 1, HEART).board(0, [0, 5, 2, 0]);
    expect(pick(match, COIN).stack).toBe(0);
  });

  test('it holds 25 tiles, then takes no more, and after 1.5 s keeps only its main colour', () => {
    const match = new ArrangedMatch().board(0, [8, 6, 5, 5]).lay(4, 2, STAR);
    const { board } = pick(match, COIN);
    match.play(24, 'right').play(65);
    expect(board.counts).toEqual([8, 6, 5, 6]);
    expect(match.play(1).all('spill')).toMatchObject([{ amount: 17 }]);
    expect(board.counts).toEqual([8, 0, 0, 0]);
  });

  test('a dead heat for a tile goes to the one who spawned farther out', () => {
    const match = new ArrangedMatch().place(1, 4, 2).lay(3, 2, STAR).play(12, 'right', 'left');
    const first = match.world.turn_order.find((seat) => seat < 2);
    expect(match.all('pickup')).toMatchObject([{ player: first + 1 }]);
  });
});

describe('the stack', () => {
  test.each([
    [0, 100],
    [1, 110],
    [5, 150],
    [10, 200],
  ])('with %i candies, a blueprint scores %i', (stack, points) => {
    expect(pick(new ArrangedMatch().stack(0, stack, STAR).board(0, [8]), HEART).points()).toBe(points);
  });

  test('each candy earns a point a second, at the multiplier', () => {
    const match = new ArrangedMatch().stack(0, 5, STAR).stack(1, 1, STAR).play(600);
    expect(match.players.map((player) => player.points())).toEqual([75, 11, 0, 0]);
  });

  test.each([
    [3, 4],
    [10, 10],
  ])('a candy of another colour repaints a stack of %i, and leaves %i', (before, after) => {
    const player = pick(new ArrangedMatch().stack(0, before, STAR).board(0, [8]), HEART);
    expect(player).toMatchObject({ stack: after, stack_colour: HEART });
  });
});

/** Player 1 stands on a pad and delivers hearts on the first tick. */
const delivery = (candies) => new ArrangedMatch().place(0, 8, 6).stack(0, candies, HEART).play(1);

describe('delivery', () => {
  test.each([
    [8, 6, 1],
    [6, 8, 1],
    [10, 8, 1],
    [8, 10, 1],
    [8, 5, 0],
    [7, 6, 0],
    [10, 9, 0],
  ])('walking to (%i, %i) makes %i deliveries', (x, y, count) => {
    const [from, direction] = x === 10 ? [11, 'left'] : [x - 1, 'right'];
    expect(new ArrangedMatch().place(0, from, y).stack(0, 1, HEART).play(12, direction).all('deliver')).toHaveLength(
      count,
    );
  });

  test('he refuses empty paws and the wrong colour, and takes that when his face turns', () => {
    const match = new ArrangedMatch().place(0, 8, 6).place(1, 6, 8).stack(0, 2, DIAMOND).play(300);
    expect(match.all('deliver')).toEqual([]);
    expect(match.play(1).all('deliver')).toMatchObject([{ player: 1, name: 'diamond' }]);
  });

  test.each([
    [1, 88],
    [5, 1800],
    [10, 8800],
  ])('%i candies score %i, and the stack is gone', (candies, points) => {
    const player = delivery(candies).players[0];
    expect([player.points(), player.stack, player.delivered]).toEqual([points, 0, candies]);
  });
});

describe('Sugar Rush', () => {
  test.each([
    [1, 2.4],
    [5, 4],
  ])('%i candies start one of %f s of match time', (candies, seconds) => {
    const match = delivery(candies).play(seconds * 30 - 1);
    expect(match.world.is_rushing()).toBe(true);
    expect(match.play(1).world.is_rushing()).toBe(false);
  });

  test("it doubles everyone's speed, the clock and Mekton's face, and then they are normal", () => {
    const match = delivery(5).play(30, '', 'down');
    expect(match.at(1)).toEqual([16, 7]);
    expect([match.world.beats_left, match.world.mekton.face_beats]).toEqual([10800 - 61, 300 - 61]);
    expect(match.play(90).play(12, '', 'down').at(1)).toEqual([16, 8]);
  });

  test("a second delivery adds to the deliverer's time, and two rushes are no faster than one", () => {
    const match = delivery(1).stack(0, 1, HEART).place(1, 6, 8).stack(1, 1, HEART).play(143);
    expect([match.world.is_rushing(), match.world.beats_left]).toEqual([true, 10800 - 287]);
    expect(match.play(1).all('rush_end')).toHaveLength(1);
  });

  test('only the deliverer scores 20 for each tile', () => {
    const match = delivery(1).lay(8, 5, STAR).lay(16, 3, STAR).play(6, 'up', 'down');
    expect(match.players.map((player) => player.points())).toEqual([108, 0, 0, 0]);
    expect(match.all('pickup')).toHaveLength(2);
  });
});

const duel = () => new ArrangedMatch().place(0, 3, 3).place(1, 4, 3);
const stacks = (match) => match.players.map((player) => player.stack);

describe('Knock', () => {
  test('it steals the whole stack and its colour, for one charge, and dazes the target for 1.25 s', () => {
    const match = duel().stack(0, 1, COIN).stack(1, 4, STAR).play(1, KNOCK);
    expect(match.players[0]).toMatchObject({ stack: 5, stack_colour: STAR, knocks: 4 });
    expect(match.players[1]).toMatchObject({ stack: 0, knocks: 5 });
    expect(match.play(74, '', 'down').at(1)).toEqual([4, 3]);
    expect(match.play(12, '', 'down').at(1)).toEqual([4, 4]);
  });

  test('on empty paws it backfires: the charge is spent and both are dazed', () => {
    const match = duel().stack(0, 2, COIN).play(1, KNOCK).play(70, 'down', 'down');
    expect([match.at(0), match.at(1)].flat()).toEqual([3, 3, 4, 3]);
    expect(match.players[0]).toMatchObject({ stack: 2, knocks: 4 });
  });

  test.each([
    [4, 4, 4],
    [3, 3, 4],
    [5, 3, 5],
    [3, 5, 5],
  ])('from (3, 3) at a rival on (%i, %i) it leaves %i charges', (x, y, left) => {
    expect(duel().place(1, x, y).stack(1, 1, STAR).play(1, KNOCK).players[0].knocks).toBe(left);
  });

  test('there are five, and holding the button spends one', () => {
    const match = duel().play(200, KNOCK).play(1);
    expect(match.all('backfire')).toHaveLength(1);
    for (let press = 0; press < 6; press += 1) match.play(1, KNOCK).play(80);
    expect([match.all('backfire').length, match.all('no_charge').length]).toEqual([5, 2]);
  });

  test('it takes the tallest stack within reach', () => {
    const match = duel().place(2, 3, 4).stack(1, 2, STAR).stack(2, 3, COIN);
    expect(stacks(match.play(1, KNOCK))).toEqual([3, 2, 0, 0]);
  });

  test('two who knock each other on one tick clash, and keep their own', () => {
    const match = duel().stack(0, 2, STAR).stack(1, 3, COIN).play(1, KNOCK, KNOCK);
    expect(stacks(match)).toEqual([2, 3, 0, 0]);
    expect(match.players.map((player) => player.knocks)).toEqual([4, 4, 5, 5]);
  });

  test('two who knock a third on one tick clash, and the third walks on', () => {
    const match = duel().place(2, 5, 3).stack(1, 3, COIN).play(12, KNOCK, 'down', KNOCK);
    expect([stacks(match), match.at(1), match.all('clash').length]).toEqual([[0, 3, 0, 0], [4, 4], 2]);
  });
});

describe('Ghost', () => {
  test('for 4 s knocks pass through it, and cost nothing', () => {
    const knocked_after = (ticks) =>
      duel()
        .stack(1, 3, STAR)
        .play(1, '', GHOST)
        .play(ticks - 1)
        .play(1, KNOCK).players[0];
    expect(knocked_after(239)).toMatchObject({ stack: 0, knocks: 5 });
    expect(knocked_after(240)).toMatchObject({ stack: 3, knocks: 4 });
  });

  test('it escapes a knock on the same tick, and cannot knock', () => {
    const match = duel().stack(0, 1, STAR).stack(1, 3, STAR).play(1, KNOCK, GHOST).play(1, '', KNOCK);
    expect(stacks(match)).toEqual([1, 3, 0, 0]);
  });

  test('it crosses the middle and enters the rim, but never leaves the grid', () => {
    const match = new ArrangedMatch().place(0, 6, 8).play(1, `${GHOST} right`).play(47, 'right');
    expect(match.at(0)).toEqual([10, 8]);
    expect(match.play(150, 'right').at(0)).toEqual([17, 8]);
  });

  test.each([
    [[2, 2], 'left', [1, 2]],
    [[2, 2], 'left up', [1, 1]],
  ])('from %j, held %s until it ends in the wall, it is put out at %j', (start, held, end) => {
    const match = new ArrangedMatch().place(0, ...start).play(300, `${GHOST} ${held}`);
    expect([match.at(0), match.all('eject').length]).toEqual([end, 1]);
  });

  test('one that ends on Mekton is put out beside him', () => {
    expect(new ArrangedMatch().place(0, 6, 8).play(24, `${GHOST} right`).play(216).at(0)).toEqual([8, 6]);
  });

  test('there are five, and a press while one lasts spends none', () => {
    const match = new ArrangedMatch();
    for (let press = 0; press < 12; press += 1) match.play(1, GHOST).play(125);
    expect([match.all('ghost').length, match.all('no_charge').length]).toEqual([5, 2]);
  });
});

describe('the end', () => {
  test('a match is three minutes of match time, and the results come 2 s later', () => {
    const match = new ArrangedMatch().play(10799);
    expect(match.world.is_playing()).toBe(true);
    expect(match.play(120, 'right').world.result()).toBe('unfinished');
    expect(match.play(1).world.result()).toBe('victory');
  });

  test('a rush does not outlive it', () => {
    const match = delivery(10);
    match.world.beats_left = 5;
    match.play(3);
    expect([match.world.is_playing(), match.world.is_rushing(), match.world.beats_left]).toEqual([false, false, 0]);
  });

  test('level points go to whoever delivered more, and then the place is shared', () => {
    const match = new ArrangedMatch().place(1, 8, 6).stack(1, 1, HEART);
    match.players[0].score_tenths = 880;
    match.play(11_000);
    expect([0, 1, 2, 3].map((seat) => match.world.place_of(seat))).toEqual([2, 1, 3, 3]);
    expect(match.world.result()).toBe('defeat');
  });
});
