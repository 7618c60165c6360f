<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE">
<context>
    <name></name>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Det finns ingen utmaningskod i texten. En kod börjar med ”YATZY-”.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koden är felskriven eller ofullständig. Kontrollera alla fem grupperna med fyra tecken.</translation>
    </message>
    <message>
        <source>This code is damaged or cut short. Copy the whole message, and paste it again.</source>
        <translation>Koden är skadad eller avklippt. Kopiera hela meddelandet och klistra in det igen.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Koden kräver en nyare version av Yatzy Desktop.</translation>
    </message>
    <message>
        <source>This text has more than {limit} characters. Copy only the message with the code.</source>
        <translation>Texten har mer än {limit} tecken. Kopiera bara meddelandet med koden.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Slumpfröet {seed} ryms inte i en utmaningskod.</translation>
    </message>
    <message>
        <source>Only a card that was played to the end of the game can be sent.</source>
        <translation>Bara ett protokoll som har spelats till partiets slut kan skickas.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kod ger det här partiets tärningar.</translation>
    </message>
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
        <source>The card’s “{field}” is missing.</source>
        <translation>Protokollets ”{field}” saknas.</translation>
    </message>
    <message>
        <source>A card has no setting called “{field}”.</source>
        <translation>Ett protokoll har ingen inställning som heter ”{field}”.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a group of named settings.</source>
        <translation>Protokollets ”{field}” måste vara en grupp namngivna inställningar.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a list of boxes.</source>
        <translation>Protokollets ”{field}” måste vara en lista med rutor.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be 1 to 40 characters on one line.</source>
        <translation>Protokollets ”{field}” måste vara 1 till 40 tecken på en rad.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a whole number from {least} to {most}, not {value}.</source>
        <translation>Protokollets ”{field}” måste vara ett heltal från {least} till {most}, inte {value}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” cannot be {value}. It can be: {choices}.</source>
        <translation>Protokollets ”{field}” kan inte vara {value}. Det kan vara: {choices}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is {value}, which the dice cannot show.</source>
        <translation>Protokollets ”{field}” är {value}, vilket tärningarna inte kan visa.</translation>
    </message>
    <message>
        <source>The card’s “{field}” has both “{first}” and “{second}”, but a box has one pattern.</source>
        <translation>Protokollets ”{field}” har både ”{first}” och ”{second}”, men en ruta har bara ett mönster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” counts matching dice, but the box has no pattern to match.</source>
        <translation>Protokollets ”{field}” räknar de tärningar som passar, men rutan har inget mönster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” lists “{box}” a second time.</source>
        <translation>Protokollets ”{field}” tar upp ”{box}” en andra gång.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be [5], since the Yatzy box is always five alike.</source>
        <translation>Protokollets ”{field}” måste vara [5], eftersom Yatzy alltid är fem lika.</translation>
    </message>
    <message>
        <source>A card with six dice has all the Maxi card’s boxes, but “{field}” lacks “{box}”.</source>
        <translation>Ett protokoll med sex tärningar har Maxi-protokollets alla rutor, men ”{field}” saknar ”{box}”.</translation>
    </message>
    <message>
        <source>The card’s “{field}” differs from the Maxi card’s. With six dice, only a box’s fixed points can.</source>
        <translation>Protokollets ”{field}” skiljer sig från Maxi-protokollets. Med sex tärningar får bara en rutas fasta poäng göra det.</translation>
    </message>
    <message>
        <source>The card’s “{field}” needs a Yatzy box.</source>
        <translation>Protokollets ”{field}” kräver en Yatzy-ruta.</translation>
    </message>
    <message>
        <source>A game has one to eight players, not {count}.</source>
        <translation>Ett parti har en till åtta spelare, inte {count}.</translation>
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
        <source>Dice are {count} faces from 1 to 6, not {dice}.</source>
        <translation>Tärningarna är {count} värden från 1 till 6, inte {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to {last}, not {held}.</source>
        <translation>Sparade tärningar anges som platser från 0 till {last}, inte {held}.</translation>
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
        <source>All the dice are held, so there is nothing to roll.</source>
        <translation>Alla tärningar är sparade, så det finns inget att slå.</translation>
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
        <source>This game has no seat {seat}.</source>
        <translation>Partiet har ingen plats {seat}.</translation>
    </message>
    <message>
        <source>The table is full: a game has at most eight players.</source>
        <translation>Bordet är fullt: ett parti har högst åtta spelare.</translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har lämnat partiet.</translation>
    </message>
    <message>
        <source>{name} has not left the game.</source>
        <translation>{name} har inte lämnat partiet.</translation>
    </message>
    <message>
        <source>{name} is the last player in the game, and cannot leave.</source>
        <translation>{name} är den sista spelaren i partiet och kan inte lämna det.</translation>
    </message>
    <message>
        <source>{name} is a computer player, so there is no seat to hand over.</source>
        <translation>{name} är en datorspelare, så det finns ingen plats att lämna över.</translation>
    </message>
    <message>
        <source>No computer is playing for {name}.</source>
        <translation>Ingen dator spelar åt {name}.</translation>
    </message>
    <message>
        <source>A computer cannot roll real dice.</source>
        <translation>En dator kan inte slå riktiga tärningar.</translation>
    </message>
    <message>
        <source>The players of one game can come, go or change at most {most} times.</source>
        <translation>Spelarna i ett parti kan komma, gå eller bytas högst {most} gånger.</translation>
    </message>
    <message>
        <source>A total of {points} cannot be written on this card.</source>
        <translation>Totalen {points} kan inte skrivas in i det här protokollet.</translation>
    </message>
    <message>
        <source>A player can have 0 to {most} saved rolls, not {rolls}.</source>
        <translation>En spelare kan ha 0 till {most} sparade slag, inte {rolls}.</translation>
    </message>
    <message>
        <source>There is no score in “{box}” to move.</source>
        <translation>Det finns inga poäng att flytta i ”{box}”.</translation>
    </message>
    <message>
        <source>The score in “{box}” was written without its dice. Correct it instead.</source>
        <translation>Poängen i ”{box}” skrevs in utan tärningar. Rätta dem i stället.</translation>
    </message>
    <message>
        <source>That would make a later turn illegal. {reason}</source>
        <translation>Då skulle en senare tur bryta mot reglerna. {reason}</translation>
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
        <source>Held dice are faces from 1 to 6, no more than the card has dice, not {faces}.</source>
        <translation>Sparade tärningar är värden från 1 till 6, högst så många som protokollet har tärningar, inte {faces}.</translation>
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
        <source>A goal is “win”, “points” or a total to reach, not {goal}.</source>
        <translation>Ett mål är ”win”, ”points” eller en summa att nå, inte {goal}.</translation>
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
        <source>“{path}” may be open in another program. Close it there, and try again.</source>
        <translation>”{path}” kan vara öppen i ett annat program. Stäng den där och försök igen.</translation>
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
        <source>An id can have at most {limit} characters.</source>
        <translation>Ett id får ha högst {limit} tecken.</translation>
    </message>
    <message>
        <source>A move is either a roll of the dice, a score in one box or a change of seats.</source>
        <translation>Ett drag är antingen ett slag, poäng i en ruta eller en ändring av vem som spelar.</translation>
    </message>
    <message>
        <source>A newcomer takes the next seat in the list of players.</source>
        <translation>En ny spelare tar nästa plats i listan över spelare.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy card file.</source>
        <translation>”{path}” är ingen fil med ett Yatzy-protokoll.</translation>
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
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}. Lost: {lost}.</source>
        <translation>Biblioteket med partier var skadat. Den skadade filen finns kvar som ”{path}”. Räddade partier: {count}. Gick inte att rädda: {lost}.</translation>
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
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and has been written again. No game was lost.</source>
        <translation>Biblioteket ”{path}” raderades medan Yatzy Desktop var igång och har nu sparats på nytt. Inget parti gick förlorat.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and a new one has been begun. A backup can bring the earlier games back.</source>
        <translation>Biblioteket ”{path}” raderades medan Yatzy Desktop var igång, och ett nytt har påbörjats. De tidigare partierna kan återställas från en säkerhetskopia.</translation>
    </message>
    <message>
        <source>The library is being repaired. Try again when that is done.</source>
        <translation>Biblioteket håller på att repareras. Försök igen när det är klart.</translation>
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
        <source>“{path}” is past the limits of a backup: {games} games, {whole} GB unpacked, and {line} KB for a game. Nothing was changed.</source>
        <translation>”{path}” överskrider gränserna för en säkerhetskopia: {games} partier, {whole} GB uppackad och {line} kB per parti. Inget ändrades.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Säkerhetskopian ”{path}” är skadad. Inget har ändrats.</translation>
    </message>
    <message>
        <source>“{path}” is not a table. A score book is a CSV, .xlsx, .xls or .ods file.</source>
        <translation>”{path}” är ingen tabell. En resultatbok är en CSV-, .xlsx-, .xls- eller .ods-fil.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, or locked with a password. Save a new copy, and try that.</source>
        <translation>”{path}” är skadad eller låst med lösenord. Spara en ny kopia och prova den.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {megabytes} MB.</source>
        <translation>”{path}” är för stor: en resultatbok har högst {megabytes} MB.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {rows} rows and {cells} cells, not counting empty rows.</source>
        <translation>”{path}” är för stor: en resultatbok har högst {rows} rader och {cells} celler, tomma rader oräknade.</translation>
    </message>
    <message>
        <source>“{path}” is too wide: a score book has at most {columns} columns.</source>
        <translation>”{path}” är för bred: en resultatbok har högst {columns} kolumner.</translation>
    </message>
    <message>
        <source>A sheet in “{path}” reaches as far as cell {cell}, which is too far to read. Delete any stray cells below and beside the scores.</source>
        <translation>Ett blad i ”{path}” når ända till cell {cell}, vilket är för långt att läsa. Ta bort enstaka celler under och bredvid resultaten.</translation>
    </message>
    <message>
        <source>No games were found on this sheet.</source>
        <translation>Inga partier hittades på det här bladet.</translation>
    </message>
    <message>
        <source>This sheet was taken for a summary of the others.</source>
        <translation>Det här bladet tolkades som en sammanfattning av de andra.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Namn saknas.</translation>
    </message>
    <message>
        <source>{name} has no total.</source>
        <translation>{name} har ingen total.</translation>
    </message>
    <message>
        <source>{name} has no score in “{box}”, so the game was not finished.</source>
        <translation>{name} har inga poäng i ”{box}”, så partiet spelades inte klart.</translation>
    </message>
    <message>
        <source>{name} has {points} in “{box}”, which no dice can score on this card.</source>
        <translation>{name} har {points} i ”{box}”, vilket inga tärningar kan ge på det här protokollet.</translation>
    </message>
    <message>
        <source>{name} has a total of {total}, but the boxes and the bonus add up to {sum}.</source>
        <translation>{name} har totalen {total}, men rutorna och bonusen blir {sum}.</translation>
    </message>
    <message>
        <source>{name} would have two seats in this game.</source>
        <translation>{name} skulle få två platser i det här partiet.</translation>
    </message>
    <message>
        <source>This is a friend’s game from a code. Only a backup can carry it over.</source>
        <translation>Det här är en väns parti från en kod. Bara en säkerhetskopia kan föra över det.</translation>
    </message>
    <message>
        <source>“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.</source>
        <translation>”{text}” är inget datum från 1971 till i dag. Skriv det som 2024-12-31.</translation>
    </message>
    <message>
        <source>This game is in the book twice.</source>
        <translation>Det här partiet står två gånger i boken.</translation>
    </message>
    <message>
        <source>“{text}” under “{column}” is not a whole number.</source>
        <translation>”{text}” under ”{column}” är inget heltal.</translation>
    </message>
    <message>
        <source>Its rules are not those of the other rows of this game.</source>
        <translation>Reglerna är inte desamma som på partiets övriga rader.</translation>
    </message>
    <message>
        <source>“{address}” is not a private address. Phones are invited only on one such as 192.168.1.20.</source>
        <translation>”{address}” är ingen privat adress. Telefoner bjuds bara in på en adress som 192.168.1.20.</translation>
    </message>
    <message>
        <source>Phones cannot be invited on {address}: {reason}.</source>
        <translation>Telefoner kan inte bjudas in på {address}: {reason}.</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to the same Wi-Fi as the phones.</source>
        <translation>Datorn är inte i något hemnätverk. Anslut den till samma wifi som telefonerna.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Det är inte din plats.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Det är inte din tur.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sitter redan vid bordet.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>En spelare behöver ett namn.</translation>
    </message>
    <message>
        <source>Someone has played since. The score can still be moved on the computer.</source>
        <translation>Någon har spelat sedan dess. Poängen kan fortfarande flyttas på datorn.</translation>
    </message>
    <message>
        <source>Take back {box}</source>
        <translation>Ångra {box}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partiet är slut</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Omgång {round} av {rounds}</translation>
    </message>
    <message>
        <source>Rolls left: {count}</source>
        <translation>Slag kvar: {count}</translation>
    </message>
    <message>
        <source>{name} won the match. Wins: {wins}</source>
        <translation>{name} vann matchen. Segrar: {wins}</translation>
    </message>
    <message>
        <source>Wins so far: {wins}</source>
        <translation>Segrar hittills: {wins}</translation>
    </message>
    <message>
        <source>{name} scored {total}</source>
        <translation>{name} fick {total}</translation>
    </message>
    <message>
        <source>{name} wins with {total}</source>
        <translation>{name} vinner med {total}</translation>
    </message>
    <message>
        <source>{name} share the win with {total}</source>
        <translation>{name} delar segern med {total}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spelar</translation>
    </message>
    <message>
        <source>{name}, roll and write your score</source>
        <translation>{name}, slå och skriv in dina poäng</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Din tur, {name}!</translation>
    </message>
    <message>
        <source>{name}, hold and roll, or choose a box</source>
        <translation>{name}, spara och slå, eller välj en ruta</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, välj en ruta</translation>
    </message>
    <message>
        <source>{box}: {points}</source>
        <translation>{box}: {points}</translation>
    </message>
    <message>
        <source>{box}, would score {points}</source>
        <translation>{box}, skulle ge {points}</translation>
    </message>
    <message>
        <source>{box}, open</source>
        <translation>{box}, ledig</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summa</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>{name}: {points} in {box}</source>
        <translation>{name}: {points} på {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} strök {box}.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Vem är du?</translation>
    </message>
    <message>
        <source>Not on the list? Type your name</source>
        <translation>Inte med i listan? Skriv ditt namn</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Var med</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Bara titta</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Till bordet</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Platser</translation>
    </message>
    <message>
        <source>Yours. Tap to give it up.</source>
        <translation>Din. Tryck för att lämna den.</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>På en annan telefon</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Senaste turerna</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Slå</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Tärning {number}: {face}</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Tärningar: {dice}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Tap it once more.</source>
        <translation>Stryka {box}? Tryck en gång till.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sudda</translation>
    </message>
    <message>
        <source>All alike, with the extra bonus</source>
        <translation>Alla lika, med extrabonus</translation>
    </message>
    <message>
        <source>Saved rolls after this turn</source>
        <translation>Sparade slag efter den här turen</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Letar efter bordet…</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>Använd det här</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <translation>Länken fungerar inte längre. Skanna koden på datorn igen.</translation>
    </message>
    <message>
        <source>The table is full: it takes 16 devices.</source>
        <translation>Bordet är fullt: det rymmer 16 enheter.</translation>
    </message>
    <message>
        <source>The host has taken this device off the table.</source>
        <translation>Värden har tagit bort den här enheten från bordet.</translation>
    </message>
    <message>
        <source>The host has closed the table. Thanks for playing!</source>
        <translation>Värden har stängt bordet. Tack för att du var med!</translation>
    </message>
    <message>
        <source>The table is open in another tab.</source>
        <translation>Bordet är öppet i en annan flik.</translation>
    </message>
    <message>
        <source>Which spelling of the names is right?</source>
        <translation>Vilken stavning av namnen är rätt?</translation>
    </message>
    <message>
        <source>Which day is “{text}”?</source>
        <translation>Vilken dag är ”{text}”?</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a date. What should become of such games?</source>
        <translation>”{text}” går inte att läsa som ett datum. Vad ska hända med sådana partier?</translation>
    </message>
    <message>
        <source>Were the games under “{text}” played on that day?</source>
        <translation>Spelades partierna under ”{text}” den dagen?</translation>
    </message>
    <message>
        <source>What stands under “{text}”?</source>
        <translation>Vad står under ”{text}”?</translation>
    </message>
    <message>
        <source>Is “{text}” a result, or a sum of other results?</source>
        <translation>Är ”{text}” ett resultat eller en summa av andra resultat?</translation>
    </message>
    <message>
        <source>Some scores have no name, and are called “{text}” for now. Whose are they?</source>
        <translation>Vissa resultat saknar namn och kallas ”{text}” tills vidare. Vems är de?</translation>
    </message>
    <message>
        <source>Who played together?</source>
        <translation>Vilka spelade tillsammans?</translation>
    </message>
    <message>
        <source>Does the empty row above “{text}” end a game?</source>
        <translation>Avslutar den tomma raden ovanför ”{text}” ett parti?</translation>
    </message>
    <message>
        <source>Each player has a sheet or a card of their own. Did they play together?</source>
        <translation>Varje spelare har ett eget blad eller protokoll. Spelade de tillsammans?</translation>
    </message>
    <message>
        <source>Does the sheet “{text}” hold games of its own?</source>
        <translation>Har bladet ”{text}” egna partier?</translation>
    </message>
    <message>
        <source>Just the same scores for {text} are in the book twice. Are they two games?</source>
        <translation>Precis samma resultat för {text} står två gånger i boken. Är det två partier?</translation>
    </message>
    <message>
        <source>Which card were these games played on?</source>
        <translation>Vilket protokoll spelades partierna med?</translation>
    </message>
    <message>
        <source>Some boxes are empty, as in “{text}”. What does that mean?</source>
        <translation>Vissa rutor är tomma, som hos ”{text}”. Vad betyder det?</translation>
    </message>
    <message>
        <source>Some cards do not add up, such as “{text}”. What should count?</source>
        <translation>Vissa protokoll går inte ihop, till exempel ”{text}”. Vad ska gälla?</translation>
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
        <source>The dice game for one to eight players. It never connects out, and listens only while you have invited phones.</source>
        <translation>Tärningsspelet för en till åtta spelare. Det ansluter aldrig utåt och lyssnar bara medan du har bjudit in telefoner.</translation>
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
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. These names are used only to describe scorecards and their boxes. Yatzy Desktop is not affiliated with Hasbro or Schmidt Spiele, nor endorsed by them.</source>
        <translation>Yahtzee är ett varumärke som tillhör Hasbro, och Kniffel tillhör Schmidt Spiele. Namnen används bara för att beskriva protokoll och deras rutor. Yatzy Desktop är inte knutet till Hasbro eller Schmidt Spiele och inte godkänt av dem.</translation>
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
    <name>AdviceView</name>
    <message>
        <source>Best move: %1</source>
        <translation>Bästa draget: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ditt</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Varför?</translation>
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
    <message numerus="yes">
        <source>%n games were too damaged to be backed up: {games}.</source>
        <translation>
            <numerusform>%n parti var för skadat för att säkerhetskopieras: {games}.</numerusform>
            <numerusform>%n partier var för skadade för att säkerhetskopieras: {games}.</numerusform>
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
    <name>Banners</name>
    <message>
        <source>The library of games was damaged, and your games are being brought back. You can play on.</source>
        <translation>Biblioteket med partier var skadat, och dina partier räddas nu. Du kan spela vidare.</translation>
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
        <source>With real dice</source>
        <translation>Med riktiga tärningar</translation>
    </message>
    <message>
        <source>Written on the score pad, or imported from a score book.</source>
        <translation>Skrivna i poängblocket eller importerade från en resultatbok.</translation>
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
    <name>Book</name>
    <message>
        <source>Who is who</source>
        <translation>Vem är vem</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Vad som visas</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blad</translation>
    </message>
    <message>
        <source>Games (%L1)</source>
        <translation>Partier (%L1)</translation>
    </message>
    <message>
        <source>Left out (%L1)</source>
        <translation>Utelämnat (%L1)</translation>
    </message>
    <message>
        <source>What this sheet holds</source>
        <translation>Vad bladet innehåller</translation>
    </message>
    <message>
        <source>Click the head of a row or a column to say what it is.</source>
        <translation>Klicka på en rads eller kolumns huvud för att ange vad den är.</translation>
    </message>
