<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Det finns inget protokoll som heter ”{card}”.</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Protokollet {card} har ingen husregel ”{rule}”.</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Husregeln ”{rule}” kan inte vara {value}.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Husreglerna ”{first}” och ”{second}” går inte att kombinera.</translation>
    </message>
    <message>
        <source>A game has one to six players, not {count}.</source>
        <translation>Ett parti har en till sex spelare, inte {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Ett namn ska ha 1 till 40 tecken på en rad, och det har inte ”{name}”.</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Det finns ingen datornivå som heter ”{level}”.</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Ett slumpfrö är ett heltal, inte {seed}.</translation>
    </message>
    <message>
        <source>Dice are five faces from 1 to 6, not {dice}.</source>
        <translation>Tärningarna ska vara fem värden från 1 till 6, inte {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to 4, not {held}.</source>
        <translation>Sparade tärningar anges som platser från 0 till 4, inte {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Partiet är slut.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>Tärningarna är inte slagna än.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>Det finns inga slag kvar den här omgången.</translation>
    </message>
    <message>
        <source>All five dice are held, so there is nothing to roll.</source>
        <translation>Alla fem tärningarna är sparade, så det finns inget att slå.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>En sparad tärning ändrades från {before} till {after}.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Protokollet har ingen ruta som heter ”{box}”.</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Rutan ”{box}” är redan ifylld.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Rutorna fylls i uppifrån och ner, och ”{box}” står inte på tur.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Enligt jokerregeln får de här fem lika inte skrivas på ”{box}”.</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>”{box}” får bara strykas när ingen annan ruta är tillåten.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Inga tärningar kan ge {points} på ”{box}” nu.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Det finns inga poäng att ångra.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>I ett poängblock skriver man in tärningar eller poäng. Det har inga slag.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Tärningar och poäng kan bara skrivas in i ett poängblock.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Det finns ingen notering nummer {number} att rätta.</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Drag {number} är otillåtet. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Strategin gäller reglerna ”{solved}”, inte ”{given}”.</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Inget parti med de här reglerna kan leda till det här protokollet.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Protokollet är fullt, så det finns inget kvar att välja.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Antalet slag kvar kan här vara {least} till {most}, inte {given}.</translation>
    </message>
    <message>
        <source>Held dice are up to five faces from 1 to 6, not {faces}.</source>
        <translation>Sparade tärningar är högst fem värden från 1 till 6, inte {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Det finns ingen plats {seat} bland {count} protokoll, räknat från 0.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Det valet är inte tillåtet med de här tärningarna.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Ett poängblock har inga slag, så det finns inget att gå igenom.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Det finns inte plats för ”{path}” på disken.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>”{path}” kan inte sparas, eftersom filen eller mappen är skrivskyddad.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>”{path}” kan inte sparas, eftersom mappen inte finns.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>”{path}” kunde inte sparas. Systemet svarade {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Filen ”{path}” finns inte.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>”{path}” är en mapp eller en enhet, inte en fil.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Du har inte behörighet att läsa ”{path}”.</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>”{path}” kunde inte läsas. Systemet svarade {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>”{path}” är större än 1 MB, vilket är för stort för ett parti eller för inställningar.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Innehållet i ”{path}” är för djupt nästlat.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Filen ”{path}” är tom.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>”{path}” är ofullständig eller inte giltig JSON, på rad {line}, kolumn {column}.</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>”{path}” anger två olika värden för ”{key}”.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>”{path}” är ingen Yatzy-partifil.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>”{path}” saknar ”{field}”.</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>I ”{path}” har ”{field}” ett värde av fel typ.</translation>
    </message>
    <message>
        <source>A move is either a roll of five dice or a score in one box.</source>
        <translation>Ett drag är antingen ett slag med fem tärningar eller poäng i en ruta.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>Tärningarna som är sparade efter sista draget är ogiltiga. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>”{path}” har ett nyare format (version {version}). Uppdatera Yatzy Desktop för att öppna filen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>”{path}” har ett nyare format: ”{key}” är okänt här. Uppdatera Yatzy Desktop för att öppna filen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Biblioteket ”{path}” har ett nyare format (version {version}) och har lämnats orört. Inga partier sparas förrän du uppdaterar Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Inställningarna i ”{path}” har ett nyare format (version {version}) och har lämnats orörda. Inga inställningar sparas förrän du uppdaterar Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Inställningen ”{name}” kan inte vara {value}.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Inställningarna var skadade. Det som gick att läsa har räddats, och filen finns kvar som ”{path}”.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Biblioteket med partier var skadat. Den skadade filen finns kvar som ”{path}”. Räddade partier: {count}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>Filen ”{path}” är skadad, och det som gick att läsa används. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Biblioteket ”{path}” är skadat.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Biblioteket ”{path}” är låst av ett annat program.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Spelaren finns inte längre i biblioteket.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Det finns redan en spelare som heter ”{name}”. Slå ihop dem om det är samma spelare.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>”{first}” och ”{second}” har varit med i samma parti och kan därför inte slås ihop.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>”{first}” och ”{second}” kan inte slås ihop: båda måste vara personer, eller datorer på samma nivå.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>”{path}” är ingen säkerhetskopia av ett Yatzy-bibliotek. Inget har ändrats.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Säkerhetskopian ”{path}” är skadad. Inget har ändrats.</translation>
    </message>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Det finns ingen utmaningskod i texten. En kod börjar med ”YATZY-”.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koden är felskriven eller ofullständig. Kontrollera alla fem grupperna med fyra tecken.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Koden kräver en nyare version av Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Slumpfröet {seed} ryms inte i en utmaningskod.</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Partier</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logg</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Mappen {folder} kunde inte öppnas.</translation>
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
        <translation>Tärningsspelet för en till sex spelare. Det ansluter aldrig till något nätverk.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Mappar som används</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt är © The Qt Company med flera. Du får byta ut det mot ett eget bygge.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Visa licenstexterna</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.</source>
        <translation>Yahtzee är ett varumärke som tillhör Hasbro. Namnen Hasbro och Yahtzee används bara för att beskriva ett protokoll och en ruta i det. Yatzy Desktop har ingen koppling till Hasbro och är inte godkänt av Hasbro.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Precision över tid</translation>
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
        <translation>Exporterar…</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Säkerhetskopierar…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>”{file}” innehåller %n parti.</numerusform>
            <numerusform>”{file}” innehåller %n partier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Kontrollerar säkerhetskopian…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Återställer…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>%n parti har sparats som ”{file}”.</numerusform>
            <numerusform>%n partier har sparats som ”{file}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Återställda partier: {added}. Det gamla biblioteket finns kvar som ”{path}”.</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Återställda partier: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Tillagda partier: {added}. Uppdaterade: {continued}. Fanns redan: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>BestTab</name>
    <message>
        <source>Best scores</source>
        <translation>Topplista</translation>
    </message>
    <message>
        <source>Played here by a person, without help.</source>
        <translation>Spelade här av en person, utan hjälp.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Tomt än så länge. Spela klart ett parti här utan hjälp, så sätter du det första rekordet.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Utanför listan</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>De här räknas i statistiken men ger inga rekord.</translation>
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
        <translation>Ettor</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Tvåor</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treor</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Fyror</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Femmor</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sexor</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ett par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Två par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tretal</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fyrtal</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Liten stege</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor stege</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Kåk</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chans</translation>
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
        <translation>Minst {threshold} i övre delen ger {points} poäng. Riktmärket är {count} tärningar av varje sort: den lilla siffran vid summan visar hur mycket du ligger plus eller minus.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.</source>
        <translation>{points} poäng varje gång du skriver in fem lika, oavsett ruta, om du redan har 50 på Yahtzee.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation>Summan av tärningarna som visar {face}.</translation>
    </message>
    <message>
        <source>Two alike. Scores the two dice of the highest pair.</source>
        <translation>Två lika. Ger summan av det högsta paret.</translation>
    </message>
    <message>
        <source>Two pairs of different faces. Scores those four dice.</source>
        <translation>Två olika par. Ger summan av de fyra tärningarna.</translation>
    </message>
    <message>
        <source>Three alike. Scores those three dice.</source>
        <translation>Tre lika. Ger summan av de tre tärningarna.</translation>
    </message>
    <message>
        <source>Four alike. Scores those four dice.</source>
        <translation>Fyra lika. Ger summan av de fyra tärningarna.</translation>
    </message>
    <message>
        <source>Exactly 1-2-3-4-5. Scores {points}.</source>
        <translation>Exakt 1-2-3-4-5. Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Exactly 2-3-4-5-6. Scores {points}.</source>
        <translation>Exakt 2-3-4-5-6. Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores all five dice.</source>
        <translation>Tre av en sort och två av en annan. Ger summan av alla fem.</translation>
    </message>
    <message>
        <source>Any dice. Scores all five.</source>
        <translation>Vilka tärningar som helst. Ger summan av alla fem.</translation>
    </message>
    <message>
        <source>Five alike. Scores {points}.</source>
        <translation>Fem lika. Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Any four in a row. Scores {points}.</source>
        <translation>Fyra i följd. Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Any five in a row. Scores {points}.</source>
        <translation>Fem i följd. Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores {points}.</source>
        <translation>Tre av en sort och två av en annan. Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Three alike. Scores all five dice.</source>
        <translation>Tre lika. Ger summan av alla fem.</translation>
    </message>
    <message>
        <source>Four alike. Scores all five dice.</source>
        <translation>Fyra lika. Ger summan av alla fem.</translation>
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
        <translation>Perfekt spel</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Räknar ut perfekt spel…</translation>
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
        <translation>sannolikhet</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, sannolikhet {chance}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vinnare</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>på tur</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjälp</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>senast ifylld, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>ifylld, {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ledig</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledig, skulle ge {points}</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>visas först på slutet</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} över riktmärket</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} under riktmärket</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, precis på riktmärket</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>säkrad, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>missad</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>utom räckhåll</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>%n poäng fattas</numerusform>
            <numerusform>%n poäng fattas</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus, {points} at {threshold}</source>
        <translation>Bonus, {points} vid {threshold}</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summa</translation>
    </message>
    <message>
        <source>Lower total</source>
        <translation>Nedre summa</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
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
        <translation>Skicka koden till dina vänner och spela den själv.</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Du spelar ensam. Första försöket räknas.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Du fick {points} i dag. I morgon kommer nya tärningar.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Alla får samma tärningar i dag. Första försöket räknas.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Längsta svit: {longest} · Spelade dagar: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n dag i rad</numerusform>
            <numerusform>%n dagar i rad</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ingen svit än</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Du har påbörjat det här partiet.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Du har mött de här tärningarna förut, så ett nytt försök räknas inte till topplistan eller sviten.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Spela om</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>inte spelad</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens utmaning</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Utmaningar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Ny utmaning</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Skapa koden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Jämför</translation>
    </message>
</context>
<context>
    <name>ChoreDialogs</name>
    <message>
        <source>Export to CSV</source>
        <translation>Exportera till CSV</translation>
    </message>
    <message>
        <source>Spreadsheet tables (*.csv)</source>
        <translation>Kalkylblad (*.csv)</translation>
    </message>
    <message>
        <source>Back up all games</source>
        <translation>Säkerhetskopiera alla partier</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-säkerhetskopior (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Återställ en säkerhetskopia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>”Slå ihop” lägger till de partier du saknar. ”Ersätt” behåller bara säkerhetskopians partier, och sparar en kopia av dem du har nu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå ihop</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hold {dice}</source>
        <translation>Spara {dice}</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Slå om alla fem</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>lika bra</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, väntad slutsumma {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, vinstchans {value}</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bäst</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of {count} or more dice for {goal}.</source>
        <translation>Slår du om alla fem är sannolikheten {chance} att få minst {count} tärningar till {goal}.</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of making {goal}.</source>
        <translation>Slår du om alla fem är sannolikheten {chance} att få {goal}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of {count} or more dice is {chance}.</source>
        <translation>Här satsar du på {goal}: sannolikheten för minst {count} sådana är {chance}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of making it is {chance}.</source>
        <translation>Här satsar du på {goal}: sannolikheten att lyckas är {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of {count} or more dice for {goal} is {chance}.</source>
        <translation>Här har du säkrat {points} på {box}, och sannolikheten för minst {count} tärningar till {goal} är {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.</source>
        <translation>Här har du säkrat {points} på {box}, och sannolikheten att få {goal} är {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.</source>
        <translation>Här har du säkrat {points} på {box}, och slår du vidare blir det {mean} i snitt.</translation>
    </message>
    <message>
        <source>Rolling on for Chance gives {mean} points on average.</source>
        <translation>Att slå vidare för Chans ger {mean} poäng i snitt.</translation>
    </message>
    <message>
        <source>From here the turn most often ends in {box}, {chance} of the time.</source>
        <translation>Härifrån slutar det oftast med {box}, i {chance} av fallen.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} wins the bonus of {bonus}.</source>
        <translation>Med {points} på {box} får du bonusen på {bonus}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} puts the bonus out of reach; its chance was {before}.</source>
        <translation>Med {points} på {box} går bonusen inte längre att nå. Sannolikheten var {before}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} takes the chance of the bonus from {before} to {after}.</source>
        <translation>Med {points} på {box} går sannolikheten för bonus från {before} till {after}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} keeps the chance of the bonus at about {chance}.</source>
        <translation>Med {points} på {box} ligger sannolikheten för bonus kvar på ungefär {chance}.</translation>
    </message>
    <message>
        <source>These five alike score {points} in {box} and earn an extra bonus of {bonus}.</source>
        <translation>De här fem lika ger {points} på {box} och en extrabonus på {bonus}.</translation>
    </message>
    <message>
        <source>These dice may only go in {box}, for {points}.</source>
        <translation>Tärningarna får bara skrivas på {box}, där de ger {points}.</translation>
    </message>
    <message>
        <source>{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.</source>
        <translation>Det är billigast att stryka {box}: en nolla på {other} skulle kosta {margin} poäng mer.</translation>
    </message>
    <message>
        <source>{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin} points on average.</source>
        <translation>{other} skulle ge {other_points} nu, men du tjänar i snitt {margin} poäng på att vänta med den rutan och ta {points} på {box}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} ends {margin} points higher on average than the next best box, {other}.</source>
        <translation>Med {points} på {box} slutar du i snitt {margin} poäng högre än med den näst bästa rutan, {other}.</translation>
    </message>
    <message>
        <source>This scores {points} in {box}.</source>
        <translation>Det ger {points} på {box}.</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Coachen är avstängd i Inställningar.</translation>
    </message>
    <message>
        <source>Last round: no choice changes the chance of winning, so this goes by points.</source>
        <translation>Sista omgången: inget val påverkar vinstchansen, så poängen får avgöra.</translation>
    </message>
    <message>
        <source>Last round, so this goes by winning: the best choice has a chance of {chance}.</source>
        <translation>Sista omgången, så nu gäller det att vinna: det bästa valet ger {chance} vinstchans.</translation>
    </message>
    <message>
        <source>Wait: that gives away {points} points. Do it again if you mean it.</source>
        <translation>Vänta, där tappar du {points} poäng. Gör det igen om du är säker.</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vänta, det sänker din vinstchans från {best} till {meant}. Gör det igen om du är säker.</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Fråga coachen (H)</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinstchans</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Väntad slutsumma</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Dölj coachen</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Råden kommer när du har tärningar på bordet.</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Utmaningskod</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s code, or make your own.</source>
        <translation>Alla som spelar en kod får samma tärningar, helt utan nätverk. Klistra in en väns kod eller skapa en egen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Ny kod…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partier</translation>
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
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Öppna en partifil…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Spara en kopia…</translation>
    </message>
    <message>
        <source>Share and print</source>
        <translation>Dela och skriv ut</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Utmaningar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Träning</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Om Yatzy Desktop</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Öppna en partifil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzypartier (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Spara en kopia</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Slagen i filen är inte de som koden ger, så den räknas inte.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Filen är ett poängblock: partiet spelades med riktiga tärningar.</translation>
    </message>
    <message>
        <source>You have not finished a game with this file’s dice.</source>
        <translation>Du har inte spelat klart något parti med filens tärningar.</translation>
    </message>
    <message>
        <source>This file has other rules: {rules}.</source>
        <translation>Filen har andra regler: {rules}.</translation>
    </message>
    <message>
        <source>This file has other dice: it is from another challenge.</source>
        <translation>Filen har andra tärningar: den kommer från en annan utmaning.</translation>
    </message>
    <message>
        <source>first seat</source>
        <translation>första spelaren</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>inte färdigspelat</translation>
    </message>
    <message>
        <source>altered dice</source>
        <translation>ändrade tärningar</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} vinner med en marginal på {points}</translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Who did more with the same dice?</source>
        <translation>Vem fick ut mest av samma tärningar?</translation>
    </message>
    <message>
        <source>Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.</source>
        <translation>Spela klart en utmaning, och be din vän spara partifilen under ”Dela och skriv ut” och skicka den till dig.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Ditt parti</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Öppna en väns fil…</translation>
    </message>
    <message>
        <source>Play its dice</source>
        <translation>Spela med filens tärningar</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Öppna en partifil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzypartier (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>CompareTable</name>
    <message>
        <source>Compare results</source>
        <translation>Jämför resultat</translation>
    </message>
</context>
<context>
    <name>CostlyChoice</name>
    <message>
        <source>Played</source>
        <translation>Spelat</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bättre</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens utmaning</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation>Tärning {number}: rullar</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Tärning {number}: inte slagen</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Tärning {number}: {face}, sparad</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Tärning {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>För tidigt att säga</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Det krävs minst {enough} tärningar för att avgöra. Spela ett parti och titta igen.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Tärningarna verkar rättvisa</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Rättvisa tärningar faller minst så här ojämnt i {chance} av fallen.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Lite ojämnt, som det ibland blir med rättvisa tärningar</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Tärningarna har fallit mycket ojämnt</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Rättvisa tärningar faller så här ojämnt mindre än en gång på tusen.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Sida {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Chitvå {figure} med 5 frihetsgrader, beräknat på {dice} tärningar.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Rättvisa tärningar: {count} av varje</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Dice</source>
        <translation>Tärningar</translation>
    </message>
</context>
<context>
    <name>DiceStrip</name>
    <message>
        <source>Dice: %1</source>
        <translation>Tärningar: %1</translation>
    </message>
</context>
<context>
    <name>DiceTab</name>
    <message>
        <source>The faces rolled so far</source>
        <translation>Så har tärningarna fallit</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Här hamnar en rättvis sida 19 gånger av 20</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Bara tärningar som slagits här räknas: inte sparade tärningar, och inte importerade partier, omspel eller poängblock.</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Sparad</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>enligt rådet</translation>
    </message>
</context>
<context>
    <name>ExpectedChart</name>
    <message>
        <source>Expected total, round by round</source>
        <translation>Väntad slutsumma, omgång för omgång</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Parent folder</source>
        <translation>Överordnad mapp</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Filer och mappar</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Filnamn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>”{file}” kunde inte öppnas. {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Det går bara att öppna filer på den här datorn.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Sparat som ”{file}”.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Skrivbord</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Hämtningar</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Mappen går inte att läsa.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>”{file}” finns redan.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Här finns ingen fil som heter ”{file}”.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Klicka här eller tryck mellanslag för att slå.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Klicka på tärningarna du vill spara.</translation>
    </message>
    <message>
        <source>Click a box on the card to score it.</source>
        <translation>Klicka på en ruta för att skriva in poängen.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Öppna mappen: %1</translation>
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
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Ta tillbaka</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Visa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Spara en kopia…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>All</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Pågående</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Avslutade</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Borttagna</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Partiet med {names} togs bort.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Ta tillbaka</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Partiet är tillbaka.</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Finns kvar i %n dag till</numerusform>
            <numerusform>Finns kvar i %n dagar till</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Avslutat</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Omgång {round} av {rounds}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partier</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Inga partier än</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Inga pågående partier</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Inga avslutade partier än</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Inga borttagna partier</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Ett parti som du tar bort ligger kvar här i 30 dagar, ifall du ångrar dig.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Varje parti sparas här automatiskt, från första slaget. Sluta när du vill och fortsätt senare.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Öppna en partifil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzypartier (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Spara en kopia</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Vilka partier som visas</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Öppna en partifil…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rounds</source>
        <translation>Omgångar</translation>
    </message>
    <message>
        <source>Highest possible total</source>
        <translation>Högsta möjliga slutsumma</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Snitt med perfekt spel</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Rutan finns inte.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Slå</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Spara eller släpp en tärning</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Markera en ruta</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Fyll i markerad ruta (två gånger för att stryka)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Ta bort markeringen</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Fråga coachen</translation>
    </message>
    <message>
        <source>Read out the dice (screen reader)</source>
        <translation>Läs upp tärningarna (skärmläsare)</translation>
    </message>
    <message>
        <source>Read out the standings (screen reader)</source>
        <translation>Läs upp ställningen (skärmläsare)</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revansch, efter ett parti</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Skriv in en tärning</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Ta bort sista tärningen</translation>
    </message>
    <message>
        <source>Correct an entry</source>
        <translation>Rätta en notering</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Flytta mellan kontroller</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tillbaka</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Öppna menyn</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Vid bordet</translation>
    </message>
    <message>
        <source>Pages and files</source>
        <translation>Sidor och filer</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med riktiga tärningar</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Överallt</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Regler för partiet på bordet: {rules}.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>Five dice, three rolls, one box. Take turns until the card is full.</source>
        <translation>Fem tärningar, tre slag, en ruta. Turas om tills protokollet är fullt.</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Rutorna</translation>
    </message>
    <message>
        <source>The two cards</source>
        <translation>De två protokollen</translation>
    </message>
    <message>
        <source>The upper boxes are the same on both. This is what differs.</source>
        <translation>Övre delen är likadan på båda. Det här skiljer dem åt.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokern</translation>
    </message>
    <message>
        <source>On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, five alike can stand in for other dice.</source>
        <translation>Bara på Hasbros protokoll: när Yahtzee-rutan är ifylld, med 50 eller noll, kan fem lika gälla som andra tärningar.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategi</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Vanliga råd, prövade mot perfekt spel utan husregler. Protokollet är tomt om inget annat anges.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Datorspelare</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>De ser protokollet och tärningarna på bordet, precis som du. Ingen av dem ser slumpfröet eller kommande slag, och ingen får bättre tärningar.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Rättvisa tärningar</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Tärningarna vet inget om ställningen eller om vad du behöver.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Allt fungerar utan mus.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Tar poängen som ligger närmast och håller hårt i lika tärningar.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Spelar förnuftigt men tänker bara ett slag framåt.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Planerar alla tre slagen men tänker för lite på senare omgångar.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Gör alltid det drag som ger högst väntad slutsumma.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Håller koll på de andra, spelar säkert i ledning och djärvt i underläge.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Varje tärning räknas fram ur slumpfröet, spelarens plats, omgången, slaget och tärningens plats, med hashfunktionen HMAC-SHA-256. Slumpfrö {seed} börjar alltid med de här tärningarna.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Ett slumpfrö per parti</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Varje nytt parti drar ett hemligt slumptal, sitt slumpfrö. I en utmaning delas fröet, så att alla får samma tärningar.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Slumpfröet avgör varje tärning</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Alla sidor är lika sannolika</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>En byte i hashen har 256 värden. Varje sida får 42 av dem, och de sista 4 hoppas över. Under Statistik ser du hur dina tärningar har fallit.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Inga nya försök</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Ett slag lagras innan det visas. Om du ångrar, startar om eller programmet kraschar kommer samma tärningar tillbaka.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Efter {rounds} omgångar är alla rutor ifyllda. Högst slutsumma vinner, och vid lika delas segern.</translation>
    </message>
    <message>
        <source>A turn begins with all five dice. Click the gold button or press Space.</source>
        <translation>Du börjar med att slå alla fem tärningarna. Klicka på den gyllene knappen eller tryck på mellanslag.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Spara och slå om</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest, up to twice more. You may release a held die, or stop after any roll.</source>
        <translation>Klicka på tärningarna du vill spara och slå om resten, högst två gånger. Du får släppa en sparad tärning och stanna efter vilket slag du vill.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Fyll i en ruta</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Varje ruta används en gång. Passar inte tärningarna i rutan du väljer, så stryks den och ger noll.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vinn</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Övre delen</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nedre delen</translation>
    </message>
    <message>
        <source>With Yahtzee and Fours already filled</source>
        <translation>När Yahtzee och Fyror redan är ifyllda</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>I det här partiet</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Ingen ruta kvar?</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Om jokerns övre ruta och alla nedre rutor är ifyllda, stryker du en annan övre ruta.</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Tre sätt att spela</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Fem lika ger inget extra.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Husregler i det här partiet</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Bra råd</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Halvrätt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fel</translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Inga slag kvar.</translation>
    </message>
    <message>
        <source>One roll left.</source>
        <translation>Ett slag kvar.</translation>
    </message>
    <message>
        <source>Two rolls left.</source>
        <translation>Två slag kvar.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Redan ifyllt: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Sannolikhet för bonus</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Satsa på bonusen tidigt</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Perfekt spel ger bonus i {bonus} av partierna. När poängen är lika är den övre rutan oftast bäst.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Spara Chans till ett dåligt slag</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>I början är det billigare att stryka Liten stege. Chans blir räddningen när de billiga rutorna är slut.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Satsa på Yatzy bara när det är nära</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Sista slaget gör Yatzy av fyra lika i {yatzy_from_four} av fallen, men av tre lika bara i {yatzy_from_three}. Bryt inte en bra kåk för det.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Bygg två par och kåk av lika tärningar</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>På partiets första slag är två par bara värda att spara om det är femmor och sexor. Annars är det lägre paret mest i vägen.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Jaga inte en avlägsen stege</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>Stegarna ger så lite att det ofta är för långt även när bara en tärning fattas. Med perfekt spel stryks Liten stege i {straight_missed} av partierna.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Tre av varje är riktmärket för bonus</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Det blir precis {threshold}. I ett nytt parti är sannolikheten för bonus {bonus}, och tre fyror ändrar inte mycket på det.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Med för få sexor är bonusen nästan körd</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Med två sexor sitter bonusen långt inne. Med en är den så gott som borta.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>En tidig nolla kostar minst på Ettor</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Fyrtal kommer tätt efter. Att stryka Yahtzee tidigt kostar mer.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Ta Chans på ett högt slag, inte allra sist</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Ett högt slag som inte passar någon annanstans hör hemma på Chans, även i första omgången. Sparad till sist ger Chans {last_chance} poäng i snitt.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Ta liten stege hellre än att hoppas på stor</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Spara de fyra i följd och slå om den femte: du riskerar inget. Stor stege kommer i {two_ends} av fallen när båda ändarna är öppna, och i {one_end} när bara en är det.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Slutsummor</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Tvingande</translation>
    </message>
    <message>
        <source>Official. Once the Yahtzee box is filled, five alike must go in their upper box, or else in a lower box at full value.</source>
        <translation>Officiell regel. När Yahtzee-rutan är ifylld måste fem lika skrivas i sin övre ruta, och annars i en nedre ruta till fullt värde.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Once the Yahtzee box is filled, five alike may go anywhere. Lower boxes pay full value if their upper box is filled too.</source>
        <translation>När Yahtzee-rutan är ifylld får fem lika skrivas var som helst. Nedre rutor ger fullt värde om även den övre rutan är ifylld.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Five alike score like any other dice.</source>
        <translation>Fem lika räknas som vilka tärningar som helst.</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Tappat</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precision</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Nybörjare</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatör</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Skicklig</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mästare</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Something went wrong: {reason}. The details are in {log}.</source>
        <translation>Något gick fel: {reason}. Mer information finns i {log}.</translation>
    </message>
</context>
<context>
    <name>LowerBoxes</name>
    <message>
        <source>Lower section</source>
        <translation>Nedre delen</translation>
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
        <translation>Redigera</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Innehåll</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fönster</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimera</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjälp</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Med hjälp</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Utmaning</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importerat</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Poängblock</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Omspel</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Summorna visas först på slutet.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Tärningar: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Sparade: {dice}.</translation>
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
        <translation>Extrabonus!</translation>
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
        <translation>Namnet är upptaget, så spelaren får heta ”{name}”.</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>En dator som spelar som en nybörjare.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>En dator som spelar som en van spelare vid köksbordet.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>En dator som bara gör små missar.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>En dator som spelar perfekt för att få flest poäng.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>En dator som spelar för att vinna: säkert i ledning, djärvt i underläge.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lägg till spelare</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lägg till %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Tärningar</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Vi slår med riktiga tärningar</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Programmet blir ert poängblock: det för protokoll och räknar ihop.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Utmaningar</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Jag mot datorn</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Starta partiet</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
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
        <translation>Rätta omgång {round} för {name}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Vad fick {name}?</translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation>Lägg till en tärning som visar %1</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Ta bort sista tärningen</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Slag kvar</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag kvar</numerusform>
            <numerusform>%n slag kvar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Box</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation>Reglerna tillåter inte den här rutan än.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Eller fem lika, med extrabonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Fem %1:or: %n poäng</numerusform>
            <numerusform>Fem %1:or: %n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Föregående notering</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Nästa notering</translation>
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
        <translation>Tillbaka</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player {number}</source>
        <translation>Spelare {number}</translation>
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
        <translation>Väntat från start</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Vad en perfekt spelare får i snitt.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Tappade poäng</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Slutsumma</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precision</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Byt namn…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Slå ihop…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Slutsummor</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Precision över tid</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Partierna analyseras.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Precision kräver ett parti med slag. Ett poängblock har inga.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Snitt per ruta</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Inbördes möten</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Inga partier mot någon med de här reglerna än.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Byt namn på spelaren</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Det nya namnet visas i spelarens alla partier.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Byt namn</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Slå ihop två spelare</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Alla partier som %1 har spelat flyttas till spelaren du väljer. Det går inte att ångra.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå ihop</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Välj en spelare</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Here is the answer</source>
        <translation>Här är svaret</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Inte riktigt</translation>
    </message>
    <message>
        <source>This puzzle will come round again.</source>
        <translation>Uppgiften kommer tillbaka senare.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>I partiet valde du ”{choice}”.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n uppgift kvar</numerusform>
            <numerusform>%n uppgifter kvar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Minst %n uppgift kvar</numerusform>
            <numerusform>Minst %n uppgifter kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Ditt protokoll</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Tvångsyatzy: fyll i rutorna uppifrån och ner.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Protokollet är fullt. Klicka på en ruta och töm den.</translation>
    </message>
    <message>
        <source>Click or type five dice to get advice. Click any box to give it a score.</source>
        <translation>Klicka eller skriv in fem tärningar för att få råd. Klicka på en ruta för att ge den poäng.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Träning</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Past mistakes</source>
        <translation>Tidigare misstag</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Fråga coachen</translation>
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
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Coach och datorspelare</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Får du råd märks ditt resultat ”med hjälp”.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>På begäran</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Säg till före ett dyrt misstag</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Visa varje spelares vinstchans</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>En uppskattning, märkt med ≈ under varje namn.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Datorns hastighet</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Långsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snabb</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Utseende och språk</translation>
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
        <translation>Ljust</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörkt</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hög kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textstorlek</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animering</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Minska rörelser</translation>
    </message>
    <message>
        <source>No tumbling dice and no confetti.</source>
        <translation>Inga rullande tärningar och ingen konfetti.</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Vid bordet</translation>
    </message>
    <message>
        <source>Show the dice sorted</source>
        <translation>Visa tärningarna sorterade</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Dölj summorna till slutet</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ljud</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ljud av</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volym</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Partiet på bordet behåller sina regler. Startar du ett nytt finns det gamla kvar under Partier.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Nytt parti med dessa regler</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Räknar ut perfekt spel för de här reglerna. Det behövs bara en gång.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Partiet är slut</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Omgång {round} av {rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spelar</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, ange dina tärningar</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, slå tärningarna</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, välj en ruta</translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, ett slag kvar</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, två slag kvar</translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} fick {points}</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} vinner på {points}</translation>
    </message>
    <message>
        <source>Type or click the five faces, or click a box and pick its score.</source>
        <translation>Skriv eller klicka in de fem tärningarna, eller klicka på en ruta och välj poäng.</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} delar segern på {points}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} fick {points} på {box}.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} strök {box}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Stryka {box}? Klicka på rutan eller tryck på Enter en gång till.</translation>
    </message>
    <message>
        <source>Click any score to correct it.</source>
        <translation>Klicka på en poäng för att rätta den.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Klicka eller tryck på mellanslag för att spola fram.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Varje ledig ruta visar vad tärningarna skulle ge.</translation>
    </message>
    <message>
        <source>All five are held. Release one to roll again.</source>
        <translation>Alla fem är sparade. Släpp en för att slå igen.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Spara de tärningar du vill och slå igen, eller välj en ruta.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Tvångsyatzy: nu gäller det {box}.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Husregel: en nedre ruta får bara strykas när ingen annan ruta är tillåten.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Joker: tärningarna måste skrivas på {upper} så länge rutan är ledig.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Joker: rutan {upper} är ifylld, så tärningarna skrivs i en nedre ruta, till fullt värde.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Joker: {upper} och alla nedre rutor är ifyllda, så en övre ruta måste strykas.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Joker: de nedre rutorna ger fullt värde.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Dessutom blir det en extrabonus på {points}.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Whose mistakes</source>
        <translation>Vems misstag</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Spara dessa och slå</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Slå om alla fem</translation>
    </message>
    <message>
        <source>You gave away points here. Can you find the best choice?</source>
        <translation>Här tappade du poäng. Hittar du det bästa valet?</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Visa svaret (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Nästa (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Hoppa över (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Alla uppgifter är lösta</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Går igenom dina partier…</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Inga uppgifter än</translation>
    </message>
    <message>
        <source>Finish a game, and the choices that cost you points come back here as puzzles.</source>
        <translation>Spela klart ett parti, så kommer valen som kostade dig poäng tillbaka här som uppgifter.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tillbaka till bordet</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Lös dem igen</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Vänster- och högerpil stegar mellan slagen, upp- och nedpil mellan misstagen.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Tillbaka till översikten</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Vems slag</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Första slaget (Home)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Föregående slag (vänsterpil)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Nästa slag (högerpil)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Slutet av partiet (End)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Föregående misstag (uppil)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nästa misstag</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>A new best score for {name}! The old one was {best}.</source>
        <translation>Nytt personbästa för {name}! Det gamla var {best}.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjälp</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>Plats {place}: {name}, {points}</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Show your friends</source>
        <translation>Visa dina vänner</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopiera bilden</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopiera som text</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Spara partifilen…</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Utmaningskod</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopiera koden</translation>
    </message>
    <message>
        <source>Compare results</source>
        <translation>Jämför resultat</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Spara en kopia</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzypartier (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revansch</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation>Partiet finns inte längre under Partier.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Ett poängblock sparar poängen men inte slagen, så det finns inget att gå igenom.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Partiet är inte slut än. Spela klart det, så finns genomgången här.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} fick {points} på {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} strök {box}</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} sparade {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all five again</source>
        <translation>{name} slog om alla fem</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Tur! Slaget höjde den väntade slutsumman med {change}, till {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Otur! Slaget sänkte den väntade slutsumman med {change}, till {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Ett medelbra slag: den väntade slutsumman låg kvar på {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Tärningarna var snällare än vanligt.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Tärningarna var snålare än vanligt.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Bra och dåliga slag jämnade ut sig.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose, to win.</source>
        <translation>Varav {points} som riskerades med flit, för att vinna.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Varje val var det bästa.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>Vad bättre val hade gett.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: väntat {start}, tur {luck}, tappat {given}, totalt {total}. Precision {accuracy}.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Omgång {round}, slag {roll}</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Det bästa valet</translation>
    </message>
    <message>
        <source>A deliberate risk: {points} points staked</source>
        <translation>En medveten risk: {points} poäng satsade</translation>
    </message>
    <message>
        <source>A small slip: {points} points given away</source>
        <translation>En liten miss: {points} poäng tappade</translation>
    </message>
    <message>
        <source>A mistake: {points} points given away</source>
        <translation>Ett misstag: {points} poäng tappade</translation>
    </message>
    <message>
        <source>A big mistake: {points} points given away</source>
        <translation>Ett stort misstag: {points} poäng tappade</translation>
    </message>
    <message>
        <source>played</source>
        <translation>spelat</translation>
    </message>
    <message>
        <source>Played: {choice}</source>
        <translation>Spelat: {choice}</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Det enda valet</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Lika bra som det bästa valet</translation>
    </message>
    <message>
        <source>This gives up points on average for a better chance of winning.</source>
        <translation>Det kostar poäng i snitt men ger större vinstchans.</translation>
    </message>
    <message>
        <source>Better was “{choice}”. {reason}</source>
        <translation>”{choice}” hade varit bättre. {reason}</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinstchans</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Väntad slutsumma</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Går igenom partiet…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Inget att gå igenom</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Välj ett annat parti</translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation>Spola fram</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Slå tärningarna</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Slå tärningarna, %n slag kvar</numerusform>
            <numerusform>Slå tärningarna, %n slag kvar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 rutor, med par och 50 i bonus.</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 rutor, med joker och 35 i bonus.</translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation>Rutan Chans</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>En ruta för vilka tärningar som helst. Utan den blir partiet en omgång kortare.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Stryk i övre delen</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>En nedre ruta får bara strykas när ingen annan ruta är tillåten.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Tvångsyatzy</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Rutorna fylls i uppifrån och ner, och bonusgränsen är 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Bara lika tärningar räknas</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>Tretal och fyrtal ger poäng för tre och fyra tärningar, inte alla fem.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>100 points for five alike while the Yahtzee box holds 50.</source>
        <translation>100 poäng för fem lika när du redan har 50 på Yahtzee.</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Nordiskt</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation>utan Chans</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>stryk i övre delen</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>tvångsyatzy</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>bara lika tärningar</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>utan extrabonus</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>fri joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>utan joker</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Protokoll och husregler</translation>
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
        <translation>1 till 6 lägger till en tärning, upp- och nedpil väljer en ruta och Enter ger den poäng.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Protokoll och husregler</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Slumpa (mellanslag)</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation>Töm protokollet</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Partier som spelas nu finns bara kvar om du sparar en kopia.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Partiet sparas inte. {reason} Spela vidare, programmet försöker igen.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Inställningarna sparas inte. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>Clear the box</source>
        <translation>Töm rutan</translation>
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
        <translation>Genomgång</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Rullningslist</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Name of player %1</source>
        <translation>Namn på spelare %1</translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation>Spelare %1 är</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytta upp</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>A blank score sheet</source>
        <translation>Ett tomt protokoll</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Bilden har kopierats.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Texten har kopierats.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Skriv ut från din PDF-läsare. Om ingen öppnas kan du spara som PDF i stället.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>Ingen PDF-läsare kunde öppnas. PDF-filen finns i ”{path}”.</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzyprotokoll, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Koden har kopierats.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Ett parti med riktiga tärningar har ingen kod.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Koden kommer när partiet är slut, eftersom den avslöjar tärningarna.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kod ger det här partiets tärningar.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays with the same dice.</source>
        <translation>En vän som klistrar in koden spelar med samma tärningar.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays alone, with the dice of {name}, who went first.</source>
        <translation>En vän som klistrar in koden spelar ensam, med samma tärningar som {name}, som började.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Spela med samma tärningar:</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Spela med tärningarna som {name} fick:</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>omspel</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Partiet finns inte längre i biblioteket.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share and print</source>
        <translation>Dela och skriv ut</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Spara som PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-dokument (*.pdf)</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Det här partiet</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Pappersformat</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Spara som PDF…</translation>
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
            <numerusform>%n parti</numerusform>
            <numerusform>%n partier</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Snitt {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Perfekt spel {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} poäng: {games}</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Precision i snitt {accuracy}. Per parti: tur {luck}, tappat {given}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv ett namn först.</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt spel {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n soloparti</numerusform>
            <numerusform>%n solopartier</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} av {games}</translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>lägst {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partier</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bäst</translation>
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
        <translation>{box}: {mean}, perfekt spel {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Vunna {wins}, oavgjorda {ties}, förlorade {losses}. Snittmarginal {margin}.</translation>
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
        <translation>Inga avslutade partier än</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. If you have a backup, you can restore it below.</source>
        <translation>Spela klart ett parti, så visas resultatet här. Har du en säkerhetskopia kan du återställa den nedan.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Topplista</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Tärningar</translation>
    </message>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation>
            <numerusform>Analyserar %n parti…</numerusform>
            <numerusform>Analyserar %n partier…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Exportera till CSV…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Säkerhetskopiera…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Återställ…</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Väntad slutsumma, omgång för omgång</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringar visar misstag. Klicka på en linje för att se slaget på bordet.</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>Dyraste valen</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Inte ett enda misstag</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Träning</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Slag för slag</translation>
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
        <translation>Mellanslag slår, 1 till 5 sparar, upp- och nedpil väljer en ruta och Enter fyller i den. D läser upp tärningarna, S ställningen.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Verktygsfält</translation>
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
        <translation>Stänga utan att spara?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Stäng ändå</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Spara en kopia…</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
</context>
</TS>
