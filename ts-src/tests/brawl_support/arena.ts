import { BrawlCampaign } from '../../modes/beatem_up/content/campaign';
import type { BossStep, PropPlacement } from '../../modes/beatem_up/content/specs';
import { BrawlBossBase } from '../../modes/beatem_up/rules/bosses/boss_base';
import { BrawlEnemy } from '../../modes/beatem_up/rules/foes/enemy';
import { BrawlPickup } from '../../modes/beatem_up/rules/street/pickup';
import { BrawlProp } from '../../modes/beatem_up/rules/street/prop';
import { BrawlWarning } from '../../modes/beatem_up/rules/foes/warning';
import { BrawlTestRun } from './run';

/** A run whose room a case furnishes. Places are measured from Hoppy: `ahead` of him, and `down` toward the camera. */
export class BrawlArena extends BrawlTestRun {
  private static readonly NEVER: int = 1000000;
  private static readonly CAMERA_SETTLE_TICKS: int = 120;

  /** No props, no pickups and no waves to come, with Hoppy in the middle. */
  empty_room(): void {
    this.world.encounter['wait_ticks'] = BrawlArena.NEVER;
    this.world.terrain.clear();
    this.world.loot.pickups.length = 0;
    this.stand(600.0, 120.0);
    this.world.take_events();
    this.events.length = 0;
  }

  /** The room then ends with those who are in it: its gate opens, or its boss comes. */
  drop_waves(): void {
    this.world.encounter.wave_index = this.world.encounter.room(this.world).waves.length;
  }

  /** Puts Hoppy `x` into the room, with the camera on him. */
  stand(x: float, y: float): void {
    this.hero.place(this.world.encounter.left() + x, y);
    for (const _tick of range(BrawlArena.CAMERA_SETTLE_TICKS)) this.world.camera.step(this.world);
  }

  enemy(name: string, ahead: float = 70.0, down: float = 0.0): BrawlEnemy {
    const spec = BrawlCampaign.named(this.world.campaign.enemies, name);
    return this.world.crowd.spawn(this.world, spec, this.hero.x + ahead, this.hero.y + down)!;
  }

  /** An enemy that neither walks nor attacks. */
  still(name: string, ahead: float = 70.0, down: float = 0.0): BrawlEnemy {
    const enemy = this.enemy(name, ahead, down);
    this.pacify(enemy);
    return enemy;
  }

  pacify(enemy: BrawlEnemy): void {
    enemy.spec = { ...enemy.spec, speed: 0.0 };
    enemy.rest_ticks = BrawlArena.NEVER;
  }

  /** A still enemy that outlasts any case. */
  dummy(ahead: float = 70.0, down: float = 0.0): BrawlEnemy {
    const enemy = this.still(this.world.campaign.enemies[0].name, ahead, down);
    enemy.hp = 99;
    return enemy;
  }

  prop(name: string, drop: string, ahead: float = 70.0, down: float = 0.0): BrawlProp {
    const prop = BrawlCampaign.named(this.world.campaign.props, name);
    const placement: PropPlacement = { prop, x: this.hero.x + ahead, y: this.hero.y + down };
    if (drop !== '') placement.drop = BrawlCampaign.named(this.world.campaign.loot, drop);
    this.world.terrain.add(this.world, placement, 0.0);
    return this.world.terrain.props[this.world.terrain.props.length - 1];
  }

  item(name: string, ahead: float = 0.0, down: float = 0.0): BrawlPickup {
    const item = BrawlCampaign.named(this.world.campaign.loot, name);
    return this.world.loot.lay(this.world, item, this.hero.x + ahead, this.hero.y + down);
  }

  /** Lays a consumable at his feet, which he then collects. */
  collect(name: string): void {
    this.item(name);
    this.hold(1);
  }

  /** Lays a weapon at his feet, and has him pick it up. An empty name leaves him as he is. */
  arm(weapon: string): void {
    if (weapon === '') return;
    this.item(weapon);
    this.tap('pickup');
    this.finish();
  }

  threat(name: string, ahead: float = 0.0, down: float = 0.0): BrawlWarning {
    const spec = BrawlCampaign.named(this.world.campaign.threats, name);
    return this.world.threats.warn(this.world, spec, this.hero.x + ahead, this.hero.y + down, 1)!;
  }

  /** Marks his spot with the campaign's first hazard that falls from above. */
  bomb(): BrawlWarning {
    const rooms = this.world.campaign.districts.flatMap((district) => district.rooms);
    const hazard = rooms.flatMap((room) => room.hazards).find((row) => row.threat.flight_ticks > 0)!;
    return this.threat(hazard.threat.name);
  }

  /** Stands under a bomb until it has gone off, and until he can be hurt again. */
  take_a_hit(): void {
    this.bomb();
    this.until_event('fire');
    this.until(() => this.hero.safe_ticks === 0);
  }

  /** Loses the last HP to a bomb: the knockout begins on this tick. */
  fall(): void {
    this.hero.hp = 1;
    this.bomb();
    this.until_phase('knockout');
  }

  /** The district's own boss, arrived and about to start its routine. */
  boss(): BrawlBossBase {
    this.drop_waves();
    this.until(() => this.world.crowd.boss !== null && this.world.crowd.boss.pause_ticks === 0);
    return this.world.crowd.boss!;
  }

  /** The boss, `ahead` of Hoppy, making one move for ever: `rest`, `hover`, or `expose` for an open core. */
  idle_boss(move: 'rest' | 'hover' | 'expose', ahead: float = 70.0): BrawlBossBase {
    return this.boss_repeating({ move, ticks: BrawlArena.NEVER }, ahead);
  }

  /** The boss, `ahead` of Hoppy, making one attack for ever. */
  boss_attacking(move: 'bombard' | 'shelter', name: string, ahead: float): BrawlBossBase {
    const threat = BrawlCampaign.named(this.world.campaign.threats, name);
    return this.boss_repeating({ move, ticks: BrawlArena.NEVER, threat }, ahead);
  }

  private boss_repeating(step: BossStep, ahead: float): BrawlBossBase {
    const boss = this.boss();
    boss.spec = { ...boss.spec, phases: boss.spec.phases.map((phase) => ({ ...phase, routine: [step] })) };
    boss.place(this.hero.x + ahead, this.hero.y);
    if (boss.spec.has_shield) boss.facing = this.hero.side_of(boss);
    this.hold(1);
    return boss;
  }

  /** Swings at a boss that has one HP left: its fall begins on this tick. */
  beat_boss(weapon: string = ''): void {
    this.arm(weapon);
    const is_final = this.boss().spec.is_final;
    this.idle_boss(is_final ? 'expose' : 'rest').hp = 1;
    // Bare paws hurt the core only with the third blow.
    if (is_final && weapon === '') this.swing(2);
    this.hold(1, 'attack');
    this.until(() => this.phase() !== 'combat');
  }
}
