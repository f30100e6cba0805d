import { listOf } from './lists';

/** Each is an adjective, and then its place. */
const PAIRS = listOf(`
  European Europe, British United Kingdom, English England, Scottish Scotland, Welsh Wales, Cornish Cornwall,
  Irish Ireland, French France, Parisian Paris, German Germany, Austrian Austria, Swiss Switzerland,
  Dutch Netherlands, Belgian Belgium, Italian Italy, Sicilian Sicily, Spanish Spain, Portuguese Portugal,
  Greek Greece, Scandinavian Scandinavia, Scandi Scandinavia, Nordic Scandinavia, Swedish Sweden, Norwegian Norway,
  Danish Denmark, Finnish Finland, Icelandic Iceland, Eastern-European Eastern Europe, Polish Poland,
  Czech Czech Republic, Hungarian Hungary, Romanian Romania, Bulgarian Bulgaria, Ukrainian Ukraine,
  Balkan the Balkans, Albanian Albania, Russian Russia, Asian Asia, East-Asian East Asia, Japanese Japan,
  Chinese China, Korean Korea, South-Korean South Korea, North-Korean North Korea, Taiwanese Taiwan, Tibetan Tibet,
  South-Asian South Asia, Indian India, Pakistani Pakistan, Sri-Lankan Sri Lanka, Afghan Afghanistan,
  Southeast-Asian Southeast Asia, Vietnamese Vietnam, Thai Thailand, Malaysian Malaysia, Indonesian Indonesia,
  Filipino Philippines, Middle-Eastern the Middle East, Arab the Middle East, Turkish Turkey, Iranian Iran,
  Persian Iran, Iraqi Iraq, Syrian Syria, Lebanese Lebanon, Israeli Israel, Palestinian Palestine, African Africa,
  Egyptian Egypt, Moroccan Morocco, Nigerian Nigeria, Ghanaian Ghana, Ethiopian Ethiopia, Kenyan Kenya,
  Ugandan Uganda, Zimbabwean Zimbabwe, South-African South Africa, American United States,
  Southern the American South, Appalachian Appalachia, Alaskan Alaska, Hawaiian Hawaii, Canadian Canada,
  Latin-American Latin America, Mexican Mexico, South-American South America, Brazilian Brazil, Argentinian Argentina,
  Argentine Argentina, Chilean Chile, Colombian Colombia, Peruvian Peru, Cuban Cuba, Haitian Haiti, Jamaican Jamaica,
  Australian Australia, Aussie Australia, Kiwi New Zealand`);

/** The place that each usual adjective stands for. */
export const PEOPLES = new Map(
  PAIRS.map((pair) => {
    const space = pair.indexOf(' ');
    return [pair.slice(0, space), pair.slice(space + 1)];
  }),
);
