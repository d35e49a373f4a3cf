import { load_campaign } from '../../tools/beatem_up/campaigns.ts';
import { ButtonNames } from '../../ts-src/core/button_names.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { BrawlBots } from '../../ts-src/modes/beatem_up/bot/bots.ts';
import { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import { BrawlStageFlow } from '../../ts-src/modes/beatem_up/rules/flow/stage_flow.ts';
import { BrawlMatch } from '../../ts-src/modes/beatem_up/simulation.ts';

export { BrawlBossBase as Boss } from '../../ts-src/modes/beatem_up/rules/bosses/boss_base.ts';
export { BrawlEnemy as Enemy } from '../../ts-src/modes/beatem_up/rules/foes/enemy.ts';
export { BrawlPlayer as Player } from '../../ts-src/modes/beatem_up/rules/hero/player.ts';

const NEVER = 1e9;

export const CAMPAIGNS = ['code_city_brawl', 'heroes_vs_villains'];

export function setup_for({ seed = 1, ...fields } = {}) {
  return Object.assign(new RunSetup(), { mode: 'code_city_brawl', run_seed: seed }, fields);
}

export function frame_of(held) {
  return ButtonNames.to_frame(held.split(' '));
}

/** A real run, played through inputs, that keeps its events. */
export class Run {
  events = [];

  constructor(options = {}, campaign = load_campaign(setup_for(options).mode)) {
    this.world = new BrawlMatch(setup_for(options), campaign);
    [this.hero, this.partner] = this.world.seats;
    this.events.push(...this.world.take_events());
  }

  get phase() {
    return BrawlStageFlow.PHASE_NAMES[this.world.flow.phase];
  }

  /** The row with this name in one of the campaign's tables. */
  row(table, name) {
    return BrawlCampaign.named(this.world.campaign[table], name);
  }

  /** One frame, or one for each seat. */
  step(frames) {
    this.world.step([frames].flat());
    this.events.push(...this.world.take_events());
  }

  /** Holds buttons, as one entry of a replay does. */
  hold(ticks, held = '', partner_held = '') {
    for (let tick = 0; tick < ticks; tick++) this.step([frame_of(held), frame_of(partner_held)]);
    return this;
  }

  tap(held) {
    return this.hold(1, held).hold(1);
  }

  /** `held` is buttons, or a function that gives each tick's frame. Returns the ticks that it took. */
  until(is_done, held = '', limit = 6000) {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (is_done()) return ticks;
      this.step(typeof held === 'function' ? held() : frame_of(held));
    }
    throw new Error(`Still waiting after ${limit} ticks, in ${this.phase}, for ${is_done}`);
  }

  /** Plays on to the next event of this type, and returns it. */
  next(type, held = '', limit = 6000) {
    const seen = this.all(type).length;
    let read = this.events.length;
    this.until(
      () => this.events.slice(read, (read = this.events.length)).some((event) => event.type === type),
      held,
      limit,
    );
    return this.all(type)[seen];
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Presses attack, and waits until Hoppy is free again. */
  swing(times = 1) {
    for (let swing = 0; swing < times; swing++) this.tap('attack').finish();
    return this;
  }

  finish() {
    this.until(() => this.hero.state === 0 && this.hero.is_grounded() && this.world.hit_stop_ticks === 0);
    return this;
  }

  bot(name = 'expert') {
    const bot = BrawlBots.make(this.world, name, 0, 1);
    return () => bot.next_frame();
  }

  /** A bot in each seat. */
  team(name = 'expert') {
    const bots = this.world.seats.map(({ seat }) => BrawlBots.make(this.world, name, seat, 1));
    return () => bots.map((bot) => bot.next_frame());
  }
}

/** An empty room whose waves never come, with Hoppy in its middle, for a test to furnish. */
export class Arena extends Run {
  constructor(options = {}) {
    super({ start: '1-1', ...options });
    const { encounter, terrain, loot } = this.world;
    encounter.wait_ticks = NEVER;
    terrain.clear();
    loot.pickups.length = 0;
    this.stand(600, 120);
    this.events.length = 0;
  }

  /** Puts Hoppy `x` into the room, with the camera on him. */
  stand(x, y) {
    this.hero.place(this.world.encounter.left() + x, y);
    this.partner.place(this.hero.x - 150, y);
    for (let tick = 0; tick < 300; tick++) this.world.camera.step(this.world);
    return this;
  }

  /** Places are measured from Hoppy. */
  enemy(name, ahead = 70, down = 0) {
    return this.world.crowd.spawn(this.world, this.row('enemies', name), this.hero.x + ahead, this.hero.y + down);
  }

  /** An enemy that neither walks nor attacks. */
  still(name, ahead = 70, down = 0) {
    const enemy = this.enemy(name, ahead, down);
    return Object.assign(enemy, { spec: { ...enemy.spec, speed: 0 }, rest_ticks: NEVER });
  }

  dummy(ahead = 70, down = 0) {
    return Object.assign(this.still('cli_gremlin', ahead, down), { hp: 99 });
  }

  prop(name, ahead = 70, down = 0, drop = '') {
    this.world.terrain.add(
      this.world,
      { prop: this.row('props', name), x: this.hero.x + ahead, y: this.hero.y + down, drop: this.row('loot', drop) },
      0,
    );
    return this.world.terrain.props.at(-1);
  }

  item(name, ahead = 0, down = 0) {
    return this.world.loot.lay(this.world, this.row('loot', name), this.hero.x + ahead, this.hero.y + down);
  }

  /** Lays a consumable at his feet, which he then collects. */
  collect(name) {
    this.item(name);
    return this.hold(1);
  }

  /** Lays a weapon at his feet, and has him pick it up. */
  arm(weapon) {
    if (weapon === '') return this;
    this.item(weapon);
    return this.tap('pickup').finish();
  }

  threat(name, ahead = 0, down = 0, facing = 1) {
    return this.world.threats.warn(
      this.world,
      this.row('threats', name),
      this.hero.x + ahead,
      this.hero.y + down,
      facing,
    );
  }

  /** Stands under a bomb until it has gone off, and until he can be hurt again. */
  take_a_hit() {
    this.threat('injection_bomb');
    this.next('fire');
    if (this.phase === 'combat') this.until(() => this.hero.safe_ticks === 0);
    return this;
  }

  /** The boss, arrived and about to start its routine. */
  boss(name) {
    this.world.crowd.call_boss(this.world, this.row('bosses', name));
    const { boss } = this.world.crowd;
    this.until(() => boss.pause_ticks === 0);
    return boss;
  }

  /** A boss that waits to be hit, `ahead` of Hoppy. */
  idle_boss(name, ahead = 70, move = 'rest') {
    const boss = this.boss(name);
    const routine = [{ move, ticks: NEVER }];
    boss.spec = { ...boss.spec, phases: boss.spec.phases.map((phase) => ({ ...phase, routine })) };
    boss.place(this.hero.x + ahead, this.hero.y);
    this.hold(1);
    return boss;
  }
}
