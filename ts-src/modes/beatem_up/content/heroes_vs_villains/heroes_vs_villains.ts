import { BrawlCampaign } from '../campaign';
import * as Enemies from './enemies';
import * as Story from './story';
import * as Street from './street';
import * as Threats from './threats';
import * as Villains from './villains';
import * as Weapons from './weapons';
import * as Words from './words';

export class HeroesVsVillains extends BrawlCampaign {
  constructor() {
    super(Words.ALL);
    this.name = 'heroes_vs_villains';
    this.route = 'heroes_vs_villains';
    this.title = 'Heroes vs. Villains';
    this.story = Story.OPENING;
    this.ending = Story.ENDING;
    this.roster.add(Object.values(Enemies));
    this.roster.add(Object.values(Villains));
    this.roster.add(Object.values(Street));
    this.roster.add(Object.values(Weapons));
    this.add_released_rows();
  }

  /** Fixes the indices that state hashes and Training's replays depend on. A new row needs no entry here. */
  private add_released_rows(): void {
    this.add_enemies([
      Enemies.PICKPOCKET,
      Enemies.DOOR_MAN,
      Enemies.STOOL_PIGEON,
      Enemies.QUACK_DOCTOR,
      Enemies.SHORT_FUSE,
      Enemies.COPYCAT,
      Enemies.MAGNET_MOOSE,
    ]);
    this.add_weapons([Weapons.BAGUETTE, Weapons.STOP_SIGN, Weapons.FIRE_HOSE, Weapons.PARKING_METER, Weapons.BIN_LID]);
    this.threats.push(
      Threats.FALLING_SAFE,
      Threats.RUNAWAY_TROLLEY,
      Threats.SIGNAL_ARM,
      Threats.SPILT_COAL,
      Threats.LIGHTNING,
      Threats.BARREL_BURST,
      Threats.COIN_SPRAY,
      Threats.BANK_RUN,
      Threats.MARKET_CRASH,
      Threats.COAL_SHOWER,
      Threats.FULL_STEAM,
      Threats.BOILER_DROP,
      Threats.BROLLY_TOSS,
      Threats.DOWNPOUR,
      Threats.PUDDLE_STOMP,
      Threats.GALE,
      Threats.BROLLY_CHARGE,
      Threats.THUNDERCLAP,
    );
    this.props.push(
      Street.NEWS_BOX,
      Street.HOT_DOG_CART,
      Street.LUGGAGE,
      Street.BARREL,
      Street.UMBRELLA_STAND,
      Street.RAIN_BARREL,
    );
    this.allies.push(Street.NANA_HOP, Street.SCOOP);
  }
}