</context>
<context>
    <name>Box</name>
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
    <message>
        <source>Three pairs</source>
        <translation>Tre par</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Femtal</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Full stege</translation>
    </message>
    <message>
        <source>Villa</source>
        <translation>Villa</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torn</translation>
    </message>
</context>
<context>
    <name>BoxEditor</name>
    <message>
        <source>%1 needs</source>
        <translation>%1 kräver</translation>
    </message>
    <message>
        <source>Faces for %1</source>
        <translation>Värden för %1</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 ger</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Poäng för %1</translation>
    </message>
    <message>
        <source>Points on top for %1</source>
        <translation>Extrapoäng för %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Flytta upp %1</translation>
    </message>
    <message>
        <source>Take %1 off the card</source>
        <translation>Ta bort %1 från protokollet</translation>
    </message>
</context>
<context>
    <name>BoxHelp</name>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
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
        <source>{points} + dice</source>
        <translation>{points} + ögon</translation>
    </message>
    <message>
        <source>This card has no bonus.</source>
        <translation>Det här protokollet har ingen bonus.</translation>
    </message>
    <message>
        <source>When the six upper boxes add up to {threshold} or more, you get {points} points extra.</source>
        <translation>När de sex övre rutorna tillsammans ger minst {threshold} får du {points} poäng extra.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice of each face are just enough.</source>
        <translation>
            <numerusform>%n tärning av varje sort räcker precis.</numerusform>
            <numerusform>%n tärningar av varje sort räcker precis.</numerusform>
        </translation>
    </message>
    <message>
        <source>The small figure beside the sum shows how far ahead or behind you are.</source>
        <translation>Den lilla siffran vid summan visar hur mycket du ligger plus eller minus.</translation>
    </message>
    <message>
        <source>{points} points for each further {box}, unless that box holds a zero.</source>
        <translation>{points} poäng för varje ny {box}, om inte den rutan är struken.</translation>
    </message>
    <message>
        <source>Exactly {faces}</source>
        <translation>Exakt {faces}</translation>
    </message>
    <message>
        <source>{faces} among the dice</source>
        <translation>{faces} bland tärningarna</translation>
    </message>
    <message>
        <source>Any three in a row</source>
        <translation>Tre i följd</translation>
    </message>
    <message>
        <source>Any four in a row</source>
        <translation>Fyra i följd</translation>
    </message>
    <message>
        <source>Any five in a row</source>
        <translation>Fem i följd</translation>
    </message>
    <message>
        <source>All six faces</source>
        <translation>En av varje, 1 till 6</translation>
    </message>
    <message>
        <source>Any {number} in a row</source>
        <translation>{number} i följd</translation>
    </message>
    <message>
        <source>Two pairs, or four alike</source>
        <translation>Två par eller fyra lika</translation>
    </message>
    <message>
        <source>Three and two alike, or five alike</source>
        <translation>Tre och två lika, eller fem lika</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, which may share a face</source>
        <translation>Grupper om {sizes} lika, gärna av samma sort</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Vilka tärningar som helst</translation>
    </message>
    <message>
        <source>Any one die</source>
        <translation>En valfri tärning</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Två lika</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Tre lika</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Fyra lika</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Fem lika</translation>
    </message>
    <message>
        <source>Six alike</source>
        <translation>Sex lika</translation>
    </message>
    <message>
        <source>Two pairs of different faces</source>
        <translation>Två olika par</translation>
    </message>
    <message>
        <source>Three pairs of different faces</source>
        <translation>Tre olika par</translation>
    </message>
    <message>
        <source>Three of one face and two of another</source>
        <translation>Tre av en sort och två av en annan</translation>
    </message>
    <message>
        <source>Three of one face and three of another</source>
        <translation>Tre av en sort och tre av en annan</translation>
    </message>
    <message>
        <source>Four of one face and two of another</source>
        <translation>Fyra av en sort och två av en annan</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, each of a different face</source>
        <translation>Grupper om {sizes} lika, av olika sorter</translation>
    </message>
    <message>
        <source>Scores {points}.</source>
        <translation>Ger {points} poäng.</translation>
    </message>
    <message>
        <source>Scores all the dice.</source>
        <translation>Ger summan av alla tärningar.</translation>
    </message>
    <message>
        <source>Scores the two dice of the highest pair.</source>
        <translation>Ger summan av det högsta paret.</translation>
    </message>
    <message>
        <source>Scores only those dice.</source>
        <translation>Ger summan av just de tärningarna.</translation>
    </message>
    <message>
        <source>{points} points come on top.</source>
        <translation>Dessutom får du {points} poäng.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>About what perfect play makes</source>
        <translation>Perfekt spel, ungefär</translation>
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
        <source>{row}, chance {chance}</source>
        <translation>{row}, sannolikhet {chance}</translation>
    </message>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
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
        <source>open, would score {points}</source>
        <translation>ledig, skulle ge {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ledig</translation>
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
        <source>not recorded</source>
        <translation>inte antecknat</translation>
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
        <source>Sum (aim for {threshold})</source>
        <translation>Summa (mål {threshold})</translation>
    </message>
    <message>
        <source>Bonus ({points})</source>
        <translation>Bonus ({points})</translation>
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
    <message numerus="yes">
        <source>%n saved rolls</source>
        <translation>
            <numerusform>%n sparat slag</numerusform>
            <numerusform>%n sparade slag</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: {boxes}.</source>
        <translation>Lediga: {boxes}.</translation>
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
        <source>has left</source>
        <translation>har gått</translation>
    </message>
    <message>
        <source>with computer</source>
        <translation>med dator</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjälp</translation>
    </message>
</context>
<context>
    <name>CardEdges</name>
    <message>
        <source>More boxes above</source>
        <translation>Fler rutor ovanför</translation>
    </message>
    <message>
        <source>More boxes below</source>
        <translation>Fler rutor nedanför</translation>
    </message>
    <message>
        <source>More players to the left</source>
        <translation>Fler spelare till vänster</translation>
    </message>
    <message>
        <source>More players to the right</source>
        <translation>Fler spelare till höger</translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Name of the card</source>
        <translation>Protokollets namn</translation>
    </message>
    <message>
        <source>Bonus for the upper section</source>
        <translation>Bonus för övre delen</translation>
    </message>
    <message>
        <source>Points of the bonus</source>
        <translation>Poäng i bonus</translation>
    </message>
    <message>
        <source>points for a sum of at least</source>
        <translation>poäng för en summa på minst</translation>
    </message>
    <message>
        <source>Sum that earns the bonus</source>
        <translation>Summa som ger bonus</translation>
    </message>
    <message>
        <source>Save unused rolls</source>
        <translation>Spara oanvända slag</translation>
    </message>
    <message>
        <source>Rolls that you do not use are yours in a later turn.</source>
        <translation>Slag som du inte använder får du i en senare tur.</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Slag per tur</translation>
    </message>
    <message>
        <source>Extra points for each further Yatzy</source>
        <translation>Extrapoäng för varje ny Yatzy</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>A joker and an extra bonus need the Yatzy box.</source>
        <translation>Joker och extrabonus kräver Yatzy-rutan.</translation>
    </message>
    <message>
        <source>Lower boxes: what each needs, and what it scores</source>
        <translation>Nedre rutor: vad de kräver och vad de ger</translation>
    </message>
    <message>
        <source>Lower boxes: their order and their fixed points</source>
        <translation>Nedre rutor: ordning och fasta poäng</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lägg till %1</translation>
    </message>
</context>
<context>
    <name>CardLeaf</name>
    <message>
        <source>chance of making it</source>
        <translation>sannolikhet</translation>
    </message>
</context>
<context>
    <name>CardMenu</name>
    <message>
        <source>This is a new game. The other one waits in Games.</source>
        <translation>Det här är ett nytt parti. Det andra väntar under Partier.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Gå tillbaka till det</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>House rules, and your own cards…</source>
        <translation>Husregler och egna protokoll…</translation>
    </message>
</context>
<context>
    <name>CardPill</name>
    <message>
        <source>Change the card</source>
        <translation>Byt protokoll</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens utmaning</translation>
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
        <source>You have played today’s dice, in a game that counts for no streak.</source>
        <translation>Du har spelat dagens tärningar, i ett parti som inte räknas i någon svit.</translation>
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
        <source>not played</source>
        <translation>inte spelad</translation>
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
        <source>Not {name}? Say who is playing.</source>
        <translation>Inte {name}? Ange vem som spelar.</translation>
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
        <source>There is a new daily challenge.</source>
        <translation>Dagens utmaning är här.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Visa</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Utmaningar</translation>
    </message>
    <message>
        <source>Today’s table</source>
        <translation>Dagens tabell</translation>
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
        <source>Races</source>
        <translation>Dueller</translation>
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
        <source>The best move against “{move}”</source>
        <translation>Bästa draget jämfört med ”{move}”</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vänta, det sänker din vinstchans från {best} till {meant}. Gör det igen om du är säker.</translation>
    </message>
    <message>
        <source>Yours is the best move</source>
        <translation>Ditt drag är bäst</translation>
    </message>
    <message>
        <source>{chance} less chance of winning</source>
        <translation>{chance} lägre vinstchans</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of the goal from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vänta, det sänker din chans att nå målet från {best} till {meant}. Gör det igen om du är säker.</translation>
    </message>
    <message>
        <source>{if_held} and play only for {box}, you make it {chance} of the time.</source>
        <translation>{if_held} och bara satsar på {box} lyckas det i {chance} av fallen.</translation>
    </message>
    <message>
        <source>Expected total · Chance of winning</source>
        <translation>Väntad slutsumma · Vinstchans</translation>
    </message>
    <message>
        <source>Expected total · Chance of {total}</source>
        <translation>Väntad slutsumma · Chans till {total}</translation>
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
        <source>{choice}, chance of the goal {value}</source>
        <translation>{choice}, chans att nå målet {value}</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>ditt</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bäst</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>lika bra</translation>
    </message>
    <message>
        <source>costs {points}</source>
        <translation>kostar {points}</translation>
    </message>
    <message>
        <source>{chance} less chance of {total}</source>
        <translation>{chance} lägre chans att nå {total}</translation>
    </message>
    <message>
        <source>Wait: that gives away {points}. Do it again if you mean it.</source>
        <translation>Vänta, där tappar du {points}. Gör det igen om du är säker.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Den här turen</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Senare</translation>
    </message>
    <message>
        <source>It is all but decided, so this goes by points.</source>
        <translation>Det är så gott som avgjort, så poängen får bestämma.</translation>
    </message>
    <message>
        <source>{name} did better than {share} of perfect games.</source>
        <translation>{name} slog {share} av alla perfekt spelade partier.</translation>
    </message>
    <message>
        <source>about {figure}</source>
        <translation>cirka {figure}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Spara {dice}</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} poäng</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Coachen är avstängd i Inställningar.</translation>
    </message>
    <message>
        <source>The coach can help once the erased box is filled again.</source>
        <translation>Coachen kan hjälpa till när den utsuddade rutan är ifylld igen.</translation>
    </message>
    <message>
        <source>The coach gives advice when it is your turn.</source>
        <translation>Coachen ger råd när det är din tur.</translation>
    </message>
    <message>
        <source>Advice on your first try? It would then count as assisted.</source>
        <translation>Råd på ditt första försök? Då märks det ”med hjälp”.</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Slå om alla</translation>
    </message>
    <message>
        <source>if you take {box}</source>
        <translation>om du tar {box}</translation>
    </message>
    <message>
        <source>if you give up {box}</source>
        <translation>om du stryker {box}</translation>
    </message>
    <message>
        <source>if you hold {dice}</source>
        <translation>om du sparar {dice}</translation>
    </message>
    <message>
        <source>if you roll all the dice</source>
        <translation>om du slår om alla</translation>
    </message>
    <message>
        <source>{one} or for {other}</source>
        <translation>{one} eller på {other}</translation>
    </message>
    <message>
        <source>hold {dice} to be sure of {box}</source>
        <translation>spara {dice} för att säkra {box}</translation>
    </message>
    <message>
        <source>hold {dice}</source>
        <translation>spara {dice}</translation>
    </message>
    <message>
        <source>roll all the dice</source>
        <translation>slå om alla</translation>
    </message>
    <message>
        <source>roll all the dice and go for {aims}</source>
        <translation>slå om alla och satsa på {aims}</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}, with {box} to fall back on</source>
        <translation>spara {dice} och satsa på {aims}, med {box} i reserv</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}</source>
        <translation>spara {dice} och satsa på {aims}</translation>
    </message>
    <message>
        <source>take {points} in {box} and win the bonus</source>
        <translation>ta {points} på {box} och få bonusen</translation>
    </message>
    <message>
        <source>take {points} in {box} and get the extra bonus</source>
        <translation>ta {points} på {box} och få extrabonusen</translation>
    </message>
    <message numerus="yes">
        <source>take {points} in {box} and save %n rolls</source>
        <translation>
            <numerusform>ta {points} på {box} och spara %n slag</numerusform>
            <numerusform>ta {points} på {box} och spara %n slag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give up {box} and save %n rolls</source>
        <translation>
            <numerusform>stryk {box} och spara %n slag</numerusform>
            <numerusform>stryk {box} och spara %n slag</numerusform>
        </translation>
    </message>
    <message>
        <source>take {points} in {box}</source>
        <translation>ta {points} på {box}</translation>
    </message>
    <message>
        <source>give up {box}</source>
        <translation>stryk {box}</translation>
    </message>
    <message>
        <source>{box}</source>
        <comment>the box that a hold goes for</comment>
        <translation>{box}</translation>
    </message>
    <message>
        <source>{box} with high dice</source>
        <translation>{box} med höga tärningar</translation>
    </message>
    <message>
        <source>more points in {box}</source>
        <translation>fler poäng på {box}</translation>
    </message>
    <message>
        <source>the bonus with {points} in {box}</source>
        <translation>bonusen genom {points} på {box}</translation>
    </message>
    <message>
        <source>the extra bonus with five alike</source>
        <translation>extrabonusen med fem lika</translation>
    </message>
    <message>
        <source>a joker with five alike</source>
        <translation>en joker med fem lika</translation>
    </message>
    <message>
        <source>{plan}: these dice can go nowhere else.</source>
        <translation>{plan}: tärningarna kan inte skrivas någon annanstans.</translation>
    </message>
    <message>
        <source>{plan}: that box can hold no more.</source>
        <translation>{plan}: mer kan den rutan inte ge.</translation>
    </message>
    <message>
        <source>{plan}: no box pays more for these dice.</source>
        <translation>{plan}: ingen ruta ger mer för de här tärningarna.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is then {ours}.</source>
        <translation>{plan}: då är din chans till bonus {ours}.</translation>
    </message>
    <message>
        <source>{plan}: these dice score nowhere, and you will miss that box least.</source>
        <translation>{plan}: tärningarna ger inga poäng någonstans, och den rutan saknar du minst.</translation>
    </message>
    <message>
        <source>{plan}: the bonus is then safe, but {if_other}, its chance is {theirs}.</source>
        <translation>{plan}: då är bonusen säker, men {if_other} är chansen {theirs}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, but {if_other}, it is gone.</source>
        <translation>{plan}: din chans till bonus är {ours}, men {if_other} är den borta.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: din chans till bonus är {ours}, mot {theirs} {if_other}.</translation>
    </message>
    <message>
        <source>{plan}; {box} would get {theirs}, and par for the bonus is {ours}.</source>
        <translation>{plan}; {box} skulle ge {theirs}, och för att hålla bonustakten behövs {ours}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs}.</source>
        <translation>{plan}; {if_other} får du bara {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; there is no need to give up {box} yet.</source>
        <translation>{plan}; du behöver inte stryka {box} än.</translation>
    </message>
    <message>
        <source>{plan}; the {theirs} in {box} cannot slip away.</source>
        <translation>{plan}; {theirs} på {box} har du ändå säkert.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs} in a box that can hold {ours}.</source>
        <translation>{plan}; {if_other} får du bara {theirs} i en ruta som kan ge {ours}.</translation>
    </message>
    <message>
        <source>{plan}; that is worth more than a sure {theirs} in {box}.</source>
        <translation>{plan}; det är värt mer än att säkra {theirs} på {box}.</translation>
    </message>
    <message>
        <source>{plan}, and keep the bigger box open: {box} can hold {theirs}.</source>
        <translation>{plan} och håll den större rutan öppen: {box} kan ge {theirs}.</translation>
    </message>
    <message>
        <source>{plan}, and keep {box} open: you will have more use for that box.</source>
        <translation>{plan} och vänta med {box}: den rutan har du mer nytta av senare.</translation>
    </message>
    <message>
        <source>{plan}; keep {box} for a turn that goes wrong.</source>
        <translation>{plan}; behåll {box} till en omgång som går snett.</translation>
    </message>
    <message>
        <source>{plan}; leave {box} for later, since that box is easier to make.</source>
        <translation>{plan}; vänta med {box}, för den rutan är lättare att klara.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you cannot make {box} this turn.</source>
        <translation>{plan}; {if_other} kan du inte få {box} den här omgången.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of {box} is only {theirs}.</source>
        <translation>{plan}; {if_other} är chansen till {box} bara {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you are less likely to make {box}.</source>
        <translation>{plan}; {if_other} är chansen till {box} mindre.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have fewer dice to roll.</source>
        <translation>{plan}; {if_other} har du färre tärningar att slå med.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of making {box} again is only {theirs}.</source>
        <translation>{plan}; {if_other} är chansen att få {box} igen bara {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other} and make {box}, you get only about {theirs}.</source>
        <translation>{plan}; {if_other} och får {box} ger det bara cirka {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which can hold only {theirs}.</source>
        <translation>{plan}; {if_other} satsar du på {box}, som ger högst {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you collect for {box}, a box that is already filled.</source>
        <translation>{plan}; {if_other} samlar du på {box}, och den rutan är redan fylld.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, {box} averages {theirs} instead of {ours}.</source>
        <translation>{plan}; {if_other} ger {box} i snitt {theirs} i stället för {ours}.</translation>
    </message>
    <message>
        <source>{plan}; a roll is worth more later than on a try for {box} now.</source>
        <translation>{plan}; ett slag är värt mer senare än till ett försök på {box} nu.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you spend rolls that are worth more later.</source>
        <translation>{plan}; {if_other} gör du av med slag som är värda mer senare.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which gains you less.</source>
        <translation>{plan}; {if_other} satsar du på {box}, vilket lönar sig sämre.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have less to build on.</source>
        <translation>{plan}; {if_other} har du mindre att bygga på.</translation>
    </message>
    <message>
        <source>Either is fine: {plan}, or {other_plan}.</source>
        <translation>Båda går bra: {plan}, eller {other_plan}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of winning is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: din vinstchans är {ours}, mot {theirs} {if_other}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of {total} is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: din chans att nå {total} är {ours}, mot {theirs} {if_other}.</translation>
    </message>
    <message>
        <source>you need {points} more, so {plan}</source>
        <translation>du behöver {points} till, så {plan}</translation>
    </message>
    <message>
        <source>you are {points} behind, so {plan}</source>
        <translation>du ligger {points} efter, så {plan}</translation>
    </message>
    <message>
        <source>you need more than an average finish, so {plan}</source>
        <translation>en vanlig avslutning räcker inte, så {plan}</translation>
    </message>
    <message>
        <source>an average finish should do, so {plan}</source>
        <translation>en vanlig avslutning bör räcka, så {plan}</translation>
    </message>
    <message>
        <source>You are {points} behind and cannot win without {box}, so {plan}.</source>
        <translation>Du ligger {points} efter och kan inte vinna utan {box}, så {plan}.</translation>
    </message>
    <message>
        <source>You need {points} more and cannot do it without {box}, so {plan}.</source>
        <translation>Du behöver {points} till och klarar det inte utan {box}, så {plan}.</translation>
    </message>
    <message>
        <source>keep that box open and {plan}</source>
        <translation>håll den rutan öppen och {plan}</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Räknar ut chanserna…</translation>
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
        <source>Expected final total</source>
        <translation>Väntad slutsumma</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Råd</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Markera en ruta för att se vad den kostar.</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Spara tärningar eller markera en ruta för att se vad det kostar.</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Välj ett mål</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Dölj coachen</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Råden kommer när du har tärningar på bordet.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Räknar ut chanserna…</translation>
    </message>
    <message>
        <source>This is your first try. With advice it wins no race, and counts for no streak or best score.</source>
        <translation>Det här är ditt första försök. Med råd vinner det ingen duell och räknas varken till sviten eller topplistan.</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Inga råd</translation>
    </message>
    <message>
        <source>Advise me</source>
        <translation>Ge mig råd</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Utmaningskod</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.</source>
        <translation>Alla som spelar en kod får samma tärningar, utan nätverk. Klistra in en väns meddelande eller kod, eller skapa en egen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Ny kod…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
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
        <source>Paste a challenge</source>
        <translation>Klistra in en utmaning</translation>
    </message>
    <message>
        <source>Games and statistics</source>
        <translation>Partier och statistik</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Open a game or a card…</source>
        <translation>Öppna parti eller protokoll…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Spara en kopia…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Moves are undone and redone at the table. Press Esc to go back there.</source>
        <translation>Drag ångras och görs om vid bordet. Tryck på Esc för att gå tillbaka dit.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Lägg till spelare…</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Bjud in telefoner</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Match…</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Lämna helskärm</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Om Yatzy Desktop</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Öppna en fil</translation>
    </message>
    <message>
        <source>Yatzy games and cards (*.yatzy *.yatzycard)</source>
        <translation>Yatzypartier och protokoll (*.yatzy *.yatzycard)</translation>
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
        <source>{name} wins by {points}</source>
        <translation>{name} vinner med en marginal på {points}</translation>
    </message>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Slagen i filen är inte de som koden ger, så den räknas inte.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Filen är ett poängblock: partiet spelades med riktiga tärningar.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Card %1 to compare</source>
        <translation>Protokoll %1 att jämföra</translation>
    </message>
    <message>
        <source>These two count the same.</source>
        <translation>De här två räknar likadant.</translation>
    </message>
</context>
<context>
    <name>CopyQuestion</name>
    <message>
        <source>This game has gone on since the copy was saved</source>
        <translation>Partiet har fortsatt sedan kopian sparades</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position, as a game of its own.</source>
        <translation>Bordet visar det som det är nu. Du kan också fortsätta från det sparade läget, som ett eget parti.</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position. That counts as a replay, since its coming dice are known.</source>
        <translation>Bordet visar det som det är nu. Du kan också fortsätta från det sparade läget. Det räknas som omspel, eftersom de kommande tärningarna är kända.</translation>
    </message>
    <message>
        <source>Use the saved position</source>
        <translation>Använd det sparade läget</translation>
    </message>
    <message>
        <source>Keep the latest</source>
        <translation>Behåll det senaste</translation>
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
    <name>Deeds</name>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} heter nu {new}.</translation>
    </message>
    <message>
        <source>{new} plays in place of {old}.</source>
        <translation>{new} spelar i stället för {old}.</translation>
    </message>
    <message>
        <source>{name} joined the game.</source>
        <translation>{name} gick med i partiet.</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} lämnade partiet.</translation>
    </message>
    <message>
        <source>{name} came back.</source>
        <translation>{name} kom tillbaka.</translation>
    </message>
    <message>
        <source>The computer ({level}) plays for {name}.</source>
        <translation>Datorn ({level}) spelar åt {name}.</translation>
    </message>
    <message>
        <source>{name} took the seat back.</source>
        <translation>{name} tog tillbaka sin plats.</translation>
    </message>
    <message>
        <source>{box} was erased for {name}.</source>
        <translation>{box} suddades ut för {name}.</translation>
    </message>
    <message>
        <source>{box} went from {old} to {new}.</source>
        <translation>{box} flyttades från {old} till {new}.</translation>
    </message>
    <message>
        <source>{name} corrected {new} to {points}.</source>
        <translation>{name} rättade {new} till {points}.</translation>
    </message>
    <message>
        <source>{name} moved a score from {old} to {new}: {points}.</source>
        <translation>{name} flyttade ett resultat från {old} till {new}: {points}.</translation>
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
    <name>DiceTable</name>
    <message>
        <source>Held dice</source>
        <translation>Sparade tärningar</translation>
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
    <name>Entrant</name>
    <message>
        <source>Who is playing?</source>
        <translation>Vem spelar?</translation>
    </message>
</context>
<context>
    <name>EveryoneTab</name>
    <message>
        <source>Period</source>
        <translation>Period</translation>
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
        <source>Nobody finished a game on this card in that time.</source>
        <translation>Ingen spelade klart ett parti med det här protokollet under den tiden.</translation>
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
    <name>FileBrowser</name>
    <message>
        <source>Choose the file in the window that has opened.</source>
        <translation>Välj filen i fönstret som har öppnats.</translation>
    </message>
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
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>“{file}” was not saved, because its page had been closed. Please try again.</source>
        <translation>”{file}” sparades inte, eftersom sidan hade stängts. Försök igen.</translation>
    </message>
    <message>
        <source>“{file}” was not opened, because its page had been closed.</source>
        <translation>”{file}” öppnades inte, eftersom sidan hade stängts.</translation>
    </message>
    <message>
        <source>Use the built-in dialog</source>
        <translation>Använd den inbyggda dialogen</translation>
    </message>
    <message>
        <source>No file was chosen.</source>
        <translation>Ingen fil valdes.</translation>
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
        <source>Now roll the others again.</source>
        <translation>Slå nu om de andra.</translation>
    </message>
    <message>
        <source>Happy with the dice? Click a box to score them.</source>
        <translation>Nöjd? Klicka på en ruta för att skriva in poängen.</translation>
    </message>
    <message>
        <source>Collect {threshold} points in the six boxes above, and you get {bonus} more.</source>
        <translation>Samla {threshold} poäng i de sex rutorna ovanför, så får du {bonus} till.</translation>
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
        <source>Share the match</source>
        <translation>Dela matchen</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>På bordet</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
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
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match med %n parti</numerusform>
            <numerusform>Match med %n partier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n vinst</numerusform>
            <numerusform>%n vinster</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Utan datum</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name} (lämnade)</translation>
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
    <message>
        <source>Game {number}</source>
        <translation>Parti {number}</translation>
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
        <source>Which games to list</source>
        <translation>Vilka partier som visas</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>What are you playing for?</source>
        <translation>Vad spelar du för?</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest poäng</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Att vinna</translation>
    </message>
    <message>
        <source>My best score</source>
        <translation>Mitt rekord</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Ett tal</translation>
    </message>
    <message>
        <source>Total to reach</source>
        <translation>Summa att nå</translation>
    </message>
    <message>
        <source>The coach goes for the highest total on average.</source>
        <translation>Coachen siktar på högsta möjliga summa i snitt.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Coachen siktar på största chansen att vinna.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Coachen siktar på största chansen att nå %1.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of beating %1.</source>
        <translation>Coachen siktar på största chansen att slå %1.</translation>
    </message>
    <message>
        <source>You have no score on this card yet, so the coach goes for points.</source>
        <translation>Du har inget resultat med de här reglerna än, så coachen siktar på poäng.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
