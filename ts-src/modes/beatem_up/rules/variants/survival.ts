import { Tape } from '../../../../core/tape';
import * as BrawlSurvivalRules from '../../content/survival';
import { BrawlChoice, ChoiceOption } from '../flow/choice';
import { BrawlWorld } from '../world';
import { BrawlArenaVariant } from './arena';
import { BrawlUpgrades } from './upgrades';
import { BrawlWaveSource } from './wave_source';

/** Endless waves, with an upgrade after each. */
export class BrawlSurvival extends BrawlArenaVariant {
  private source: BrawlWaveSource;
  private upgrades: BrawlUpgrades = new BrawlUpgrades();
  /** The wave being fought or, during a breather, the one to come. */
  private wave_number: int = 1;
  private breather_ticks: int = BrawlSurvivalRules.BREATHER_TICKS;
  private is_beaten: boolean = false;

  constructor(source: BrawlWaveSource) {
    super();
    this.source = source;
  }

  title(): string {
    return 'SURVIVAL';
  }

  wave_reached(): int {
    return this.wave_number;
  }

  step(_world: BrawlWorld): void {
    if (this.breather_ticks > 0) this.source.prepare(this.wave_number, this.breather_ticks);
    else this.source.prepare(this.wave_number + 1, BrawlChoice.LOCKED_TICKS + BrawlSurvivalRules.BREATHER_TICKS);
  }

  step_room(world: BrawlWorld): void {
    if (this.breather_ticks > 0) {
      this.breather_ticks -= 1;
    } else if (!this.is_beaten) {
      this.is_beaten = world.encounter.run_wave(world, this.source.wave(this.wave_number), this.wave_number);
    } else if (world.crowd.enemies.length === 0) {
      world.flow.offer_choice(world);
      world.choice.cursor = 0;
      this.upgrades.deal(world);
    }
  }

  options(_world: BrawlWorld): ChoiceOption[] {
    const cards: ChoiceOption[] = [];
    for (const row of this.upgrades.offered) {
      const upgrade = BrawlSurvivalRules.UPGRADES[row];
      cards.push({ title: upgrade.title, text: upgrade.text, picture: upgrade.picture });
    }
    return cards;
  }

  choose(world: BrawlWorld, option: int): void {
    this.upgrades.take(world, option);
    this.await_wave(this.wave_number + 1);
  }

  starts_over(): boolean {
    return true;
  }

  retry(world: BrawlWorld): void {
    this.upgrades = new BrawlUpgrades();
    this.await_wave(1);
    world.start_over();
    world.flow.enter_district(world, world.encounter.district_index);
  }

  sync(tape: Tape): void {
    this.upgrades.sync(tape);
    this.wave_number = tape.whole(this.wave_number);
    this.breather_ticks = tape.whole(this.breather_ticks);
    this.is_beaten = tape.flag(this.is_beaten);
  }

  private await_wave(wave_number: int): void {
    this.wave_number = wave_number;
    this.breather_ticks = BrawlSurvivalRules.BREATHER_TICKS;
    this.is_beaten = false;
  }
}
