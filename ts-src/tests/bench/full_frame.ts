import { Dice } from '../../core/dice';
import * as BrawlCatalog from '../../modes/beatem_up/content/catalog';
import { TOKEN } from '../../modes/beatem_up/content/items';
import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlShot } from '../../modes/beatem_up/rules/foes/shot';
import { BrawlWorld } from '../../modes/beatem_up/rules/world';
import { BrawlArt } from '../../modes/beatem_up/view/art';
import { BrawlArtPlan } from '../../modes/beatem_up/view/art_plan';
import { Navigator } from '../../shell/navigator';
import { BrawlTestHands } from '../brawl_support/hands';
import { TestDevices } from '../support/devices';
import { BenchProbe } from '../../studio/bench/probe';

/** Times whole frames of a fight that is topped up to every cap between them. It needs `--fixed-fps 60`. */
export class BenchFullFrame extends BenchProbe {
  private static readonly SCENE_PATH: string = 'res://scenes/beatem_up/code_city_brawl.tscn';
  private static readonly WARM_UP_FRAMES: int = 300;
  private static readonly FRAMES: int = 3600;

  private dice: Dice = new Dice(1);
  /** The sheets of all the district's enemies, by name. A room would load only its own. */
  private cast: Dictionary<string, SpriteFrames> = {};

  async measure(): Promise<Record<string, float>> {
    await this.process_frame;
    this.root.size = Vector2i(1280, 720);
    Navigator.next_options.has_seed = true;
    Navigator.next_options.setup.start = '3-1';
    const game: BrawlGame = load<PackedScene>(BenchFullFrame.SCENE_PATH).instantiate() as BrawlGame;
    this.root.add_child(game);
    this.load_cast(game.world, game.art);
    const hands = new BrawlTestHands(new TestDevices());
    const times: float[] = [];
    for (const frame of range(BenchFullFrame.WARM_UP_FRAMES + BenchFullFrame.FRAMES)) {
      this.top_up(game.world);
      if (frame % 10 === 0) hands.hold(this.dice.roll(0, 63));
      const started = Time.get_ticks_usec();
      await this.process_frame;
      if (frame >= BenchFullFrame.WARM_UP_FRAMES) times.push((Time.get_ticks_usec() - started) / 1000.0);
    }
    if (!game.world.flow.is_fighting()) push_error('The fight ended before the frames did.');
    times.sort((first, second) => first - second);
    return { median: times[times.length >> 1], percentile_99: times[Math.floor(times.length * 0.99)] };
  }

  protected top_up_enemies(world: BrawlWorld): void {
    const campaign = world.campaign;
    world.players[0].hp = world.max_hearts;
    while (world.crowd.enemies.length < BrawlCatalog.MAX_ENEMIES) {
      const enemy = campaign.enemies[this.dice.roll(0, campaign.enemies.length - 1)];
      if (this.cast.has(enemy.sheet)) world.crowd.spawn(world, enemy, this.roll_x(world), this.roll_y());
    }
  }

  protected top_up(world: BrawlWorld): void {
    const campaign = world.campaign;
    this.top_up_enemies(world);
    while (world.threats.warnings.length < BrawlCatalog.MAX_WARNINGS) {
      const threat = campaign.threats[this.dice.roll(0, campaign.threats.length - 1)];
      world.threats.warn(world, threat, this.roll_x(world), this.roll_y(), 1);
    }
    while (world.threats.shots.length < BrawlCatalog.MAX_SHOTS) this.add_shot(world);
    while (world.loot.pickups.length < BrawlCatalog.MAX_PICKUPS) {
      world.loot.lay(world, TOKEN, this.roll_x(world), this.roll_y());
    }
  }

  /** Of a threat drawn at random, if that is one that shoots. */
  private add_shot(world: BrawlWorld): void {
    const row = this.dice.roll(0, world.campaign.threats.length - 1);
    const shot = new BrawlShot(row, world.campaign.threats[row]);
    if (shot.spec.headings.length === 0) return;
    shot.id = world.new_id();
    shot.place(this.roll_x(world), this.roll_y());
    shot.speed_x = shot.spec.shot_speed;
    world.threats.shots.push(shot);
  }

  private load_cast(world: BrawlWorld, art: BrawlArt): void {
    const plan = new BrawlArtPlan(art.sheet_paths.keys());
    for (const room of world.encounter.district(world).rooms) {
      for (const wave of room.waves) plan.add_enemies(wave);
    }
    for (const kind of plan.sheets) this.cast.set(kind, art.sheet(kind));
  }

  private roll_x(world: BrawlWorld): float {
    return this.dice.between(world.camera.edge(-1, 60.0), world.camera.edge(1, 60.0));
  }

  private roll_y(): float {
    return this.dice.between(0.0, BrawlCatalog.DEPTH_PX);
  }
}
