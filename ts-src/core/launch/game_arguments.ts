import { Bot } from '../bot';
import { Replay } from '../replay/replay';
import { strip_edges, trim_prefix, trim_suffix } from '../texts';
import { Words } from '../words';
import { LanAddress } from './lan_address';
import { LaunchOptions } from './launch_options';
import { ModeManifest } from './mode_manifest';
import { Routes } from './routes';

/** Reads what follows `--` on the command line. Once made, give it the replay that it names, if any; then `check`. */
export class GameArguments {
  static readonly USAGE: string[] = [
    '--mode=ROUTE',
    '--variant=VARIANT',
    '--seed=N',
    '--difficulty=easy|normal|hard',
    '--players=N',
    '--start=STAGE[-PART]',
    '--autoplay[=BOT]',
    '--replay=FILE',
    '--record=FILE',
    '--trace=FILE',
    '--hashes=FILE',
    '--quit-at-end',
    '--host[=PORT]',
    '--join=ADDRESS[:PORT]',
    '--bind=ADDRESS',
    '--help',
  ];

  options: LaunchOptions = new LaunchOptions();
  wants_help: boolean = false;
  /** The first bad argument, as `--name: cause`; empty when all is well. */
  problem: string = '';
  private given: string[] = [];

  constructor(words: string[]) {
    for (const word of words) {
      if (this.problem === '' && strip_edges(word) !== '') this.problem = this.read_word(strip_edges(word));
    }
  }

  /** A replay brings its own set-up. Arguments may repeat it, but not contradict it. */
  adopt_replay(replay: Replay): void {
    const asked = this.options.setup;
    const stored = replay.setup;
    this.expect_same('--mode', asked.mode, stored.mode);
    this.expect_same('--variant', asked.variant, stored.variant);
    this.expect_same('--seed', String(asked.run_seed), String(stored.run_seed));
    this.expect_same('--difficulty', asked.difficulty, stored.difficulty);
    this.expect_same('--players', String(asked.players), String(stored.players));
    this.expect_same('--start', asked.start, stored.start);
    this.options.setup = stored;
    this.options.has_seed = true;
    this.options.replay = replay;
  }

  /** Holds the arguments against one another, and against what the routes can play. */
  check(routes: Routes): void {
    if (this.problem === '' && this.options.wants_lan()) this.problem = this.check_lan(routes);
    if (this.problem !== '') return;
    const is_autoplay = this.options.bot_name !== '';
    if (is_autoplay && this.options.replay_path !== '') {
      this.problem = '--autoplay: a bot and --replay cannot both play; leave one out';
    } else if (is_autoplay && this.options.setup.mode === '') {
      this.problem = `--autoplay: the bot needs a game; add --mode=${Words.choices(routes.playable_ids())}`;
    } else {
      const refusal = this.options.setup.mode === '' ? this.refusal_by_all(routes) : routes.refusal(this.options.setup);
      if (refusal !== '') this.problem = `--${refusal}`;
    }
  }

  /** With no `--mode`, LAN play means the game that has a lobby. */
  private check_lan(routes: Routes): string {
    const flag: string = this.given.includes('--join') ? '--join' : '--host';
    for (const other of ['--replay', '--record']) {
      if (this.given.includes(other)) return `${other}: a LAN match has no replay; leave it or ${flag} out`;
    }
    for (const other of ['--host', '--seed', '--difficulty', '--players']) {
      if (flag === '--join' && this.given.includes(other)) return `${other}: is for the host; leave it or --join out`;
    }
    const games: string[] = [];
    for (const manifest of routes.manifests) {
      if (manifest.lobby_path !== '') games.push(manifest.id);
    }
    if (games.length === 0) return `${flag}: no game has LAN play`;
    if (this.options.setup.mode === '') this.options.setup.mode = games[0];
    if (games.includes(this.options.setup.mode)) return '';
    return `${flag}: ${Words.quoted(this.options.setup.mode)} has no LAN play; use --mode=${Words.choices(games)}`;
  }

  /** With no `--mode` the arguments wait for a game picked in the hub, so some game must be able to take them. */
  private refusal_by_all(routes: Routes): string {
    let refusal: string = '';
    for (const route of routes.playable_ids()) {
      this.options.setup.mode = route;
      refusal = routes.refusal(this.options.setup);
      if (refusal === '') break;
    }
    this.options.setup.mode = '';
    return refusal;
  }

