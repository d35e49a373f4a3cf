import { clampf } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlCoop from '../../content/coop';
import * as BrawlFoes from '../../content/foes';
import { District, Room, Spawn, Wave } from '../../content/specs';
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
  /** The room's walls, and the next room's right wall. They follow from the indices. */
  private left_x: float = 0.0;
  private right_x: float = 0.0;
  private next_right_x: float = 0.0;

  district(world: BrawlWorld): District {
    return world.campaign.districts[this.district_index];
  }

  room(world: BrawlWorld): Room {
    return this.district(world).rooms[this.room_index];
  }

  left(): float {
    return this.left_x;
  }

  right(): float {
    return this.right_x;
  }

  width(): float {
    return this.right_x - this.left_x;
  }

  /** Where the street that Hoppy may walk on ends. */
  open_right(): float {
    return this.is_gate_open ? this.next_right_x : this.right_x;
  }

  within(at_x: float): float {
    return clampf(at_x, this.left() + BrawlCatalog.WALL_MARGIN_PX, this.open_right() - BrawlCatalog.WALL_MARGIN_PX);
  }

  load_district(world: BrawlWorld, district_index: int): void {
    this.district_index = district_index;
    this.move_to_room(world.campaign, world.variant.first_room(world));
    this.is_gate_open = false;
    world.terrain.clear();
    world.loot.pickups.length = 0;
    for (const room of this.district(world).rooms) {
      for (const prop of room.props) world.terrain.add(world, prop, room.left_px);
      for (const { item, x, y } of room.pickups) world.loot.lay(world, item, room.left_px + x, y).is_placed = true;
    }
  }

  move_to_room(campaign: BrawlCampaign, room_index: int): void {
    const rooms = campaign.districts[this.district_index].rooms;
    this.room_index = room_index;
    this.left_x = rooms[room_index].left_px;
    this.right_x = this.left_x + rooms[room_index].width_px;
    this.next_right_x = this.right_x + (room_index + 1 < rooms.length ? rooms[room_index + 1].width_px : 0.0);
  }

  begin_room(world: BrawlWorld, room_index: int): void {
    this.move_to_room(world.campaign, room_index);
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
    const listed = wave.spawns.length;
    if (this.arrivals >= listed + Math.ceil(listed * partners * BrawlCoop.EXTRA_WAVE_SHARE)) {
      if (living === 0) this.end_wave(world, wave);
      return living === 0;
    }
    if (this.wait_ticks > 0) this.wait_ticks -= 1;
    if (this.wait_ticks > 0 || living >= wave.at_once + partners) return false;
    if (this.arrivals === 0) world.events.cue('wave', world.leader(), '', wave_number);
    this.bring_on(world, wave.spawns[this.arrivals % listed]);
    this.arrivals += 1;
    this.wait_ticks = BrawlFoes.ARRIVAL_GAP_TICKS;
    return false;
  }

  sync(tape: Tape, campaign: BrawlCampaign): void {
    this.district_index = tape.whole(this.district_index);
    this.room_index = tape.whole(this.room_index);
    if (tape.is_reading) this.move_to_room(campaign, this.room_index);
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

  /** Enemies with no place of their own come from each side in turn. */
  private bring_on(world: BrawlWorld, spawn: Spawn): void {
    if (spawn.place === undefined) {
      world.crowd.call_in(world, spawn.enemy, this.next_side);
      this.next_side = -this.next_side;
      return;
    }
    const enemy = world.crowd.spawn(world, spawn.enemy, this.within(this.left_x + spawn.place.x), spawn.place.y);
    if (enemy !== null) world.events.cue('appear', enemy, enemy.spec.name);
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
