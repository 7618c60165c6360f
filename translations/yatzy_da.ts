<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da_DK" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Der er ingen blok, der hedder »{card}«.</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Blokken {card} har ingen husregel »{rule}«.</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Husreglen »{rule}« kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Husreglerne »{first}« og »{second}« kan ikke kombineres.</translation>
    </message>
    <message>
        <source>A game has one to six players, not {count}.</source>
        <translation>Et spil har en til seks spillere, ikke {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Et navn skal have 1 til 40 tegn på én linje, og det har »{name}« ikke.</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Der er intet computerniveau, der hedder »{level}«.</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Et starttal er et helt tal, ikke {seed}.</translation>
    </message>
    <message>
        <source>Dice are five faces from 1 to 6, not {dice}.</source>
        <translation>Terningerne skal være fem værdier fra 1 til 6, ikke {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to 4, not {held}.</source>
        <translation>Holdte terninger angives som pladser fra 0 til 4, ikke {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slut.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>Der er ikke slået endnu i denne tur.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>Der er ikke flere slag i denne tur.</translation>
    </message>
    <message>
        <source>All five dice are held, so there is nothing to roll.</source>
        <translation>Alle fem terninger er holdt, så der er ikke noget at slå med.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>En holdt terning skiftede fra {before} til {after}.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Blokken har intet felt, der hedder »{box}«.</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Feltet »{box}« er allerede udfyldt.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Felterne udfyldes oppefra og ned, og turen er ikke kommet til »{box}«.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Jokerreglen tillader ikke disse fem ens i »{box}«.</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>»{box}« må kun streges, når intet andet felt er tilladt.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Ingen terninger kan give {points} i »{box}« nu.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Der er ingen point at fortryde.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>I et pointregnskab skriver man terninger eller point ind. Det har ingen slag.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Terninger og point kan kun skrives ind i et pointregnskab.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Der er ingen indtastning nummer {number} at rette.</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Træk {number} er ugyldigt. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Strategien gælder for reglerne »{solved}«, ikke for »{given}«.</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Intet spil med disse regler kan føre til denne blok.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Blokken er fuld, så der er ikke mere at vælge.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Her kan der være {least} til {most} slag tilbage, ikke {given}.</translation>
    </message>
    <message>
        <source>Held dice are up to five faces from 1 to 6, not {faces}.</source>
        <translation>Holdte terninger er op til fem værdier fra 1 til 6, ikke {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Der er ingen plads {seat} blandt {count} blokke, talt fra 0.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Det valg er ikke tilladt med disse terninger.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Et pointregnskab har ingen slag, så der er ikke noget at gennemgå.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Der er ikke plads til »{path}« på disken.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>»{path}« kan ikke gemmes, fordi filen eller mappen er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>»{path}« kan ikke gemmes, fordi mappen ikke findes.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>»{path}« kunne ikke gemmes. Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Filen »{path}« findes ikke.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>»{path}« er en mappe eller en enhed, ikke en fil.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Du har ikke tilladelse til at læse »{path}«.</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>»{path}« kunne ikke læses. Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>»{path}« fylder over 1 MB, og det er for meget til et spil eller til indstillinger.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Indholdet af »{path}« er indlejret for dybt.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Filen »{path}« er tom.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>»{path}« er ufuldstændig eller ikke gyldig JSON, i linje {line}, kolonne {column}.</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>»{path}« angiver to forskellige værdier for »{key}«.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>»{path}« er ikke en Yatzy-spilfil.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>»{path}« mangler »{field}«.</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>I »{path}« har »{field}« en værdi af forkert type.</translation>
    </message>
    <message>
        <source>A move is either a roll of five dice or a score in one box.</source>
        <translation>Et træk er enten et slag med fem terninger eller point i ét felt.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>De terninger, der er holdt efter sidste træk, er ugyldige. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>»{path}« har et nyere format (version {version}). Opdater Yatzy Desktop for at åbne filen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>»{path}« har et nyere format: »{key}« er ukendt her. Opdater Yatzy Desktop for at åbne filen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Biblioteket »{path}« har et nyere format (version {version}) og er ikke blevet rørt. Spil gemmes ikke, før du opdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Indstillingerne i »{path}« har et nyere format (version {version}) og er ikke blevet rørt. Indstillinger gemmes ikke, før du opdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Indstillingen »{name}« kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Indstillingerne var beskadiget. Det, der kunne læses, er reddet, og filen er gemt som »{path}«.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Biblioteket med spil var beskadiget. Den beskadigede fil er gemt som »{path}«. Reddede spil: {count}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>»{path}« er beskadiget, og det, der kunne læses, er taget i brug. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Biblioteket »{path}« er beskadiget.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Biblioteket »{path}« er låst af et andet program.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Spilleren er ikke længere i biblioteket.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Der er allerede en spiller, der hedder »{name}«. Flet de to, hvis det er den samme.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>»{first}« og »{second}« har været med i samme spil, så de kan ikke flettes.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>»{first}« og »{second}« kan ikke flettes: Begge skal være personer eller computere på samme niveau.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>»{path}« er ikke en sikkerhedskopi af et Yatzy-bibliotek. Intet er ændret.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Sikkerhedskopien »{path}« er beskadiget. Intet er ændret.</translation>
    </message>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Der er ingen udfordringskode i teksten. En kode begynder med »YATZY-«.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koden er skrevet forkert eller er ufuldstændig. Tjek alle fem grupper på fire tegn.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Koden kræver en nyere version af Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Starttallet {seed} kan ikke være i en udfordringskode.</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Mappen {folder} kunne ikke åbnes.</translation>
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
        <translation>Terningspillet for en til seks spillere. Det opretter aldrig forbindelse til et netværk.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Mapper i brug</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt er © The Qt Company med flere. Du må udskifte det med din egen udgave.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Vis licensteksterne</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.</source>
        <translation>Yahtzee er et varemærke, der tilhører Hasbro. Navnene Hasbro og Yahtzee bruges kun til at beskrive en blok og et felt på den. Yatzy Desktop er hverken tilknyttet eller godkendt af Hasbro.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Præcision over tid</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendens</translation>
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
        <translation>Sikkerhedskopierer…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>»{file}« indeholder %n spil.</numerusform>
            <numerusform>»{file}« indeholder %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Tjekker sikkerhedskopien…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Gendanner…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>%n spil er gemt som »{file}«.</numerusform>
            <numerusform>%n spil er gemt som »{file}«.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Gendannede spil: {added}. Det gamle bibliotek er gemt som »{path}«.</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Gendannede spil: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Tilføjede spil: {added}. Opdaterede: {continued}. Var her allerede: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Luk</translation>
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
        <translation>Spillet her af en person, uden hjælp.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Ingen endnu. Spil et spil færdigt her uden hjælp, og sæt den første.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Uden for listen</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>De tæller med i statistikken, men giver ingen rekord.</translation>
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
        <translation>Et par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tre ens</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fire ens</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Lille straight</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor straight</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Fuldt hus</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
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
        <translation>Mindst {threshold} i øverste del giver {points} point. Målet er {count} terninger af hver slags: Det lille tal ved summen viser, hvor meget du er i plus eller minus.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.</source>
        <translation>{points} point, hver gang du skriver fem ens, uanset felt, når du allerede har 50 i Yahtzee.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation>Summen af de terninger, der viser {face}.</translation>
    </message>
    <message>
        <source>Two alike. Scores the two dice of the highest pair.</source>
        <translation>To ens. Giver summen af det højeste par.</translation>
    </message>
    <message>
        <source>Two pairs of different faces. Scores those four dice.</source>
        <translation>To forskellige par. Giver summen af de fire terninger.</translation>
    </message>
    <message>
        <source>Three alike. Scores those three dice.</source>
        <translation>Tre ens. Giver summen af de tre terninger.</translation>
    </message>
    <message>
        <source>Four alike. Scores those four dice.</source>
        <translation>Fire ens. Giver summen af de fire terninger.</translation>
    </message>
    <message>
        <source>Exactly 1-2-3-4-5. Scores {points}.</source>
        <translation>Præcis 1-2-3-4-5. Giver {points} point.</translation>
    </message>
    <message>
        <source>Exactly 2-3-4-5-6. Scores {points}.</source>
        <translation>Præcis 2-3-4-5-6. Giver {points} point.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores all five dice.</source>
        <translation>Tre af én slags og to af en anden. Giver summen af alle fem.</translation>
    </message>
    <message>
        <source>Any dice. Scores all five.</source>
        <translation>Alle slag gælder. Giver summen af alle fem.</translation>
    </message>
    <message>
        <source>Five alike. Scores {points}.</source>
        <translation>Fem ens. Giver {points} point.</translation>
    </message>
    <message>
        <source>Any four in a row. Scores {points}.</source>
        <translation>Fire i rækkefølge. Giver {points} point.</translation>
    </message>
    <message>
        <source>Any five in a row. Scores {points}.</source>
        <translation>Fem i rækkefølge. Giver {points} point.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores {points}.</source>
        <translation>Tre af én slags og to af en anden. Giver {points} point.</translation>
    </message>
    <message>
        <source>Three alike. Scores all five dice.</source>
        <translation>Tre ens. Giver summen af alle fem.</translation>
    </message>
    <message>
        <source>Four alike. Scores all five dice.</source>
        <translation>Fire ens. Giver summen af alle fem.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Snit</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spil</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Beregner perfekt spil…</translation>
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
        <translation>sandsynlighed</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, sandsynlighed {chance}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vinder</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>har tur</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjælp</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>senest udfyldt, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>udfyldt, {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ledigt</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledigt, ville give {points}</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>skjult indtil slut</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} i plus</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} i minus</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, hverken plus eller minus</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>hjemme, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>misset</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>uden for rækkevidde</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>mangler %n point</numerusform>
            <numerusform>mangler %n point</numerusform>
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
        <translation>Nederste sum</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Send this code to your friends, and play it yourself.</source>
        <translation>Send koden til dine venner, og spil den selv.</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Du spiller alene. Dit første forsøg tæller.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Du fik {points} i dag. Der kommer nye terninger i morgen.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Alle får de samme terninger i dag. Dit første forsøg tæller.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Længste stime: {longest} · Dage spillet: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n dag i træk</numerusform>
            <numerusform>%n dage i træk</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ingen stime endnu</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Du er i gang med dette spil.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Du har mødt disse terninger før, så et nyt forsøg tæller hverken til rekord eller stime.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Spil om</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>ikke spillet</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens udfordring</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Udfordringer</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dit navn</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Ny udfordring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Lav koden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spil</translation>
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
        <translation>Sikkerhedskopier alle spil</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-sikkerhedskopier (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gendan en sikkerhedskopi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>»Flet« tilføjer de spil, du mangler. »Erstat« beholder kun sikkerhedskopiens spil og gemmer en kopi af dem, du har nu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Flet</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hold {dice}</source>
        <translation>Hold {dice}</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Slå alle fem om</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>lige så godt</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, forventet resultat {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, vinderchance {value}</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bedst</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of {count} or more dice for {goal}.</source>
        <translation>Slår du alle fem om, er der {chance} sandsynlighed for mindst {count} terninger til {goal}.</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of making {goal}.</source>
        <translation>Slår du alle fem om, er der {chance} sandsynlighed for at få {goal}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of {count} or more dice is {chance}.</source>
        <translation>Her går du efter {goal}: Sandsynligheden for mindst {count} af dem er {chance}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of making it is {chance}.</source>
        <translation>Her går du efter {goal}: Sandsynligheden for, at det lykkes, er {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of {count} or more dice for {goal} is {chance}.</source>
        <translation>Her er du sikker på {points} i {box}, og sandsynligheden for mindst {count} terninger til {goal} er {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.</source>
        <translation>Her er du sikker på {points} i {box}, og sandsynligheden for at få {goal} er {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.</source>
        <translation>Her er du sikker på {points} i {box}, og slår du videre, giver det {mean} i snit.</translation>
    </message>
    <message>
        <source>Rolling on for Chance gives {mean} points on average.</source>
        <translation>Slår du videre til feltet Chance, giver det {mean} point i snit.</translation>
    </message>
    <message>
        <source>From here the turn most often ends in {box}, {chance} of the time.</source>
        <translation>Herfra ender turen oftest i {box}, nemlig i {chance} af tilfældene.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} wins the bonus of {bonus}.</source>
        <translation>Med {points} i {box} er bonussen på {bonus} hjemme.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} puts the bonus out of reach; its chance was {before}.</source>
        <translation>Med {points} i {box} kan bonussen ikke længere nås. Sandsynligheden var {before}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} takes the chance of the bonus from {before} to {after}.</source>
        <translation>Med {points} i {box} går sandsynligheden for bonus fra {before} til {after}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} keeps the chance of the bonus at about {chance}.</source>
        <translation>Med {points} i {box} er sandsynligheden for bonus stadig omkring {chance}.</translation>
    </message>
    <message>
        <source>These five alike score {points} in {box} and earn an extra bonus of {bonus}.</source>
        <translation>De fem ens giver {points} i {box} og en ekstrabonus på {bonus}.</translation>
    </message>
    <message>
        <source>These dice may only go in {box}, for {points}.</source>
        <translation>Terningerne må kun skrives i {box}, hvor de giver {points}.</translation>
    </message>
    <message>
        <source>{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.</source>
        <translation>Det er billigst at strege {box}: Et nul i {other} ville koste {margin} point mere.</translation>
    </message>
    <message>
        <source>{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin} points on average.</source>
        <translation>{other} ville give {other_points} nu, men du vinder i snit {margin} point ved at gemme feltet og tage {points} i {box}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} ends {margin} points higher on average than the next best box, {other}.</source>
        <translation>Med {points} i {box} ender du i snit {margin} point højere end med det næstbedste felt, {other}.</translation>
    </message>
    <message>
        <source>This scores {points} in {box}.</source>
        <translation>Det giver {points} i {box}.</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Træneren er slået fra under Indstillinger.</translation>
    </message>
    <message>
        <source>Last round: no choice changes the chance of winning, so this goes by points.</source>
        <translation>Sidste runde: Intet valg ændrer vinderchancen, så pointene afgør det.</translation>
    </message>
    <message>
        <source>Last round, so this goes by winning: the best choice has a chance of {chance}.</source>
        <translation>Sidste runde, så nu gælder det sejren: Det bedste valg giver en vinderchance på {chance}.</translation>
    </message>
    <message>
        <source>Wait: that gives away {points} points. Do it again if you mean it.</source>
        <translation>Vent, der spilder du {points} point. Gør det igen, hvis du mener det.</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vent, det sænker din vinderchance fra {best} til {meant}. Gør det igen, hvis du mener det.</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Spørg træneren (H)</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Coach</source>
        <translation>Træner</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinderchance</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Forventet resultat</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Skjul træneren</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Rådene kommer, når du har terninger på bordet.</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Udfordringskode</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s code, or make your own.</source>
        <translation>Alle, der spiller en kode, får de samme terninger, helt uden netværk. Indsæt en vens kode, eller lav din egen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Indsæt</translation>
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
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mine spil</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Åbn en spilfil…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Gem en kopi…</translation>
    </message>
    <message>
        <source>Share and print</source>
        <translation>Del og udskriv</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Udfordringer</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Om Yatzy Desktop</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afslut</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åbn en spilfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspil (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Gem en kopi</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Slagene i filen er ikke dem, koden giver, så den tæller ikke.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Filen er et pointregnskab: Der blev spillet med rigtige terninger.</translation>
    </message>
    <message>
        <source>You have not finished a game with this file’s dice.</source>
        <translation>Du har ikke afsluttet et spil med filens terninger.</translation>
    </message>
    <message>
        <source>This file has other rules: {rules}.</source>
        <translation>Filen har andre regler: {rules}.</translation>
    </message>
    <message>
        <source>This file has other dice: it is from another challenge.</source>
        <translation>Filen har andre terninger: Den er fra en anden udfordring.</translation>
    </message>
    <message>
        <source>first seat</source>
        <translation>første spiller</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>ikke afsluttet</translation>
    </message>
    <message>
        <source>altered dice</source>
        <translation>ændrede terninger</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} vinder med et forspring på {points}</translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Who did more with the same dice?</source>
        <translation>Hvem fik mest ud af de samme terninger?</translation>
    </message>
    <message>
        <source>Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.</source>
        <translation>Spil en udfordring færdig, og bed din ven om at gemme spilfilen under »Del og udskriv« og sende den til dig.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Dit spil</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Åbn en vens fil…</translation>
    </message>
    <message>
        <source>Play its dice</source>
        <translation>Spil med filens terninger</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åbn en spilfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspil (*.yatzy)</translation>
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
        <translation>Valgt</translation>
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
        <translation>Dagens udfordring</translation>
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
        <translation>Terning {number}: ruller</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Terning {number}: ikke slået</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Terning {number}: {face}, holdt</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Terning {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>For tidligt at sige</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Der skal mindst {enough} terninger til. Tag et spil, og kig igen.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Terningerne ser ud til at være ærlige</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Ærlige terninger falder mindst så ujævnt i {chance} af tilfældene.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Lidt ujævnt, som det sker med ærlige terninger</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Terningerne er faldet meget ujævnt</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Ærlige terninger falder så ujævnt mindre end én gang ud af tusind.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Side {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Chi i anden er {figure} med 5 frihedsgrader, ud fra {dice} terninger.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Ærlige terninger: {count} af hver</translation>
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
        <translation>Sådan er terningerne faldet</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Her lander en ærlig side 19 ud af 20 gange</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Kun terninger, der er slået her, tæller: ikke holdte terninger og heller ikke importerede spil, omspil eller pointregnskaber.</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Holdt</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>som rådet siger</translation>
    </message>
</context>
<context>
    <name>ExpectedChart</name>
    <message>
        <source>Expected total, round by round</source>
        <translation>Forventet resultat, runde for runde</translation>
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
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Gem</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åbn</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>»{file}« kunne ikke åbnes. {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Kun filer på denne computer kan åbnes.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Gemt som »{file}«.</translation>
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
        <translation>Overførsler</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Mappen kan ikke læses.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>»{file}« findes allerede.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Her er ingen fil, der hedder »{file}«.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Klik her, eller tryk på mellemrum for at slå.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Klik på de terninger, du vil holde.</translation>
    </message>
    <message>
        <source>Click a box on the card to score it.</source>
        <translation>Klik på et felt for at skrive pointene.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Åbn mappen: %1</translation>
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
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbage</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Gem en kopi…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slet</translation>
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
        <translation>I gang</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Afsluttet</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Slettet</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Spillet med {names} er slettet.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbage</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Spillet er tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Gemmes %n dag endnu</numerusform>
            <numerusform>Gemmes %n dage endnu</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Afsluttet</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} af {rounds}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Mine spil</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ingen spil endnu</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Ingen spil i gang</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen afsluttede spil endnu</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Ingen slettede spil</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Et spil, du sletter, ligger her i 30 dage, hvis du skulle fortryde.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Alle spil gemmes automatisk her, lige fra første slag. Stop, når du vil, og fortsæt senere.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åbn en spilfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspil (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Gem en kopi</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Hvilke spil der vises</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Åbn en spilfil…</translation>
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
        <translation>Højest mulige resultat</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Snit ved perfekt spil</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Feltet findes ikke.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellemrum</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Slå</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Hold eller slip en terning</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Marker et felt</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Udfyld det markerede felt (to gange for at strege)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Fjern markeringen</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spørg træneren</translation>
    </message>
    <message>
        <source>Read out the dice (screen reader)</source>
        <translation>Læs terningerne op (skærmlæser)</translation>
    </message>
    <message>
        <source>Read out the standings (screen reader)</source>
        <translation>Læs stillingen op (skærmlæser)</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revanche, efter et spil</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Tast en terning</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den sidste terning</translation>
    </message>
    <message>
        <source>Correct an entry</source>
        <translation>Ret en indtastning</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Flyt mellem knapper og felter</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tilbage</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Åbn menuen</translation>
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
        <translation>Med rigtige terninger</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Overalt</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Regler for spillet på bordet: {rules}.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Sådan spiller du</translation>
    </message>
    <message>
        <source>Five dice, three rolls, one box. Take turns until the card is full.</source>
        <translation>Fem terninger, tre slag, ét felt. I skiftes, til blokken er fuld.</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Felterne</translation>
    </message>
    <message>
        <source>The two cards</source>
        <translation>De to blokke</translation>
    </message>
    <message>
        <source>The upper boxes are the same on both. This is what differs.</source>
        <translation>Øverste del er ens på begge. Her er forskellene.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokeren</translation>
    </message>
    <message>
        <source>On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, five alike can stand in for other dice.</source>
        <translation>Kun på Hasbros blok: Når Yahtzee-feltet er udfyldt, med 50 eller nul, kan fem ens gælde for andre terninger.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategi</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Gængse råd, holdt op mod perfekt spil uden husregler. Blokken er tom, medmindre andet er nævnt.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computerspillere</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>De ser blokken og terningerne på bordet, ligesom du gør. Ingen af dem ser starttallet eller de kommende slag, og ingen får bedre terninger.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Ærlige terninger</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Terningerne ved intet om stillingen eller om, hvad du mangler.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Alt virker uden mus.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Snupper de nærmeste point og klamrer sig til ens terninger.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Spiller fornuftigt, men tænker kun ét slag frem.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Planlægger hele turen, men tænker for lidt på de senere runder.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Vælger altid det træk, der giver det højeste forventede resultat.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Holder øje med de andre, spiller sikkert i front og satser, når den er bagud.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Hver terning beregnes ud fra starttallet, spillerens plads, runden, slaget og terningens plads med hashfunktionen HMAC-SHA-256. Starttal {seed} åbner altid med disse terninger.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Ét starttal til hvert spil</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Et nyt spil trækker et hemmeligt, tilfældigt tal: sit starttal. I en udfordring deles starttallet, så alle får de samme terninger.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Starttallet afgør hver terning</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Alle sider er lige sandsynlige</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>En byte i hashen har 256 værdier. Hver side får 42 af dem, og de sidste 4 springes over. Under Statistik kan du se, hvad du har slået.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Ingen nye forsøg</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Et slag gemmes, før det vises. Efter Fortryd, en genstart eller et nedbrud får du de samme terninger igen.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Efter {rounds} runder er alle felter udfyldt. Flest point vinder, og står det lige, deles sejren.</translation>
    </message>
    <message>
        <source>A turn begins with all five dice. Click the gold button or press Space.</source>
        <translation>En tur begynder med alle fem terninger. Klik på den gyldne knap, eller tryk på mellemrum.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Hold, og slå igen</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest, up to twice more. You may release a held die, or stop after any roll.</source>
        <translation>Klik på de terninger, du vil holde, og slå resten om, højst to gange. Du må slippe en holdt terning og stoppe efter ethvert slag.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Udfyld ét felt</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Hvert felt bruges én gang. Passer terningerne ikke til det felt, du vælger, streges det og giver nul.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vind</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Øverste del</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nederste del</translation>
    </message>
    <message>
        <source>With Yahtzee and Fours already filled</source>
        <translation>Når Yahtzee og Firere allerede er udfyldt</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>I dette spil</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Intet felt tilbage?</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Er jokerens felt i øverste del og hele nederste del udfyldt, streger du et andet felt i øverste del.</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Tre måder at spille på</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Fem ens giver ikke noget ekstra.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Husregler i dette spil</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Godt råd</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Halvt rigtigt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Forkert</translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Ingen slag tilbage.</translation>
    </message>
    <message>
        <source>One roll left.</source>
        <translation>Ét slag tilbage.</translation>
    </message>
    <message>
        <source>Two rolls left.</source>
        <translation>To slag tilbage.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Allerede udfyldt: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Sandsynlighed for bonus</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Gå efter bonussen tidligt</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Perfekt spil giver bonus i {bonus} af spillene. Når pointene er de samme, er øverste del som regel det bedste sted.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Gem Chance til et dårligt slag</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>I begyndelsen er det billigere at strege Lille straight. Chance er redningen, når de billige felter er brugt.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Gå kun efter Yatzy, når du er tæt på</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Sidste slag gør fire ens til Yatzy i {yatzy_from_four} af tilfældene, men tre ens kun i {yatzy_from_three}. Bryd ikke et godt fuldt hus for det.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Byg to par og fuldt hus af ens terninger</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>I spillets første slag er to par kun værd at holde, hvis det er femmere og seksere. Ellers er det laveste par bare i vejen.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Jagt ikke en fjern straight</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>En straight giver så lidt, at selv én manglende terning tit er for meget. Ved perfekt spil streges Lille straight i {straight_missed} af spillene.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Tre af hver er målet for bonus</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Det giver præcis {threshold}. I et nyt spil er sandsynligheden for bonus {bonus}, og tre firere ændrer ikke meget ved det.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Med for få seksere er bonussen næsten tabt</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Med to seksere er der langt til bonussen. Med én er den så godt som væk.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>Et tidligt nul koster mindst i Enere</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Fire ens følger lige efter. Det koster mere at strege Yahtzee tidligt.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Brug Chance på et højt slag, ikke til allersidst</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Et højt slag, der ikke passer andre steder, hører til i Chance, selv i første runde. Gemt til sidst giver Chance {last_chance} point i snit.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Tag lille straight frem for at håbe på stor</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Hold de fire i rækkefølge, og slå den femte om: Du risikerer intet. Stor straight kommer i {two_ends} af tilfældene med begge ender åbne og i {one_end} med én.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Blok</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Resultater</translation>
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
        <translation>Officiel regel. Når Yahtzee-feltet er udfyldt, skal fem ens skrives i deres felt i øverste del og ellers i nederste del til fuld værdi.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Once the Yahtzee box is filled, five alike may go anywhere. Lower boxes pay full value if their upper box is filled too.</source>
        <translation>Når Yahtzee-feltet er udfyldt, må fem ens skrives hvor som helst. Nederste del giver fuld værdi, hvis deres felt i øverste del også er udfyldt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Five alike score like any other dice.</source>
        <translation>Fem ens tæller som alle andre terninger.</translation>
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
        <translation>Held</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Spildt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Præcision</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Begynder</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Hyggespiller</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stærk</translation>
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
        <translation>Noget gik galt: {reason}. Detaljerne står i {log}.</translation>
    </message>
</context>
<context>
    <name>LowerBoxes</name>
    <message>
        <source>Lower section</source>
        <translation>Nederste del</translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation>Arkiv</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Rediger</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klip</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Indsæt</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Oversigt</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindue</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjælp</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Med hjælp</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Udfordring</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importeret</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Pointregnskab</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Omspil</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Resultaterne vises først til sidst.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Terninger: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Holdt: {dice}.</translation>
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
        <translation>Navnet er optaget, så spilleren kommer til at hedde »{name}«.</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>En computer, der spiller som en nybegynder.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>En computer, der spiller som en af de faste ved spisebordet.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>En computer, der kun laver små smuttere.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>En computer, der spiller perfekt efter point.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>En computer, der spiller for at vinde: sikkert i front, modigt bagud.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Tilføj en spiller</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Tilføj %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Vi slår med rigtige terninger</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Programmet fører jeres pointregnskab: Det skriver på blokken og lægger sammen.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Udfordringer</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Mig mod computeren</translation>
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
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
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
        <translation>Ret runde {round} for {name}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Hvad fik {name}?</translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation>Tilføj en terning, der viser %1</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den sidste terning</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Slag tilbage</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag tilbage</numerusform>
            <numerusform>%n slag tilbage</numerusform>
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
        <translation>Reglerne tillader ikke dette felt endnu.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Eller fem ens, med ekstrabonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Fem %1’ere: %n point</numerusform>
            <numerusform>Fem %1’ere: %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Forrige indtastning</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Næste indtastning</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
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
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation>Forventet fra start</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Hvad en perfekt spiller får i snit.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Spildte point</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Slutresultat</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Præcision</translation>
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
        <translation>Omdøb…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Flet…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Præcision over tid</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Spillene analyseres.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Præcision kræver et spil med slag. Et pointregnskab har ingen.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Snit for hvert felt</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Indbyrdes opgør</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Endnu ingen spil mod andre med disse regler.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Omdøb spilleren</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Det nye navn vises i alle spillerens spil.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Omdøb</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Flet to spillere</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Alle spil, som %1 har spillet, flyttes til den spiller, du vælger. Det kan ikke fortrydes.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Flet</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Vælg en spiller</translation>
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
        <translation>Opgaven dukker op igen senere.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Løst!</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>I spillet valgte du »{choice}«.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n opgave tilbage</numerusform>
            <numerusform>%n opgaver tilbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Mindst %n opgave tilbage</numerusform>
            <numerusform>Mindst %n opgaver tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Din blok</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Tvungen rækkefølge: Udfyld felterne oppefra og ned.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Blokken er fuld. Klik på et felt, og ryd det.</translation>
    </message>
    <message>
        <source>Click or type five dice to get advice. Click any box to give it a score.</source>
        <translation>Klik eller tast fem terninger for at få et råd. Klik på et felt for at give det point.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Past mistakes</source>
        <translation>Tidligere fejl</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spørg træneren</translation>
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
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Træner og computerspillere</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Træner</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Får du råd, mærkes dit resultat »med hjælp«.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Når jeg spørger</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Altid</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Sig til før en dyr fejl</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Vis hver spillers vinderchance</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>Et skøn, vist med ≈ under hvert navn.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Computerens hastighed</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsom</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hurtig</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Straks</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Udseende og sprog</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprog</translation>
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
        <translation>Høj kontrast</translation>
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
        <translation>Animation</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducer bevægelse</translation>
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
        <translation>Vis terningerne sorteret</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Skjul resultaterne under spillet</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Slå lyden fra</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lydstyrke</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Spillet på bordet beholder sine regler. Starter du et nyt, ligger det gamle stadig under Mine spil.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Nyt spil med disse regler</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Beregner perfekt spil for disse regler. Det sker kun én gang.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Spillet er slut</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} af {rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, tast dine terninger</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, slå med terningerne</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, vælg et felt</translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, ét slag tilbage</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, to slag tilbage</translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} fik {points}</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} vinder med {points}</translation>
    </message>
    <message>
        <source>Type or click the five faces, or click a box and pick its score.</source>
        <translation>Tast eller klik de fem terninger ind, eller klik på et felt, og vælg point.</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} deler sejren med {points}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} fik {points} i {box}.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} stregede {box}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Vil du strege {box}? Klik på feltet, eller tryk på Enter en gang til.</translation>
    </message>
    <message>
        <source>Click any score to correct it.</source>
        <translation>Klik på et tal for at rette det.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Klik, eller tryk på mellemrum for at spole frem.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Hvert ledigt felt viser, hvad terningerne ville give.</translation>
    </message>
    <message>
        <source>All five are held. Release one to roll again.</source>
        <translation>Alle fem er holdt. Slip en for at slå igen.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Hold de terninger, du vil, og slå igen, eller vælg et felt.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Tvungen rækkefølge: Nu gælder det {box}.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Husregel: Du må kun strege i nederste del, når intet andet felt er tilladt.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Joker: Terningerne skal skrives i {upper}, så længe feltet er ledigt.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Joker: {upper} er udfyldt, så terningerne skrives i nederste del til fuld værdi.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Joker: {upper} og hele nederste del er udfyldt, så et felt i øverste del skal streges.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Joker: Felterne i nederste del giver fuld værdi.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Oveni kommer en ekstrabonus på {points}.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Whose mistakes</source>
        <translation>Vis fejl for</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Hold disse, og slå</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Slå alle fem om</translation>
    </message>
    <message>
        <source>You gave away points here. Can you find the best choice?</source>
        <translation>Her spildte du point. Kan du finde det bedste valg?</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Vis svaret (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Næste (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Spring over (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Alle opgaver er løst</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Kigger dine spil igennem…</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ingen opgaver endnu</translation>
    </message>
    <message>
        <source>Finish a game, and the choices that cost you points come back here as puzzles.</source>
        <translation>Spil et spil færdigt, så dukker de valg, der kostede dig point, op her som opgaver.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tilbage til bordet</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Løs dem igen</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Venstre og højre pil går gennem slagene, pil op og ned gennem fejlene.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Tilbage til oversigten</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Vis slag for</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Første slag (Home)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Forrige slag (venstre pil)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Næste slag (højre pil)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Spillets slutning (End)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Forrige fejl (pil op)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Næste fejl</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>A new best score for {name}! The old one was {best}.</source>
        <translation>Ny personlig rekord til {name}! Den gamle var {best}.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjælp</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>{place}. plads: {name}, {points}</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Show your friends</source>
        <translation>Vis det til vennerne</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopier billedet</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopier som tekst</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Gem spilfilen…</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Udfordringskode</translation>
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
        <translation>Gem en kopi</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspil (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spil igen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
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
        <translation>Træner</translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation>Spillet ligger ikke længere under Mine spil.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Et pointregnskab gemmer pointene, men ikke slagene, så der er ikke noget at gennemgå.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Spillet er ikke slut endnu. Spil det færdigt, så kommer gennemgangen her.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} fik {points} i {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} stregede {box}</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} holdt {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all five again</source>
        <translation>{name} slog alle fem om</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Et heldigt slag: Det forventede resultat steg med {change} til {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Et uheldigt slag: Det forventede resultat faldt med {change} til {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Et middelgodt slag: Det forventede resultat blev på {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Terningerne var flinkere end normalt.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Terningerne drillede mere end normalt.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Gode og dårlige slag gik lige op.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose, to win.</source>
        <translation>Heraf {points} satset med vilje for at vinde.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Hvert eneste valg var det bedste.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>Hvad bedre valg ville have givet.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: forventet {start}, held {luck}, spildt {given}, i alt {total}. Præcision {accuracy}.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Runde {round}, slag {roll}</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Det bedste valg</translation>
    </message>
    <message>
        <source>A deliberate risk: {points} points staked</source>
        <translation>En bevidst risiko: {points} point satset</translation>
    </message>
    <message>
        <source>A small slip: {points} points given away</source>
        <translation>En lille smutter: {points} point spildt</translation>
    </message>
    <message>
        <source>A mistake: {points} points given away</source>
        <translation>En fejl: {points} point spildt</translation>
    </message>
    <message>
        <source>A big mistake: {points} points given away</source>
        <translation>En stor fejl: {points} point spildt</translation>
    </message>
    <message>
        <source>played</source>
        <translation>valgt</translation>
    </message>
    <message>
        <source>Played: {choice}</source>
        <translation>Valgt: {choice}</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Det eneste valg</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Lige så godt som det bedste valg</translation>
    </message>
    <message>
        <source>This gives up points on average for a better chance of winning.</source>
        <translation>Det koster point i snit, men giver en større vinderchance.</translation>
    </message>
    <message>
        <source>Better was “{choice}”. {reason}</source>
        <translation>»{choice}« havde været bedre. {reason}</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinderchance</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Forventet resultat</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Gennemgår spillet…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Intet at gennemgå</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Vælg et andet spil</translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation>Spol frem</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Slå terningerne</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Slå terningerne, %n slag tilbage</numerusform>
            <numerusform>Slå terningerne, %n slag tilbage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 felter, med par og 50 i bonus.</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 felter, med joker og 35 i bonus.</translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation>Feltet Chance</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>Et felt, hvor alle slag gælder. Uden det er spillet en runde kortere.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Streg i øverste del</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>Du må kun strege i nederste del, når intet andet felt er tilladt.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Tvungen rækkefølge</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Felterne udfyldes oppefra og ned, og der er bonus fra 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Kun ens terninger tæller</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>Tre ens og fire ens giver point for tre og fire terninger, ikke alle fem.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>100 points for five alike while the Yahtzee box holds 50.</source>
        <translation>100 point for fem ens, når du allerede har 50 i Yahtzee.</translation>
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
        <translation>uden Chance</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>streg i øverste del</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>tvungen rækkefølge</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>kun ens terninger</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>uden ekstrabonus</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>fri joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>uden joker</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blok og husregler</translation>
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
        <translation>1 til 6 tilføjer en terning, pil op og ned vælger et felt, og Enter giver det point.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blok og husregler</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Tilfældige (mellemrum)</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation>Ryd blokken</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Det, du spiller nu, bevares kun, hvis du gemmer en kopi.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Spillet bliver ikke gemt. {reason} Spil bare videre, programmet prøver igen.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Indstillingerne bliver ikke gemt. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>Clear the box</source>
        <translation>Ryd feltet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Blok</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Rullepanel</translation>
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
        <translation>Flyt op</translation>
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
        <translation>Et tomt pointark</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Billedet er kopieret.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Teksten er kopieret.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Udskriv fra din PDF-læser. Åbner der ikke nogen, så gem som PDF i stedet.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>Der kunne ikke åbnes en PDF-læser. PDF-filen ligger i »{path}«.</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzy-pointark, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Koden er kopieret.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Et spil med rigtige terninger har ingen kode.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Koden kommer, når spillet er slut, for den afslører terningerne.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kode giver dette spils terninger.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays with the same dice.</source>
        <translation>En ven, der indsætter koden, spiller med de samme terninger.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays alone, with the dice of {name}, who went first.</source>
        <translation>En ven, der indsætter koden, spiller alene med de samme terninger som {name}, der begyndte.</translation>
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
        <translation>Spil med de samme terninger:</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Spil med de terninger, {name} fik:</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>omspil</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Spillet er ikke længere i biblioteket.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share and print</source>
        <translation>Del og udskriv</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Pointark</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Gem som PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-dokumenter (*.pdf)</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dette spil</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papirstørrelse</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Gem som PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Udskriv</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n spil</numerusform>
            <numerusform>%n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Snit {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Perfekt spil {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} point: {games}</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Præcision i snit {accuracy}. Pr. spil: held {luck}, spildt {given}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv et navn først.</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt spil {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n spillet alene</numerusform>
            <numerusform>%n spillet alene</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} af {games}</translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>lavest {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snit</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bedst</translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation>Med bonus</translation>
    </message>
    <message>
        <source>Yahtzee rate</source>
        <translation>Med Yahtzee</translation>
    </message>
    <message>
        <source>Yatzy rate</source>
        <translation>Med Yatzy</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfekt spil {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Vundet {wins}, uafgjort {ties}, tabt {losses}. Forskel i snit {margin}.</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen afsluttede spil endnu</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. If you have a backup, you can restore it below.</source>
        <translation>Spil et spil færdigt, så vises resultatet her. Har du en sikkerhedskopi, kan du gendanne den nedenfor.</translation>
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
            <numerusform>Analyserer %n spil…</numerusform>
            <numerusform>Analyserer %n spil…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Eksporter til CSV…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sikkerhedskopier…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Gendan…</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Forventet resultat, runde for runde</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringe viser fejl. Klik på en linje for at se slaget på bordet.</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>De dyreste valg</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Ikke en eneste fejl</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Slag for slag</translation>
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
        <translation>Mellemrum slår, 1 til 5 holder, pil op og ned vælger et felt, og Enter udfylder det. D læser terningerne op, S stillingen.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Værktøjslinje</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Luk uden at gemme?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Luk alligevel</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Gem en kopi…</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Coach</source>
        <translation>Træner</translation>
    </message>
</context>
</TS>
