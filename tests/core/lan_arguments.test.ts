import { expect, test } from 'vitest';
import { load_routes } from '../../tools/routes.ts';
import { GameArguments } from '../../ts-src/core/launch/game_arguments.ts';
import { LanAddress } from '../../ts-src/core/launch/lan_address.ts';

function parse(...words) {
  const parsed = new GameArguments(words);
  parsed.check(load_routes());
  return parsed;
}

test.each([
  [['--host'], { host_port: 24818, bind_ip: '', setup: { mode: 'candy_survival' } }],
  [['--host= 65535', '--bind=localhost', '--autoplay'], { host_port: 65535, bind_ip: '127.0.0.1' }],
  [['--join= 192.168. 001.20 '], { join_address: '192.168.1.20', setup: { mode: 'candy_survival' } }],
  [['--JOIN=Localhost : 1'], { join_address: '127.0.0.1:1' }],
  [['--bind=127.0.0.1'], { host_port: 0, join_address: '', setup: { mode: '' } }],
])('%j is understood', (words, options) => {
  expect(parse(...words)).toMatchObject({ problem: '', options });
});

test.each([
  [['--host=0'], /^--host: "0" is not a port/],
  [['--host=65536'], /^--host: "65536" is not a port/],
  [['--join'], /^--join: needs a value/],
  [['--join=1.2.3'], /^--join: "1.2.3" is not an address/],
  [['--join=1.2.3.256'], /is not an address/],
  [['--join=::1'], /is not an address/],
  [['--join=localhost:'], /has no port/],
  [['--bind=localhost:80'], /^--bind: .* is not an address/],
  [['--host', '--join=localhost'], /^--host: is for the host/],
  [['--join=localhost', '--seed=1'], /^--seed: is for the host/],
  [['--host', '--record=a.json'], /^--record: a LAN match has no replay/],
  [['--host', '--mode=code_city_brawl'], /has no LAN play; use --mode=candy_survival$/],
])('%j is refused', (words, problem) => {
  expect(parse(...words).problem).toMatch(problem);
});

test('the lobby offers home addresses first, and never loopback or IPv6', () => {
  const own = ['127.0.0.1', 'fe80:0:0:0:1:2:3:4', '169.254.7.7', '172.17.0.1', '10.0.0.4', '192.168.1.20'];
  expect(LanAddress.reachable(own)).toEqual(['192.168.1.20', '10.0.0.4', '172.17.0.1', '169.254.7.7']);
});