</context>
<context>
    <name>GuestRow</name>
    <message>
        <source>Send away</source>
        <translation>Skicka bort</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Frigör platsen</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Unused rolls are saved.</source>
        <translation>Oanvända slag sparas.</translation>
    </message>
    <message>
        <source>For an upper sum of {sum} or more.</source>
        <translation>För minst {sum} i övre delen.</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>cirka {number}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Tärningar</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Slag per tur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Omgångar</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokern</translation>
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
        <source>At most {points}</source>
        <translation>Högst {points}</translation>
    </message>
    <message>
        <source>Count as you do at home</source>
        <translation>Räkna som du gör hemma</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Skicka vidare</translation>
    </message>
    <message>
        <source>Save a card as a file for a friend. A challenge code carries it too. Changing or deleting a card never changes a game played on it.</source>
        <translation>Spara ett protokoll som fil till en vän. Det följer också med i en utmaningskod. Ett spelat parti påverkas aldrig av att protokollet ändras eller tas bort.</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards apart: this program is not affiliated with either company.</source>
        <translation>Yahtzee är ett varumärke som tillhör Hasbro, och Kniffel tillhör Schmidt Spiele. Namnen används bara för att skilja protokollen åt: programmet har ingen koppling till något av företagen.</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Alla protokoll</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>Ett eget protokoll</translation>
    </message>
    <message>
        <source>About the names</source>
        <translation>Om namnen</translation>
    </message>
    <message>
        <source>Mend a slip</source>
        <translation>Rätta en miss</translation>
    </message>
    <message>
        <source>Undo and Redo</source>
        <translation>Ångra och gör om</translation>
    </message>
    <message>
        <source>Undo takes back the last thing done, and says what it was. A roll can never be taken back.</source>
        <translation>Ångra tar tillbaka det senaste som gjordes och säger vad det var. Ett slag kan aldrig tas tillbaka.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Kom och gå</translation>
    </message>
    <message>
        <source>Click a name to change it or its colour, to leave and come back, or to let a computer take over. A newcomer can join at any time and catches up first. There are eight seats.</source>
        <translation>Klicka på ett namn för att ändra det eller färgen, för att gå och komma tillbaka eller låta en dator ta över. En ny spelare kan gå med när som helst och spelar först ikapp. Det finns åtta platser.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Vem börjar</translation>
    </message>
    <message>
        <source>In New game, drag the seats into order, or roll for it: the highest die starts.</source>
        <translation>Under Nytt parti kan du dra platserna i ordning eller slå om saken: högsta tärningen börjar.</translation>
    </message>
    <message>
        <source>Who won the evening</source>
        <translation>Vem vann kvällen</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med riktiga tärningar</translation>
    </message>
    <message>
        <source>The program can be just your score pad. Fill any box of any player in any order: type the dice, or type the points and press Enter.</source>
        <translation>Programmet kan vara bara ditt poängblock. Fyll i valfri ruta för valfri spelare i valfri ordning: skriv tärningarna, eller skriv poängen och tryck på Enter.</translation>
    </message>
    <message>
        <source>Old score books</source>
        <translation>Gamla resultatböcker</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Fråga coachen</translation>
    </message>
    <message>
        <source>It plays to win</source>
        <translation>Den spelar för att vinna</translation>
    </message>
    <message>
        <source>With rivals it goes by your chance of winning, so it takes risks when you are behind. In Preferences you can have it go by points only.</source>
        <translation>Mot motståndare går den efter din vinstchans och tar därför risker när du ligger under. I Inställningar kan du låta den gå bara efter poäng.</translation>
    </message>
    <message>
        <source>Alone, choose a goal</source>
        <translation>Ensam väljer du ett mål</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Gå igenom ett parti</translation>
    </message>
    <message>
        <source>In New game, choose “More cards, and your own”. Start from a card with five dice, and change the bonus, the rolls, the joker and the lower boxes. On Maxi, change the bonus, the saved rolls, and the boxes’ order and fixed points.</source>
        <translation>Välj ”Fler protokoll, och egna” under Nytt parti. Utgå från ett protokoll med fem tärningar och ändra bonusen, slagen, jokern och de nedre rutorna. På Maxi kan du ändra bonusen, de sparade slagen samt rutornas ordning och fasta poäng.</translation>
    </message>
    <message>
        <source>Click a filled box at any time to pick up its dice, and then the box where they belong. No die is rolled again, and the turn in hand is left alone. A computer’s scores are not moved.</source>
        <translation>Klicka när som helst på en ifylld ruta för att ta upp dess tärningar, och sedan på rutan där de hör hemma. Ingen tärning slås om, och den pågående turen påverkas inte. En dators poäng flyttas inte.</translation>
    </message>
    <message>
        <source>Rematches form a match, with everyone’s wins and summed points. Agree on a number of games, or end the match after any game, and it has a winner and a picture to share.</source>
        <translation>Revanscher bildar en match, med allas vinster och sammanlagda poäng. Bestäm ett antal partier, eller avsluta matchen efter valfritt parti, så får den en vinnare och en bild att dela.</translation>
    </message>
    <message>
        <source>Everyone on their own phone</source>
        <translation>Alla på sin egen telefon</translation>
    </message>
    <message>
        <source>“Invite phones”, in the menu or in New game, shows a QR code. Any phone on the same network opens it in its browser, takes a seat and plays. Mouse and keys still play any seat.</source>
        <translation>”Bjud in telefoner”, i menyn eller under Nytt parti, visar en QR-kod. Varje telefon på samma nätverk kan öppna den i webbläsaren, ta en plats och spela. Mus och tangenter fungerar fortfarande för alla platser.</translation>
    </message>
    <message>
        <source>An eraser</source>
        <translation>Ett suddgummi</translation>
    </message>
    <message>
        <source>On the score pad, click a score to correct it, to erase it, or to give it to another player. Undo takes that back too.</source>
        <translation>Klicka på en poäng i poängblocket för att rätta den, sudda den eller ge den till en annan spelare. Även det går att ångra.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>På papper</translation>
    </message>
    <message>
        <source>Print, in the menu, makes empty score sheets, with the players’ names if you like, or prints a game.</source>
        <translation>Skriv ut, i menyn, gör tomma protokoll, med spelarnas namn om du vill, eller skriver ut ett parti.</translation>
    </message>
    <message>
        <source>Statistics imports the spreadsheet that your family has kept, in any usual layout. You see how it was read before anything is stored, and an import can be undone as a whole.</source>
        <translation>Statistiken importerar kalkylarket som din familj har fört, i alla vanliga uppställningar. Du ser hur det har lästs innan något sparas, och en import kan ångras i sin helhet.</translation>
    </message>
    <message>
        <source>Press H to see the best move, yours with what it costs, and the reason in one sentence. “Why?” opens the figures, and the chance of each box on the card.</source>
        <translation>Tryck på H för att se det bästa draget, ditt eget med vad det kostar, och skälet i en mening. ”Varför?” visar siffrorna, och chansen för varje ruta i protokollet.</translation>
    </message>
    <message>
        <source>Hints for one player</source>
        <translation>Tips åt en spelare</translation>
    </message>
    <message>
        <source>Click a player’s name and switch on Hints. Bulbs then mark the best move, in that player’s turns only.</source>
        <translation>Klicka på en spelares namn och slå på Tips. Då markerar lampor det bästa draget, bara när det är den spelarens tur.</translation>
    </message>
    <message>
        <source>Play for the most points, for your best score or for a number. In a race the coach plays for the score to beat, and asks before it spoils a first try.</source>
        <translation>Spela för flest poäng, för ditt rekord eller för en viss summa. I en duell spelar coachen för summan som ska slås, och frågar innan den förstör ett första försök.</translation>
    </message>
    <message>
        <source>The review parts luck from skill, draws everyone’s chance of winning, and names the turn that decided the game. It judges by the goal that you played for, or by points. After a race it shows everyone who had those dice.</source>
        <translation>Genomgången skiljer tur från skicklighet, ritar allas vinstchans och pekar ut draget som avgjorde partiet. Den bedömer efter målet du spelade för, eller efter poäng. Efter en duell visar den alla som hade samma tärningar.</translation>
    </message>
    <message>
        <source>Mend your habits</source>
        <translation>Bli av med ovanor</translation>
    </message>
    <message>
        <source>Statistics shows the three kinds of mistake that cost you most, and whether they are shrinking. Practice drills one kind at a time.</source>
        <translation>Statistiken visar de tre sorters misstag som kostar dig mest, och om de minskar. I Träning övar du på en sort i taget.</translation>
    </message>
    <message>
        <source>Ask about any position</source>
        <translation>Fråga om vilket läge som helst</translation>
    </message>
    <message>
        <source>Under Practice, set up any card and dice, add a rival or a goal, and click dice to see what that hold costs.</source>
        <translation>Under Träning kan du ställa upp valfritt protokoll och tärningar, lägga till en motståndare eller ett mål och klicka på tärningar för att se vad det kostar att spara dem.</translation>
    </message>
    <message>
        <source>What “assisted” and “about” mean</source>
        <translation>Vad ”med hjälp” och ”cirka” betyder</translation>
    </message>
    <message>
        <source>Once you have seen advice in a game, it is marked as assisted and stays out of your best scores. A figure that is only an estimate, as on the cards with six dice, says “about”.</source>
        <translation>När du har sett ett råd i ett parti märks det som spelat med hjälp och räknas inte bland dina rekord. En siffra som bara är en uppskattning, som på protokollen med sex tärningar, märks med ”cirka”.</translation>
    </message>
    <message>
        <source>Send your game</source>
        <translation>Skicka ditt parti</translation>
    </message>
    <message>
        <source>After a game, Share copies a short message with a code that holds your whole game. Send it in any chat.</source>
        <translation>Efter ett parti kopierar Dela ett kort meddelande med en kod som rymmer hela ditt parti. Skicka det i valfri chatt.</translation>
    </message>
    <message>
        <source>Paste it, and race</source>
        <translation>Klistra in och duellera</translation>
    </message>
    <message>
        <source>Your friend pastes the message into the window, or drops it there, and meets the same dice. Your card fills in beside theirs, each turn only after they have played it.</source>
        <translation>Din vän klistrar in meddelandet i fönstret, eller släpper det där, och får samma tärningar. Ditt protokoll fylls i bredvid, varje tur först när vännen har spelat den.</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Svara</translation>
    </message>
    <message>
        <source>The result compares luck and choices, and one click copies a reply. Paste a whole chat, and every code in it is read. Challenges lists the races, and Statistics keeps the score against each friend.</source>
        <translation>Resultatet jämför tur och val, och ett klick kopierar ett svar. Klistra in en hel chatt, så läses varje kod i den. Utmaningar visar duellerna, och Statistik håller ställningen mot varje vän.</translation>
    </message>
    <message>
        <source>The daily challenge</source>
        <translation>Dagens utmaning</translation>
    </message>
    <message>
        <source>Everyone meets the same dice each day. Each person at this computer has one try that counts, and a streak of their own.</source>
        <translation>Alla får samma tärningar varje dag. Var och en vid den här datorn har ett försök som räknas, och en egen svit.</translation>
    </message>
    <message>
        <source>What a code proves</source>
        <translation>Vad en kod bevisar</translation>
    </message>
    <message>
        <source>A code proves that the moves fit the dice, not that nobody peeked. Whoever has it can look at the dice to come, so race people you trust.</source>
        <translation>En kod bevisar att dragen stämmer med tärningarna, inte att ingen har tjuvkikat. Den som har koden kan se kommande tärningar, så tävla med folk du litar på.</translation>
    </message>
    <message>
        <source>Expected final total, about</source>
        <translation>Väntad slutsumma, cirka</translation>
    </message>
    <message>
        <source>Perfect play averages {points} points on this card.</source>
        <translation>Perfekt spel ger i snitt {points} poäng på det här protokollet.</translation>
    </message>
    <message>
        <source>Perfect play averages about {points} points on this card.</source>
        <translation>Perfekt spel ger i snitt cirka {points} poäng på det här protokollet.</translation>
    </message>
    <message>
        <source>Here are two first rolls, and the best moves for each.</source>
        <translation>Här är två första slag och de bästa dragen för dem.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Så öppnar du</translation>
    </message>
    <message>
        <source>An early zero costs least in {box}, and most in {dearest}.</source>
        <translation>Att stryka tidigt kostar minst på {box} och mest på {dearest}.</translation>
    </message>
    <message>
        <source>After a poor roll</source>
        <translation>Efter ett dåligt slag</translation>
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
        <source>Hold by face: this key, then the number</source>
        <translation>Spara en sort: den här tangenten, sedan siffran</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Markera en ruta</translation>
    </message>
    <message>
        <source>Go to another player’s boxes</source>
        <translation>Gå till en annan spelares rutor</translation>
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
        <source>Move or correct the latest score</source>
        <translation>Flytta eller rätta den senaste poängen</translation>
    </message>
    <message>
        <source>Rename, leave or hand over a seat</source>
        <translation>Byt namn, lämna eller lämna över en plats</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lägg till spelare</translation>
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
        <source>Write points in the marked box</source>
        <translation>Skriv poäng i den markerade rutan</translation>
    </message>
    <message>
        <source>Erase the marked score</source>
        <translation>Sudda den markerade poängen</translation>
    </message>
    <message>
        <source>Set the rolls that are left</source>
        <translation>Ange hur många slag som är kvar</translation>
    </message>
    <message>
        <source>Read out the dice</source>
        <translation>Läs upp tärningarna</translation>
    </message>
    <message>
        <source>Read out the standings</source>
        <translation>Läs upp ställningen</translation>
    </message>
    <message>
        <source>Read out a player’s card</source>
        <translation>Läs upp en spelares protokoll</translation>
    </message>
    <message>
        <source>Read out the last turns</source>
        <translation>Läs upp de senaste turerna</translation>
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
        <source>Move a seat, or a box of your own card, up</source>
        <translation>Flytta upp en plats, eller en ruta på ett eget protokoll</translation>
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
        <source>With a screen reader</source>
        <translation>Med skärmläsare</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Överallt</translation>
    </message>
    <message>
        <source>Roll {dice} dice and fill one box. Take turns until the card is full.</source>
        <translation>Slå {dice} tärningar och fyll i en ruta. Turas om tills protokollet är fullt.</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Regler för partiet på bordet: {rules}.</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Vanliga råd, prövade mot perfekt spel utan husregler. Protokollet är tomt om inget annat anges.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Rutorna</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Protokollen</translation>
    </message>
    <message>
        <source>The upper boxes are the same on all. Choose two to see what differs.</source>
        <translation>De övre rutorna är desamma på alla. Välj två och se vad som skiljer.</translation>
    </message>
    <message>
        <source>On some cards, a second Yatzy can stand in for other dice.</source>
        <translation>På vissa protokoll kan en andra Yatzy ersätta andra tärningar.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategi</translation>
    </message>
    <message>
        <source>What the coach does on an empty card.</source>
        <translation>Så spelar coachen på ett tomt protokoll.</translation>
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
        <source>The coach</source>
        <translation>Coachen</translation>
    </message>
    <message>
        <source>It knows the best move on every card, and can say why.</source>
        <translation>Den kan det bästa draget på alla protokoll och kan säga varför.</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Runt bordet</translation>
    </message>
    <message>
        <source>As forgiving as pencil and paper.</source>
        <translation>Lika förlåtande som papper och penna.</translation>
    </message>
    <message>
        <source>Race a friend</source>
        <translation>Duellera med en vän</translation>
    </message>
    <message>
        <source>One message each way. The program itself never goes online.</source>
        <translation>Ett meddelande åt vardera hållet. Programmet självt går aldrig ut på nätet.</translation>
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
        <source>A turn begins with all the dice. Click the gold button or press Space.</source>
        <translation>En tur börjar med alla tärningar. Klicka på den gula knappen eller tryck på mellanslag.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest: a turn has up to {rolls} rolls. You may release a held die, or stop after any roll.</source>
        <translation>Klicka på tärningarna du vill spara och slå om resten: en tur har upp till {rolls} slag. Du får släppa en sparad tärning och stanna efter vilket slag som helst.</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Varje ruta används en gång. Passar inte tärningarna i rutan du väljer, så stryks den och ger noll.</translation>
    </message>
    <message>
        <source>Rolls that are left when you fill a box are saved, without limit, and added to your next turn. They lie as counters by your name.</source>
        <translation>Slag som är kvar när du fyller i en ruta sparas, utan gräns, och läggs till din nästa tur. De ligger som marker vid ditt namn.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Efter {rounds} omgångar är alla rutor ifyllda. Högst slutsumma vinner, och vid lika delas segern.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Spara och slå om</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Fyll i en ruta</translation>
    </message>
    <message>
        <source>Save rolls</source>
        <translation>Spara slag</translation>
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
        <source>In this game</source>
        <translation>I det här partiet</translation>
    </message>
    <message>
        <source>Dice that are all alike count only in the boxes that they fit.</source>
        <translation>Tärningar som alla är lika räknas bara i de rutor där de passar.</translation>
    </message>
    <message>
        <source>This card has no joker</source>
        <translation>Det här protokollet har ingen joker</translation>
    </message>
    <message>
        <source>With {yatzy} and {upper} already filled</source>
        <translation>När {yatzy} och {upper} redan är ifyllda</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Tre sätt att spela</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Om jokerns övre ruta och alla nedre rutor är ifyllda, stryker du en annan övre ruta.</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Ingen ruta kvar?</translation>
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
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>%n slag kvar.</numerusform>
            <numerusform>%n slag kvar.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Inga slag kvar.</translation>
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
    <message>
        <source>No such box.</source>
        <translation>Rutan finns inte.</translation>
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
    <name>Habit</name>
    <message>
        <source>Using Chance too early</source>
        <translation>Tar Chans för tidigt</translation>
    </message>
    <message>
        <source>Chasing straights</source>
        <translation>Jagar stegar</translation>
    </message>
    <message>
        <source>Chasing a Yatzy</source>
        <translation>Jagar Yatzy</translation>
    </message>
    <message>
        <source>Passing up straights</source>
        <translation>Missar stegar</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Glömmer bonusen</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Stannar för tidigt</translation>
    </message>
    <message>
        <source>Rolling away a good score</source>
        <translation>Slår bort bra poäng</translation>
    </message>
    <message>
        <source>Holding low dice</source>
        <translation>Sparar låga tärningar</translation>
    </message>
    <message>
        <source>Holding the wrong dice</source>
        <translation>Sparar fel tärningar</translation>
    </message>
    <message>
        <source>Giving up the wrong box</source>
        <translation>Stryker fel ruta</translation>
    </message>
    <message>
        <source>Choosing the wrong box</source>
        <translation>Väljer fel ruta</translation>
    </message>
    <message>
        <source>Ignoring the standings</source>
        <translation>Glömmer ställningen</translation>
    </message>
    <message>
        <source>Keep it for a turn when nothing else fits.</source>
        <translation>Spara den till en tur när inget annat passar.</translation>
    </message>
    <message>
        <source>From far away, matching dice give more.</source>
        <translation>När det är långt kvar ger lika tärningar mer.</translation>
    </message>
    <message>
        <source>It is a long shot, so give up little for it.</source>
        <translation>Chansen är liten, så offra inte mycket för den.</translation>
    </message>
    <message>
        <source>Dice in a row can be worth more than a pair.</source>
        <translation>Tärningar i följd kan vara värda mer än ett par.</translation>
    </message>
    <message>
        <source>Look at the upper section before you choose.</source>
        <translation>Titta på övre delen innan du väljer.</translation>
    </message>
    <message>
        <source>Hold what is good, and roll the rest.</source>
        <translation>Spara det som är bra och slå om resten.</translation>
    </message>
    <message>
        <source>Take a good score when it is on the table.</source>
        <translation>Ta bra poäng när de ligger på bordet.</translation>
    </message>
    <message>
        <source>The same pattern pays more with high dice.</source>
        <translation>Samma kombination ger mer med höga tärningar.</translation>
    </message>
    <message>
        <source>Give up the box that would bring the least later.</source>
        <translation>Stryk den ruta som skulle ge minst senare.</translation>
    </message>
    <message>
        <source>Think of what each box could bring later.</source>
        <translation>Tänk på vad varje ruta kan ge senare.</translation>
    </message>
    <message>
        <source>Take risks when you are behind, and play safe when ahead.</source>
        <translation>Chansa när du ligger under och spela säkert när du leder.</translation>
    </message>
    <message>
        <source>Hold dice that suit several of your open boxes.</source>
        <translation>Spara tärningar som passar flera av dina lediga rutor.</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>Practise this</source>
        <translation>Träna på det här</translation>
    </message>