  private expect_same(flag: string, asked: string, stored: string): void {
    if (this.problem !== '' || !this.given.includes(flag) || asked === stored) return;
    this.problem = `${flag}: is ${Words.quoted(asked)}, but the replay has ${Words.quoted(stored)}; leave it out`;
  }

  private read_word(word: string): string {
    const spelling = word.split('=')[0];
    const flag = Words.plain(spelling);
    const value = strip_edges(trim_prefix(trim_prefix(word, spelling), '='));
    const usage = GameArguments.usage_of(flag);
    if (usage === '') return `${word}: no such argument; there are ${GameArguments.USAGE.join(' ')}`;
    if (this.given.includes(flag)) return `${flag}: is given twice`;
    this.given.push(flag);
    if (usage === flag && word.includes('=')) return `${flag}: takes no value`;
    if (usage.startsWith(`${flag}=`) && value === '') return `${flag}: needs a value, as in ${usage}`;
    return this.read_value(flag, value);
  }

  private static usage_of(flag: string): string {
    return GameArguments.USAGE.find((usage) => trim_suffix(usage.split('=')[0], '[') === flag) ?? '';
  }

  private read_value(flag: string, value: string): string {
    if (flag === '--difficulty') this.options.has_difficulty = true;
    if (flag === '--variant' || flag === '--players' || flag === '--start') this.options.has_choices = true;
    if (flag === '--seed') return this.read_seed(value);
    if (flag === '--players') return this.read_players(value);
    if (flag === '--autoplay') return this.read_bot(Words.plain(value));
    if (flag === '--host') return this.read_host(value);
    if (flag === '--join') return this.read_join(value);
    if (flag === '--bind') return this.read_bind(value);
    if (flag === '--mode') this.options.setup.mode = Words.plain(value);
    if (flag === '--variant') this.options.setup.variant = Words.plain(value);
    if (flag === '--difficulty') this.options.setup.difficulty = Words.plain(value);
    if (flag === '--start') this.options.setup.start = Words.split_up(value).join('');
    if (flag === '--replay') this.options.replay_path = value;
    if (flag === '--record') this.options.record_path = value;
    if (flag === '--trace') this.options.trace_path = value;
    if (flag === '--hashes') this.options.hashes_path = value;
    if (flag === '--quit-at-end') this.options.quits_at_end = true;
    if (flag === '--help') this.wants_help = true;
    return '';
  }

  private read_seed(value: string): string {
    const count = Words.to_count(value);
    if (count < 0 || count > Routes.MAX_SEED) {
      return `--seed: ${Words.quoted(value)} is not a whole number from 0 to ${Routes.MAX_SEED}`;
    }
    this.options.setup.run_seed = count;
    this.options.has_seed = true;
    return '';
  }

  private read_players(value: string): string {
    const count = Words.to_count(value);
    if (count < 1 || count > ModeManifest.MAX_PLAYERS) {
      return `--players: ${Words.quoted(value)} is not a whole number from 1 to ${ModeManifest.MAX_PLAYERS}`;
    }
    this.options.setup.players = count;
    return '';
  }

  private read_host(value: string): string {
    this.options.host_port = value === '' ? LanAddress.DEFAULT_PORT : LanAddress.to_port(value);
    if (this.options.host_port > 0) return '';
    return `--host: ${Words.quoted(value)} is not a port from 1 to ${LanAddress.LAST_PORT}`;
  }

  private read_join(value: string): string {
    const address = new LanAddress(value);
    if (address.ip === '') return `--join: ${Words.quoted(value)} is not an address such as 192.168.1.20 or localhost`;
    if (address.port === 0) return `--join: ${Words.quoted(value)} has no port from 1 to ${LanAddress.LAST_PORT}`;
    this.options.join_address = LanAddress.to_text(address.ip, address.port);
    return '';
  }

  private read_bind(value: string): string {
    this.options.bind_ip = LanAddress.to_ip(value);
    return this.options.bind_ip === '' ? `--bind: ${Words.quoted(value)} is not an address such as 127.0.0.1` : '';
  }

  private read_bot(bot_name: string): string {
    this.options.bot_name = bot_name === '' ? Bot.NAMES[0] : bot_name;
    if (Bot.NAMES.includes(this.options.bot_name)) return '';
    return `--autoplay: there is no bot ${Words.quoted(bot_name)}; use ${Words.choices(Bot.NAMES)}`;
  }
}
