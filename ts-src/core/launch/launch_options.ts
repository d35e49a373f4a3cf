import { Replay } from '../replay/replay';
import { RunSetup } from '../run_setup';

/** What to play, who plays it, and what to write down. */
export class LaunchOptions {
  setup: RunSetup = new RunSetup();
  /** Without one, a person gets a new seed for each run. */
  has_seed: boolean = false;
  /** Without one, the hub opens on the difficulty that was chosen last. */
  has_difficulty: boolean = false;
  /** The variant, players or start come from arguments or from the last run, and outrank a menu's remembered ones. */
  has_choices: boolean = false;
  /** One of `Bot.NAMES`, or empty when no bot plays. */
  bot_name: string = '';
  replay: Replay | null = null;
  replay_path: string = '';
  record_path: string = '';
  trace_path: string = '';
  hashes_path: string = '';
  quits_at_end: boolean = false;
  /** For a replay that is watched from a menu. */
  leaves_at_end: boolean = false;
  /** What that menu had chosen, to go back to. */
  menu_setup: RunSetup | null = null;
  /** A maker is trying something out from the editor. */
  is_trial: boolean = false;
  /** The port to host a LAN game on, or 0. */
  host_port: int = 0;
  /** The `ADDRESS[:PORT]` of a LAN game to join, or empty. */
  join_address: string = '';
  /** The one local address that LAN play may use; empty for all. */
  bind_ip: string = '';

  /** For a new run in the same scene, under today's rules and levels. It writes none of this one's files. */
  again(): LaunchOptions {
    const options = new LaunchOptions();
    options.setup = this.setup.copy();
    options.setup.rules_version = RunSetup.NEWEST_RULES;
    options.setup.levels.length = 0;
    options.has_seed = this.has_seed;
    options.bot_name = this.bot_name;
    options.is_trial = this.is_trial;
    return options;
  }

  wants_lan(): boolean {
    return this.host_port > 0 || this.join_address !== '';
  }

  is_hands_free(): boolean {
    return this.bot_name !== '' || this.replay !== null;
  }
}
