import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load_routes } from '../../tools/routes.ts';
import { GameArguments } from '../../ts-src/core/launch/game_arguments.ts';
import { Replay } from '../../ts-src/core/replay/replay.ts';

const routes = load_routes();
// Stands in for a game that is only a concept.
routes.named('runner').status = 'concept';
const BRAWL = '--mode=code_city_brawl';

function parse(words, replay_setup = null) {
  const parsed = new GameArguments(words);
  if (replay_setup) {
    const replay = new Replay();
    Object.assign(replay.setup, { mode: 'code_city_brawl' }, replay_setup);
    parsed.adopt_replay(replay);
  }
  parsed.check(routes);
  return parsed;
}

test('no argument means the hub, a person, and no seed yet', () => {
  const { problem, options } = parse([]);
  expect(problem).toBe('');
  expect(options).toMatchObject({ setup: { mode: '' }, has_seed: false, bot_name: '', quits_at_end: false });
});

test('every argument is read, in any letter case and with stray spaces, and paths keep their spelling', () => {
  const { problem, options } = parse([
    ' --MODE= Code_City_Brawl ',
    '--variant=Campaign',
    '--seed=2147483647',
    '--difficulty=HARD\r',
    '--players=1',
    '--start=3 - 2',
    '--autoplay=Novice',
    '--record=C:\\My Runs\\a=b.json',
    '--trace=Trace.jsonl',
    '--hashes=Hashes.txt',
    '--Quit-At-End',
    '',
  ]);
  expect(problem).toBe('');
  expect(options).toMatchObject({
    setup: { mode: 'code_city_brawl', variant: 'campaign', run_seed: 2147483647, difficulty: 'hard', start: '3-2' },
    has_seed: true,
    bot_name: 'novice',
    record_path: 'C:\\My Runs\\a=b.json',
    trace_path: 'Trace.jsonl',
    hashes_path: 'Hashes.txt',
    quits_at_end: true,
  });
});

test('a bare --autoplay is the expert on seed 1', () => {
  expect(parse([BRAWL, '--autoplay']).options).toMatchObject({ bot_name: 'expert', setup: { run_seed: 1 } });
});

test('without --mode, arguments wait for the game picked in the hub', () => {
  expect(parse(['--start=2-1', '--trace=t'])).toMatchObject({ problem: '', options: { setup: { mode: '' } } });
});

test.each([
  [['--sede=1'], /^--sede=1: no such argument/],
  [['brawl'], /^brawl: no such argument/],
  [['--mode'], /^--mode: needs a value/],
  [['--trace='], /^--trace: needs a value/],
  [['--quit-at-end=no'], /^--quit-at-end: takes no value/],
  [['--seed=1', '--seed=2'], /^--seed: is given twice/],
  [['--seed=1.5'], /^--seed: "1.5" is not a whole number/],
  [['--seed=-1'], /^--seed: "-1"/],
  [['--seed=2147483648'], /^--seed: "2147483648"/],
  [['--seed=99999999999999999999999'], /^--seed: /],
  [['--players=0'], /^--players: "0"/],
  [['--mode=pinball'], /^--mode: there is no game "pinball"; use code_city_brawl/],
  [['--mode=runner'], /^--mode: runner is not built yet/],
  [[BRAWL, '--variant=relay'], /^--variant: there is no variant "relay"/],
  [['--variant=relay'], /^--variant: there is no variant "relay"/],
  [[BRAWL, '--variant=golf'], /^--variant: there is no variant "golf"/],
  [[BRAWL, '--players=3'], /^--players: .* not built for 3 players/],
  [[BRAWL, '--difficulty=brutal'], /^--difficulty: "brutal" is not easy, normal or hard/],
  [[BRAWL, '--start=4-1'], /^--start: .* cannot start at "4-1"; use 1, 2, 3, 1-1, .* or 3-3/],
  [[BRAWL, '--autoplay=god'], /^--autoplay: there is no bot "god"/],
  [['--autoplay'], /^--autoplay: the bot needs a game/],
  [[BRAWL, '--autoplay', '--replay=r.json'], /^--autoplay: .*--replay/],
])('%j is refused by name', (words, message) => {
  expect(parse(words).problem).toMatch(message);
});

test('a replay supplies the set-up, which arguments may repeat but not contradict', () => {
  const stored = { run_seed: 7, difficulty: 'easy' };
  expect(parse(['--replay=r', '--seed=7'], stored)).toMatchObject({ problem: '', options: { setup: stored } });
  expect(parse(['--replay=r', '--seed=1'], stored).problem).toMatch(/^--seed: is "1", but the replay has "7"/);
});

test('any command line is either refused with a reason or playable', () => {
  const flag = fc.constantFrom(...GameArguments.USAGE.map((usage) => usage.split(/[=[]/)[0]));
  const value = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('1', '2', 'easy', '1-1', 'runner', 'masher'));
  const word = fc.oneof(
    flag,
    fc.string(),
    fc.tuple(flag, value).map((pair) => pair.join('=')),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 3 }), (words) => {
      const { problem, options } = parse([BRAWL, ...words]);
      if (problem === '') expect(routes.refusal(options.setup)).toBe('');
      else expect(problem).toMatch(/: \w|: "/);
    }),
    { seed: 2, numRuns: 1000 },
  );
});
