import { Buttons } from '../../core/buttons';
import { LaunchOptions } from '../../core/launch/launch_options';
import { InputTrack } from '../../core/replay/input_track';
import { ReplayPlayer } from '../../core/replay/replay_player';
import { ReplayReader } from '../../core/replay/replay_reader';
import { JsonFile } from '../../shell/files/json_file';
import { Manifests } from '../../shell/files/manifests';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { SessionSuite } from './support/session_suite';

/** Several players on one machine: who gets which device, joining, leaving, unplugging, and bots beside them. */
export class _ShellSeats extends SessionSuite {
  test_two_share_a_keyboard_and_each_is_told_their_own_keys(): void {
    this.seat(2);
    const left = [Key.KEY_A, Key.KEY_D, Key.KEY_W, Key.KEY_S, Key.KEY_SPACE, Key.KEY_F, Key.KEY_G, Key.KEY_R];
    const right = [Key.KEY_LEFT, Key.KEY_RIGHT, Key.KEY_UP, Key.KEY_DOWN, Key.KEY_L, Key.KEY_K, Key.KEY_O, Key.KEY_P];
    const buttons = [1, 2, 4, 8, Buttons.JUMP, Buttons.ATTACK, Buttons.DODGE, Buttons.SPECIAL];
    for (const index of range(buttons.length)) {
      this.flick(left[index]);
      this.equal(this.tick(), [buttons[index], 0], OS.get_keycode_string(left[index]));
      this.flick(right[index]);
      this.equal(this.tick(), [0, buttons[index]], OS.get_keycode_string(right[index]));
    }
    for (const key of [Key.KEY_E, Key.KEY_I, Key.KEY_J]) this.flick(key);
    this.equal(this.tick(), [Buttons.PICKUP, Buttons.PICKUP], 'both pick up, and J is nobody');
    this.equal(
      [this.labels('move', 2), this.labels('attack', 2)],
      [
        ['WASD', 'Arrows'],
        ['F', 'K'],
      ],
      'the prompts',
    );
    this.equal(InputGlyphs.label('attack'), 'F', 'a prompt for no seat in particular');
    this.stop();
    this.equal(InputGlyphs.label('attack'), 'J', 'the same after the run');
  }

