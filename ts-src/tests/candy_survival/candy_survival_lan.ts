import * as CandyLan from '../../modes/candy_survival/content/lan';
import { CandyLobby } from '../../modes/candy_survival/lobby';
import { CandyParty } from '../../modes/candy_survival/party';
import { CandyPacket } from '../../modes/candy_survival/rules/lan/packet';
import { CandyPeer } from '../../modes/candy_survival/rules/lan/peer';
import { LanTransport } from '../../shell/lan/transport';
import { Navigator } from '../../shell/navigator';
import { LanSuite } from './support/lan_suite';
import { UiQuestions } from '../shell/support/questions';

export class _CandySurvivalLan extends LanSuite {
  private static readonly MENU_PATH: string = 'res://scenes/candy_survival/menu.tscn';

  async test_the_port_is_open_only_from_host_until_leave(): Promise<void> {
    this.open_scene(_CandySurvivalLan.MENU_PATH);
    (this.current_scene!.get_node('%Lan') as Button).grab_focus();
    await this.tap_key(Key.KEY_ENTER);
    await this.frames(3);
    const lobby: CandyLobby = this.current_scene as CandyLobby;
    this.check(CandyParty.current === null, 'the connect page has no connection');
    lobby.port = this.port;
    await this.tap_key(Key.KEY_ENTER);
    this.equal(LanTransport.try_port(this.port), 0, 'the port while hosting');
    this.equal(lobby.address_label.text, `127.0.0.1:${this.port}`, 'the address');
    this.other_client('[b]Zoë\n');
    this.equal([lobby.cards[1].name_label.text, lobby.cards[2].role_label.text], ['bZoë', 'Bot'], 'the seats');
    await this.tap_key(Key.KEY_ESCAPE);
    this.run(5);
    this.equal(LanTransport.try_port(this.port), 0, 'the port while the host is asked about its guest');
    UiQuestions.agree(this);
    this.run(5);
    this.equal(LanTransport.try_port(this.port), this.port, 'the port after leaving');
    this.check(lobby.connect_page.visible && lobby.host_button.has_focus(), 'the connect page is back');
  }

  async test_an_address_may_have_spaces_a_port_or_be_localhost(): Promise<void> {
    const host = this.other_host();
    const lobby = this.open_lobby();
    for (const address of [`  127. 0.0.1 : ${this.port} `, `127.0.0.1:${this.port}`, `LocalHost:${this.port}`]) {
      await this.join(lobby, address);
      this.check(lobby.room_page.visible && !lobby.start_button.visible, `"${address}" joins`);
      await this.tap_key(Key.KEY_ESCAPE);
      this.run(5);
      this.equal(host.room.player_count(), 1, 'the players after leaving');
    }
  }

  async test_a_bad_address_or_one_where_nothing_listens_ends_in_a_message(): Promise<void> {
    const lobby = this.open_lobby();
    await this.join(lobby, 'my house');
    this.check(lobby.message.text.startsWith('Type the address'), 'it asks for an address');
    await this.join(lobby, `localhost:${this.port}`);
    await this.tap_key(Key.KEY_DOWN);
    this.check(lobby.message.text.startsWith('Joining'), 'it says that it is trying');
    this.equal(str(this.root.gui_get_focus_owner()!.name), 'Join', 'the focus, which still moves');
    this.run(360);
    this.check(lobby.message.text.startsWith('Nobody answers') && CandyParty.current === null, 'it gives up');
  }

  async test_a_host_of_another_version_ends_in_a_message(): Promise<void> {
    this.other_host();
    const transport = this.others[0].transport;
    transport.received.disconnect(this.others[0].peer.receive);
    const next_protocol: int[] = [72, 67, CandyLan.PROTOCOL + 1];
    const answer = (link: int, _bytes: int[]): void => transport.send(link, next_protocol);
    transport.received.connect(answer);
    const lobby = this.open_lobby();
    await this.join(lobby, `localhost:${this.port}`);
    transport.received.disconnect(answer);
    this.equal(lobby.message.text, 'The host has another version of the game.', 'the message');
  }

