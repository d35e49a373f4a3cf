import { Bot } from '../../core/bot';
import { LanAddress } from '../../core/launch/lan_address';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { LanTransport } from '../../shell/lan/transport';
import { ConfirmScreen } from '../../shell/menus/confirm_screen';
import { Navigator } from '../../shell/navigator';
import { CandyBots } from './bot/bots';
import { CandyConnection } from './connection';
import * as CandyLan from './content/lan';
import { CandyClient } from './rules/lan/client';
import { CandyHost } from './rules/lan/host';
import { CandyLanMatch } from './rules/lan/lan_match';
import { CandyPeer } from './rules/lan/peer';
import { CandyWorld } from './rules/world';

/** Owns the LAN connection across the lobby and match scenes, and closes it when any other scene opens. */
export class CandyParty extends Node {
  static readonly LOBBY_PATH: string = 'res://scenes/candy_survival/lobby.tscn';
  static readonly MATCH_PATH: string = 'res://scenes/candy_survival/lan_game.tscn';
  /** Building the match's scene may stall the host, so the host first spends this long announcing the match. */
  private static readonly SCENE_DELAY_TICKS: int = 18;
  static current: CandyParty | null = null;

  connection: CandyConnection;
  peer: CandyPeer;
  /** Loaded before the socket opens, because on a slow disk a later load could time the connection out. */
  kept_scenes: PackedScene[] = [load<PackedScene>(CandyParty.LOBBY_PATH), load<PackedScene>(CandyParty.MATCH_PATH)];
  /** The host's address. On the host itself, only the port is set. */
  private address: LanAddress = new LanAddress('');
  private shown_match: CandyLanMatch | null = null;
  private scene_delay_ticks: int = 0;

  constructor(peer: CandyPeer) {
    super();
    this.peer = peer;
    this.connection = new CandyConnection(peer);
    // Packets are read before the match's tick, and sent after it.
    this.process_physics_priority = -1;
  }

  /** Null when the port cannot be opened. */
  static host(player_name: string, port: int): CandyParty | null {
    const party = new CandyParty(new CandyHost(player_name));
    party.address.port = port;
    return CandyParty.install_if_open(party, party.connection.transport.listen(port));
  }

  /** Null when there is no network to send on. */
  static join(player_name: string, token: int, address: LanAddress): CandyParty | null {
    const party = new CandyParty(new CandyClient(player_name, token));
    party.address = address;
    return CandyParty.install_if_open(party, party.connection.transport.connect_to(address));
  }

  _exit_tree(): void {
    this.close();
  }

  _physics_process(_delta: float): void {
    this.receive();
    this.connection.send.call_deferred();
  }

  receive(): void {
    const scene = this.get_tree().current_scene;
    if (scene !== null && ![CandyParty.LOBBY_PATH, CandyParty.MATCH_PATH].includes(scene.scene_file_path)) {
      this.close();
      return;
    }
    this.connection.transport.poll();
    this.scene_delay_ticks = Math.max(this.scene_delay_ticks - 1, 0);
    if (this.scene_delay_ticks > 0 || this.peer.current_match() === this.shown_match) return;
    this.shown_match = this.peer.current_match();
    Navigator.change_scene(CandyParty.MATCH_PATH);
  }

  /** Host only. The seed and the bots' difficulty come from `Navigator.next_options`. */
  start_match(): void {
    const options = Navigator.next_options;
    const setup = new RunSetup();
    const is_seeded = options.has_seed || options.is_hands_free();
    setup.run_seed = is_seeded ? options.setup.run_seed : randi_range(1, Routes.MAX_SEED);
    setup.difficulty = options.setup.difficulty;
    setup.players = 0;
    const world = new CandyWorld(setup);
    const bots: Bot[] = CandyBots.rivals(world, setup);
    (this.peer as CandyHost).start_match(world, bots);
    this.scene_delay_ticks = CandyParty.SCENE_DELAY_TICKS;
  }

  is_host(): boolean {
    return this.peer instanceof CandyHost;
  }

  /** Whether leaving would end the game for someone else. */
  has_clients(): boolean {
    return this.is_host() && this.peer.room.player_count() > 1;
  }

  /** The host's current addresses, as players type them. A host may have several, or none. */
  addresses(): string[] {
    const ips: string[] = this.is_host() ? LanTransport.own_ips() : [this.address.ip];
    return ips.map((ip) => LanAddress.to_text(ip, this.address.port));
  }

  /** Calls `leave`, after a confirmation if clients are connected. */
  leave_after_asking(menu: Node, leave: Callable): void {
    if (this.has_clients())
      ConfirmScreen.ask(menu, 'Close the game?', 'The other players are sent away.', 'Leave', leave);
    else leave.call();
  }

  /** Why play is over, in the player's language; empty while it is not. */
  end_message(): string {
    return this.tr(CandyLan.END_MESSAGES[this.peer.end_reason]);
  }

  close(): void {
    this.connection.transport.close();
    this.set_physics_process(false);
    this.queue_free();
    if (CandyParty.current === this) CandyParty.current = null;
  }

  private static install_if_open(party: CandyParty, is_open: boolean): CandyParty | null {
    if (!is_open) {
      party.free();
      return null;
    }
    CandyParty.current = party;
    (Engine.get_main_loop() as SceneTree).root.add_child(party);
    return party;
  }
}