  test_four_play_on_two_pads_and_the_keyboard(): void {
    this.seat(4);
    this.devices.pad_button(JoyButton.JOY_BUTTON_X, true, 5);
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, -1.0, 2);
    this.devices.key(Key.KEY_W, true);
    this.devices.key(Key.KEY_DOWN, true);
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, true, 9);
    this.equal(
      this.tick(),
      [Buttons.UP, Buttons.DOWN, Buttons.ATTACK, Buttons.LEFT],
      'the frames, with a fifth left out',
    );
    this.equal(this.labels('jump', 4), ['Space', 'L', 'A', 'A'], 'the prompts');
  }

  test_four_pads_take_four_seats(): void {
    this.seat(4);
    for (const pad of range(4)) this.jab(pad);
    this.play(2);
    const seats: int[] = [];
    for (const pad of range(4)) {
      this.jab(pad);
      seats.push(this.tick().indexOf(Buttons.ATTACK));
    }
    seats.sort((first, second) => first - second);
    this.flick(Key.KEY_F);
    this.equal(
      [seats, this.tick()],
      [
        [0, 1, 2, 3],
        [0, 0, 0, 0],
      ],
      'the seats, and the frames from the spare keyboard',
    );
  }

  test_beside_a_pad_the_keyboard_is_whole(): void {
    this.seat(2);
    this.flick(Key.KEY_D);
    this.jab(0);
    this.flick(Key.KEY_SHIFT);
    this.equal(this.tick(), [Buttons.RIGHT | Buttons.DODGE, Buttons.ATTACK], 'the frames');
    this.equal(this.labels('attack', 2), ['J', 'X'], 'the prompts');
  }

  test_a_pad_that_comes_back_under_a_new_id_gets_its_hero_back(): void {
    this.seat_two_pads();
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0, 0);
    Input.joy_connection_changed.emit(0, false);
    const reason: Label = this.pause_menu().get_node('%Reason') as Label;
    this.check(this.paused && reason.text.startsWith("Player 1's controller is unplugged"), 'it says whose it was');
    Input.joy_connection_changed.emit(7, true);
    this.press(JoyButton.JOY_BUTTON_START, 1);
    this.jab(1);
    this.equal(this.tick(), [0, Buttons.ATTACK], "player 2's jab, with no drift");
    this.jab(7);
    this.equal(this.tick(), [Buttons.ATTACK, 0], "player 1's jab");
  }

  test_the_pause_menu_shows_each_player_their_device_and_keys(): void {
    this.seat(3);
    this.flick(Key.KEY_ESCAPE);
    const expected = ['Player 3', 'Left keys', 'No controller', 'F', 'K', ''];
    this.equal(this.cells(['Player3', 'Device1', 'Device3', 'Attack1', 'Attack2', 'Attack3']), expected, 'the card');
    Input.joy_connection_changed.emit(2, true);
    this.equal(this.cells(['Device3', 'Attack3', 'Attack4']), ['Controller', 'X', 'hidden'], 'once a pad is in');
  }

  test_a_rematch_keeps_everyone_in_their_seat(): void {
    this.seat_two_pads();
    this.session().begin(this.session().options, this.game, []);
    this.jab(1);
    this.equal(this.tick(), [0, Buttons.ATTACK], 'the frames');
  }

  test_the_keyboard_stands_in_until_a_pad_is_back(): void {
    this.seat_two_pads();
    Input.joy_connection_changed.emit(1, false);
    this.flick(Key.KEY_ENTER);
    this.flick(Key.KEY_J);
    this.equal(this.tick(), [0, Buttons.ATTACK], 'the frames from the keyboard');
    this.press(JoyButton.JOY_BUTTON_A, 4);
    this.flick(Key.KEY_D);
    this.equal(this.tick(), [0, Buttons.JUMP], 'the frames once a spare pad has taken over');
  }

  test_with_no_spare_pad_the_join_key_shares_the_keyboard(): void {
    this.seat(2);
    this.flick(Key.KEY_D);
    this.jab(0);
    Input.joy_connection_changed.emit(0, false);
    for (const key of [Key.KEY_BACKSPACE, Key.KEY_ENTER, Key.KEY_K]) this.flick(key);
    this.equal(this.tick(), [0, Buttons.ATTACK], 'the frames');
  }

  test_a_free_pad_joins_while_player_1_walks_on(): void {
    this.seat(1, 2);
    this.devices.key(Key.KEY_D, true);
    this.jab(3);
    this.equal(this.tick(), [Buttons.RIGHT | Buttons.ATTACK], "a lone player's frame, from any device");
    this.press(JoyButton.JOY_BUTTON_BACK, 3);
    this.equal(
      [this.tick(), this.tick()],
      [
        [Buttons.RIGHT, Buttons.JOIN],
        [Buttons.RIGHT, 0],
      ],
      'the frames',
    );
    this.jab(3);
    this.press(JoyButton.JOY_BUTTON_BACK, 4);
    this.flick(Key.KEY_BACKSPACE);
    this.equal(this.tick(), [Buttons.RIGHT, Buttons.ATTACK], 'the frames, with no room for a third');
  }

  test_nobody_joins_without_drop_in_under_a_menu_or_on_the_only_pad(): void {
    InputGlyphs.device = InputGlyphs.PAD;
    InputGlyphs.pad_id = 0;
    this.seat(1);
    this.flick(Key.KEY_BACKSPACE);
    this.session().seating.drop_in_seats = 2;
    this.press(JoyButton.JOY_BUTTON_BACK, 0);
    for (const key of [Key.KEY_ESCAPE, Key.KEY_BACKSPACE, Key.KEY_ESCAPE]) this.flick(key);
    this.session().set_muted(true);
    this.flick(Key.KEY_BACKSPACE);
    this.equal(this.tick(), [0], 'the frames');
  }

  async test_either_player_can_leave_and_the_other_has_every_key_again(): Promise<void> {
    this.seat(1, 2);
    this.flick(Key.KEY_BACKSPACE);
    this.equal(this.tick(), [0, Buttons.JOIN], 'the frames on joining');
    await this.choose_in_pause(1);
    this.equal(
      [this.tick(), this.tick()],
      [
        [Buttons.LEAVE, 0],
        [0, 0],
      ],
      'the frames as player 1 leaves',
    );
    this.flick(Key.KEY_J);
    this.session().press(Buttons.JUMP);
    this.equal(this.tick(), [0, Buttons.ATTACK | Buttons.JUMP], "player 2's frame, with a menu's press");
    await this.tap_key(Key.KEY_ESCAPE);
    this.flick(Key.KEY_DOWN);
    this.equal(String(this.root.gui_get_focus_owner()!.name), 'Leave', 'what follows Resume for the last player');
    for (const key of [Key.KEY_ESCAPE, Key.KEY_BACKSPACE]) this.flick(key);
    this.equal(this.tick(), [Buttons.JOIN, 0], 'the frames as the first seat is taken again');
  }

  async test_a_run_that_is_joined_and_left_replays_to_the_same_state(): Promise<void> {
    const folder = DirAccess.create_temp('hoppy seats')!;
    const options = new LaunchOptions();
    options.record_path = folder.get_current_dir().path_join('run.json');
    this.start(options);
    this.session().seating.drop_in_seats = 2;
    this.play(5);
    this.press(JoyButton.JOY_BUTTON_BACK, 1);
    this.jab(1);
    this.play(4);
    await this.choose_in_pause(2);
    this.flick(Key.KEY_SPACE);
    this.play(3);
    const played = this.game.state_hash();
    this.stop();
    const routes = Manifests.load_routes();
    routes.named('code_city_brawl')!.player_counts = [1, 2];
    const reader = new ReplayReader(new JsonFile(options.record_path).value, routes);
    const late = reader.replay.tracks[1];
    this.equal([reader.problem, reader.replay.setup.players], ['', 1], 'the problem and the players');
    this.equal(late.frames, [0, Buttons.JOIN, Buttons.ATTACK, 0, Buttons.LEAVE, 0], 'the late track');
    const again = new LaunchOptions();
    again.replay = reader.replay;
    this.start(again);
    this.play(12);
    this.equal(this.game.state_hash(), played, 'the hash');
  }

  test_a_bot_takes_a_seat_and_gives_it_back(): void {
    this.seat(3);
    for (const seat of [0, 2]) this.session().seat_bot(seat, this.walker());
    this.flick(Key.KEY_J);
    this.press(JoyButton.JOY_BUTTON_A, 6);
    this.equal(this.tick(), [Buttons.LEFT, Buttons.ATTACK | Buttons.JUMP, Buttons.LEFT], 'one person has every device');
    this.session().seat_bot(2, null);
    this.flick(Key.KEY_D);
    this.equal(this.tick(), [Buttons.LEFT, 0, Buttons.RIGHT], 'the frames once a second has sat down');
    for (const seat of [1, 2, 3]) this.session().seat_bot(seat, this.walker());
    this.lose_focus();
    this.equal([this.tick(), this.session().is_hands_free()], [[1, 1, 1, 1], true], 'four bots, who need no focus');
  }

  test_a_network_game_plays_on_under_the_pause_menu_and_without_focus(): void {
    this.seat(2);
    this.session().keeps_running = true;
    this.session().seat_bot(1, this.walker());
    this.devices.key(Key.KEY_D, true);
    this.lose_focus();
    this.equal([this.tick(), this.pause_menu().visible], [[0, Buttons.LEFT], false], 'the frames and the menu');
    this.flick(Key.KEY_ESCAPE);
    this.devices.key(Key.KEY_A, true);
    this.flick(Key.KEY_J);
    this.equal([this.tick(), this.pause_menu().visible], [[0, Buttons.LEFT], true], 'the frames and the menu');
    this.flick(Key.KEY_SPACE);
    this.equal([this.tick(), this.game.tick], [[Buttons.LEFT, Buttons.LEFT], 3], 'the frames and ticks after Resume');
  }

  private seat(players: int, drop_in_seats: int = 0): void {
    const options = new LaunchOptions();
    options.setup.players = players;
    this.start(options);
    this.session().seating.drop_in_seats = drop_in_seats;
  }

  private seat_two_pads(): void {
    this.seat(2);
    for (const pad of range(2)) this.jab(pad);
    this.play(2);
  }

  /** Steps once, and gives every seat's frame. */
  private tick(): int[] {
    this.play(1);
    return this.game.latest;
  }

  private labels(action: string, seats: int): string[] {
    return range(seats).map((seat: int): string => this.session().label(seat, action));
  }

  private cells(names: string[]): string[] {
    const texts: string[] = [];
    for (const cell_name of names) {
      const cell: Label = this.pause_menu().get_node(`%Seats/Rows/${cell_name}`) as Label;
      texts.push(cell.is_visible_in_tree() ? cell.text : 'hidden');
    }
    return texts;
  }

  private press(button: JoyButton, pad: int): void {
    for (const is_down of [true, false]) this.devices.pad_button(button, is_down, pad);
  }

  private jab(pad: int): void {
    this.press(JoyButton.JOY_BUTTON_X, pad);
  }

  private async choose_in_pause(rows_down: int): Promise<void> {
    this.flick(Key.KEY_ESCAPE);
    await this.frames();
    for (const _row of range(rows_down)) this.flick(Key.KEY_DOWN);
    this.flick(Key.KEY_ENTER);
  }

  private walker(): ReplayPlayer {
    const track = new InputTrack();
    track.add(100, Buttons.LEFT);
    return new ReplayPlayer(track);
  }
}