  async test_a_port_in_use_and_a_full_lobby_end_in_a_message(): Promise<void> {
    this.other_host();
    const lobby = this.open_lobby();
    await this.tap_key(Key.KEY_ENTER);
    this.check(lobby.message.text.startsWith(`Port ${this.port} is in use`), 'hosting says why it cannot');
    for (const player_name of ['Bo', 'Cy', 'Di']) this.other_client(player_name);
    await this.join(lobby, `localhost:${this.port}`);
    this.equal(lobby.message.text, 'That game is full.', 'the message');
  }

  async test_a_clients_key_moves_its_hoppy_at_once_and_then_on_the_host(): Promise<void> {
    const game = await this.joined_game();
    const on_host = this.others[0].peer.current_match()!.world.players[1].walker;
    const before = game.stage.hoppys[1].position.x;
    const column = on_host.column();
    this.devices.key(Key.KEY_A, true);
    game.step();
    this.check(
      game.stage.hoppys[1].position.x < before && on_host.column() === column,
      'he has moved on this screen only',
    );
    this.devices.key(Key.KEY_A, false);
    this.run(30);
    this.equal([on_host.column(), game.world.players[1].walker.column()], [column - 1.0, column - 1.0], 'his columns');
  }

  async test_pause_and_lost_focus_stop_nobody(): Promise<void> {
    const game = await this.joined_game();
    const host = this.others[0].peer;
    game.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
    await this.tap_key(Key.KEY_ESCAPE);
    const tick = game.world.tick;
    this.run(240);
    this.check(game.pause_menu.visible && !this.paused, 'the menu is up over a running tree');
    this.near(game.world.tick - tick, 240.0, 4.0, 'the ticks under the menu');
    this.check(host.room.is_present(1), 'the host has not missed the player');
  }

  async test_random_bytes_and_input_for_the_hosts_seat_change_nothing(): Promise<void> {
    const game = await this.hosted_game();
    const forged = new CandyPacket(CandyPacket.Kind.INPUT);
    forged.match_number = 1;
    forged.inputs_played = 5000;
    forged.frames = [63, 0, 63];
    const noise = new RandomNumberGenerator();
    noise.seed = 8;
    for (const size of range(1, 1300, 11)) {
      const bytes: int[] = [72, 67, 1, size % 6];
      for (const _byte of range(size)) bytes.push(noise.randi_range(0, 255));
      this.others[0].transport.send(1, bytes);
      this.others[0].transport.send(1, forged.to_bytes());
      this.run(1);
    }
    for (const player of game.world.players.slice(0, 2)) {
      this.equal([player.ghosts, player.knocks, player.walker.heading], [5, 5, 8], `seat ${player.seat}`);
    }
    this.check(CandyParty.current!.peer.room.is_present(1), 'the sender still has its seat');
  }

  async test_the_host_says_who_has_gone_and_who_is_back(): Promise<void> {
    const game = await this.hosted_game();
    const silent = this.others.pop_back();
    this.run(300);
    this.equal(game.notices.label.text, 'Connection lost: Bo. A bot stands in.', 'the notice after 5 s');
    silent.transport.close();
    this.equal(this.other_client('Bo').seat, 1, 'the seat that Bo gets back');
    this.equal(game.notices.label.text, 'Bo is back.', 'the notice');
  }

  async test_a_silent_host_sends_the_client_to_the_menu(): Promise<void> {
    await this.joined_game();
    const silent = this.others.pop_back();
    this.run(240);
    await this.frames(3);
    this.equal(this.current_scene!.scene_file_path, _CandySurvivalLan.MENU_PATH, 'the scene after 4 s');
    silent.transport.close();
  }

  async test_a_player_who_stalls_for_12_s_while_building_the_match_keeps_the_seat(): Promise<void> {
    this.open_lobby();
    await this.tap_key(Key.KEY_ENTER);
    const guest = this.other_client('Bo');
    await this.tap_key(Key.KEY_ENTER);
    this.run(20);
    await this.frames(3);
    const stalled = this.others.pop_back();
    // The game counts ticks. ENet counts real time, which `npm run test:full` lets pass too.
    const second_ms = this.setting('second_ms', '0').to_int();
    for (const _second of range(12)) {
      this.run(60);
      OS.delay_msec(second_ms);
    }
    this.others.push(stalled);
    this.run(60);
    const host = CandyParty.current!.peer;
    this.check(host.room.is_present(1) && guest.end_reason === CandyPeer.EndReason.NONE, 'Bo is still in the match');
  }

