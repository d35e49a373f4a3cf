import { LanAddress } from '../../../core/launch/lan_address';
import { LaunchOptions } from '../../../core/launch/launch_options';
import { RunSetup } from '../../../core/run_setup';
import { CandyBots } from '../../../modes/candy_survival/bot/bots';
import { CandyConnection } from '../../../modes/candy_survival/connection';
import { CandyLanGame } from '../../../modes/candy_survival/lan_game';
import { CandyLobby } from '../../../modes/candy_survival/lobby';
import { CandyParty } from '../../../modes/candy_survival/party';
import { CandyClient } from '../../../modes/candy_survival/rules/lan/client';
import { CandyHost } from '../../../modes/candy_survival/rules/lan/host';
import { CandyWorld } from '../../../modes/candy_survival/rules/world';
import { InputGlyphs } from '../../../shell/input/input_glyphs';
import { LanTransport } from '../../../shell/lan/transport';
import { Navigator } from '../../../shell/navigator';
import { TestSuite } from '../../support/suite';

/**
 * The base of the LAN suites. One side is the real scenes and the others are bare connections, over real sockets on
 * loopback. A case steps every side by hand.
 */
export class LanSuite extends TestSuite {
  /** A port that was free when this case began. */
  port: int = 0;
  /** The other players' connections. Removing one from the list makes it go silent. */
  others: CandyConnection[] = [];
  /** Keeps the scenes loaded between cases, because loading their art takes longer than any case. */
  protected kept_scenes: PackedScene[] = [];

  before_each(): void {
    Navigator.bind_ip = LanAddress.LOOPBACK;
    this.port = LanTransport.try_port(0);
    this.kept_scenes = [load<PackedScene>(CandyParty.LOBBY_PATH), load<PackedScene>(CandyParty.MATCH_PATH)];
  }

  after_each(): void {
    for (const other of this.others) other.transport.close();
    this.others.length = 0;
    InputGlyphs.device = InputGlyphs.KEYBOARD;
    Navigator.next_options = new LaunchOptions();
  }

  open_lobby(): CandyLobby {
    const lobby: CandyLobby = this.open_scene(CandyParty.LOBBY_PATH) as CandyLobby;
    lobby.port = this.port;
    return lobby;
  }

  other_host(): CandyHost {
    const host = new CandyHost('Ada');
    const connection = new CandyConnection(host);
    this.check(connection.transport.listen(this.port), 'the other host listens');
    this.others.push(connection);
    return host;
  }

  other_client(player_name: string): CandyClient {
    const client = new CandyClient(player_name, player_name.hash());
    const connection = new CandyConnection(client);
    connection.transport.connect_to(new LanAddress(`localhost:${this.port}`));
    this.others.push(connection);
    this.run(30);
    return client;
  }

  /** Types an address into its field, and presses Enter. */
  async join(lobby: CandyLobby, address: string): Promise<void> {
    lobby.address_field.grab_focus();
    lobby.address_field.text = address;
    await this.tap_key(Key.KEY_ENTER);
    this.run(30);
  }

  /** Hosts a match for the client Bo, and returns just after the countdown. */
  async hosted_game(): Promise<CandyLanGame> {
    this.open_lobby();
    await this.tap_key(Key.KEY_ENTER);
    this.other_client('Bo');
    await this.tap_key(Key.KEY_ENTER);
    return await this.game_after_countdown();
  }

  /** Joins the match of the host Ada, and returns just after the countdown. */
  async joined_game(): Promise<CandyLanGame> {
    const host = this.other_host();
    await this.join(this.open_lobby(), `localhost:${this.port}`);
    const setup = new RunSetup();
    setup.players = 0;
    const world = new CandyWorld(setup);
    host.start_match(world, CandyBots.rivals(world, setup));
    return await this.game_after_countdown();
  }

  async game_after_countdown(): Promise<CandyLanGame> {
    this.run(24);
    await this.frames(3);
    this.run(190);
    return this.current_scene as CandyLanGame;
  }

  /** Closes this side's socket, as ENet does after a socket error. */
  fail_socket(): void {
    (CandyParty.current!.connection.transport.get('enet') as MultiplayerPeer).close();
    this.run(2);
  }

  /** Ticks every side, in the order that the engine would. */
  run(count: int): void {
    for (const _tick of range(count)) {
      this.step_own_side();
      for (const other of this.others) {
        other.transport.poll();
        const lan_match = other.peer.current_match();
        if (lan_match !== null) lan_match.step([]);
        other.send();
      }
    }
  }

  private step_own_side(): void {
    const party = CandyParty.current;
    const scene = this.current_scene;
    if (party !== null) {
      party.set_physics_process(false);
      party.receive();
    }
    if (scene !== null) scene.set_physics_process(false);
    if (scene instanceof CandyLanGame) scene.step();
    if (scene instanceof CandyLobby) scene.refresh();
    if (party !== null) party.connection.send();
  }
}