</context>
<context>
    <name>HabitSection</name>
    <message>
        <source>Habits that cost most</source>
        <translation>Vanor som kostar mest</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>First {box}!</source>
        <translation>{box} för första gången!</translation>
    </message>
    <message>
        <source>The bonus, by a point</source>
        <translation>Bonus med en poängs marginal</translation>
    </message>
    <message>
        <source>A new record, up from {number}</source>
        <translation>Nytt rekord, förut {number}</translation>
    </message>
    <message>
        <source>Personal best, up from {number}</source>
        <translation>Personbästa, förut {number}</translation>
    </message>
    <message>
        <source>Came back from {number} behind</source>
        <translation>Hämtade in {number} poäng</translation>
    </message>
    <message>
        <source>The bonus, on the dot</source>
        <translation>Bonus, på pricken</translation>
    </message>
    <message>
        <source>Nobody else got {box}</source>
        <translation>Ensam om {box}</translation>
    </message>
    <message>
        <source>Not a single zero</source>
        <translation>Inte en enda nolla</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Tog bonusen</translation>
    </message>
    <message>
        <source>Led for {number} rounds</source>
        <translation>Ledde i {number} omgångar</translation>
    </message>
    <message>
        <source>Best in {box}: {number}</source>
        <translation>Bäst på {box}: {number}</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{points} på {box}</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Slutsummor</translation>
    </message>
    <message>
        <source>Perfect play’s totals</source>
        <translation>Resultat vid perfekt spel</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import a score book</source>
        <translation>Importera en resultatbok</translation>
    </message>
    <message>
        <source>Forget my answers</source>
        <translation>Glöm mina svar</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>En annan fil…</translation>
    </message>
    <message>
        <source>Reading the score book…</source>
        <translation>Läser resultatboken…</translation>
    </message>
    <message numerus="yes">
        <source>Import %n games</source>
        <translation>
            <numerusform>Importera %n parti</numerusform>
            <numerusform>Importera %n partier</numerusform>
        </translation>
    </message>
    <message>
        <source>Score books (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</source>
        <translation>Resultatböcker (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>InvitationPage</name>
    <message>
        <source>A race</source>
        <translation>En duell</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>En utmaning</translation>
    </message>
    <message>
        <source>Whom to race</source>
        <translation>Vem du möter</translation>
    </message>
    <message>
        <source>Keep this card among my own</source>
        <translation>Spara protokollet bland mina egna</translation>
    </message>
    <message>
        <source>Open the game instead</source>
        <translation>Öppna partiet i stället</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopiera koden</translation>
    </message>
</context>
<context>
    <name>JoinQuestion</name>
    <message>
        <source>Add a player</source>
        <translation>Lägg till spelare</translation>
    </message>
    <message>
        <source>A newcomer takes the last seat, and first catches up with the others.</source>
        <translation>Den som kommer till får sista platsen och spelar först i kapp de andra.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Spelas av</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>En person</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Dator: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Gå med</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Tvingande</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} must go in its upper box, or else in a lower box at full value.</source>
        <translation>När {box}-rutan är ifylld måste en ny {box} skrivas i sin övre ruta, och annars i en nedre ruta till fullt värde.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} may go anywhere. Lower boxes pay full value if its upper box is filled too.</source>
        <translation>När {box}-rutan är ifylld får en ny {box} skrivas var som helst. Nedre rutor ger fullt värde om även den övre rutan är ifylld.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Högsta värde</translation>
    </message>
    <message>
        <source>Once the {box} box holds points, another {box} may go in any box, for the most that the box can hold.</source>
        <translation>När du har poäng på {box} får en ny {box} skrivas i valfri ruta, med rutans högsta möjliga poäng.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Another {box} scores like any other dice.</source>
        <translation>En ny {box} räknas som vilka tärningar som helst.</translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>See the games</source>
        <translation>Visa partierna</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Ångra importen…</translation>
    </message>
    <message>
        <source>Bring in the games that you have kept in a spreadsheet: an Excel or LibreOffice workbook, or a CSV file. You see how it was read before anything is stored.</source>
        <translation>Ta in partierna som du har fört i ett kalkylark: en arbetsbok från Excel eller LibreOffice, eller en CSV-fil. Du ser hur den lästes innan något sparas.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Välj en fil…</translation>
    </message>
    <message>
        <source>Dates and boxes may be left out, and the headings may be in any language.</source>
        <translation>Datum och rutor får saknas, och rubrikerna kan vara på vilket språk som helst.</translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Ångra importen?</translation>
    </message>
    <message>
        <source>They are all removed. The file stays as it is, so you can import it again.</source>
        <translation>Alla tas bort. Filen lämnas orörd, så du kan importera den igen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Remove the games</source>
        <translation>Ta bort partierna</translation>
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
    <name>LookPicker</name>
    <message>
        <source>Yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Röd</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turkos</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grön</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grå</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katt</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Raket</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisk</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blomma</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ankare</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Fågel</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kanin</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Sköldpadda</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Hjärta</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ekorre</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Snigel</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spöke</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Handkontroll</translation>
    </message>
    <message>
        <source>Microchip</source>
        <translation>Mikrochip</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Hjärna</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blixt</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Färg</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Spelpjäs</translation>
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
        <source>Computer stood in</source>
        <translation>Datorn hoppade in</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>the game</comment>
        <translation>Lämnade</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importerat</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Vän</translation>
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
    <name>MatchQuestion</name>
    <message>
        <source>How many games?</source>
        <translation>Hur många partier?</translation>
    </message>
    <message>
        <source>Whoever wins the most games wins the match. If the wins are level, the points decide.</source>
        <translation>Den som vinner flest partier vinner matchen. Vid lika många vinster avgör poängen.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Avsluta matchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Show the game</source>
        <translation>Visa partiet</translation>
    </message>
