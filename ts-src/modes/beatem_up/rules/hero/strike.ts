import * as BrawlHero from '../../content/hero';
import { BrawlMoves } from '../../content/moves';
import { Move } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlFoe } from '../foes/foe';
import { BrawlPlayer } from './player';
import { BrawlWorld } from '../world';

/** Finds what one of Hoppy's moves hits. Its `source` is Hoppy himself, or what he has thrown. */
export class BrawlStrike {
  /** Tries the foes in order, then the props. True when anything was damaged. All that it reaches join `touched_ids`. */
  static sweep(world: BrawlWorld, player: BrawlPlayer, source: BrawlBody, move: Move, touched_ids: int[]): boolean {
    let has_landed: boolean = false;
    for (const foe of world.crowd.foes()) {
      if (touched_ids.includes(foe.id) || foe.id === source.id || !foe.is_reached(source, move)) continue;
      touched_ids.push(foe.id);
      if (!BrawlStrike.land(world, player, foe, move, BrawlStrike.push_way(source, foe, move))) continue;
      if (move.aim === 'single') return true;
      has_landed = true;
    }
    const reach_px = Math.max(move.reach_px, BrawlMoves.BACK_REACH_PX);
    for (const prop of world.terrain.props) {
      if (Math.abs(prop.x - source.x) > reach_px) continue;
      if (prop.hp <= 0 || touched_ids.includes(prop.id) || !BrawlStrike.covers(source, move, prop, 0.0, 0.0)) continue;
      touched_ids.push(prop.id);
      prop.take_hit(world, player, player.statuses.weaken(move.damage));
      if (move.aim === 'single') return true;
      has_landed = true;
    }
    return has_landed;
  }

  /** False when the foe dodged or blocked the move. */
  static land(world: BrawlWorld, player: BrawlPlayer, foe: BrawlFoe, move: Move, way: int): boolean {
    if (foe.deflects(world, move, way)) return false;
    const bonus: int = move.step === BrawlMoves.COMBO_STEPS ? player.perks.extra_finisher_damage : 0;
    const damage = foe.damage_from(move, player.statuses.weaken(move.damage + bonus));
    foe.hp = Math.max(0, foe.hp - damage);
    foe.flash_tick = world.tick;
    foe.attacker_seat = player.seat;
    world.events.hit(player.seat, foe.id, damage, foe.hp, move);
    world.stop_for(move.hit_stop_ticks);
    player.score.count_hit(world.crowd.gives_points(foe));
    if (move.aim !== 'all_round') BrawlStrike.fill_meter(world, player);
    foe.react(world, player, move, way);
    return true;
  }

  static covers(
    source: BrawlBody,
    move: Move,
    target: BrawlBody,
    extra_reach_px: float,
    extra_lane_px: float,
  ): boolean {
    if (Math.abs(target.y - source.y) > move.lane_px + extra_lane_px) return false;
    const reach_px: float = move.reach_px + extra_reach_px;
    const ahead_px = (target.x - source.x) * source.facing;
    return ahead_px <= reach_px && ahead_px >= (move.aim === 'all_round' ? -reach_px : -BrawlMoves.BACK_REACH_PX);
  }

  private static push_way(source: BrawlBody, foe: BrawlFoe, move: Move): int {
    return move.aim === 'all_round' ? source.side_of(foe) : source.facing;
  }

  private static fill_meter(world: BrawlWorld, player: BrawlPlayer): void {
    if (player.meter >= BrawlHero.METER_FULL) return;
    player.meter = Math.min(
      player.meter + BrawlHero.METER_PER_HIT + player.perks.extra_meter_per_hit,
      BrawlHero.METER_FULL,
    );
    if (player.meter === BrawlHero.METER_FULL) world.events.cue('meter_full', player);
  }
}
