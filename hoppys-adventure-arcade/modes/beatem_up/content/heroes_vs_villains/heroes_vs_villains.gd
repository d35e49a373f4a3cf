# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/heroes_vs_villains.ts. Edit that file, not this one. [3e2c841c]

@tool
extends BrawlCampaign
class_name HeroesVsVillains

func _init() -> void:
	super(BeatemUpContentHeroesVsVillainsWords.ALL)
	name = "heroes_vs_villains"
	route = "heroes_vs_villains"
	title = "Heroes vs. Villains"
	story = BeatemUpContentHeroesVsVillainsStory.OPENING
	ending = BeatemUpContentHeroesVsVillainsStory.ENDING
	roster.add([BeatemUpContentHeroesVsVillainsEnemies.COPYCAT, BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON])
	roster.add([BeatemUpContentHeroesVsVillainsVillains.BARON_BROLLY, BeatemUpContentHeroesVsVillainsVillains.BOILER_BELLE, BeatemUpContentHeroesVsVillainsVillains.PIGGY_BANKS])
	roster.add([BeatemUpContentHeroesVsVillainsStreet.BARREL, BeatemUpContentHeroesVsVillainsStreet.BURSTING_BARRELS, BeatemUpContentHeroesVsVillainsStreet.FALLING_SAFES, BeatemUpContentHeroesVsVillainsStreet.HOT_DOG_CART, BeatemUpContentHeroesVsVillainsStreet.LIGHTNING_STRIKES, BeatemUpContentHeroesVsVillainsStreet.LUGGAGE, BeatemUpContentHeroesVsVillainsStreet.NANA_HOP, BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX, BeatemUpContentHeroesVsVillainsStreet.RAIN_BARREL, BeatemUpContentHeroesVsVillainsStreet.RUNAWAY_TROLLEYS, BeatemUpContentHeroesVsVillainsStreet.SCOOP, BeatemUpContentHeroesVsVillainsStreet.SIGNAL_ARMS, BeatemUpContentHeroesVsVillainsStreet.SPILT_COALS, BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND])
	roster.add([BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE, BeatemUpContentHeroesVsVillainsWeapons.BIN_LID, BeatemUpContentHeroesVsVillainsWeapons.FIRE_HOSE, BeatemUpContentHeroesVsVillainsWeapons.PARKING_METER, BeatemUpContentHeroesVsVillainsWeapons.STOP_SIGN])
	self.add_released_rows()

## Fixes the indices that state hashes and Training's replays depend on. A new row needs no entry here.
func add_released_rows() -> void:
	self.add_enemies([
		BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
		BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN,
		BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON,
		BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
		BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
		BeatemUpContentHeroesVsVillainsEnemies.COPYCAT,
		BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE,
	])
	self.add_weapons([BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE, BeatemUpContentHeroesVsVillainsWeapons.STOP_SIGN, BeatemUpContentHeroesVsVillainsWeapons.FIRE_HOSE, BeatemUpContentHeroesVsVillainsWeapons.PARKING_METER, BeatemUpContentHeroesVsVillainsWeapons.BIN_LID])
	threats.append_array([
		BeatemUpContentHeroesVsVillainsThreats.FALLING_SAFE,
		BeatemUpContentHeroesVsVillainsThreats.RUNAWAY_TROLLEY,
		BeatemUpContentHeroesVsVillainsThreats.SIGNAL_ARM,
		BeatemUpContentHeroesVsVillainsThreats.SPILT_COAL,
		BeatemUpContentHeroesVsVillainsThreats.LIGHTNING,
		BeatemUpContentHeroesVsVillainsThreats.BARREL_BURST,
		BeatemUpContentHeroesVsVillainsThreats.COIN_SPRAY,
		BeatemUpContentHeroesVsVillainsThreats.BANK_RUN,
		BeatemUpContentHeroesVsVillainsThreats.MARKET_CRASH,
		BeatemUpContentHeroesVsVillainsThreats.COAL_SHOWER,
		BeatemUpContentHeroesVsVillainsThreats.FULL_STEAM,
		BeatemUpContentHeroesVsVillainsThreats.BOILER_DROP,
		BeatemUpContentHeroesVsVillainsThreats.BROLLY_TOSS,
		BeatemUpContentHeroesVsVillainsThreats.DOWNPOUR,
		BeatemUpContentHeroesVsVillainsThreats.PUDDLE_STOMP,
		BeatemUpContentHeroesVsVillainsThreats.GALE,
		BeatemUpContentHeroesVsVillainsThreats.BROLLY_CHARGE,
		BeatemUpContentHeroesVsVillainsThreats.THUNDERCLAP,
	])
	props.append_array([
		BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX,
		BeatemUpContentHeroesVsVillainsStreet.HOT_DOG_CART,
		BeatemUpContentHeroesVsVillainsStreet.LUGGAGE,
		BeatemUpContentHeroesVsVillainsStreet.BARREL,
		BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND,
		BeatemUpContentHeroesVsVillainsStreet.RAIN_BARREL,
	])
	allies.append_array([BeatemUpContentHeroesVsVillainsStreet.NANA_HOP, BeatemUpContentHeroesVsVillainsStreet.SCOOP])