</context>
<context>
    <name>Milestone</name>
    <message>
        <source>First win</source>
        <translation>Första vinsten</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Första bonusen</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Första Yatzyn</translation>
    </message>
    <message>
        <source>First 300</source>
        <translation>300 för första gången</translation>
    </message>
    <message>
        <source>First 500 with six dice</source>
        <translation>Första 500 med sex tärningar</translation>
    </message>
    <message>
        <source>Tenth game</source>
        <translation>Tionde partiet</translation>
    </message>
    <message>
        <source>Hundredth game</source>
        <translation>Hundrade partiet</translation>
    </message>
</context>
<context>
    <name>MoreCards</name>
    <message>
        <source>More cards</source>
        <translation>Fler protokoll</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Egna protokoll</translation>
    </message>
    <message>
        <source>Edit your own cards…</source>
        <translation>Ändra egna protokoll…</translation>
    </message>
    <message>
        <source>Make your own card…</source>
        <translation>Gör ett eget protokoll…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Pick someone who has played here</source>
        <translation>Välj någon som har spelat här</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bekräfta</translation>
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
        <source>{name} earns {points}.</source>
        <translation>{name} får {points}.</translation>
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
        <source>{name} takes the lead with {points}.</source>
        <translation>{name} tar ledningen med {points}.</translation>
    </message>
    <message>
        <source>New leader!</source>
        <translation>Ny ledare!</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Computer: {level}</source>
        <translation>Dator: {level}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Any number of games</source>
        <translation>Valfritt antal partier</translation>
    </message>
    <message numerus="yes">
        <source>A match of %n games</source>
        <translation>
            <numerusform>Match på %n parti</numerusform>
            <numerusform>Match på %n partier</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is number {place} to play.</source>
        <translation>{name} spelar som nummer {place}.</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Namnet är upptaget, så spelaren får heta ”{name}”.</translation>
    </message>
    <message>
        <source>{name} starts, having won the tie with a {face}.</source>
        <translation>{name} börjar, efter att ha vunnit omslaget med en {face}:a.</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and starts.</source>
        <translation>{name} slog en {face}:a och börjar.</translation>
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
        <source>Number of games</source>
        <translation>Antal partier</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Jag mot datorn</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Bjud in telefoner</translation>
    </message>
    <message>
        <source>Starts the game, and shows a code for the phones.</source>
        <translation>Startar partiet och visar en kod för telefonerna.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Starta partiet</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: type a whole number from %2 to %3.</source>
        <translation>%1: skriv ett heltal från %2 till %3.</translation>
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
    <name>OwnCards</name>
    <message>
        <source>There is already a card called “{name}”.</source>
        <translation>Det finns redan ett protokoll som heter ”{name}”.</translation>
    </message>
    <message>
        <source>The card needs a name.</source>
        <translation>Protokollet behöver ett namn.</translation>
    </message>
    <message>
        <source>{box}: type one to five faces from 1 to 6, such as 1-3-5.</source>
        <translation>{box}: skriv ett till fem värden från 1 till 6, till exempel 1-3-5.</translation>
    </message>
    <message>
        <source>Certain faces</source>
        <translation>Vissa värden</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Fast poäng</translation>
    </message>
    <message>
        <source>Those dice</source>
        <translation>De tärningarna</translation>
    </message>
    <message>
        <source>All the dice</source>
        <translation>Alla tärningar</translation>
    </message>
    <message>
        <source>Our card</source>
        <translation>Vårt protokoll</translation>
    </message>
    <message>
        <source>“{name}” is deleted. The games played on it are kept.</source>
        <translation>”{name}” är borttaget. Partierna som spelats på det finns kvar.</translation>
    </message>
    <message>
        <source>The card is saved as {file}.</source>
        <translation>Protokollet är sparat som {file}.</translation>
    </message>
