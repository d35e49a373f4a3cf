import { type GameEvent } from '../../../../core/simulation';
import { Easing } from '../../../../stagecraft/easing';
import { type CueEvent, type SpawnEvent } from '../../rules/events';
import { BrawlWorld } from '../../rules/world';

/** One line at a time about the fight. Lines wait their turn, and all wait for a district's title to clear. */
export class BrawlMessages extends Label {
  private static readonly SHOW_TICKS: int = 120;
  private static readonly FADE_TICKS: int = 10;

  waiting: string[] = [];
  private ticks: int = BrawlMessages.SHOW_TICKS;

  clear(): void {
    this.waiting.length = 0;
    this.ticks = BrawlMessages.SHOW_TICKS;
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    const line = this.line_for(world, event);
    if (line !== '') this.waiting.push(line);
    const is_arrival = event.type === 'encounter' && world.encounter.room_index === 0;
    if (is_arrival && world.encounter.district(world).wind_speed !== 0.0)
      this.waiting.push(this.tr('THE WIND CARRIES EVERY JUMP'));
  }

  advance(is_clear: boolean): void {
    if (is_clear && this.ticks >= BrawlMessages.SHOW_TICKS && this.waiting.length > 0) {
      this.text = this.waiting.pop_front();
      this.ticks = 0;
    }
    this.ticks += 1;
    this.visible = is_clear && this.ticks < BrawlMessages.SHOW_TICKS;
    if (!this.visible) return;
    this.scale = Vector2(1.0, Easing.overshoot(this.ticks, 0, BrawlMessages.FADE_TICKS));
    this.modulate = Color(
      Color.WHITE,
      Easing.fade_in_out(this.ticks, BrawlMessages.SHOW_TICKS, BrawlMessages.FADE_TICKS),
    );
  }

  private line_for(world: BrawlWorld, event: GameEvent): string {
    const encounter = world.encounter;
    const boss = world.crowd.boss;
    switch (event.type) {
      case 'encounter':
        return world.variant.has_story() ? this.encounter_line(world) : '';
      case 'wave':
        if (world.variant.wave_reached() > 0) return this.tr('WAVE {0}').format([world.variant.wave_reached()]);
        return this.wave_line((event as CueEvent).amount, encounter.room(world).waves.length);
      case 'spawn':
        return boss !== null && boss.id === (event as SpawnEvent).id ? this.tr(boss.spec.title) : '';
      case 'enrage':
        return this.tr('ENRAGED!');
      case 'boss_phase':
        return this.tr('PHASE {0} · {1}').format([(event as CueEvent).amount, this.tr((event as CueEvent).name)]);
      default:
        return '';
    }
  }

  private encounter_line(world: BrawlWorld): string {
    const encounter = world.encounter;
    const count = `${encounter.room_index + 1} / ${encounter.district(world).rooms.length}`;
    return this.tr('ENCOUNTER {0} · {1}').format([count, this.tr(encounter.room(world).title)]);
  }

  private wave_line(wave: int, waves: int): string {
    if (wave === 1) return '';
    return wave === waves ? this.tr('LAST WAVE') : this.tr('WAVE {0} / {1}').format([wave, waves]);
  }
}