  async test_a_host_whose_socket_fails_is_told_in_the_lobby(): Promise<void> {
    const lobby = this.open_lobby();
    await this.tap_key(Key.KEY_ENTER);
    this.fail_socket();
    this.check(
      lobby.connect_page.visible && lobby.message.text.startsWith('The network has failed'),
      'the connect page says why',
    );
    await this.tap_key(Key.KEY_ENTER);
    this.check(lobby.room_page.visible, 'it can host again');
  }

  async test_a_host_whose_socket_fails_in_a_match_returns_to_the_menu(): Promise<void> {
    await this.hosted_game();
    this.fail_socket();
    await this.frames(3);
    this.equal(this.current_scene!.scene_file_path, _CandySurvivalLan.MENU_PATH, 'the scene');
  }

  async test_the_lobby_follows_a_change_of_the_hosts_address(): Promise<void> {
    const lobby = this.open_lobby();
    await this.tap_key(Key.KEY_ENTER);
    Navigator.bind_ip = '127.0.0.2';
    this.run(60);
    this.equal(lobby.address_label.text, `127.0.0.2:${this.port}`, 'the address');
  }

  async test_a_guest_is_asked_before_leaving_a_match(): Promise<void> {
    await this.joined_game();
    for (const key of [Key.KEY_ESCAPE, Key.KEY_DOWN, Key.KEY_ENTER]) await this.tap_key(key);
    this.run(30);
    this.check(this.others[0].peer.room.is_present(1), 'the seat is kept while the question is up');
    UiQuestions.agree(this);
    await this.frames(3);
    this.equal(this.current_scene!.scene_file_path, _CandySurvivalLan.MENU_PATH, 'the scene');
  }

  async test_the_results_replace_an_unanswered_question_and_ask_a_host_with_guests_again(): Promise<void> {
    const game = await this.hosted_game();
    for (const key of [Key.KEY_ESCAPE, Key.KEY_DOWN, Key.KEY_ENTER]) await this.tap_key(key);
    this.equal(UiQuestions.asked(), 'Leave this match?', 'the question in the match');
    game.world.beats_left = 100;
    this.run(280);
    this.equal([UiQuestions.asked(), game.pause_menu.visible], ['', false], 'the question and the pause menu');
    await this.frames();
    for (const key of [Key.KEY_DOWN, Key.KEY_ENTER]) await this.tap_key(key);
    this.equal(UiQuestions.asked(), 'Close the game?', 'the question at the results');
  }

  async test_the_results_lead_back_to_the_lobby_and_a_rematch(): Promise<void> {
    const game = await this.hosted_game();
    game.world.beats_left = 100;
    this.run(280);
    const guest = this.others[0].peer;
    this.check(game.results.is_listening() && guest.current_match()!.has_ended(), 'both have the result');
    await this.tap_key(Key.KEY_ENTER);
    await this.frames(3);
    this.check((this.current_scene as CandyLobby).cards[1].name_label.text === 'Bo', 'Bo is in the lobby');
    await this.tap_key(Key.KEY_ENTER);
    const rematch = await this.game_after_countdown();
    this.check(rematch.world.is_playing() && guest.current_match()!.match_number === 2, 'both are in the rematch');
  }

  async test_leaving_in_a_sugar_rush_closes_the_port_and_leaves_the_speed_alone(): Promise<void> {
    const game = await this.hosted_game();
    const player = game.world.players[0];
    player.add_candies(5, game.world.mekton.face);
    player.walker.put(116);
    this.run(2);
    this.check(game.world.is_rushing(), 'the delivery began a rush');
    game.pause_menu.open('');
    game.pause_menu.leave();
    UiQuestions.agree(this);
    await this.frames(3);
    this.run(5);
    this.equal(LanTransport.try_port(this.port), this.port, 'the port');
    Navigator.play('code_city_brawl');
    await this.frames(3);
    this.equal([Engine.time_scale, Engine.physics_ticks_per_second, this.paused], [1.0, 60, false], 'the next game');
  }
}