</context>
<context>
    <name>OwnCardsPage</name>
    <message>
        <source>Your own cards</source>
        <translation>Egna protokoll</translation>
    </message>
    <message>
        <source>Start from the card that is most like yours</source>
        <translation>Utgå från det protokoll som är mest likt ditt</translation>
    </message>
    <message>
        <source>Then change the bonus, the rolls and the boxes until it counts as you do at home. The coach and the computer players learn it by themselves.</source>
        <translation>Ändra sedan bonusen, slagen och rutorna tills det räknar som du gör hemma. Coachen och datorspelarna lär sig det på egen hand.</translation>
    </message>
    <message>
        <source>Open a card file</source>
        <translation>Öppna en protokollfil</translation>
    </message>
    <message>
        <source>Yatzy cards (*.yatzycard)</source>
        <translation>Yatzyprotokoll (*.yatzycard)</translation>
    </message>
    <message>
        <source>Save the card as a file</source>
        <translation>Spara protokollet som fil</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Open a card</source>
        <translation>Öppna ett protokoll</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nytt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Spara som fil…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Öppna en fil…</translation>
    </message>
    <message>
        <source>Changes are kept as you make them. Games already begun keep their card as it was.</source>
        <translation>Ändringar sparas direkt. Påbörjade partier behåller sitt protokoll som det var.</translation>
    </message>
    <message>
        <source>Undo the changes</source>
        <translation>Ångra ändringarna</translation>
    </message>
    <message>
        <source>Use this card</source>
        <translation>Använd protokollet</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>There is nothing to erase. Undo takes back a score.</source>
        <translation>Det finns inget att sudda. Ångra tar tillbaka ett resultat.</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag kvar</numerusform>
            <numerusform>%n slag kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har lämnat partiet.</translation>
    </message>
    <message>
        <source>Type a score, such as 22, or pick one.</source>
        <translation>Skriv en poäng, till exempel 22, eller välj en.</translation>
    </message>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>Rätta omgång {round} för {name}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Vad fick {name}?</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Valfritt</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Kåk</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>Little straight</source>
        <translation>Liten stege</translation>
    </message>
    <message>
        <source>Big straight</source>
        <translation>Stor stege</translation>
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
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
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
        <source>Erase</source>
        <translation>Sudda</translation>
    </message>
    <message>
        <source>Give to %1</source>
        <translation>Ge till %1</translation>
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
    <name>Partings</name>
    <message>
        <source>The turns that made most difference</source>
        <translation>Omgångarna som betydde mest</translation>
    </message>
    <message>
        <source>Every turn was played alike</source>
        <translation>Varje omgång spelades lika</translation>
    </message>
    <message>
        <source>Each figure is what the turn gained on the other in expected total.</source>
        <translation>Talet visar hur mycket omgången gav mot den andra i väntad slutsumma.</translation>
    </message>
    <message>
        <source>Show fewer turns</source>
        <translation>Visa färre omgångar</translation>
    </message>
    <message>
        <source>Show every turn that mattered</source>
        <translation>Visa alla omgångar som spelade roll</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>The link is copied.</source>
        <translation>Länken är kopierad.</translation>
    </message>
    <message>
        <source>Phone {number} is out of reach</source>
        <translation>Telefon {number} går inte att nå</translation>
    </message>
    <message>
        <source>Phone {number} is playing</source>
        <translation>Telefon {number} spelar</translation>
    </message>
    <message>
        <source>Phone {number} is watching</source>
        <translation>Telefon {number} tittar på</translation>
    </message>
</context>
<context>
    <name>PhonesButton</name>
    <message>
        <source>Reopen</source>
        <translation>Öppna igen</translation>
    </message>
    <message numerus="yes">
        <source>%n phones are connected</source>
        <translation>
            <numerusform>%n telefon är ansluten</numerusform>
            <numerusform>%n telefoner är anslutna</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen the table for the same phones</source>
        <translation>Öppna bordet igen för samma telefoner</translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Invite phones</source>
        <translation>Bjud in telefoner</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>Avsluta inbjudan</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Till bordet</translation>
    </message>
    <message>
        <source>No phones are invited</source>
        <translation>Inga telefoner är inbjudna</translation>
    </message>
    <message>
        <source>A QR code of the link</source>
        <translation>En QR-kod med länken</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopiera länken</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code, and choose a seat. There is nothing to install.</source>
        <translation>Rikta telefonens kamera mot koden och välj en plats. Inget behöver installeras.</translation>
    </message>
    <message>
        <source>If no phone arrives</source>
        <translation>Om ingen telefon dyker upp</translation>
    </message>
    <message>
        <source>Put the phone on the same network as this computer. A guest Wi-Fi often keeps its devices apart, so use the ordinary one. If this computer has a firewall, let Yatzy Desktop through on private networks.</source>
        <translation>Anslut telefonen till samma nätverk som datorn. Ett gästnätverk håller ofta isär enheterna, så använd det vanliga. Om datorn har en brandvägg, släpp igenom Yatzy Desktop i privata nätverk.</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Datorns adress</translation>
    </message>
    <message>
        <source>Anyone with the link can join, and it is not encrypted: use it on a network that you trust. Mouse and keys still play any seat, and F11 fills a television.</source>
        <translation>Alla som har länken kan vara med, och den är inte krypterad: använd den i ett nätverk som du litar på. Mus och tangenter spelar fortfarande på alla platser, och F11 fyller en tv.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Games, statistics and practice</source>
        <translation>Partier, statistik och träning</translation>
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
        <source>Practice</source>
        <translation>Träning</translation>
    </message>
</context>
<context>
    <name>Placings</name>
    <message>
        <source>Forget this game</source>
        <translation>Glöm det här partiet</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Click here to roll.</source>
        <translation>Klicka här för att slå.</translation>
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
        <source>Luck</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Tappade poäng</translation>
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
        <source>Milestones, on any card</source>
        <translation>Milstolpar, på alla protokoll</translation>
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
        <source>Show the races</source>
        <translation>Visa duellerna</translation>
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
        <source>Solved!</source>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>Which choice brings the most points in the end?</source>
        <translation>Vilket val ger flest poäng i slutändan?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of winning?</source>
        <translation>Vilket val ger störst chans att vinna?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of reaching {total}?</source>
        <translation>Vilket val ger störst chans att nå {total}?</translation>
    </message>
    <message>
        <source>These dice were dealt for the drill.</source>
        <translation>De här tärningarna lades fram för övningen.</translation>
    </message>
    <message>
        <source>Sometimes the tempting choice is the right one, as it is here.</source>
        <translation>Ibland är det lockande valet det rätta, som här.</translation>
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
        <source>All kinds</source>
        <translation>Alla slags</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <translation>Motståndare {number}</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Ditt protokoll</translation>
    </message>
    <message>
        <source>Hold a die with which face? Press its number.</source>
        <translation>Vilket värde vill du spara en tärning med? Tryck på siffran.</translation>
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
        <source>Click or type the dice to get advice. Click any box to give it a score.</source>
        <translation>Klicka eller skriv in tärningarna för att få råd. Klicka på en ruta för att ge den poäng.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Träning</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Uppgifter</translation>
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
        <source>Advise for points only</source>
        <translation>Ge råd bara efter poäng</translation>
    </message>
    <message>
        <source>With rivals, the coach otherwise goes by the chance of winning.</source>
        <translation>Mot motståndare går coachen annars efter vinstchansen.</translation>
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
        <source>Off means no tumbling dice and no confetti.</source>
        <translation>Av: inga rullande tärningar, ingen konfetti.</translation>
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
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumner</translation>
    </message>
    <message>
        <source>With the players’ names</source>
        <translation>Med spelarnas namn</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolumn %1</translation>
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
    <message numerus="yes">
        <source>{name}, %n saved rolls left</source>
        <translation>
            <numerusform>{name}, %n sparat slag kvar</numerusform>
            <numerusform>{name}, %n sparade slag kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, ett slag kvar</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, två slag kvar</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n rolls left</source>
        <translation>
            <numerusform>{name}, %n slag kvar</numerusform>
            <numerusform>{name}, %n slag kvar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rolls} + %n saved</source>
        <translation>
            <numerusform>{rolls} + %n sparat</numerusform>
            <numerusform>{rolls} + %n sparade</numerusform>
        </translation>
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
        <source>{name} share the win with {points}</source>
        <translation>{name} delar segern på {points}</translation>
    </message>
    <message>
        <source>{name}, move {dice} from {box}</source>
        <translation>{name}, flytta {dice} från {box}</translation>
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
        <source>Choose another box for these dice.</source>
        <translation>Välj en annan ruta för de här tärningarna.</translation>
    </message>
    <message>
        <source>Type or click the dice, or click any box to write, correct or erase its score.</source>
        <translation>Skriv eller klicka in tärningarna, eller klicka på en ruta för att skriva, rätta eller sudda.</translation>
    </message>
    <message>
        <source>More dice have been seen since, so this counts as assisted.</source>
        <translation>Fler tärningar har setts sedan dess, så det räknas som hjälp.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Stryka {box}? Klicka på rutan eller tryck på Enter en gång till.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Klicka eller tryck på mellanslag för att spola fram.</translation>
    </message>
    <message>
        <source>Enter scores {typed} in the marked box.</source>
        <translation>Enter skriver {typed} i den markerade rutan.</translation>
    </message>
    <message>
        <source>Type the rest of the dice, or choose a box to score {typed} there.</source>
        <translation>Skriv resten av tärningarna, eller välj en ruta för att skriva {typed} där.</translation>
    </message>
    <message>
        <source>Choose a box to score {typed} there.</source>
        <translation>Välj en ruta för att skriva {typed} där.</translation>
    </message>
    <message>
        <source>In the wrong box? Click any score to move it.</source>
        <translation>Fel ruta? Klicka på ett resultat för att flytta det.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Varje ledig ruta visar vad tärningarna skulle ge.</translation>
    </message>
    <message>
        <source>Every die is held. Release one to roll again.</source>
        <translation>Alla tärningar är sparade. Släpp en för att slå igen.</translation>
    </message>
    <message>
        <source>These dice are as good as they get. Choose their box.</source>
        <translation>Bättre än så här blir de inte. Välj en ruta.</translation>
    </message>
    <message>
        <source>This turn’s rolls are used. Choose a box, or spend a saved roll.</source>
        <translation>Turens slag är slut. Välj en ruta eller använd ett sparat slag.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Spara de tärningar du vill och slå igen, eller välj en ruta.</translation>
    </message>
    <message>
        <source>The game is over. R starts the next one.</source>
        <translation>Partiet är slut. R startar nästa.</translation>
    </message>
    <message>
        <source>{name} is playing. Space skips ahead.</source>
        <translation>{name} spelar. Mellanslag spolar fram.</translation>
    </message>
    <message>
        <source>This game was finished earlier, and stays finished.</source>
        <translation>Det här spelet avslutades tidigare och förblir avslutat.</translation>
    </message>
    <message>
        <source>This game is played with real dice. Type what you rolled.</source>
        <translation>Det här partiet spelas med riktiga tärningar. Skriv vad du slog.</translation>
    </message>
    <message>
        <source>No rolls are left. Choose a box.</source>
        <translation>Inga slag kvar. Välj en ruta.</translation>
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
        <source>Joker: any open box pays the most that it can.</source>
        <translation>Joker: varje ledig ruta ger sin högsta poäng.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Dessutom blir det en extrabonus på {points}.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Kind of mistake</source>
        <translation>Typ av misstag</translation>
    </message>
    <message>
        <source>Whose mistakes</source>
        <translation>Vems misstag</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Spara dessa och slå</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Slå om alla</translation>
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
        <source>No mistakes of this kind</source>
        <translation>Inga misstag av den här typen</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Inga uppgifter än</translation>
    </message>
    <message>
        <source>Finish a game with the program’s dice, and its hardest choices come back here as puzzles.</source>
        <translation>Spela klart ett parti med programmets tärningar, så kommer de svåraste valen tillbaka här som uppgifter.</translation>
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
    <name>Question</name>
    <message>
        <source>Confirm</source>
        <translation>Bekräfta</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The reply is copied. Send it to {name}.</source>
        <translation>Svaret är kopierat. Skicka det till {name}.</translation>
    </message>
    <message>
        <source>Races won: {score}</source>
        <translation>Vunna dueller: {score}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Omgång {number}</translation>
    </message>
    <message>
        <source>bonus {points}</source>
        <translation>bonus {points}</translation>
    </message>
    <message>
        <source>Held {dice}.</source>
        <translation>Sparade {dice}.</translation>
    </message>
    <message>
        <source>Rolled {dice}.</source>
        <translation>Slog {dice}.</translation>
    </message>
    <message>
        <source>Challenge {code}…</source>
        <translation>Utmaning {code}…</translation>
    </message>
    <message>
        <source>A tie, with {points} each</source>
        <translation>Oavgjort, {points} var</translation>
    </message>
    <message>
        <source>Nobody wins: only a first try without help can</source>
        <translation>Ingen vinner: bara ett första försök utan hjälp kan vinna</translation>
    </message>
    <message numerus="yes">
        <source>%n ties</source>
        <translation>
            <numerusform>%n oavgjord</numerusform>
            <numerusform>%n oavgjorda</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race.</source>
        <translation>{name} fick {points}. Kan du slå det? Klistra in meddelandet i Yatzy Desktop och anta duellen.</translation>
    </message>
    <message>
        <source>Paste this message into Yatzy Desktop to compare our games.</source>
        <translation>Klistra in meddelandet i Yatzy Desktop för att jämföra våra partier.</translation>
    </message>
    <message>
        <source>friend</source>
        <translation>vän</translation>
    </message>
    <message>
        <source>Your friend’s game is deleted.</source>
        <translation>Din väns parti är borttaget.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Only a finished game can be raced.</source>
        <translation>Bara ett färdigspelat parti kan bli en duell.</translation>
    </message>
    <message>
        <source>Play the same dice as your friends</source>
        <translation>Spela med samma tärningar som dina vänner</translation>
    </message>
    <message>
        <source>Can you beat {name}?</source>
        <translation>Kan du slå {name}?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Jämför</translation>
    </message>
    <message>
        <source>You have played these dice already.</source>
        <translation>Du har redan spelat med de här tärningarna.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Anta duellen</translation>
    </message>
    <message>
        <source>You get the same dice. Your friend’s card fills in beside yours, turn by turn.</source>
        <translation>Du får samma tärningar. Din väns protokoll fylls i bredvid ditt, omgång för omgång.</translation>
    </message>
    <message>
        <source>This is your own message</source>
        <translation>Det här är ditt eget meddelande</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Send it to a friend, and paste the reply here.</source>
        <translation>Skicka det till en vän och klistra in svaret här.</translation>
    </message>
    <message>
        <source>The game on the table is kept in Games.</source>
        <translation>Partiet på bordet finns kvar under Partier.</translation>
    </message>
    <message>
        <source>The card is now among your own cards.</source>
        <translation>Protokollet finns nu bland dina egna.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Att slå: {total}</translation>
    </message>
    <message>
        <source>A race against {name}</source>
        <translation>Duell mot {name}</translation>
    </message>
    <message>
        <source>You are {points} ahead of {name}</source>
        <translation>Du ligger {points} före {name}</translation>
    </message>
    <message>
        <source>You are {points} behind {name}</source>
        <translation>Du ligger {points} efter {name}</translation>
    </message>
    <message>
        <source>You are level with {name}</source>
        <translation>Du ligger lika med {name}</translation>
    </message>
    <message>
        <source>You had seen these dice in your friend’s turn, so the game is marked as assisted.</source>
        <translation>Du hade sett de här tärningarna i din väns omgång, så partiet märks ”med hjälp”.</translation>
    </message>
    <message>
        <source>This text has more than {limit} codes. Paste it in smaller parts.</source>
        <translation>Texten har fler än {limit} koder. Klistra in den i mindre delar.</translation>
    </message>
    <message>
        <source>More than one friend goes by “{name}”. Who sent this game?</source>
        <translation>Flera vänner kallar sig ”{name}”. Vem skickade det här partiet?</translation>
    </message>
    <message>
        <source>You already have a game from “{name}” with these dice. Who sent this one?</source>
        <translation>Du har redan ett parti från ”{name}” med de här tärningarna. Vem skickade det här?</translation>
    </message>
    <message>
        <source>Type a name that tells the two apart, such as one with an initial.</source>
        <translation>Skriv ett namn som skiljer dem åt, till exempel med en initial.</translation>
    </message>
