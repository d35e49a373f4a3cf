import { clampf } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlCoop from '../../content/coop';
import * as BrawlFoes from '../../content/foes';
import { District, Room, Wave } from '../../content/specs';
import { BrawlHazards } from './hazards';
import { BrawlTeam } from '../hero/team';
import { BrawlWorld } from '../world';

/** The room being fought in: its waves, its walls and its gate. A district's rooms lie end to end on one street. */
export class BrawlEncounter {
  district_index: int = 0;
  room_index: int = 0;
  /** Combat ticks since the room began. */
  clock: int = 0;
  wave_index: int = 0;
  /** How many enemies of this wave have spawned. */
  arrivals: int = 0;
  is_gate_open: boolean = false;
  private wait_ticks: int = 0;
  private next_side: int = 1;

  district(world: BrawlWorld): District {
    return world.campaign.districts[this.district_index];
  }

  room(world: BrawlWorld): Room {
    return this.district(world).rooms[this.room_index];
  }

  left(): float {
    return this.room_index * BrawlCatalog.ROOM_WIDTH_PX;
  }

  right(): float {
    return this.left() + BrawlCatalog.ROOM_WIDTH_PX;
  }

  /** Where the street that Hoppy may walk on ends. */
  open_right(): float {
    return this.is_gate_open ? this.right() + BrawlCatalog.ROOM_WIDTH_PX : this.right();
  }

  within(at_x: float): float {
    return clampf(at_x, this.left() + BrawlCatalog.WALL_MARGIN_PX, this.open_right() - BrawlCatalog.WALL_MARGIN_PX);
  }

  load_district(world: BrawlWorld, district_index: int): void {
    this.district_index = district_index;
    this.room_index = world.variant.first_room(world);
    this.is_gate_open = false;
    world.terrain.clear();
    world.loot.pickups.length = 0;
    let offset_px: float = 0.0;
    for (const room of this.district(world).rooms) {
      for (const prop of room.props) world.terrain.add(world, prop, offset_px);
      for (const pickup of room.pickups) world.loot.lay(world, pickup.item, offset_px + pickup.x, pickup.y);
      offset_px += BrawlCatalog.ROOM_WIDTH_PX;
    }
  }

  begin_room(world: BrawlWorld, room_index: int): void {
    this.room_index = room_index;
    this.clock = 0;
    this.wave_index = 0;
    this.arrivals = 0;
    this.wait_ticks = 0;
    this.next_side = 1;
    this.is_gate_open = false;
    world.loot.clear_wall(this.left());
    BrawlTeam.raise_fallen(world);
    world.crowd.wind_up_delay_ticks = BrawlFoes.OPENING_TICKS;
    world.events.encounter(this.district_index, room_index);
  }

  /** Begins the next room once the players have walked through the open gate. */
  pass_gate(world: BrawlWorld): void {
    if (this.is_team_through(world)) this.begin_room(world, this.room_index + 1);
  }

  /** One tick of a campaign's room: its waves and hazards, and then its gate or its boss. */
  run_room(world: BrawlWorld): void {
    const room = this.room(world);
    if (this.wave_index < room.waves.length && this.run_wave(world, room.waves[this.wave_index], this.wave_index + 1))
      this.wave_index += 1;
    if (this.wave_index < room.waves.length) BrawlHazards.step(world);
    else if (world.crowd.living_count() === 0) this.finish_room(world);
  }

  /** One tick of a wave; true when it is beaten. In co-op the wave's list repeats, and more enemies are alive at once. */
  run_wave(world: BrawlWorld, wave: Wave, wave_number: int): boolean {
    const partners = world.players.length - 1;
    const living = world.crowd.living_count();
    const listed = wave.enemies.length;
    if (this.arrivals >= listed + Math.ceil(listed * partners * BrawlCoop.EXTRA_WAVE_SHARE)) {
      if (living === 0) this.end_wave(world, wave);
      return living === 0;
    }
    if (this.wait_ticks > 0) this.wait_ticks -= 1;
    if (this.wait_ticks > 0 || living >= wave.at_once + partners) return false;
    if (this.arrivals === 0) world.events.cue('wave', world.leader(), '', wave_number);
    world.crowd.call_in(world, wave.enemies[this.arrivals % listed], this.next_side);
    this.arrivals += 1;
    this.wait_ticks = BrawlFoes.ARRIVAL_GAP_TICKS;
    this.next_side = -this.next_side;
    return false;
  }

  sync(tape: Tape): void {
    this.district_index = tape.whole(this.district_index);
    this.room_index = tape.whole(this.room_index);
    this.clock = tape.whole(this.clock);
    this.wave_index = tape.whole(this.wave_index);
    this.arrivals = tape.whole(this.arrivals);
    this.is_gate_open = tape.flag(this.is_gate_open);
    this.wait_ticks = tape.whole(this.wait_ticks);
    this.next_side = tape.whole(this.next_side);
  }

  /** Someone is well into the next room, and nobody who is standing would be shut out of it. */
  private is_team_through(world: BrawlWorld): boolean {
    let is_anyone_in: boolean = false;
    for (const player of world.players) {
      if (player.hp <= 0) continue;
      if (player.x < this.right() + BrawlCatalog.WALL_MARGIN_PX) return false;
      if (player.x >= this.right() + BrawlCatalog.ROOM_ENTRY_PX) is_anyone_in = true;
    }
    return is_anyone_in;
  }

  private end_wave(world: BrawlWorld, wave: Wave): void {
    if (wave.ally !== undefined) world.ally.call_in(world, wave.ally);
    this.arrivals = 0;
    this.wait_ticks = BrawlFoes.WAVE_GAP_TICKS;
  }

  private finish_room(world: BrawlWorld): void {
    world.threats.clear();
    const district = this.district(world);
    if (this.room_index + 1 >= district.rooms.length) {
      world.crowd.call_boss(world, district.boss);
      return;
    }
    this.is_gate_open = true;
    world.events.cue('gate', world.leader());
  }
}
