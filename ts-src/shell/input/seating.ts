import { Bot } from '../../core/bot';
import { Buttons } from '../../core/buttons';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { Device } from './device';
import { Seat } from './seat';

/** Who sits where, and with which device. A lone player has every device; with several players, each has one. */
export class Seating {
  /** Someone has joined or left, or plays with another device than before. */
  changed = gd.signal();

  seats: Seat[] = [];
  /** How many seats may be taken and left in mid-run; 0 in a game without drop-in. */
  drop_in_seats: int = 0;
  /** A lone player's previous device. A player who joins may have been pressing the present one. */
  private earlier_device: string = Device.NONE;

  constructor() {
    for (const index of range(ModeManifest.MAX_PLAYERS)) this.seats.push(new Seat(index));
  }

  /** Starts a run. The bots take the first seats. In a rematch, everyone keeps their device. */
  open(players: int, bots: Bot[]): void {
    const before = this.people();
    for (const seat of this.seats) {
      seat.is_taken = seat.index < Math.max(players, bots.length);
      seat.bot = seat.index < bots.length ? bots[seat.index] : null;
      seat.announcements.length = 0;
    }
    const stayers = before.filter((person: Seat): boolean => person.is_person()).length;
    if (stayers < 2 || stayers !== before.length || stayers !== this.people().length) this.assign_devices();
  }

  /** Pads go first. The keyboard goes to those who are left, or to player 1 if it was used in the menu. */
  assign_devices(): void {
    const people = this.people();
    const devices: string[] = [];
    const leader = Device.used_last();
    if (leader !== Device.KEYBOARD || people.length === 1) devices.push(leader);
    for (const id of Input.get_connected_joypads()) {
      if (!devices.includes(Device.pad(id))) devices.push(Device.pad(id));
    }
    const missing = people.length - devices.length;
    const keys: string[] = [];
    if (missing === 1) keys.push(Device.KEYBOARD);
    if (missing > 1) keys.push(Device.LEFT_KEYS, Device.RIGHT_KEYS);
    for (const place of range(keys.length))
      devices.insert(leader === Device.KEYBOARD ? place : devices.length, keys[place]);
    for (const seat of this.seats) this.clear(seat);
    for (const place of range(Math.min(people.length, devices.length))) people[place].assign(devices[place]);
    // Touches are not reported as presses, so the screen counts as used already.
    if (leader === Device.TOUCH && people.length > 0) people[0].has_used_device = true;
    this.earlier_device = Device.NONE;
    this.changed.emit();
  }

  people(): Seat[] {
    const people: Seat[] = [];
    for (const seat of this.seats) {
      if (seat.is_person()) people.push(seat);
    }
    return people;
  }

  /** `people().length`, for callers that ask on every tick. */
  count_people(): int {
    let count: int = 0;
    for (const seat of this.seats) {
      if (seat.is_taken && seat.bot === null) count += 1;
    }
    return count;
  }

  is_keyboard_split(): boolean {
    return this.holder_of(Device.LEFT_KEYS) !== null;
  }

  /** Whether the join button would seat someone, as a "Press to join" prompt needs to know. */
  has_room(): boolean {
    return this.empty_seat() !== null;
  }

  /** The last person cannot leave: they return to the menu. */
  can_leave(seat: Seat): boolean {
    return seat.is_person() && seat.index < this.drop_in_seats && this.people().length > 1;
  }

  /** The seat that a device plays; null for a free one. */
  seat_of(device: string): Seat | null {
    const people = this.people();
    return people.length === 1 ? people[0] : this.holder_of(device);
  }

  /** For a deliberate press. A free device is assigned to a seat that needs one. */
  note_press(device: string): void {
    const seat = this.seat_of(device);
    if (seat === null) {
      const waiting = this.seat_in_need(device);
      if (waiting !== null) this.hand_over(waiting, device);
      return;
    }
    seat.has_used_device = true;
    if (seat.device === device) return;
    this.earlier_device = seat.device;
    seat.device = device;
    this.changed.emit();
  }