</context>
<context>
    <name>RaceLine</name>
    <message>
        <source>Each of your friend’s turns shows once you have played it.</source>
        <translation>Din väns omgång visas när du själv har spelat den.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Omgångar</translation>
    </message>
    <message>
        <source>The same dice, turn by turn</source>
        <translation>Samma tärningar, omgång för omgång</translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message>
        <source>No races yet</source>
        <translation>Inga dueller ännu</translation>
    </message>
    <message>
        <source>Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.</source>
        <translation>Spela klart ett parti, välj Dela och skicka meddelandet. Klistra in din väns svar var som helst i fönstret, så förs ställningen här.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Anta duellen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Jämför</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopiera svaret</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Visa fler</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Öppna en väns fil…</translation>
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
    <name>RecentTurns</name>
    <message>
        <source>The last turns</source>
        <translation>De senaste turerna</translation>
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
        <source>Ask the coach (H)</source>
        <translation>Fråga coachen (H)</translation>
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
        <source>assisted</source>
        <translation>med hjälp</translation>
    </message>
    <message>
        <source>Play against the computer ({level})</source>
        <translation>Spela mot datorn ({level})</translation>
    </message>
    <message>
        <source>A rematch can start when this game is over.</source>
        <translation>Revanschen kan börja när partiet är slut.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>Plats {place}: {name}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n wins and {points} in the match</source>
        <translation>
            <numerusform>%n vinst och {points} i matchen</numerusform>
            <numerusform>%n vinster och {points} i matchen</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>{points} sammanlagt</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <translation>{name} delar matchsegern</translation>
    </message>
    <message>
        <source>{name} wins the match on points</source>
        <translation>{name} vinner matchen på poäng</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} vinner matchen</translation>
    </message>
    <message>
        <source>{name} leads the match on points</source>
        <translation>{name} leder matchen på poäng</translation>
    </message>
    <message>
        <source>Game {number} of {length}: {standing}.</source>
        <translation>Parti {number} av {length}: {standing}.</translation>
    </message>
    <message>
        <source>Game {number}: {standing}.</source>
        <translation>Parti {number}: {standing}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen gräns</translation>
    </message>
    <message>
        <source>Start a new game to begin a match.</source>
        <translation>Starta ett nytt parti för att börja en match.</translation>
    </message>
    <message>
        <source>This game is the last.</source>
        <translation>Det här partiet är det sista.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spela vidare</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Race a friend</source>
        <translation>Duellera med en vän</translation>
    </message>
    <message>
        <source>Whose game to send</source>
        <translation>Vems parti som skickas</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopiera meddelandet</translation>
    </message>
    <message>
        <source>Copy a code for the dice only</source>
        <translation>Kopiera bara tärningskoden</translation>
    </message>
    <message>
        <source>Show your friends</source>
        <translation>Visa dina vänner</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopiera bilden</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Spara bilden…</translation>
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
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Spara bilden</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-bilder (*.png)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopiera svaret</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopiera meddelandet</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansch</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Ny match</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nästa parti</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Avsluta matchen</translation>
    </message>
    <message>
        <source>Share the match</source>
        <translation>Dela matchen</translation>
    </message>
    <message>
        <source>Try the daily challenge</source>
        <translation>Prova dagens utmaning</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Jämför</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Match…</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Expected final total</source>
        <translation>Väntad slutsumma</translation>
    </message>
    <message>
        <source>played</source>
        <translation>spelat</translation>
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
        <source>Right for the goal, at a cost of {points}</source>
        <translation>Rätt för målet, till priset av {points}</translation>
    </message>
    <message>
        <source>Another choice was worth {points} more</source>
        <translation>Ett annat val var värt {points} mer</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of winning</source>
        <translation>Ett annat val gav {chance} högre vinstchans</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of the goal</source>
        <translation>Ett annat val gav {chance} högre chans att nå målet</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Det bästa valet</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Väntad slutsumma, omgång för omgång</translation>
    </message>
    <message>
        <source>Chance of winning, turn by turn</source>
        <translation>Vinstchans, tur för tur</translation>
    </message>
    <message>
        <source>Chance of {total}, turn by turn</source>
        <translation>Chans till {total}, tur för tur</translation>
    </message>
    <message>
        <source>Round {round} swung it most: {played}. The chance for {name} went from {before} to {after}.</source>
        <translation>Omgång {round} svängde mest: {played}. Chansen för {name} gick från {before} till {after}.</translation>
    </message>
    <message>
        <source>{name} left the game</source>
        <translation>{name} lämnade partiet</translation>
    </message>
    <message>
        <source>{name} came back</source>
        <translation>{name} kom tillbaka</translation>
    </message>
    <message>
        <source>{name} joined the game</source>
        <translation>{name} gick med i partiet</translation>
    </message>
    <message>
        <source>{name} against {other}</source>
        <translation>{name} mot {other}</translation>
    </message>
    <message>
        <source>By each player’s goal</source>
        <translation>Efter vars och ens mål</translation>
    </message>
    <message>
        <source>By the chance of winning</source>
        <translation>Efter vinstchans</translation>
    </message>
    <message>
        <source>By the chance of {total}</source>
        <translation>Efter chans till {total}</translation>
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
        <source>Includes {points} risked on purpose.</source>
        <translation>Av dem satsades {points} med flit.</translation>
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
        <source>{name} left the game: luck {luck}, given away {given}. Accuracy {accuracy}.</source>
        <translation>{name} lämnade partiet: tur {luck}, tappat {given}. Precision {accuracy}.</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Vad en perfekt spelare får i snitt.</translation>
    </message>
    <message>
        <source>About what a perfect player gets. On this card the figures are estimates.</source>
        <translation>Ungefär vad en perfekt spelare får. Med de här reglerna är siffrorna uppskattningar.</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Slutsumma</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Lämnade före slutet</translation>
    </message>
    <message>
        <source>{right} of {all} choices were the best.</source>
        <translation>{right} av {all} val var de bästa.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Omgång {round}, slag {roll}</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}, by the computer</source>
        <translation>Omgång {round}, slag {roll}, av datorn</translation>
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
        <source>{name} rolled all the dice again</source>
        <translation>{name} slog om alla</translation>
    </message>
    <message>
        <source>Played alike, but it was worth more on {name}’s card.</source>
        <translation>Spelades lika, men var värt mer för {name}.</translation>
    </message>
    <message>
        <source>Both chose well for their own cards.</source>
        <translation>Båda valde rätt för sina egna protokoll.</translation>
    </message>
    <message>
        <source>Both chose well for what they needed.</source>
        <translation>Båda valde rätt för det de behövde.</translation>
    </message>
    <message>
        <source>Neither choice was better than the other.</source>
        <translation>Inget av valen var bättre än det andra.</translation>
    </message>
    <message>
        <source>{name} chose better there, but the turn still went to {other}.</source>
        <translation>{name} valde bättre där, men omgången gick ändå till {other}.</translation>
    </message>
    <message>
        <source>{name} chose better there.</source>
        <translation>{name} valde bättre där.</translation>
    </message>
    <message>
        <source>Roll {roll}: {one}, and {other}.</source>
        <translation>Slag {roll}: {one}, och {other}.</translation>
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
    <message>
        <source>Share</source>
        <translation>Dela</translation>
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
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Spend a saved roll</source>
        <translation>Använd ett sparat slag</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Slå tärningarna, %n slag kvar</numerusform>
            <numerusform>Slå tärningarna, %n slag kvar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend a saved roll, %n left</source>
        <translation>
            <numerusform>Använd ett sparat slag, %n kvar</numerusform>
            <numerusform>Använd ett sparat slag, %n kvar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollsLeft</name>
    <message>
        <source>One roll fewer left</source>
        <translation>Ett slag färre kvar</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag kvar</numerusform>
            <numerusform>%n slag kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll more left</source>
        <translation>Ett slag till kvar</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Bonus from {sum}</source>
        <translation>Bonus från {sum}</translation>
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
        <source>Nordic</source>
        <translation>Nordiskt</translation>
    </message>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 rutor, med par och 50 i bonus.</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 rutor, med joker och 35 i bonus.</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>The German pad: like Hasbro’s, but a further Kniffel pays 50 and the most in any box.</source>
        <translation>Det tyska blocket: som Hasbros, men en ny Kniffel ger 50 och högsta poäng i valfri ruta.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>The ancestor of them all: 12 boxes, straights of 30, and no bonus.</source>
        <translation>Föregångaren till dem alla: 12 rutor, stegar värda 30 och ingen bonus.</translation>
    </message>
    <message>
        <source>Yacht Dice</source>
        <translation>Yacht Dice</translation>
    </message>
    <message>
        <source>As in video games: 12 boxes, straights of 15 and 30, and a bonus of 35.</source>
        <translation>Som i tv-spel: 12 rutor, stegar värda 15 och 30 och 35 i bonus.</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes. Rolls that you do not use are saved for later.</source>
        <translation>Sex tärningar och 20 rutor. Slag som du inte använder sparas till senare.</translation>
    </message>
    <message>
        <source>Maxi Yatzy, Finnish</source>
        <translation>Maxi Yatzy, finskt</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes, with no saved rolls and a bonus of 50 at 75.</source>
        <translation>Sex tärningar och 20 rutor, utan sparade slag och med 50 i bonus från 75.</translation>
    </message>
    <message>
        <source>a bonus of {points} at {sum}</source>
        <translation>{points} i bonus från {sum}</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n ruta</numerusform>
            <numerusform>%n rutor</numerusform>
        </translation>
    </message>
    <message>
        <source>six dice</source>
        <translation>sex tärningar</translation>
    </message>
    <message>
        <source>saved rolls</source>
        <translation>sparade slag</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls a turn</source>
        <translation>
            <numerusform>%n slag per tur</numerusform>
            <numerusform>%n slag per tur</numerusform>
        </translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>ingen bonus</translation>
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
        <source>More cards, and your own…</source>
        <translation>Fler protokoll, och egna…</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>This card has no house rules. To count another way, make a card of your own.</source>
        <translation>Det här protokollet har inga husregler. Gör ett eget om du räknar på annat sätt.</translation>
    </message>
    <message>
        <source>Edit this card…</source>
        <translation>Redigera protokollet…</translation>
    </message>
    <message>
        <source>Make your own from this card…</source>
        <translation>Gör ett eget av det här…</translation>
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
        <source>Ask the coach</source>
        <translation>Fråga coachen</translation>
    </message>
    <message>
        <source>1 to 6 add a die, and F and a face hold one. The arrow keys choose a box, and Enter gives it a score.</source>
        <translation>1 till 6 lägger till en tärning, och F och ett värde sparar en. Piltangenterna väljer en ruta och Enter ger den poäng.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Protokoll och husregler</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Välj ett mål</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Lägg till en motståndare</translation>
    </message>
    <message>
        <source>Remove the last rival</source>
        <translation>Ta bort den sista motståndaren</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Slumpa (mellanslag)</translation>
    </message>
    <message>
        <source>Start from an empty card</source>
        <translation>Börja med ett tomt protokoll</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Spara tärningar eller markera en ruta för att se vad det kostar.</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Markera en ruta för att se vad den kostar.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Coachen siktar på största chansen att vinna.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Coachen siktar på största chansen att nå %1.</translation>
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
    <name>ScoreBook</name>
    <message numerus="yes">
        <source>%n games were imported from “{file}”.</source>
        <translation>
            <numerusform>%n parti importerades från ”{file}”.</numerusform>
            <numerusform>%n partier importerades från ”{file}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>%n parti importerades.</numerusform>
            <numerusform>%n partier importerades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Ångrar importen…</translation>
    </message>
    <message numerus="yes">
        <source>The import is undone: %n games were removed.</source>
        <translation>
            <numerusform>Importen är ångrad: %n parti togs bort.</numerusform>
            <numerusform>Importen är ångrad: %n partier togs bort.</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>bara totaler</translation>
    </message>
    <message>
        <source>here already</source>
        <translation>finns redan</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Utan datum</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerar…</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Rad {number}</translation>
    </message>
    <message>
        <source>A list of results</source>
        <translation>En resultatlista</translation>
    </message>
    <message>
        <source>Paper cards</source>
        <translation>Pappersprotokoll</translation>
    </message>
    <message>
        <source>A row for each box</source>
        <translation>En rad per ruta</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Parti nr</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>En spelare</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Rutor</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Begins a game</source>
        <translation>Inleder ett parti</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Rubriker</translation>
    </message>
    <message>
        <source>A sum</source>
        <translation>En summa</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Används ej</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>“{name}” is someone who has played here:</source>
        <translation>”{name}” är någon som har spelat här:</translation>
    </message>
    <message>
        <source>“{name}” is someone new:</source>
        <translation>”{name}” är någon ny:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nej</translation>
    </message>
    <message>
        <source>Leave those games out</source>
        <translation>Utelämna de partierna</translation>
    </message>
    <message>
        <source>Import them without a date</source>
        <translation>Importera dem utan datum</translation>
    </message>
    <message>
        <source>The total that is written</source>
        <translation>Totalen som står skriven</translation>
    </message>
    <message>
        <source>The sum of the boxes</source>
        <translation>Summan av rutorna</translation>
    </message>
    <message>
        <source>An empty box is 0</source>
        <translation>En tom ruta är 0</translation>
    </message>
    <message>
        <source>Those games were not finished</source>
        <translation>De partierna spelades inte klart</translation>
    </message>
    <message>
        <source>Column {letter}</source>
        <translation>Kolumn {letter}</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Filen</translation>
    </message>
    <message numerus="yes">
        <source>%n new games were found.</source>
        <translation>
            <numerusform>%n nytt parti hittades.</numerusform>
            <numerusform>%n nya partier hittades.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no new game to add.</source>
        <translation>Det finns inget nytt parti att lägga till.</translation>
    </message>
    <message numerus="yes">
        <source>%n games are here already.</source>
        <translation>
            <numerusform>%n parti finns redan här.</numerusform>
            <numerusform>%n partier finns redan här.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something is left out in %n places.</source>
        <translation>
            <numerusform>Något utelämnas på %n ställe.</numerusform>
            <numerusform>Något utelämnas på %n ställen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions need an answer first.</source>
        <translation>
            <numerusform>%n fråga behöver besvaras först.</numerusform>
            <numerusform>%n frågor behöver besvaras först.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card: {names}.</source>
        <translation>Protokoll: {names}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>A column for each player</source>
        <translation>En kolumn per spelare</translation>
    </message>
    <message>
        <source>A row for each player</source>
        <translation>En rad per spelare</translation>
    </message>
    <message>
        <source>Names down the side</source>
        <translation>Namnen längs sidan</translation>
    </message>
    <message>
        <source>The paper card, one or several to a sheet</source>
        <translation>Pappersprotokollet, ett eller flera per blad</translation>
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
        <source>What if I put the dice here?</source>
        <translation>Om jag skriver tärningarna här?</translation>
    </message>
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
    <name>SeatHead</name>
    <message>
        <source>Has a phone</source>
        <translation>Spelar från en telefon</translation>
    </message>
