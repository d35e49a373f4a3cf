import * as BrawlFoes from '../../../modes/beatem_up/content/foes';
import { type EnemySpec } from '../../../modes/beatem_up/content/specs';
import { BrawlEnemyAttack } from '../../../modes/beatem_up/rules/foes/enemy_attack';
import { DockActorClips } from './actor_clips';
import { DockPreview } from './preview';
import { DockThreatPreview } from './threat_preview';

/** An enemy's attack, at a Hoppy who stands at its striking distance. */
export class DockEnemyPreview extends DockThreatPreview {
  constructor(clips: DockActorClips, enemy: EnemySpec) {
    super(clips, enemy.attack);
    const threat = enemy.attack;
    const mark = this.mark(enemy.aim === 'lob' ? enemy.strike_px : BrawlEnemyAttack.mark_offset_px(enemy));
    const release_tick = mark.release_tick();
    // What is thrown no longer holds up its thrower.
    const held_ticks: int = threat.flight_ticks > 0 ? 0 : threat.live_ticks + 1;
    const recovery_tick = release_tick + Math.max(held_ticks, BrawlFoes.STRIKE_POSE_TICKS);
    const is_stunned = enemy.traits.includes('reckless');
    const recovery_ticks = is_stunned ? BrawlFoes.STUN_TICKS : enemy.recovery_ticks;
    this.add_span(is_stunned ? 'Stunned' : 'Recovery', 'accent', recovery_tick, recovery_ticks);
    this.facts.push(`Attacks from ${roundi(enemy.strike_px)} px`, `Then rests ${enemy.rest_ticks} ticks`);

    while (this.moments.length < recovery_tick + recovery_ticks || this.has_marks()) {
      const tick = this.moments.length;
      let clip = tick < release_tick ? 'windup' : 'attack';
      if (tick >= recovery_tick) clip = is_stunned ? 'stunned' : 'idle';
      this.add_tick([clip, 'move'], DockPreview.body_at(mark.live_x() - mark.x));
    }
  }
}