  /** For the join button. Joining on a keyboard that is in use gives the new player its right half. */
  join(device: string, may_add_player: boolean): void {
    const people = this.people();
    let seat = this.seat_without_device();
    if (seat === null && may_add_player) seat = this.empty_seat();
    if (seat === null || (device === Device.KEYBOARD && this.is_keyboard_split())) return;
    let holder = this.holder_of(device);
    if (holder !== null && Device.is_pad(device)) {
      if (people.length > 1 || this.earlier_device === Device.NONE) return;
      holder.device = this.earlier_device;
      holder = null;
    }
    if (holder !== null) holder.device = Device.LEFT_KEYS;
    for (const person of people) person.assign(person.device);
    if (!seat.is_taken) seat.announcements.push(Buttons.JOIN);
    seat.is_taken = true;
    seat.assign(holder === null ? device : Device.RIGHT_KEYS);
    seat.has_used_device = true;
    if (Device.is_pad(device)) seat.awaits_pad = false;
    this.changed.emit();
  }

  leave(seat: Seat): void {
    if (!this.can_leave(seat)) return;
    seat.is_taken = false;
    seat.announcements.push(Buttons.LEAVE);
    this.clear(seat);
    this.reassign_keyboard();
  }

  /** Null gives the seat to a person, who claims it with any free device. */
  seat_bot(seat: Seat, bot: Bot | null): void {
    if (!seat.is_taken && seat.index < this.drop_in_seats) seat.announcements.push(Buttons.JOIN);
    seat.is_taken = true;
    seat.bot = bot;
    this.clear(seat);
    const is_in_use = this.people().filter((person: Seat): boolean => person.has_used_device).length > 0;
    if (!is_in_use) {
      this.assign_devices();
      return;
    }
    for (const person of this.people()) person.assign(person.device);
    this.reassign_keyboard();
  }

  /** Returns the seat that had the pad, if any. */
  unplug(pad: string): Seat | null {
    for (const person of this.people()) person.release_device(pad);
    if (this.earlier_device === pad) this.earlier_device = Device.NONE;
    const seat = this.holder_of(pad);
    if (seat === null) return null;
    this.clear(seat);
    seat.awaits_pad = this.people().length > 1;
    this.changed.emit();
    return seat;
  }

  /** A reconnected pad may have a new id, so it goes to a seat that lost its pad. */
  plug_in(pad: string): void {
    if (this.seat_of(pad) !== null) return;
    for (const seat of this.people()) {
      if (!seat.awaits_pad && seat.device !== Device.NONE) continue;
      this.hand_over(seat, pad);
      return;
    }
  }

  /** A seat that was given a pad's second id gets the pad, unless another seat has it. */
  merge_twins(): void {
    this.earlier_device = Device.is_pad(this.earlier_device) ? Device.NONE : this.earlier_device;
    for (const seat of this.people()) {
      const pad = Device.is_pad(seat.device) ? Device.pad(Device.pad_id(seat.device)) : seat.device;
      if (pad === seat.device) continue;
      if (this.holder_of(pad) === null) this.hand_over(seat, pad);
      else this.unplug(seat.device);
    }
  }

  private holder_of(device: string): Seat | null {
    return this.seats.find((seat) => seat.is_person() && seat.device === device) ?? null;
  }

  private empty_seat(): Seat | null {
    for (const index of range(this.drop_in_seats)) {
      if (!this.seats[index].is_taken) return this.seats[index];
    }
    return null;
  }

  private seat_without_device(): Seat | null {
    return this.people().length > 1 ? this.holder_of(Device.NONE) : null;
  }

  private seat_in_need(device: string): Seat | null {
    const people = this.people();
    for (const seat of people) {
      if (seat.device === Device.NONE || (seat.awaits_pad && Device.is_pad(device))) return seat;
    }
    return people.find((seat) => !seat.has_used_device) ?? null;
  }

  private hand_over(seat: Seat, device: string): void {
    seat.assign(device);
    seat.has_used_device = true;
    if (Device.is_pad(device)) seat.awaits_pad = false;
    this.reassign_keyboard();
  }

  private clear(seat: Seat): void {
    seat.release_all();
    seat.device = Device.NONE;
    seat.has_used_device = false;
    seat.awaits_pad = false;
  }

  /** A half of the keyboard that has come free goes to a seat with no device, or else to the other half's player. */
  private reassign_keyboard(): void {
    const left = this.holder_of(Device.LEFT_KEYS);
    const right = this.holder_of(Device.RIGHT_KEYS);
    const remaining = left === null ? right : left;
    if (remaining !== null && (left === null || right === null)) {
      const waiting = this.seat_without_device();
      if (waiting === null) remaining.assign(Device.KEYBOARD);
      else waiting.assign(left === null ? Device.LEFT_KEYS : Device.RIGHT_KEYS);
    }
    this.earlier_device = Device.NONE;
    this.changed.emit();
  }
}