</context>
<context>
    <name>SeatQuestion</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>The name changes in all of this player’s games.</source>
        <translation>Namnet ändras i alla spelarens partier.</translation>
    </message>
    <message>
        <source>%1 has played here before. If that is who is playing, this game becomes theirs, and no other game changes. If not, choose another name.</source>
        <translation>%1 har spelat här förut. Är det samma person tar den över det här partiet, och inget annat parti ändras. Välj annars ett annat namn.</translation>
    </message>
    <message>
        <source>Yes, %1 is playing</source>
        <translation>Ja, %1 spelar</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Bulbs show the best move. This player’s games count as assisted.</source>
        <translation>Lampor visar det bästa draget. Spelarens partier märks ”med hjälp”.</translation>
    </message>
    <message>
        <source>Let the computer take over</source>
        <translation>Låt datorn ta över</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Datorns nivå</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Ta tillbaka platsen</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Lämna partiet</translation>
    </message>
    <message>
        <source>Come back and catch up</source>
        <translation>Kom tillbaka och spela i kapp</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>A player needs a name.</source>
        <translation>En spelare behöver ett namn.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sitter redan vid bordet.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message numerus="yes">
        <source>The table is full: %n players</source>
        <translation>
            <numerusform>Bordet är fullt: %n spelare</numerusform>
            <numerusform>Bordet är fullt: %n spelare</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lägg till spelare</translation>
    </message>
    <message>
        <source>Roll for who starts</source>
        <translation>Slå om vem som börjar</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lägg till %1</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Vi slår med riktiga tärningar</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Programmet blir ditt poängblock: det för protokoll och räknar ihop.</translation>
    </message>
</context>
<context>
    <name>SenderPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Vem är det här?</translation>
    </message>
    <message>
        <source>Only a friend’s first game with some dice counts in a race.</source>
        <translation>Bara en väns första parti med samma tärningar räknas i en duell.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Någon annan</translation>
    </message>
    <message>
        <source>What to call them</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lägg till</translation>
    </message>
    <message>
        <source>Leave this game out</source>
        <translation>Hoppa över det här partiet</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>left the game</source>
        <translation>lämnade partiet</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>omspel</translation>
    </message>
    <message>
        <source>A blank score sheet</source>
        <translation>Ett tomt protokoll</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Bilden har kopierats.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it in a chat with your friends.</source>
        <translation>Meddelandet är kopierat. Klistra in det i en chatt med dina vänner.</translation>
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
        <source>Yatzy match</source>
        <translation>Yatzymatch</translation>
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
        <source>The message holds every move. A friend who pastes it gets the same dice, and races the card.</source>
        <translation>Meddelandet rymmer varje drag. En vän som klistrar in det får samma tärningar och tävlar mot partiet.</translation>
    </message>
    <message>
        <source>To be known as someone other than “{name}”, first click that name at the table.</source>
        <translation>Vill du heta något annat än ”{name}” klickar du först på namnet vid bordet.</translation>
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
        <source>Play the dice that {name} had:</source>
        <translation>Spela med tärningarna som {name} fick:</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Spela med samma tärningar:</translation>
    </message>
    <message>
        <source>Games 1 to {number}</source>
        <translation>Parti 1–{number}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Parti {number}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n vinst</numerusform>
            <numerusform>%n vinster</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} leads the match</source>
        <translation>{name} leder matchen</translation>
    </message>
    <message>
        <source>{name} share the lead</source>
        <translation>{name} delar ledningen</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match med %n parti</numerusform>
            <numerusform>Match med %n partier</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Partiet finns inte längre i biblioteket.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This game</source>
        <translation>Det här partiet</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Matchen</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>Arrow keys move. Enter says what the column is, and Shift+Enter what the row is.</source>
        <translation>Flytta med piltangenterna. Enter anger vad kolumnen är, och Skift+Enter vad raden är.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelämnad</translation>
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
        <source>Perfect play about {mean}</source>
        <translation>Perfekt spel cirka {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} poäng: {games}</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than {share} of perfect games.</source>
        <translation>Det bästa resultatet, {total}, slår {share} av alla perfekt spelade partier.</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than about {share} of perfect games.</source>
        <translation>Det bästa resultatet, {total}, slår cirka {share} av alla perfekt spelade partier.</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Precision i snitt {accuracy}. Per parti: tur {luck}, tappat {given}.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>I dag</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Denna månad</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alla tider</translation>
    </message>
    <message>
        <source>{name}. Games: {games}. Wins: {wins}. Mean: {mean}. Best: {best}.</source>
        <translation>{name}. Partier: {games}. Vinster: {wins}. Snitt: {mean}. Bäst: {best}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv ett namn först.</translation>
    </message>
    <message>
        <source>{card}, version {number}</source>
        <translation>{card}, version {number}</translation>
    </message>
    <message>
        <source>{name} (friend)</source>
        <translation>{name} (vän)</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt spel {figure}</translation>
    </message>
    <message>
        <source>perfect play about {figure}</source>
        <translation>perfekt spel cirka {figure}</translation>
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
    <message numerus="yes">
        <source>in %n games</source>
        <translation>
            <numerusform>på %n parti</numerusform>
            <numerusform>på %n partier</numerusform>
        </translation>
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
        <source>{box} rate</source>
        <translation>Med {box}</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfekt spel {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Vunna {wins}, oavgjorda {ties}, förlorade {losses}. Snittmarginal {margin}.</translation>
    </message>
    <message>
        <source>{name}, in races</source>
        <translation>{name}, i dueller</translation>
    </message>
    <message>
        <source>Shrinking, from {before} to {lately}</source>
        <translation>Minskar, från {before} till {lately}</translation>
    </message>
    <message>
        <source>Growing, from {before} to {lately}</source>
        <translation>Ökar, från {before} till {lately}</translation>
    </message>
    <message>
        <source>{points} points a game</source>
        <translation>{points} poäng per parti</translation>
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
        <source>Finish a game, and its scores appear here. You can also import an old score book or restore a backup, below.</source>
        <translation>Spela klart ett parti så visas poängen här. Nedan kan du också importera en gammal resultatbok eller återställa en säkerhetskopia.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alla</translation>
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
        <source>Import a score book…</source>
        <translation>Importera resultatbok…</translation>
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
    <name>Story</name>
    <message>
        <source>It ended level.</source>
        <translation>Det slutade lika.</translation>
    </message>
    <message>
        <source>{name} was ahead after every round.</source>
        <translation>{name} ledde efter varje omgång.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} tog ledningen i allra sista omgången.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}.</source>
        <translation>{name} tog ledningen för gott i omgång {round}.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Ledningen växlade {number} gånger.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringar visar misstag. Klicka på en linje för att se slaget på bordet.</translation>
    </message>
    <message>
        <source>Judge the choices by</source>
        <translation>Bedöm valen efter</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Efter poäng</translation>
    </message>
    <message>
        <source>Where there was most to gain</source>
        <translation>Där det fanns mest att vinna</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Inte ett enda misstag</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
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
    <name>Table</name>
    <message>
        <source>Roll the dice first.</source>
        <translation>Slå tärningarna först.</translation>
    </message>
    <message>
        <source>The score stays where it is.</source>
        <translation>Resultatet står kvar.</translation>
    </message>
    <message>
        <source>Choose a box with Up and Down first.</source>
        <translation>Välj först en ruta med upp- och nedpil.</translation>
    </message>
    <message>
        <source>No box has been filled yet.</source>
        <translation>Ingen ruta är ifylld än.</translation>
    </message>
    <message>
        <source>A score cannot be erased. To move it, click it or press C.</source>
        <translation>Ett resultat kan inte suddas. Klicka på det eller tryck på C för att flytta det.</translation>
    </message>
    <message>
        <source>Go to a score with the arrow keys first.</source>
        <translation>Gå först till ett resultat med piltangenterna.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Det är {name} som står på tur.</translation>
    </message>
    <message>
        <source>A computer’s scores stay where they are.</source>
        <translation>Datorns resultat står kvar där de står.</translation>
    </message>
    <message>
        <source>No other box on this card may take those dice.</source>
        <translation>De tärningarna får inte stå i någon annan ruta i den kolumnen.</translation>
    </message>
    <message>
        <source>The keys 1 to {last} hold the dice.</source>
        <translation>Tangenterna 1 till {last} sparar tärningarna.</translation>
    </message>
    <message>
        <source>No die shows {face}.</source>
        <translation>Ingen tärning visar {face}.</translation>
    </message>
    <message>
        <source>Undone: {deed}</source>
        <translation>Ångrat: {deed}</translation>
    </message>
    <message>
        <source>A roll cannot be taken back. To move a score, click it or press C.</source>
        <translation>Ett slag kan inte ångras. Klicka på ett resultat eller tryck på C för att flytta det.</translation>
    </message>
    <message>
        <source>A roll cannot be taken back.</source>
        <translation>Ett slag kan inte ångras.</translation>
    </message>
    <message>
        <source>There is nothing to undo yet.</source>
        <translation>Det finns inget att ångra än.</translation>
    </message>
    <message>
        <source>Done again: {deed}</source>
        <translation>Gjort om: {deed}</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Det finns inget att göra om.</translation>
    </message>
    <message>
        <source>Choose another box for these dice, or cancel.</source>
        <translation>Välj en annan ruta för de här tärningarna, eller avbryt.</translation>
    </message>
    <message>
        <source>Hold all the dice with which face? Press its number.</source>
        <translation>Vilket värde vill du spara alla av? Tryck på siffran.</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Space rolls, 1 to %1 hold, Up and Down choose a box, and Enter fills it. Left and Right go to any card. F and a face hold all those dice. D reads the dice, S the standings, K a card and L the last turns.</source>
        <translation>Mellanslag slår, 1 till %1 sparar, upp- och nedpil väljer en ruta och Enter fyller i den. Vänster- och högerpil går till valfri kolumn. F och ett värde sparar alla sådana tärningar. D läser upp tärningarna, S ställningen, K en kolumn och L de senaste turerna.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lägg till spelare</translation>
    </message>
</context>
<context>
    <name>TokenButton</name>
    <message>
        <source>Colour and token</source>
        <translation>Färg och spelpjäs</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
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
    <name>TurnPairs</name>
    <message>
        <source>played alike</source>
        <translation>spelades lika</translation>
    </message>
</context>
<context>
    <name>TurnsDialog</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Stänga utan att spara?</translation>
    </message>
    <message numerus="yes">
        <source>%n games have moves that would be lost.</source>
        <translation>
            <numerusform>%n parti har drag som skulle gå förlorade.</numerusform>
            <numerusform>%n partier har drag som skulle gå förlorade.</numerusform>
        </translation>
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
        <source>Advice</source>
        <translation>Råd</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Who is playing?</source>
        <translation>Vem spelar?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Spela mot datorn</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Spela med vänner</translation>
    </message>
    <message>
        <source>Use real dice</source>
        <translation>Riktiga tärningar</translation>
    </message>
</context>
</TS>
