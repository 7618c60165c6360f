<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Det finnes ingen blokk som heter «{card}».</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Blokken «{card}» har ingen husregel «{rule}».</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Husregelen «{rule}» kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Husreglene «{first}» og «{second}» kan ikke kombineres.</translation>
    </message>
    <message>
        <source>A game has one to six players, not {count}.</source>
        <translation>Et spill har én til seks spillere, ikke {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Et navn må ha 1 til 40 tegn på én linje, og det har ikke «{name}».</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Det finnes ikke noe nivå som heter «{level}».</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Et starttall er et helt tall, ikke {seed}.</translation>
    </message>
    <message>
        <source>Dice are five faces from 1 to 6, not {dice}.</source>
        <translation>Terningene er fem verdier fra 1 til 6, ikke {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to 4, not {held}.</source>
        <translation>Sparte terninger er plasser fra 0 til 4, ikke {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slutt.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>Terningene er ikke kastet ennå i denne turen.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>Det er ingen kast igjen i denne turen.</translation>
    </message>
    <message>
        <source>All five dice are held, so there is nothing to roll.</source>
        <translation>Alle fem terningene er spart, så det er ingenting å kaste.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>En spart terning ble endret fra {before} til {after}.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Denne blokken har ikke noe felt som heter «{box}».</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Feltet «{box}» er allerede fylt ut.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Feltene fylles ut ovenfra og ned, og «{box}» står ikke for tur.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Jokerregelen tillater ikke at disse fem like føres på «{box}».</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>«{box}» kan bare strykes når ingen andre felt er tillatt.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Ingen terninger kan gi {points} på «{box}» nå.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Det er ingen føring å angre.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>På et poengark fører du terninger eller poeng. Det har ingen kast.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Terninger og poeng kan bare skrives inn på et poengark.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Det finnes ingen føring nummer {number} å rette.</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Trekk {number} er ugyldig. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Denne strategien gjelder reglene «{solved}», ikke «{given}».</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Ingen spill med disse reglene kan gi denne blokken.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Blokken er full, så det er ikke mer å velge.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Her kan det være {least} til {most} kast igjen, ikke {given}.</translation>
    </message>
    <message>
        <source>Held dice are up to five faces from 1 to 6, not {faces}.</source>
        <translation>Sparte terninger er inntil fem verdier fra 1 til 6, ikke {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Det finnes ingen plass {seat}. Antall blokker er {count}, og tellingen starter på 0.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Det er ikke et lovlig valg med disse terningene.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Et poengark har ingen kast, så det er ingenting å gå gjennom.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Det er ikke plass til «{path}» på disken.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>Kan ikke skrive «{path}», fordi filen eller mappen er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>Kan ikke skrive «{path}», fordi mappen ikke finnes.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>Kunne ikke skrive «{path}». Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Filen «{path}» finnes ikke.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>«{path}» er en mappe eller en enhet, ikke en fil.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Du har ikke tilgang til å lese «{path}».</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>Kunne ikke lese «{path}». Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>«{path}» er større enn 1 MB, og det er for stort for et spill eller for innstillinger.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Innholdet i «{path}» er nøstet for dypt.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Filen «{path}» er tom.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>«{path}» er avkuttet eller er ikke gyldig JSON, på linje {line}, kolonne {column}.</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>«{path}» har to ulike verdier for «{key}».</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>«{path}» er ikke en Yatzy-spillfil.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>«{path}» mangler «{field}».</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>I «{path}» har verdien til «{field}» feil type.</translation>
    </message>
    <message>
        <source>A move is either a roll of five dice or a score in one box.</source>
        <translation>Et trekk er enten et kast med fem terninger eller en føring i ett felt.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>Terningene som er spart etter siste trekk, er ugyldige. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>«{path}» har et nyere format (versjon {version}). Oppdater Yatzy Desktop for å åpne filen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>«{path}» har et nyere format: «{key}» er ukjent her. Oppdater Yatzy Desktop for å åpne filen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Arkivet «{path}» har et nyere format (versjon {version}) og er ikke rørt. Spill blir ikke lagret før du oppdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Innstillingene i «{path}» har et nyere format (versjon {version}) og er ikke rørt. Innstillinger blir ikke lagret før du oppdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Innstillingen «{name}» kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Innstillingene var skadet. Det som kunne leses, er reddet, og filen er tatt vare på som «{path}».</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Spillarkivet var skadet. Den skadde filen er tatt vare på som «{path}». Spill som ble reddet: {count}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>«{path}» er skadet, og det som kunne leses, er tatt i bruk. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Arkivet «{path}» er skadet.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Arkivet «{path}» er låst av et annet program.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Den spilleren er ikke i arkivet lenger.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Det finnes allerede en spiller som heter «{name}». Slå dem sammen hvis det er samme spiller.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>«{first}» og «{second}» har vært med i samme spill, så de kan ikke slås sammen.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>«{first}» og «{second}» kan ikke slås sammen: Begge må være personer, eller datamotstandere på samme nivå.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>«{path}» er ikke en sikkerhetskopi av et Yatzy-arkiv. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Sikkerhetskopien «{path}» er skadet. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Det er ingen utfordringskode i denne teksten. En kode begynner med «YATZY-».</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koden er feilskrevet eller ufullstendig. Sjekk alle de fem gruppene på fire tegn.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Denne koden krever en nyere versjon av Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Starttallet {seed} får ikke plass i en utfordringskode.</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Hurtiglager</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logg</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Kunne ikke åpne mappen {folder}.</translation>
    </message>
</context>
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Om</translation>
    </message>
    <message>
        <source>The dice game for one to six players. It never connects to a network.</source>
        <translation>Terningspillet for én til seks spillere. Det kobler seg aldri til nettet.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versjon %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Mapper i bruk</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenser</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt er © The Qt Company og andre. Du kan bytte det ut med en versjon du har bygd selv.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Vis lisenstekstene</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.</source>
        <translation>Yahtzee er et varemerke som tilhører Hasbro. Navnene Hasbro og Yahtzee brukes bare til å beskrive en blokk og et felt på den. Yatzy Desktop er verken tilknyttet eller godkjent av Hasbro.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Presisjon over tid</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Exporting…</source>
        <translation>Eksporterer…</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sikkerhetskopierer…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>«{file}» inneholder %n spill.</numerusform>
            <numerusform>«{file}» inneholder %n spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Sjekker sikkerhetskopien…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Gjenoppretter…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>Lagret %n spill som «{file}».</numerusform>
            <numerusform>Lagret %n spill som «{file}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Gjenopprettede spill: {added}. Det gamle arkivet er tatt vare på som «{path}».</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Gjenopprettede spill: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Spill lagt til: {added}. Oppdatert: {continued}. Fantes fra før: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>BestTab</name>
    <message>
        <source>Best scores</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Played here by a person, without help.</source>
        <translation>Spilt her av en person, uten hjelp.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Ingen ennå. Fullfør et spill her uten hjelp, så setter du den første.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Utenfor listen</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>Disse teller i statistikken, men gir ingen rekord.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Enere</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Toere</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treere</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Firere</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Femmere</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seksere</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ett par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tre like</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fire like</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Liten straight</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor straight</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sjanse</translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation>Yatzy</translation>
    </message>
</context>
<context>
    <name>BoxHelp</name>
    <message>
        <source>An upper sum of {threshold} or more earns {points} points. Par is {count} dice of each face: the small figure beside the sum shows how far ahead of it or behind it you are.</source>
        <translation>En sum på minst {threshold} i øvre del gir {points} poeng. Med {count} terninger av hver verdi er du i rute: Det lille tallet ved summen viser hvor langt foran eller bak du ligger.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.</source>
        <translation>{points} poeng hver gang du fører fem like, uansett felt, når du har 50 på Yahtzee.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation>Summen av terningene som viser {face}.</translation>
    </message>
    <message>
        <source>Two alike. Scores the two dice of the highest pair.</source>
        <translation>To like. De to terningene i det høyeste paret teller.</translation>
    </message>
    <message>
        <source>Two pairs of different faces. Scores those four dice.</source>
        <translation>To ulike par. De fire terningene teller.</translation>
    </message>
    <message>
        <source>Three alike. Scores those three dice.</source>
        <translation>Tre like. De tre terningene teller.</translation>
    </message>
    <message>
        <source>Four alike. Scores those four dice.</source>
        <translation>Fire like. De fire terningene teller.</translation>
    </message>
    <message>
        <source>Exactly 1-2-3-4-5. Scores {points}.</source>
        <translation>Nøyaktig 1-2-3-4-5. Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Exactly 2-3-4-5-6. Scores {points}.</source>
        <translation>Nøyaktig 2-3-4-5-6. Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores all five dice.</source>
        <translation>Tre av én verdi og to av en annen. Alle fem terningene teller.</translation>
    </message>
    <message>
        <source>Any dice. Scores all five.</source>
        <translation>Hva som helst. Alle fem terningene teller.</translation>
    </message>
    <message>
        <source>Five alike. Scores {points}.</source>
        <translation>Fem like. Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Any four in a row. Scores {points}.</source>
        <translation>Fire på rad. Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Any five in a row. Scores {points}.</source>
        <translation>Fem på rad. Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores {points}.</source>
        <translation>Tre av én verdi og to av en annen. Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Three alike. Scores all five dice.</source>
        <translation>Tre like. Alle fem terningene teller.</translation>
    </message>
    <message>
        <source>Four alike. Scores all five dice.</source>
        <translation>Fire like. Alle fem terningene teller.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spill</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Regner ut perfekt spill…</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
    </message>
    <message>
        <source>chance of making it</source>
        <translation>sannsynlighet</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, sannsynlighet {chance}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vinner</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>sin tur</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjelp</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>sist fylt ut, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>fylt ut, {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ledig</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledig, ville gitt {points}</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>skjult til spillet er slutt</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} foran skjema</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} bak skjema</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, i rute</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>oppnådd, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>røk</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>utenfor rekkevidde</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>mangler %n poeng</numerusform>
            <numerusform>mangler %n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus, {points} at {threshold}</source>
        <translation>Bonus, {points} ved {threshold}</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Lower total</source>
        <translation>Sum nede</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Send this code to your friends, and play it yourself.</source>
        <translation>Send koden til vennene dine, og spill den selv.</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Du spiller alene. Det er første forsøk som teller.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Du fikk {points} i dag. I morgen kommer nye terninger.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Alle får de samme terningene i dag. Det er første forsøk som teller.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Lengste rekke: {longest} · Dager spilt: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n dag på rad</numerusform>
            <numerusform>%n dager på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ingen rekke ennå</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Du har begynt på dette spillet.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Du har hatt disse terningene før, så et nytt forsøk teller verken for rekorder eller rekken.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Spill på nytt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>ikke spilt</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens utfordring</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Utfordringer</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Ny utfordring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Lag koden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Sammenlign</translation>
    </message>
</context>
<context>
    <name>ChoreDialogs</name>
    <message>
        <source>Export to CSV</source>
        <translation>Eksporter til CSV</translation>
    </message>
    <message>
        <source>Spreadsheet tables (*.csv)</source>
        <translation>Regneark (*.csv)</translation>
    </message>
    <message>
        <source>Back up all games</source>
        <translation>Sikkerhetskopier alle spill</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-sikkerhetskopier (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gjenopprett en sikkerhetskopi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>«Slå sammen» legger til spillene du mangler. «Erstatt» beholder bare spillene i sikkerhetskopien, og tar først en kopi av dem du har nå.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå sammen</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hold {dice}</source>
        <translation>Spar {dice}</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Kast alle fem</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>like bra</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, forventet sluttsum {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, vinnersjanse {value}</translation>
    </message>
    <message>
        <source>best</source>
        <translation>best</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Spar</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of {count} or more dice for {goal}.</source>
        <translation>Kaster du alle fem, er det {chance} sannsynlig at du får minst {count} til {goal}.</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of making {goal}.</source>
        <translation>Kaster du alle fem, er det {chance} sannsynlig at du klarer {goal}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of {count} or more dice is {chance}.</source>
        <translation>Her satser du på {goal}: Sannsynligheten for å få minst {count} er {chance}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of making it is {chance}.</source>
        <translation>Her satser du på {goal}: Sannsynligheten for å klare det er {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of {count} or more dice for {goal} is {chance}.</source>
        <translation>Her er du sikret {points} på {box}, og sannsynligheten for minst {count} til {goal} er {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.</source>
        <translation>Her er du sikret {points} på {box}, og sannsynligheten for å klare {goal} er {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.</source>
        <translation>Her er du sikret {points} på {box}, og kaster du videre, blir det {mean} i snitt.</translation>
    </message>
    <message>
        <source>Rolling on for Chance gives {mean} points on average.</source>
        <translation>Å kaste videre for Sjanse gir {mean} poeng i snitt.</translation>
    </message>
    <message>
        <source>From here the turn most often ends in {box}, {chance} of the time.</source>
        <translation>Herfra ender turen oftest på {box}, i {chance} av tilfellene.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} wins the bonus of {bonus}.</source>
        <translation>{points} poeng på {box} sikrer bonusen på {bonus}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} puts the bonus out of reach; its chance was {before}.</source>
        <translation>Med {points} poeng på {box} ryker bonusen. Sannsynligheten for den var {before}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} takes the chance of the bonus from {before} to {after}.</source>
        <translation>{points} poeng på {box} endrer sannsynligheten for bonus fra {before} til {after}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} keeps the chance of the bonus at about {chance}.</source>
        <translation>{points} poeng på {box} holder sannsynligheten for bonus på rundt {chance}.</translation>
    </message>
    <message>
        <source>These five alike score {points} in {box} and earn an extra bonus of {bonus}.</source>
        <translation>Disse fem like gir {points} poeng på {box} og en ekstrabonus på {bonus}.</translation>
    </message>
    <message>
        <source>These dice may only go in {box}, for {points}.</source>
        <translation>Disse terningene kan bare føres på {box}, og gir {points} poeng.</translation>
    </message>
    <message>
        <source>{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.</source>
        <translation>Det er billigst å stryke {box}: Å stryke {other} ville kostet {margin} poeng mer.</translation>
    </message>
    <message>
        <source>{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin} points on average.</source>
        <translation>{other} ville gitt {other_points} nå, men venter du med det feltet og tar {points} på {box}, tjener du {margin} poeng i snitt.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} ends {margin} points higher on average than the next best box, {other}.</source>
        <translation>{points} på {box} gir i snitt {margin} poeng mer til slutt enn det nest beste feltet, {other}.</translation>
    </message>
    <message>
        <source>This scores {points} in {box}.</source>
        <translation>Dette gir {points} poeng på {box}.</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Treneren er slått av i Innstillinger.</translation>
    </message>
    <message>
        <source>Last round: no choice changes the chance of winning, so this goes by points.</source>
        <translation>Siste runde: Ingen valg endrer vinnersjansen, så her er det poengene som gjelder.</translation>
    </message>
    <message>
        <source>Last round, so this goes by winning: the best choice has a chance of {chance}.</source>
        <translation>Siste runde, så her gjelder det å vinne: Det beste valget gir en vinnersjanse på {chance}.</translation>
    </message>
    <message>
        <source>Wait: that gives away {points} points. Do it again if you mean it.</source>
        <translation>Vent litt: Da gir du bort {points} poeng. Gjør det en gang til hvis du mener det.</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vent litt: Da faller vinnersjansen din fra {best} til {meant}. Gjør det en gang til hvis du mener det.</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Spør treneren (H)</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinnersjanse</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Forventet sluttsum</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Skjul treneren</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Rådene kommer når du har terninger på bordet.</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Utfordringskode</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s code, or make your own.</source>
        <translation>Alle som spiller en kode, får de samme terningene, helt uten nett. Lim inn koden fra en venn, eller lag din egen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Ny kode…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mine spill</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Veiledning</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Åpne en spillfil…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre en kopi…</translation>
    </message>
    <message>
        <source>Share and print</source>
        <translation>Del og skriv ut</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Utfordringer</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Om Yatzy Desktop</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avslutt</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åpne en spillfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspill (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Lagre en kopi</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Kastene i denne filen stemmer ikke med koden, så den teller ikke.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Denne filen er et poengark: Det ble spilt med ekte terninger.</translation>
    </message>
    <message>
        <source>You have not finished a game with this file’s dice.</source>
        <translation>Du har ikke fullført noe spill med terningene i denne filen.</translation>
    </message>
    <message>
        <source>This file has other rules: {rules}.</source>
        <translation>Denne filen har andre regler: {rules}.</translation>
    </message>
    <message>
        <source>This file has other dice: it is from another challenge.</source>
        <translation>Denne filen har andre terninger: Den er fra en annen utfordring.</translation>
    </message>
    <message>
        <source>first seat</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>ikke fullført</translation>
    </message>
    <message>
        <source>altered dice</source>
        <translation>endrede terninger</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} vinner med {points} mer</translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Who did more with the same dice?</source>
        <translation>Hvem fikk mest ut av de samme terningene?</translation>
    </message>
    <message>
        <source>Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.</source>
        <translation>Fullfør en utfordring, og be vennen din lagre spillfilen fra «Del og skriv ut» og sende den til deg.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Ditt spill</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Åpne filen fra en venn…</translation>
    </message>
    <message>
        <source>Play its dice</source>
        <translation>Spill disse terningene</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åpne en spillfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspill (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>CompareTable</name>
    <message>
        <source>Compare results</source>
        <translation>Sammenlign resultater</translation>
    </message>
</context>
<context>
    <name>CostlyChoice</name>
    <message>
        <source>Played</source>
        <translation>Spilt</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bedre</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens utfordring</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation>Terning {number}: triller</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Terning {number}: ikke kastet</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Terning {number}: {face}, spart</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Terning {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>For tidlig å si</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Det trengs minst {enough} terninger for å si noe. Spill en gang, og se igjen.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Terningene oppfører seg som de skal</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Ærlige terninger faller minst så ujevnt i {chance} av tilfellene.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Litt ujevnt, slik ærlige terninger av og til er</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Disse terningene har falt svært ujevnt</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Ærlige terninger faller så ujevnt sjeldnere enn én av tusen ganger.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Verdi {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Kjikvadrat {figure} med 5 frihetsgrader, fra {dice} terninger.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Ærlige terninger: {count} av hver</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
</context>
<context>
    <name>DiceStrip</name>
    <message>
        <source>Dice: %1</source>
        <translation>Terninger: %1</translation>
    </message>
</context>
<context>
    <name>DiceTab</name>
    <message>
        <source>The faces rolled so far</source>
        <translation>Dette har terningene vist så langt</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Her havner en ærlig terning 19 av 20 ganger</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Bare terninger som er kastet her, teller: ikke sparte terninger, importerte spill, omspill eller poengark.</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Spart</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>slik rådet sier</translation>
    </message>
</context>
<context>
    <name>ExpectedChart</name>
    <message>
        <source>Expected total, round by round</source>
        <translation>Forventet sluttsum, runde for runde</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Parent folder</source>
        <translation>Overordnet mappe</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Filer og mapper</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Filnavn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>Kunne ikke åpne «{file}». {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Bare filer på denne datamaskinen kan åpnes.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Lagret som «{file}».</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hjem</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Skrivebord</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumenter</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Nedlastinger</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Kan ikke lese denne mappen.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>«{file}» finnes allerede.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Det finnes ingen fil som heter «{file}» her.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Klikk her eller trykk mellomrom for å kaste.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Klikk på terningene du vil spare.</translation>
    </message>
    <message>
        <source>Click a box on the card to score it.</source>
        <translation>Klikk på et felt i blokken for å føre poengene.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Åpne mappen: %1</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>On the table</source>
        <translation>På bordet</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre en kopi…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Påbegynt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fullført</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Slettet</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Spillet til {names} ble slettet.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Spillet er tilbake.</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Beholdes i %n dag til</numerusform>
            <numerusform>Beholdes i %n dager til</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Fullført</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} av {rounds}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Mine spill</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ingen spill ennå</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Ingen påbegynte spill</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen fullførte spill ennå</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Ingen slettede spill</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Et spill du sletter, blir liggende her i 30 dager, i tilfelle du vil ha det tilbake.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Alle spill lagres automatisk her, fra første kast. Stopp når du vil, og fortsett senere.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åpne en spillfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspill (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Lagre en kopi</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Hvilke spill som vises</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Åpne en spillfil…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>Highest possible total</source>
        <translation>Høyeste mulige sluttsum</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Snitt med perfekt spill</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Feltet finnes ikke.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Spar eller slipp en terning</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Merk et felt</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Fyll ut det merkede feltet (to ganger for å stryke)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Fjern merkingen</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spør treneren</translation>
    </message>
    <message>
        <source>Read out the dice (screen reader)</source>
        <translation>Les opp terningene (skjermleser)</translation>
    </message>
    <message>
        <source>Read out the standings (screen reader)</source>
        <translation>Les opp stillingen (skjermleser)</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revansj, etter et spill</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Tast inn en terning</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den siste terningen</translation>
    </message>
    <message>
        <source>Correct an entry</source>
        <translation>Rett en føring</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Flytt mellom kontrollene</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tilbake</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Åpne menyen</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Ved bordet</translation>
    </message>
    <message>
        <source>Pages and files</source>
        <translation>Sider og filer</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med ekte terninger</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Overalt</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Reglene for spillet på bordet: {rules}.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Slik spiller du</translation>
    </message>
    <message>
        <source>Five dice, three rolls, one box. Take turns until the card is full.</source>
        <translation>Fem terninger, tre kast, ett felt. Spill etter tur til blokken er full.</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Feltene</translation>
    </message>
    <message>
        <source>The two cards</source>
        <translation>De to blokkene</translation>
    </message>
    <message>
        <source>The upper boxes are the same on both. This is what differs.</source>
        <translation>Øvre del er lik på begge. Dette er forskjellene.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokeren</translation>
    </message>
    <message>
        <source>On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, five alike can stand in for other dice.</source>
        <translation>Bare på Hasbro-blokken: Når Yahtzee-feltet er fylt ut, med 50 eller null, kan fem like gjelde for andre terninger.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategi</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Vanlige råd, sjekket mot perfekt spill uten husregler. Blokken er tom hvis ikke eksempelet sier noe annet.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Datamotstandere</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>De ser blokkene og terningene på bordet, akkurat som du. Ingen av dem ser starttallet eller kastene som kommer, og ingen får bedre terninger.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Ærlige terninger</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Terningene vet ingenting om stillingen eller om hva du trenger.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Alt virker uten mus.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Tar de første og beste poengene, og klamrer seg til like terninger.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Spiller fornuftig, men tenker bare ett kast fram.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Planlegger hele turen, men tenker for lite på senere runder.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Velger alltid trekket med høyest forventet sluttsum.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Følger med på de andre, spiller trygt i ledelsen og satser når den ligger under.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Hver terning regnes ut fra starttallet, spillerens plass, runden, kastet og terningens plass, med hashfunksjonen HMAC-SHA-256. Starttallet {seed} åpner alltid med disse terningene.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Ett starttall for hvert spill</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Et nytt spill trekker et hemmelig, tilfeldig tall: starttallet. I en utfordring deles det, slik at alle får de samme terningene.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Starttallet bestemmer hver terning</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Alle sider er like sannsynlige</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>En byte i hashen har 256 verdier. Hver side får 42 av dem, og de siste 4 hoppes over. Statistikken teller hva du har kastet.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Ingen nye forsøk</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Et kast lagres før det vises. Angrer du, eller programmet starter på nytt eller krasjer, får du de samme terningene.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Etter {rounds} runder er alle felt fylt ut. Høyest sum vinner, og ved likt deles seieren.</translation>
    </message>
    <message>
        <source>A turn begins with all five dice. Click the gold button or press Space.</source>
        <translation>En tur begynner med alle fem terningene. Klikk på den gylne knappen eller trykk mellomrom.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Spar og kast igjen</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest, up to twice more. You may release a held die, or stop after any roll.</source>
        <translation>Klikk på terningene du vil spare, og kast resten, inntil to ganger til. Du kan slippe en spart terning, og stoppe når du vil.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Fyll ut ett felt</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Hvert felt brukes én gang. Passer ikke terningene i feltet du velger, strykes det og gir null.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vinn</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Øvre del</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nedre del</translation>
    </message>
    <message>
        <source>With Yahtzee and Fours already filled</source>
        <translation>Når Yahtzee og Firere allerede er fylt ut</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>I dette spillet</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Ikke noe felt igjen til den?</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Er både jokerens øvre felt og alle de nedre fylt ut, føres den som null i et annet øvre felt.</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Tre måter å spille den på</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Fem like gir ikke noe ekstra.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Husregler i dette spillet</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Godt råd</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Delvis riktig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Feil</translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Ingen kast igjen.</translation>
    </message>
    <message>
        <source>One roll left.</source>
        <translation>Ett kast igjen.</translation>
    </message>
    <message>
        <source>Two rolls left.</source>
        <translation>To kast igjen.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Allerede fylt ut: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Sannsynlighet for bonus</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Sats på bonusen tidlig</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Perfekt spill gir bonus i {bonus} av spillene. Når poengene er de samme, er det øvre feltet som regel best.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Spar Sjanse til et dårlig kast</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>Tidlig i spillet er det billigere å stryke Liten straight. Sjanse blir redningen når de billige feltene er brukt opp.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Sats på Yatzy bare når du er nær</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Siste kast gjør fire like til Yatzy i {yatzy_from_four} av tilfellene, men tre like bare i {yatzy_from_three}. Ikke bryt opp et godt hus for det.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Bygg to par og hus av like terninger</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>På spillets første kast lønner det seg bare å spare to par hvis de er femmere og seksere. Ellers er det laveste paret bare i veien.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Ikke jag en straight som er langt unna</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>En straight gir så lite at selv én manglende terning ofte er for mye. Perfekt spill stryker Liten straight i {straight_missed} av spillene.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Med tre av hver er du i rute til bonus</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Det blir nøyaktig {threshold}. I et nytt spill er sannsynligheten for bonus {bonus}, og tre firere endrer lite på det.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Med få seksere ryker bonusen nesten alltid</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Med to seksere henger bonusen i en tynn tråd. Med én er den så godt som tapt.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>Tidlig i spillet er det billigst å stryke Enere</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Fire like kommer hakk i hæl. Å stryke Yahtzee tidlig koster mer.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Bruk Sjanse på et høyt kast, ikke helt til slutt</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Et høyt kast som ikke passer andre steder, hører hjemme på Sjanse, selv i første runde. Spart til slutt gir Sjanse {last_chance} poeng i snitt.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Ta liten straight heller enn å håpe på stor</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Spar de fire på rad og kast den femte: Du risikerer ingenting. Stor straight kommer i {two_ends} av tilfellene når begge ender er åpne, og i {one_end} med én.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Blokk</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Sluttsummer</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Tvungen</translation>
    </message>
    <message>
        <source>Official. Once the Yahtzee box is filled, five alike must go in their upper box, or else in a lower box at full value.</source>
        <translation>Offisiell regel. Når Yahtzee-feltet er fylt ut, må fem like føres i sitt øvre felt, ellers i et nedre felt til full verdi.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Once the Yahtzee box is filled, five alike may go anywhere. Lower boxes pay full value if their upper box is filled too.</source>
        <translation>Når Yahtzee-feltet er fylt ut, kan fem like føres hvor som helst. Nedre felt gir full verdi hvis det øvre feltet deres også er fylt ut.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Five alike score like any other dice.</source>
        <translation>Fem like teller som alle andre terninger.</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Flaks</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Gitt bort</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Presisjon</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Nybegynner</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatør</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Dreven</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mester</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Something went wrong: {reason}. The details are in {log}.</source>
        <translation>Noe gikk galt: {reason}. Detaljene står i {log}.</translation>
    </message>
</context>
<context>
    <name>LowerBoxes</name>
    <message>
        <source>Lower section</source>
        <translation>Nedre del</translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Rediger</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindu</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjelp</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Med hjelp</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Utfordring</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importert</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Poengark</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Omspill</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Summene er skjult til spillet er slutt.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Terninger: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Spart: {dice}.</translation>
    </message>
    <message>
        <source>{box}!</source>
        <translation>{box}!</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>Bonus!</translation>
    </message>
    <message>
        <source>Extra bonus!</source>
        <translation>Ekstrabonus!</translation>
    </message>
    <message>
        <source>{name} earns {points}.</source>
        <translation>{name} får {points}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Navnet er opptatt, så denne spilleren blir hetende «{name}».</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>En datamotstander som spiller som en nybegynner.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>En datamotstander som spiller slik folk flest gjør på hytta.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>En datamotstander som bare gjør små feil.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>En datamotstander som spiller perfekt for flest mulig poeng.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>En datamotstander som spiller for å vinne: trygt i ledelsen, dristig når den ligger under.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til spiller</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Legg til %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Vi kaster ekte terninger</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Programmet er poengarket deres: Det fører blokken og regner sammen.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Utfordringer</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Meg mot datamaskinen</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Start spillet</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>0?</source>
        <translation>0?</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>Rett runde {round} for {name}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Hva fikk {name}?</translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation>Legg til en terning som viser %1</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den siste terningen</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Kast til gode</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n kast igjen</numerusform>
            <numerusform>%n kast igjen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Box</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation>Reglene tillater ikke dette feltet ennå.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Eller fem like, med ekstrabonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Fem %1-ere: %n poeng</numerusform>
            <numerusform>Fem %1-ere: %n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Forrige føring</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Neste føring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player {number}</source>
        <translation>Spiller {number}</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation>Forventet ved start</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Det en perfekt spiller får i snitt.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Flaks</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Poeng gitt bort</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Sluttsum</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Presisjon</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Endre navn…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Slå sammen…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Sluttsummer</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Presisjon over tid</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Spillene analyseres.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Presisjon krever et spill der kastene er lagret. Et poengark har ingen kast.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Snitt per felt</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Innbyrdes oppgjør</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Ingen spill mot andre med disse reglene ennå.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Endre navn på spilleren</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Det nye navnet vises i alle spillene til denne spilleren.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Endre navn</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Slå sammen to spillere</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Alle spillene til %1 flyttes til spilleren du velger. Dette kan ikke angres.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå sammen</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Velg en spiller</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Here is the answer</source>
        <translation>Her er svaret</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ikke helt</translation>
    </message>
    <message>
        <source>This puzzle will come round again.</source>
        <translation>Denne oppgaven kommer igjen senere.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Løst!</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>I spillet valgte du «{choice}».</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n oppgave igjen</numerusform>
            <numerusform>%n oppgaver igjen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Minst %n oppgave igjen</numerusform>
            <numerusform>Minst %n oppgaver igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Din blokk</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Tvungen yatzy: Fyll ut feltene ovenfra og ned.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Blokken er full. Klikk på et felt og tøm det.</translation>
    </message>
    <message>
        <source>Click or type five dice to get advice. Click any box to give it a score.</source>
        <translation>Klikk eller tast inn fem terninger for å få råd. Klikk på et felt for å gi det poeng.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Past mistakes</source>
        <translation>Tidligere feil</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spør treneren</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
</context>
<context>
    <name>PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Trener og datamotstandere</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Får du råd, merkes du «med hjelp» i det spillet.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Når jeg spør</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Si fra før en dyr feil</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Vis vinnersjansen til hver spiller</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>Et anslag, merket med ≈ under hvert navn.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Datamaskinens tur</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Sakte</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Raskt</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Straks</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Utseende og språk</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Høy kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekststørrelse</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animasjon</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduser bevegelse</translation>
    </message>
    <message>
        <source>No tumbling dice and no confetti.</source>
        <translation>Ingen trillende terninger og ingen konfetti.</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Ved bordet</translation>
    </message>
    <message>
        <source>Show the dice sorted</source>
        <translation>Vis terningene sortert</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Skjul summene til spillet er slutt</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Slå av lyden</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volum</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Spillet på bordet beholder reglene sine. Starter du et nytt, ligger det gamle i Mine spill.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Nytt spill med disse reglene</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Regner ut perfekt spill for disse reglene. Det skjer bare én gang.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} av {rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, legg inn terningene</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, kast terningene</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, velg et felt</translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, ett kast igjen</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, to kast igjen</translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} fikk {points}</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} vinner med {points}</translation>
    </message>
    <message>
        <source>Type or click the five faces, or click a box and pick its score.</source>
        <translation>Tast inn eller klikk de fem terningene, eller klikk på et felt og velg poengene.</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} deler seieren med {points}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} fikk {points} på {box}.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} strøk {box}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Stryke {box}? Klikk på feltet eller trykk Enter en gang til.</translation>
    </message>
    <message>
        <source>Click any score to correct it.</source>
        <translation>Klikk på et tall for å rette det.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Klikk eller trykk mellomrom for å spole fram.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Hvert ledige felt viser hva terningene ville gitt.</translation>
    </message>
    <message>
        <source>All five are held. Release one to roll again.</source>
        <translation>Alle fem er spart. Slipp én for å kaste igjen.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Spar terningene du vil ha og kast igjen, eller velg et felt.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Tvungen yatzy: Denne turen gjelder {box}.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Husregel: Et nedre felt kan bare strykes når ingen andre felt er tillatt.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Joker: Disse terningene må føres på {upper} så lenge feltet er ledig.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Joker: {upper} er fylt ut, så terningene føres i et nedre felt, til full verdi.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Joker: {upper} og alle nedre felt er fylt ut, så et øvre felt må strykes.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Joker: De nedre feltene gir full verdi.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>I tillegg kommer en ekstrabonus på {points}.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Whose mistakes</source>
        <translation>Hvem sine feil</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Spar disse og kast</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Kast alle fem</translation>
    </message>
    <message>
        <source>You gave away points here. Can you find the best choice?</source>
        <translation>Her ga du bort poeng. Finner du det beste valget?</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Vis meg (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Neste (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Hopp over (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Alle oppgavene er løst</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Ser gjennom spillene dine…</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ingen oppgaver ennå</translation>
    </message>
    <message>
        <source>Finish a game, and the choices that cost you points come back here as puzzles.</source>
        <translation>Fullfør et spill, så kommer valgene som kostet deg poeng, tilbake her som oppgaver.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tilbake til bordet</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Løs dem på nytt</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Pil venstre og høyre går gjennom kastene, pil opp og ned gjennom feilene.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Tilbake til oversikten</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Hvem sine kast</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Første kast (Home)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Forrige kast (pil venstre)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Neste kast (pil høyre)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Slutten av spillet (End)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Forrige feil (pil opp)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Neste feil</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>A new best score for {name}! The old one was {best}.</source>
        <translation>Ny rekord for {name}! Den gamle var {best}.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjelp</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>{place}. plass: {name}, {points}</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Show your friends</source>
        <translation>Vis det til venner</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopier bildet</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopier som tekst</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Lagre spillfilen…</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Utfordringskode</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopier koden</translation>
    </message>
    <message>
        <source>Compare results</source>
        <translation>Sammenlign resultater</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Lagre en kopi</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspill (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revansj</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spill igjen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation>Dette spillet ligger ikke lenger i Mine spill.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Et poengark tar vare på poengene, men ikke kastene, så det er ingenting å gå gjennom.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Dette spillet er ikke slutt ennå. Spill det ferdig, så kommer gjennomgangen her.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} fikk {points} på {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} strøk {box}</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} sparte {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all five again</source>
        <translation>{name} kastet alle fem på nytt</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Et heldig kast: Forventet sluttsum steg med {change}, til {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Et uheldig kast: Forventet sluttsum sank med {change}, til {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Et middels kast: Forventet sluttsum ble stående på {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Terningene var snillere enn vanlig.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Terningene var vrangere enn vanlig.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Gode og dårlige kast jevnet seg ut.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose, to win.</source>
        <translation>Av dette ble {points} satset med vilje, for å vinne.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Alle valgene var de beste.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>Så mye mer ville bedre valg gitt.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: forventet {start}, flaks {luck}, gitt bort {given}, totalt {total}. Presisjon {accuracy}.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Runde {round}, kast {roll}</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Det beste valget</translation>
    </message>
    <message>
        <source>A deliberate risk: {points} points staked</source>
        <translation>En bevisst risiko: {points} poeng satset</translation>
    </message>
    <message>
        <source>A small slip: {points} points given away</source>
        <translation>En liten glipp: {points} poeng gitt bort</translation>
    </message>
    <message>
        <source>A mistake: {points} points given away</source>
        <translation>En feil: {points} poeng gitt bort</translation>
    </message>
    <message>
        <source>A big mistake: {points} points given away</source>
        <translation>En stor tabbe: {points} poeng gitt bort</translation>
    </message>
    <message>
        <source>played</source>
        <translation>spilt</translation>
    </message>
    <message>
        <source>Played: {choice}</source>
        <translation>Spilt: {choice}</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Det eneste valget</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Like bra som det beste valget</translation>
    </message>
    <message>
        <source>This gives up points on average for a better chance of winning.</source>
        <translation>Dette koster poeng i snitt, men gir større vinnersjanse.</translation>
    </message>
    <message>
        <source>Better was “{choice}”. {reason}</source>
        <translation>«{choice}» var bedre. {reason}</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinnersjanse</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Forventet sluttsum</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Går gjennom spillet…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Ingenting å gå gjennom</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Velg et annet spill</translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation>Spol fram</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Kast</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Kast terningene, %n kast igjen</numerusform>
            <numerusform>Kast terningene, %n kast igjen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 felt, med par og 50 i bonus.</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 felt, med jokere og 35 i bonus.</translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation>Sjanse-felt</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>Et felt der alt passer. Uten det blir spillet én runde kortere.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Stryk i øvre del</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>Et nedre felt kan bare strykes når ingen andre felt er tillatt.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Tvungen yatzy</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Feltene fylles ut ovenfra og ned, og du får bonus fra 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Bare like terninger teller</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>På Tre like og Fire like teller tre og fire terninger, ikke alle fem.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>100 points for five alike while the Yahtzee box holds 50.</source>
        <translation>100 poeng for fem like når du har 50 på Yahtzee.</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Nordisk</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation>uten Sjanse</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>stryk i øvre del</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>tvungen</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>bare like terninger</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>uten ekstrabonus</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>fri joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>uten joker</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blokk og husregler</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
</context>
<context>
    <name>RulesPicker</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>SandboxPane</name>
    <message>
        <source>1 to 6 add a die, Up and Down choose a box, and Enter gives it a score.</source>
        <translation>1 til 6 legger til en terning, pil opp og ned velger et felt, og Enter gir det poeng.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blokk og husregler</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Tilfeldige terninger (mellomrom)</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation>Tøm blokken</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Det du spiller nå, blir bare tatt vare på hvis du lagrer en kopi.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Spillet blir ikke lagret. {reason} Bare spill videre: Programmet prøver igjen.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Innstillingene blir ikke lagret. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>Clear the box</source>
        <translation>Tøm feltet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Blokk</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Rullefelt</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Name of player %1</source>
        <translation>Navn på spiller %1</translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation>Spiller %1 er</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytt opp</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>A blank score sheet</source>
        <translation>Et tomt skjema</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Bildet er kopiert.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Teksten er kopiert.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Skriv ut fra PDF-leseren din. Hvis den ikke åpnes, kan du lagre som PDF i stedet.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>Kunne ikke åpne noen PDF-leser. PDF-filen ligger i «{path}».</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzyskjema, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Koden er kopiert.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Et spill med ekte terninger har ingen kode.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Koden kommer når spillet er slutt, siden den røper terningene.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kode gir terningene i dette spillet.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays with the same dice.</source>
        <translation>En venn som limer inn koden, spiller med de samme terningene.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays alone, with the dice of {name}, who went first.</source>
        <translation>En venn som limer inn koden, spiller alene, med terningene til {name}, som startet.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Spill med de samme terningene:</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Spill med terningene {name} hadde:</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>omspill</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Det spillet er ikke i arkivet lenger.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share and print</source>
        <translation>Del og skriv ut</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Yatzyskjemaer</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Lagre som PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-dokumenter (*.pdf)</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dette spillet</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papirstørrelse</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lagre som PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n spill</numerusform>
            <numerusform>%n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Snitt {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Perfekt spill {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} poeng: {games}</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Presisjon i snitt {accuracy}. Per spill: flaks {luck}, gitt bort {given}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv inn et navn først.</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt spill {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n spilt alene</numerusform>
            <numerusform>%n spilt alene</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} av {games}</translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>lavest {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Seire</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation>Bonusandel</translation>
    </message>
    <message>
        <source>Yahtzee rate</source>
        <translation>Yahtzee-andel</translation>
    </message>
    <message>
        <source>Yatzy rate</source>
        <translation>Yatzy-andel</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfekt spill {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Vunnet {wins}, uavgjort {ties}, tapt {losses}. Margin i snitt {margin}.</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen fullførte spill ennå</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. If you have a backup, you can restore it below.</source>
        <translation>Fullfør et spill, så vises resultatene her. Har du en sikkerhetskopi, kan du gjenopprette den nedenfor.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation>
            <numerusform>Analyserer %n spill…</numerusform>
            <numerusform>Analyserer %n spill…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Eksporter til CSV…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Ta sikkerhetskopi…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Gjenopprett…</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Forventet sluttsum, runde for runde</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringene viser feil. Klikk på en linje for å se kastet på bordet.</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>De dyreste valgene</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Ikke en eneste feil</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Kast for kast</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Space rolls, 1 to 5 hold, Up and Down choose a box, and Enter fills it. D reads the dice, S the standings.</source>
        <translation>Mellomrom kaster, 1 til 5 sparer, pil opp og ned velger et felt, og Enter fyller det ut. D leser opp terningene, S stillingen.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Hovedverktøylinje</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Lukke uten å lagre?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Lukk likevel</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre en kopi…</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
</context>
</TS>
