// A host and three clients as four Godot processes on loopback, in real time. The three whole matches run side by side.
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { find_godot } from '../../../tools/godot/find.ts';
import { prepare_project } from '../../../tools/workflow/prepare.ts';
import { make_folder, remove_folder } from '../../support/scratch.ts';
import { GameProcess, slowdown } from './game_process.ts';
import { free_port, LOOPBACK, open_relay } from './relay.ts';

const TO_THE_END = ['--autoplay', '--quit-at-end'];
let godot: string;

beforeAll(async () => {
  await prepare_project();
  godot = (await find_godot()).path;
}, 1_200_000);

/**
 * Returns once all four are past the countdown. Whatever it starts is stopped with the test. A starved process looks
 * like a dead one, so on an overloaded machine the game's timeouts are stretched; on an idle one they are its own.
 */
async function start_match({ onTestFinished }, args: string[], { is_relayed = false } = {}) {
  const timeout_scale = slowdown();

  function launch(role: string[], home = make_folder()): GameProcess {
    const game = new GameProcess(godot, home, [...role, ...args], timeout_scale);
    onTestFinished(async () => {
      await game.kill();
      remove_folder(home);
    });
    return game;
  }

  const port = await free_port();
  const host = launch([`--host=${port}`, '--players=4', '--seed=8']);
  await host.wait_for('page: room');
  const relay = is_relayed ? await open_relay(port, 100, 0.05) : null;
  if (relay) onTestFinished(relay.close);
  const join = (home?: string): GameProcess => launch([`--join=${LOOPBACK}:${relay?.port ?? port}`], home);
  const clients = [join(), join(), join()];
  await Promise.all([host, ...clients].map((game) => game.wait_for('playing: true')));

  /** Starts the clock, and returns a check that a line comes within 5 s of now. */
  function five_seconds() {
    const since_ms = performance.now();
    return async (game: GameProcess, words: string): Promise<void> => {
      const taken_ms = (await game.wait_for(words)) - since_ms;
      const stretch = timeout_scale * slowdown();
      console.log(`"${words}" after ${Math.round(taken_ms)} ms, with timeouts stretched ${timeout_scale} times`);
      expect(taken_ms, words).toBeLessThan(5000 * stretch);
    };
  }
  return { host, clients, relay, join, five_seconds };
}

const lines_of = (game: GameProcess, what: string): string[] =>
  game.output.lines.filter((line) => line.startsWith(what));

async function expect_one_result(games: GameProcess[]): Promise<void> {
  for (const game of games) {
    expect(await game.exit, game.output.lines.join('\n')).toBe(0);
    expect(game.output.problems()).toEqual([]);
  }
  const ends = games.map((game) => game.trace().at(-1));
  for (const end of ends) expect(end).toMatchObject({ type: 'end', tick: ends[0].tick, hash: ends[0].hash });
  const best = Math.max(...ends.map((end) => end.score));
  expect(ends.filter((end) => end.result === 'victory').map((end) => end.score)).toEqual([best]);
  const deliverers = games[0].trace().flatMap((event) => (event.type === 'deliver' ? [event.player] : []));
  expect(new Set(deliverers).size, 'the seats that delivered').toBe(4);
}

test('killing the host returns the clients to the menu within 5 s, with a message', async (context) => {
  const { host, clients, five_seconds } = await start_match(context, ['--autoplay']);
  const expect_in_time = five_seconds();
  await host.kill();
  for (const client of clients) {
    await expect_in_time(client, 'scene: menu.tscn');
    await expect_in_time(client, 'notice: The connection to the host is lost.');
    expect(client.output.problems()).toEqual([]);
  }
});

test('when the relay is cut, both sides say so within 5 s, and the host plays on', async (context) => {
  const { host, clients, relay, five_seconds } = await start_match(context, ['--autoplay'], { is_relayed: true });
  const expect_in_time = five_seconds();
  relay.cut();
  await expect_in_time(host, 'notice: Connection lost: Mint, Berry, Plum.');
  for (const client of clients) {
    await expect_in_time(client, 'notice: The connection to the host is lost.');
    await client.wait_for('scene: menu.tscn');
  }
  const events = host.trace().length;
  await expect.poll(() => host.trace().length, { timeout: 120_000 }).toBeGreaterThan(events);
  for (const game of [host, ...clients]) expect(game.output.problems()).toEqual([]);
});

describe.concurrent('four processes finish a match with the same result', () => {
  test('on loopback', async (context) => {
    const { host, clients } = await start_match(context, TO_THE_END);
    await expect_one_result([host, ...clients]);
    expect(lines_of(host, 'notice'), 'nobody dropped out').toEqual([]);
  });

  test('through a relay that adds 100 ms each way and drops 5% of packets', async (context) => {
    const { host, clients, relay } = await start_match(context, TO_THE_END, { is_relayed: true });
    await expect_one_result([host, ...clients]);
    expect(lines_of(host, 'notice'), 'nobody dropped out').toEqual([]);
    expect(relay.tally.dropped / (relay.tally.dropped + relay.tally.passed)).toBeCloseTo(0.05, 2);
  });

  test('with a client killed and rejoining', async (context) => {
    const { host, clients, join } = await start_match(context, TO_THE_END);
    const [victim, ...stayers] = clients;
    await sleep(5000);
    await victim.kill();
    await host.wait_for('notice: Connection lost');
    const returner = join(victim.home);
    await expect_one_result([host, ...stayers, returner]);
    expect(lines_of(returner, 'seat')).toEqual(lines_of(victim, 'seat'));
    expect(lines_of(host, 'notice').at(-1)).toMatch(/ is back\.$/);
  });
});
