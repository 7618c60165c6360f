<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Es gibt keinen Spielblock namens „{card}“.</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Der Block „{card}“ kennt keine Hausregel „{rule}“.</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Die Hausregel „{rule}“ kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Die Hausregeln „{first}“ und „{second}“ lassen sich nicht kombinieren.</translation>
    </message>
    <message>
        <source>A game has one to six players, not {count}.</source>
        <translation>Eine Partie hat einen bis sechs Spieler, nicht {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Ein Name hat 1 bis 40 Zeichen in einer Zeile. Auf „{name}“ trifft das nicht zu.</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Es gibt keine Computerstufe namens „{level}“.</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Ein Startwert ist eine ganze Zahl, nicht {seed}.</translation>
    </message>
    <message>
        <source>Dice are five faces from 1 to 6, not {dice}.</source>
        <translation>Ein Wurf besteht aus fünf Augenzahlen von 1 bis 6, nicht aus {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to 4, not {held}.</source>
        <translation>Gehaltene Würfel sind Positionen von 0 bis 4, nicht {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>In diesem Zug wurde noch nicht gewürfelt.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>In diesem Zug ist kein Wurf mehr übrig.</translation>
    </message>
    <message>
        <source>All five dice are held, so there is nothing to roll.</source>
        <translation>Alle fünf Würfel sind gehalten, es gibt also nichts zu würfeln.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>Ein gehaltener Würfel hat sich von {before} zu {after} geändert.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Auf diesem Block gibt es kein Feld „{box}“.</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Das Feld „{box}“ ist schon belegt.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Die Felder werden von oben nach unten ausgefüllt, und „{box}“ ist nicht an der Reihe.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Nach der Jokerregel dürfen diese fünf Gleichen nicht ins Feld „{box}“.</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>Das Feld „{box}“ darf nur gestrichen werden, wenn kein anderes erlaubt ist.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Kein Wurf kann jetzt {points} im Feld „{box}“ bringen.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Es gibt keinen Eintrag zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>Auf einem Punktezettel werden Würfel oder Punkte eingetragen, gewürfelt wird dort nicht.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Würfel und Punkte lassen sich nur auf einem Punktezettel eingeben.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Es gibt keinen Eintrag Nummer {number} zum Korrigieren.</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Zug {number} ist nicht erlaubt. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Diese Strategie gilt für die Regeln „{solved}“, nicht für „{given}“.</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Keine Partie mit diesen Regeln führt zu diesem Block.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Der Block ist voll, es gibt also nichts mehr zu wählen.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Hier können {least} bis {most} Würfe übrig sein, nicht {given}.</translation>
    </message>
    <message>
        <source>Held dice are up to five faces from 1 to 6, not {faces}.</source>
        <translation>Gehaltene Würfel sind bis zu fünf Augenzahlen von 1 bis 6, nicht {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Es gibt keinen Platz {seat}. Zahl der Blöcke: {count}, gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Das ist mit diesen Würfeln nicht erlaubt.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Ein Punktezettel enthält keine Würfe, es gibt also nichts zu analysieren.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Auf dem Datenträger ist kein Platz mehr für „{path}“.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>„{path}“ kann nicht geschrieben werden, weil die Datei oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>„{path}“ kann nicht geschrieben werden, weil der Ordner nicht existiert.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>„{path}“ konnte nicht geschrieben werden. Das System meldet {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Die Datei „{path}“ existiert nicht.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>„{path}“ ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Dir fehlt die Berechtigung, „{path}“ zu lesen.</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>„{path}“ konnte nicht gelesen werden. Das System meldet {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>„{path}“ ist größer als 1 MB und damit zu groß für eine Partie oder für Einstellungen.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Der Inhalt von „{path}“ ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Die Datei „{path}“ ist leer.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>„{path}“ bricht ab oder ist kein gültiges JSON: Zeile {line}, Spalte {column}.</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>„{path}“ enthält zwei verschiedene Werte für „{key}“.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>„{path}“ ist keine Yatzy-Spieldatei.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>In „{path}“ fehlt „{field}“.</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>In „{path}“ hat der Wert von „{field}“ den falschen Typ.</translation>
    </message>
    <message>
        <source>A move is either a roll of five dice or a score in one box.</source>
        <translation>Ein Zug ist entweder ein Wurf mit fünf Würfeln oder ein Eintrag in ein Feld.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>Die nach dem letzten Zug gehaltenen Würfel sind ungültig. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>„{path}“ hat ein neueres Format (Version {version}). Aktualisiere Yatzy Desktop, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>„{path}“ hat ein neueres Format: „{key}“ ist hier unbekannt. Aktualisiere Yatzy Desktop, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Das Archiv „{path}“ hat ein neueres Format (Version {version}) und bleibt unverändert. Partien werden erst wieder gespeichert, wenn du Yatzy Desktop aktualisierst.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Die Einstellungen in „{path}“ haben ein neueres Format (Version {version}) und bleiben unverändert. Einstellungen werden erst wieder gespeichert, wenn du Yatzy Desktop aktualisierst.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Die Einstellung „{name}“ kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Die Einstellungen waren beschädigt. Was lesbar war, wurde gerettet, und die Datei bleibt als „{path}“ erhalten.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Das Partienarchiv war beschädigt. Die beschädigte Datei bleibt als „{path}“ erhalten. Gerettete Partien: {count}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>„{path}“ ist beschädigt. Was lesbar war, wird verwendet. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Das Archiv „{path}“ ist beschädigt.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Das Archiv „{path}“ wird von einem anderen Programm blockiert.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Diesen Spieler gibt es im Archiv nicht mehr.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Den Namen „{name}“ gibt es schon. Führe die beiden zusammen, wenn es dieselbe Person ist.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>„{first}“ und „{second}“ haben in derselben Partie gespielt und lassen sich daher nicht zusammenführen.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>„{first}“ und „{second}“ lassen sich nicht zusammenführen: Beide müssen Menschen oder Computer derselben Stufe sein.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>„{path}“ ist keine Sicherung eines Yatzy-Archivs. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Die Sicherung „{path}“ ist beschädigt. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>In diesem Text steht kein Challenge-Code. Ein Code beginnt mit „YATZY-“.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Dieser Code ist falsch oder unvollständig. Prüfe alle fünf Gruppen zu je vier Zeichen.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Dieser Code braucht eine neuere Version von Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Der Startwert {seed} passt nicht in einen Challenge-Code.</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Der Ordner {folder} konnte nicht geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>The dice game for one to six players. It never connects to a network.</source>
        <translation>Das Würfelspiel für eine bis sechs Personen. Es verbindet sich nie mit einem Netzwerk.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Verwendete Ordner</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt ist © The Qt Company und andere. Du darfst es durch eine selbst erstellte Version ersetzen.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Lizenztexte anzeigen</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.</source>
        <translation>Yahtzee ist eine Marke von Hasbro. Die Namen Hasbro und Yahtzee dienen nur dazu, einen Spielblock und eines seiner Felder zu bezeichnen. Yatzy Desktop ist weder mit Hasbro verbunden noch wird es von Hasbro unterstützt.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Präzision im Verlauf</translation>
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
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherung läuft…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>„{file}“ enthält %n Partie.</numerusform>
            <numerusform>„{file}“ enthält %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Sicherung wird geprüft…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wiederherstellung läuft…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>%n Partie als „{file}“ gespeichert.</numerusform>
            <numerusform>%n Partien als „{file}“ gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Wiederhergestellte Partien: {added}. Das alte Archiv bleibt als „{path}“ erhalten.</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Wiederhergestellte Partien: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Neue Partien: {added}. Aktualisiert: {continued}. Schon vorhanden: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>BestTab</name>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Played here by a person, without help.</source>
        <translation>Hier von Menschen gespielt, ohne Hilfe.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Noch leer. Spiele hier eine Partie ohne Hilfe zu Ende, dann steht der erste Rekord.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Außer Konkurrenz</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>Sie zählen in der Statistik, aber nicht als Rekord.</translation>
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
        <translation>Einser</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ein Paar</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Dreierpasch</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Viererpasch</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Große Straße</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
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
        <translation>Ab einer Summe von {threshold} im oberen Teil gibt es {points} Punkte. Das Soll sind {count} Würfel je Augenzahl: Die kleine Zahl neben der Summe zeigt, wie weit du darüber oder darunter liegst.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.</source>
        <translation>{points} Punkte, sooft du fünf Gleiche einträgst, egal wo, wenn in deinem Yahtzee-Feld 50 steht.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation>Die Summe aller Würfel mit der Augenzahl {face}.</translation>
    </message>
    <message>
        <source>Two alike. Scores the two dice of the highest pair.</source>
        <translation>Zwei Gleiche. Die beiden Würfel des höchsten Paars zählen.</translation>
    </message>
    <message>
        <source>Two pairs of different faces. Scores those four dice.</source>
        <translation>Zwei verschiedene Paare. Diese vier Würfel zählen.</translation>
    </message>
    <message>
        <source>Three alike. Scores those three dice.</source>
        <translation>Drei Gleiche. Diese drei Würfel zählen.</translation>
    </message>
    <message>
        <source>Four alike. Scores those four dice.</source>
        <translation>Vier Gleiche. Diese vier Würfel zählen.</translation>
    </message>
    <message>
        <source>Exactly 1-2-3-4-5. Scores {points}.</source>
        <translation>Genau 1-2-3-4-5. Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Exactly 2-3-4-5-6. Scores {points}.</source>
        <translation>Genau 2-3-4-5-6. Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores all five dice.</source>
        <translation>Drei Gleiche und ein anderes Paar. Alle fünf Würfel zählen.</translation>
    </message>
    <message>
        <source>Any dice. Scores all five.</source>
        <translation>Beliebige Würfel. Alle fünf zählen.</translation>
    </message>
    <message>
        <source>Five alike. Scores {points}.</source>
        <translation>Fünf Gleiche. Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Any four in a row. Scores {points}.</source>
        <translation>Vier Zahlen in Folge. Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Any five in a row. Scores {points}.</source>
        <translation>Fünf Zahlen in Folge. Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores {points}.</source>
        <translation>Drei Gleiche und ein anderes Paar. Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Three alike. Scores all five dice.</source>
        <translation>Drei Gleiche. Alle fünf Würfel zählen.</translation>
    </message>
    <message>
        <source>Four alike. Scores all five dice.</source>
        <translation>Vier Gleiche. Alle fünf Würfel zählen.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfektes Spiel</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Perfektes Spiel wird berechnet…</translation>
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
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, Wahrscheinlichkeit {chance}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>zuletzt belegt, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>belegt, {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>frei, würde {points} bringen</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>bis zum Ende verdeckt</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} über dem Soll</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} unter dem Soll</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, genau im Soll</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>geschafft, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verpasst</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>noch %n Punkt nötig</numerusform>
            <numerusform>noch %n Punkte nötig</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus, {points} at {threshold}</source>
        <translation>Bonus, {points} ab {threshold}</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Lower total</source>
        <translation>Summe unten</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Send this code to your friends, and play it yourself.</source>
        <translation>Schick diesen Code deinen Freunden und spiel ihn selbst.</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Du spielst allein. Dein erster Versuch zählt.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Du hast heute {points} erzielt. Morgen gibt es neue Würfel.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Heute bekommen alle dieselben Würfel. Dein erster Versuch zählt.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Längste Serie: {longest} · Gespielte Tage: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Du hast diese Partie schon begonnen.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Du kennst diese Würfel schon, ein neuer Versuch zählt also weder für Bestenliste noch Serie.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nicht gespielt</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Tages-Challenge</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Challenges</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Neue Challenge</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Code erstellen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
</context>
<context>
    <name>ChoreDialogs</name>
    <message>
        <source>Export to CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Spreadsheet tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Back up all games</source>
        <translation>Alle Partien sichern</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-Sicherungen (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>„Ergänzen“ fügt die Partien hinzu, die dir fehlen. „Ersetzen“ lässt nur die Partien aus der Sicherung übrig und sichert vorher deine jetzigen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Ergänzen</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hold {dice}</source>
        <translation>Halte {dice}</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Wirf alle fünf</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>gleich gut</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, erwartetes Ergebnis {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, Siegchance {value}</translation>
    </message>
    <message>
        <source>best</source>
        <translation>optimal</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of {count} or more dice for {goal}.</source>
        <translation>Würfelst du alle fünf, bekommst du zu {chance} mindestens {count} Würfel für „{goal}“.</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of making {goal}.</source>
        <translation>Würfelst du alle fünf, klappt „{goal}“ zu {chance}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of {count} or more dice is {chance}.</source>
        <translation>So spielst du auf „{goal}“: Zu {chance} bekommst du mindestens {count} davon.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of making it is {chance}.</source>
        <translation>So spielst du auf „{goal}“: Das klappt zu {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of {count} or more dice for {goal} is {chance}.</source>
        <translation>So hast du {points} bei „{box}“ sicher und bekommst zu {chance} mindestens {count} Würfel für „{goal}“.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.</source>
        <translation>So hast du {points} bei „{box}“ sicher, und „{goal}“ klappt zu {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.</source>
        <translation>So hast du {points} bei „{box}“ sicher, und Weiterwürfeln bringt dort im Schnitt {mean}.</translation>
    </message>
    <message>
        <source>Rolling on for Chance gives {mean} points on average.</source>
        <translation>Weiterwürfeln für „Chance“ bringt im Schnitt {mean} Punkte.</translation>
    </message>
    <message>
        <source>From here the turn most often ends in {box}, {chance} of the time.</source>
        <translation>Von hier aus endet der Zug am häufigsten bei „{box}“, in {chance} der Fälle.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} wins the bonus of {bonus}.</source>
        <translation>Mit {points} bei „{box}“ holst du den Bonus von {bonus} Punkten.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} puts the bonus out of reach; its chance was {before}.</source>
        <translation>Mit {points} bei „{box}“ ist der Bonus nicht mehr zu schaffen; die Aussicht darauf lag bei {before}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} takes the chance of the bonus from {before} to {after}.</source>
        <translation>Mit {points} bei „{box}“ ändert sich die Aussicht auf den Bonus von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} keeps the chance of the bonus at about {chance}.</source>
        <translation>Mit {points} bei „{box}“ bleibt die Aussicht auf den Bonus bei etwa {chance}.</translation>
    </message>
    <message>
        <source>These five alike score {points} in {box} and earn an extra bonus of {bonus}.</source>
        <translation>Diese fünf Gleichen bringen {points} bei „{box}“ und dazu {bonus} Punkte Extrabonus.</translation>
    </message>
    <message>
        <source>These dice may only go in {box}, for {points}.</source>
        <translation>Diese Würfel dürfen nur ins Feld „{box}“ und zählen dort {points}.</translation>
    </message>
    <message>
        <source>{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.</source>
        <translation>„{box}“ zu streichen kostet am wenigsten: Eine Null bei „{other}“ wäre {margin} Punkte teurer.</translation>
    </message>
    <message>
        <source>{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin} points on average.</source>
        <translation>„{other}“ brächte jetzt {other_points}. Sparst du das Feld auf und nimmst {points} bei „{box}“, holst du aber im Schnitt {margin} Punkte mehr.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} ends {margin} points higher on average than the next best box, {other}.</source>
        <translation>Mit {points} bei „{box}“ hast du am Ende im Schnitt {margin} Punkte mehr als mit dem zweitbesten Feld, „{other}“.</translation>
    </message>
    <message>
        <source>This scores {points} in {box}.</source>
        <translation>Das bringt {points} bei „{box}“.</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Der Coach ist in den Einstellungen ausgeschaltet.</translation>
    </message>
    <message>
        <source>Last round: no choice changes the chance of winning, so this goes by points.</source>
        <translation>Letzte Runde: An der Siegchance ändert sich nichts mehr, also geht es nach Punkten.</translation>
    </message>
    <message>
        <source>Last round, so this goes by winning: the best choice has a chance of {chance}.</source>
        <translation>Letzte Runde, also zählt der Sieg: Die beste Wahl gewinnt zu {chance}.</translation>
    </message>
    <message>
        <source>Wait: that gives away {points} points. Do it again if you mean it.</source>
        <translation>Moment: Das verschenkt {points} Punkte. Wiederhole es, wenn du dabei bleibst.</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Moment: Das senkt deine Siegchance von {best} auf {meant}. Wiederhole es, wenn du dabei bleibst.</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Coach fragen (H)</translation>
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
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Erwartetes Ergebnis</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Coach ausblenden</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Tipps gibt es, sobald deine Würfel auf dem Tisch liegen.</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Challenge-Code</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s code, or make your own.</source>
        <translation>Alle, die einen Code spielen, bekommen dieselben Würfel, ganz ohne Netz. Füge einen Code von Freunden ein oder erstelle selbst einen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Neuer Code…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Spieldatei öffnen…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Share and print</source>
        <translation>Teilen und drucken</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Challenges</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Über Yatzy Desktop</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-Partien (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Die Würfe in dieser Datei passen nicht zu ihrem Code, deshalb zählt sie nicht.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Diese Datei ist ein Punktezettel: Gespielt wurde mit echten Würfeln.</translation>
    </message>
    <message>
        <source>You have not finished a game with this file’s dice.</source>
        <translation>Du hast noch keine Partie mit den Würfeln dieser Datei beendet.</translation>
    </message>
    <message>
        <source>This file has other rules: {rules}.</source>
        <translation>Diese Datei hat andere Regeln: {rules}.</translation>
    </message>
    <message>
        <source>This file has other dice: it is from another challenge.</source>
        <translation>Diese Datei hat andere Würfel: Sie stammt aus einer anderen Challenge.</translation>
    </message>
    <message>
        <source>first seat</source>
        <translation>hat begonnen</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>altered dice</source>
        <translation>veränderte Würfel</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} gewinnt und liegt {points} vorn</translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Who did more with the same dice?</source>
        <translation>Wer hat mehr aus denselben Würfeln gemacht?</translation>
    </message>
    <message>
        <source>Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.</source>
        <translation>Spiele eine Challenge zu Ende und lass dir die Spieldatei deines Gegenübers schicken. Speichern lässt sie sich unter „Teilen und drucken“.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Deine Partie</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Datei von Freunden öffnen…</translation>
    </message>
    <message>
        <source>Play its dice</source>
        <translation>Diese Würfel spielen</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-Partien (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>CompareTable</name>
    <message>
        <source>Compare results</source>
        <translation>Ergebnisse vergleichen</translation>
    </message>
</context>
<context>
    <name>CostlyChoice</name>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily challenge</source>
        <translation>Tages-Challenge</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation>Würfel {number}: rollt</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Würfel {number}: nicht geworfen</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Würfel {number}: {face}, gehalten</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Würfel {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>Noch zu früh für ein Urteil</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Dafür braucht es mindestens {enough} Würfel. Spiel eine Partie und schau noch einmal nach.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Die Würfel fallen, wie es faire Würfel tun</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Faire Würfel fallen in {chance} der Fälle mindestens so ungleichmäßig.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Etwas ungleichmäßig, wie es auch bei fairen Würfeln vorkommt</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Diese Würfel sind sehr ungleichmäßig gefallen</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Faire Würfel fallen in weniger als einem von tausend Fällen so ungleichmäßig.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Augenzahl {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Chi-Quadrat {figure} bei 5 Freiheitsgraden, aus {dice} Würfeln.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Faire Würfel: je {count}</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
</context>
<context>
    <name>DiceStrip</name>
    <message>
        <source>Dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
</context>
<context>
    <name>DiceTab</name>
    <message>
        <source>The faces rolled so far</source>
        <translation>Die bisher gewürfelten Augenzahlen</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Hier landen faire Würfel in 19 von 20 Fällen</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Es zählt nur, was hier gewürfelt wurde: keine gehaltenen Würfel, keine importierten oder wiederholten Partien und keine Punktezettel.</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>laut Tipp</translation>
    </message>
</context>
<context>
    <name>ExpectedChart</name>
    <message>
        <source>Expected total, round by round</source>
        <translation>Erwartetes Ergebnis, Runde für Runde</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Parent folder</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>„{file}“ konnte nicht geöffnet werden. {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Es lassen sich nur Dateien auf diesem Computer öffnen.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Als „{file}“ gespeichert.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Persönlich</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Dieser Ordner kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>„{file}“ gibt es schon.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Hier gibt es keine Datei namens „{file}“.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Zum Würfeln hier klicken oder Leertaste drücken.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Klicke auf die Würfel, die du halten willst.</translation>
    </message>
    <message>
        <source>Click a box on the card to score it.</source>
        <translation>Klicke zum Eintragen auf ein Feld im Block.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Ordner öffnen: %1</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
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
        <translation>Offen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Die Partie von {names} wurde gelöscht.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Die Partie ist wieder da.</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Noch %n Tag aufbewahrt</numerusform>
            <numerusform>Noch %n Tage aufbewahrt</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Keine offenen Partien</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Noch keine beendeten Partien</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Keine gelöschten Partien</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Eine gelöschte Partie bleibt 30 Tage hier, falls du sie zurückhaben willst.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Jede Partie wird ab dem ersten Wurf automatisch hier gespeichert. Hör auf, wann du willst, und spiel später weiter.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-Partien (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Angezeigte Partien</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Spieldatei öffnen…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Highest possible total</source>
        <translation>Höchstmögliches Ergebnis</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Schnitt bei perfektem Spiel</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Würfel halten oder freigeben</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Feld markieren</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Ins markierte Feld eintragen (zum Streichen zweimal)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Coach fragen</translation>
    </message>
    <message>
        <source>Read out the dice (screen reader)</source>
        <translation>Würfel vorlesen (Screenreader)</translation>
    </message>
    <message>
        <source>Read out the standings (screen reader)</source>
        <translation>Spielstand vorlesen (Screenreader)</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revanche, nach einer Partie</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Würfel eingeben</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Letzten Würfel entfernen</translation>
    </message>
    <message>
        <source>Correct an entry</source>
        <translation>Eintrag korrigieren</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Zwischen Bedienelementen wechseln</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Pages and files</source>
        <translation>Seiten und Dateien</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Mit echten Würfeln</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Die Regeln der Partie auf dem Tisch: {rules}.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>Five dice, three rolls, one box. Take turns until the card is full.</source>
        <translation>Fünf Würfel, drei Würfe, ein Feld. Es geht reihum, bis der Block voll ist.</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Die Felder</translation>
    </message>
    <message>
        <source>The two cards</source>
        <translation>Die zwei Blöcke</translation>
    </message>
    <message>
        <source>The upper boxes are the same on both. This is what differs.</source>
        <translation>Der obere Teil ist bei beiden gleich. Das sind die Unterschiede.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Der Joker</translation>
    </message>
    <message>
        <source>On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, five alike can stand in for other dice.</source>
        <translation>Nur auf dem Hasbro-Block: Ist das Yahtzee-Feld belegt, ob mit 50 oder mit null, können fünf Gleiche für andere Würfe einspringen.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Gängige Tipps, am perfekten Spiel ohne Hausregeln geprüft. Der Block ist leer, wenn beim Beispiel nichts anderes steht.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computergegner</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>Sie sehen die Blöcke und die Würfel auf dem Tisch, genau wie du. Keiner kennt den Startwert oder die nächsten Würfe, und keiner bekommt bessere Würfel.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Faire Würfel</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Die Würfel wissen weder, wie es steht, noch, was du brauchst.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Alles geht auch ohne Maus.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Schnappt sich die erstbesten Punkte und hängt an gleichen Würfeln.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Spielt vernünftig, denkt aber nur einen Wurf voraus.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Plant den ganzen Zug, denkt aber zu wenig an spätere Runden.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Wählt immer den Zug mit dem höchsten erwarteten Ergebnis.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Behält die anderen im Blick, spielt in Führung sicher und im Rückstand mutig.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Jede Augenzahl wird mit dem Hash HMAC-SHA-256 aus Startwert, Sitzplatz, Runde, Wurf und Position des Würfels berechnet. Startwert {seed} beginnt immer mit diesen Würfeln.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Ein Startwert pro Partie</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Jede neue Partie zieht eine geheime Zufallszahl, ihren Startwert. Bei einer Challenge wird er geteilt, damit alle dieselben Würfel bekommen.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Der Startwert bestimmt jeden Würfel</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Jede Augenzahl ist gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>Ein Byte des Hashs hat 256 Werte. Jede Augenzahl bekommt 42 davon, die letzten 4 werden übersprungen. Die Statistik zählt, was du gewürfelt hast.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Kein zweiter Versuch</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Ein Wurf wird gespeichert, bevor du ihn siehst. Nach „Rückgängig“, einem Neustart oder einem Absturz kommen dieselben Würfel wieder.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Nach {rounds} Runden sind alle Felder belegt. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>A turn begins with all five dice. Click the gold button or press Space.</source>
        <translation>Ein Zug beginnt mit allen fünf Würfeln. Klicke auf den goldenen Knopf oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Halten und weiterwürfeln</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest, up to twice more. You may release a held die, or stop after any roll.</source>
        <translation>Klicke auf die Würfel, die du halten willst, und wirf die übrigen bis zu zweimal neu. Du darfst gehaltene Würfel wieder freigeben und nach jedem Wurf aufhören.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Ein Feld ausfüllen</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Jedes Feld wird einmal belegt. Passen die Würfel nicht zum gewählten Feld, wird es gestrichen und zählt null.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Oberer Teil</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Unterer Teil</translation>
    </message>
    <message>
        <source>With Yahtzee and Fours already filled</source>
        <translation>Wenn Yahtzee und Vierer schon belegt sind</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>In dieser Partie</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Kein Feld mehr dafür frei?</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Sind sein oberes Feld und alle unteren belegt, kommt ein Joker als Null in ein anderes oberes Feld.</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Drei Spielweisen</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Für fünf Gleiche gibt es nichts extra.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Hausregeln in dieser Partie</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Guter Tipp</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Halb richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Kein Wurf mehr.</translation>
    </message>
    <message>
        <source>One roll left.</source>
        <translation>Noch ein Wurf.</translation>
    </message>
    <message>
        <source>Two rolls left.</source>
        <translation>Noch zwei Würfe.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Schon belegt: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Aussicht auf den Bonus</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Spiel früh auf den Bonus</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Perfektes Spiel holt ihn in {bonus} der Partien. Bei gleicher Punktzahl ist das obere Feld meist die bessere Wahl.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Spar die Chance für einen schlechten Wurf auf</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>Am Anfang ist es billiger, die Kleine Straße zu streichen. Die Chance hilft aus, wenn die billigen Felder weg sind.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Spiel nur auf Yatzy, wenn wenig fehlt</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Der letzte Wurf macht aus vier Gleichen in {yatzy_from_four} der Fälle ein Yatzy, aus drei Gleichen nur in {yatzy_from_three}. Opfere dafür kein gutes Full House.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Bau Zwei Paare und Full House aus gleichen Würfeln auf</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>Beim ersten Wurf der Partie lohnt es sich nur bei Fünfen und Sechsen, zwei Paare zu halten. Sonst ist das kleinere Paar bloß im Weg.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Jag keiner fernen Straße nach</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>Straßen bringen so wenig, dass oft schon ein fehlender Würfel zu viel ist. Perfektes Spiel streicht die Kleine Straße in {straight_missed} der Partien.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Drei von jeder Zahl sind das Soll für den Bonus</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Das ergibt genau {threshold}. Zu Beginn liegt die Aussicht auf den Bonus bei {bonus}, und drei Vieren ändern daran kaum etwas.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Schwache Sechser kosten fast immer den Bonus</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Mit zwei Sechsen rückt der Bonus in weite Ferne. Mit einer ist er so gut wie weg.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>Eine frühe Null kostet bei den Einsern am wenigsten</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Der Viererpasch folgt knapp dahinter. Yahtzee früh zu streichen kostet mehr.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Nutze die Chance für einen hohen Wurf, nicht erst am Schluss</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Ein hoher Wurf, der sonst nirgends passt, gehört in die Chance, selbst in der ersten Runde. Bleibt sie bis zuletzt frei, bringt sie im Schnitt {last_chance} Punkte.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Nimm die Kleine Straße, statt auf die Große zu hoffen</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Halte die vier Zahlen in Folge und wirf den fünften Würfel: Du riskierst nichts. Die Große Straße kommt zu {two_ends}, wenn beide Enden offen sind, und zu {one_end} bei einem.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Spielblock</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Official. Once the Yahtzee box is filled, five alike must go in their upper box, or else in a lower box at full value.</source>
        <translation>Offiziell. Ist das Yahtzee-Feld belegt, müssen fünf Gleiche in ihr oberes Feld, sonst zum vollen Wert in ein unteres.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Once the Yahtzee box is filled, five alike may go anywhere. Lower boxes pay full value if their upper box is filled too.</source>
        <translation>Ist das Yahtzee-Feld belegt, dürfen fünf Gleiche in jedes Feld. Untere Felder zählen voll, wenn auch das passende obere belegt ist.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Five alike score like any other dice.</source>
        <translation>Fünf Gleiche zählen wie jeder andere Wurf.</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Verschenkt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Präzision</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Könner</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Something went wrong: {reason}. The details are in {log}.</source>
        <translation>Etwas ist schiefgelaufen: {reason}. Einzelheiten stehen in {log}.</translation>
    </message>
</context>
<context>
    <name>LowerBoxes</name>
    <message>
        <source>Lower section</source>
        <translation>Unterer Teil</translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Challenge</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Wiederholt</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Die Summen bleiben bis zum Ende verdeckt.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Würfel: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Gehalten: {dice}.</translation>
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
        <translation>{name} bekommt {points}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Der Name ist schon vergeben, deshalb wird daraus „{name}“.</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>Ein Computer, der wie ein Neuling spielt.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>Ein Computer, der spielt wie in der Familienrunde.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>Ein Computer, der nur kleine Fehler macht.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>Ein Computer, der perfekt auf Punkte spielt.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>Ein Computer, der auf Sieg spielt: in Führung sicher, im Rückstand mutig.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Wir nehmen echte Würfel</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Das Programm ist euer Punktezettel: Es schreibt auf und rechnet.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Challenges</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Ich gegen den Computer</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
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
        <translation>Runde {round} für {name} korrigieren</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Was hat {name} erzielt?</translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation>Würfel mit Augenzahl %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Letzten Würfel entfernen</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Würfe übrig</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Noch %n Wurf</numerusform>
            <numerusform>Noch %n Würfe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Box</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation>Dieses Feld ist nach den Regeln noch nicht erlaubt.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Oder fünf Gleiche, mit Extrabonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Fünf %1er: %n Punkt</numerusform>
            <numerusform>Fünf %1er: %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Voriger Eintrag</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Nächster Eintrag</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation>Zu Beginn erwartet</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Das bringt perfektes Spiel im Schnitt.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Verschenkte Punkte</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Endergebnis</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Präzision</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Präzision im Verlauf</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Die Partien werden analysiert.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Für die Präzision braucht es eine Partie samt Würfen. Ein Punktezettel hat keine.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Schnitt pro Feld</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Mit diesen Regeln gab es noch keine Partie gegen andere.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Der neue Name erscheint in allen Partien dieses Spielers.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Zwei Spieler zusammenführen</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Alle Partien von %1 gehen an den Spieler, den du auswählst. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Spieler auswählen</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Here is the answer</source>
        <translation>Hier ist die Lösung</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>This puzzle will come round again.</source>
        <translation>Diese Aufgabe kommt später noch einmal.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>In der Partie hast du „{choice}“ gewählt.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>Noch %n Aufgabe</numerusform>
            <numerusform>Noch %n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Noch mindestens %n Aufgabe</numerusform>
            <numerusform>Noch mindestens %n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Dein Block</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Feste Reihenfolge: Fülle die Felder von oben nach unten aus.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Der Block ist voll. Klicke auf ein Feld und leere es.</translation>
    </message>
    <message>
        <source>Click or type five dice to get advice. Click any box to give it a score.</source>
        <translation>Gib fünf Würfel per Klick oder Taste ein, um Tipps zu bekommen. Klicke auf ein Feld, um Punkte einzutragen.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Past mistakes</source>
        <translation>Frühere Fehler</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Coach fragen</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Coach und Computergegner</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Mit einem Tipp gilt deine Partie als „mit Hilfe“ gespielt.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Auf Wunsch</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Vor teuren Fehlern warnen</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Siegchancen aller Spieler anzeigen</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>Eine Schätzung, mit ≈ unter jedem Namen.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Computerzüge</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Aussehen und Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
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
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>No tumbling dice and no confetti.</source>
        <translation>Keine rollenden Würfel und kein Konfetti.</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Show the dice sorted</source>
        <translation>Würfel sortiert anzeigen</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Summen bis zum Ende verdecken</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Die Partie auf dem Tisch behält ihre Regeln. Beginnst du eine neue, findest du die alte unter „Partien“.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Neue Partie mit diesen Regeln</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Das perfekte Spiel für diese Regeln wird berechnet. Das ist nur einmal nötig.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} ist am Zug</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, gib deine Würfel ein</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, du bist dran</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, wähle ein Feld</translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, noch ein Wurf</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, noch zwei Würfe</translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} hat {points} erzielt</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} gewinnt: {points}</translation>
    </message>
    <message>
        <source>Type or click the five faces, or click a box and pick its score.</source>
        <translation>Gib die fünf Augenzahlen per Taste oder Klick ein, oder klicke auf ein Feld und wähle die Punkte.</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} teilen sich den Sieg: {points}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} hat {points} bei „{box}“ eingetragen.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} hat „{box}“ gestrichen.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>„{box}“ streichen? Klicke noch einmal darauf oder drücke erneut Enter.</translation>
    </message>
    <message>
        <source>Click any score to correct it.</source>
        <translation>Klicke auf einen Eintrag, um ihn zu korrigieren.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Zum Überspringen klicken oder Leertaste drücken.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Jedes freie Feld zeigt, was diese Würfel dort bringen.</translation>
    </message>
    <message>
        <source>All five are held. Release one to roll again.</source>
        <translation>Alle fünf sind gehalten. Gib einen frei, um weiterzuwürfeln.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Halte Würfel und würfle weiter, oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Feste Reihenfolge: Jetzt ist das Feld „{box}“ dran.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Hausregel: Ein unteres Feld darf nur gestrichen werden, wenn kein anderes erlaubt ist.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Joker: Diese Würfel müssen ins Feld „{upper}“, solange es frei ist.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Joker: Das Feld „{upper}“ ist belegt, also kommen diese Würfel zum vollen Wert in ein unteres.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Joker: „{upper}“ und alle unteren Felder sind belegt, also wird ein oberes gestrichen.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Joker: Die unteren Felder zählen voll.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Dazu kommen {points} Punkte Extrabonus.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Whose mistakes</source>
        <translation>Wessen Fehler</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Halten und würfeln</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Alle fünf würfeln</translation>
    </message>
    <message>
        <source>You gave away points here. Can you find the best choice?</source>
        <translation>Hier hast du Punkte verschenkt. Findest du die beste Wahl?</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Lösung (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Weiter (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Auslassen (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Alle Aufgaben sind gelöst</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Partien werden durchgesehen…</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Noch keine Aufgaben</translation>
    </message>
    <message>
        <source>Finish a game, and the choices that cost you points come back here as puzzles.</source>
        <translation>Spiel eine Partie zu Ende. Was dich darin Punkte gekostet hat, kommt hier als Aufgabe wieder.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Noch einmal lösen</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Mit Links und Rechts gehst du die Würfe durch, mit Auf und Ab die Fehler.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Zurück zur Übersicht</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Wessen Würfe</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Erster Wurf (Pos1)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Voriger Wurf (Links)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Nächster Wurf (Rechts)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Ende der Partie (Ende)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Voriger Fehler (Auf)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>A new best score for {name}! The old one was {best}.</source>
        <translation>Neuer Rekord für {name}! Der alte lag bei {best}.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>Platz {place}: {name}, {points}</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Show your friends</source>
        <translation>Zeig es deinen Freunden</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Spieldatei speichern…</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Challenge-Code</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Compare results</source>
        <translation>Ergebnisse vergleichen</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-Partien (*.yatzy)</translation>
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
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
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
        <translation>Diese Partie steht nicht mehr unter „Partien“.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Ein Punktezettel hält die Punkte fest, aber nicht die Würfe. Es gibt also nichts zu analysieren.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Diese Partie läuft noch. Spiel sie zu Ende, dann steht hier ihre Analyse.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} nahm {points} bei „{box}“</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} strich „{box}“</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} hielt {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all five again</source>
        <translation>{name} warf alle fünf neu</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Glück gehabt: Das erwartete Ergebnis stieg um {change} auf {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Pech gehabt: Das erwartete Ergebnis sank um {change} auf {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Ein mittlerer Wurf: Das erwartete Ergebnis blieb bei {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Die Würfel fielen besser als sonst.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Die Würfel fielen schlechter als sonst.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Glück und Pech hielten sich die Waage.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose, to win.</source>
        <translation>Davon {points} bewusst für den Sieg riskiert.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Jede Wahl war die beste.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>So viel mehr war bei besserer Wahl drin.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: erwartet {start}, Glück {luck}, verschenkt {given}, gesamt {total}. Präzision {accuracy}.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Runde {round}, Wurf {roll}</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Die beste Wahl</translation>
    </message>
    <message>
        <source>A deliberate risk: {points} points staked</source>
        <translation>Bewusstes Risiko: {points} Punkte eingesetzt</translation>
    </message>
    <message>
        <source>A small slip: {points} points given away</source>
        <translation>Kleiner Fehler: {points} Punkte verschenkt</translation>
    </message>
    <message>
        <source>A mistake: {points} points given away</source>
        <translation>Fehler: {points} Punkte verschenkt</translation>
    </message>
    <message>
        <source>A big mistake: {points} points given away</source>
        <translation>Grober Fehler: {points} Punkte verschenkt</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>Played: {choice}</source>
        <translation>Gespielt: {choice}</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Die einzige Wahl</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Genauso gut wie die beste Wahl</translation>
    </message>
    <message>
        <source>This gives up points on average for a better chance of winning.</source>
        <translation>Das kostet im Schnitt Punkte, erhöht aber die Siegchance.</translation>
    </message>
    <message>
        <source>Better was “{choice}”. {reason}</source>
        <translation>Besser war „{choice}“. {reason}</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Erwartetes Ergebnis</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Die Partie wird analysiert…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu analysieren</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Andere Partie wählen</translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Würfeln</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Würfeln, noch %n Wurf</numerusform>
            <numerusform>Würfeln, noch %n Würfe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 Felder, mit Paaren und 50 Punkten Bonus.</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 Felder, mit Jokern und 35 Punkten Bonus.</translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation>Feld „Chance“</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>Ein Feld für beliebige Würfel. Fehlt es, ist die Partie eine Runde kürzer.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Gestrichen wird oben</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>Ein unteres Feld darf nur gestrichen werden, wenn kein anderes erlaubt ist.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Feste Reihenfolge</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Die Felder werden von oben nach unten ausgefüllt, den Bonus gibt es ab 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Nur gleiche Würfel zählen</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>Bei Dreier- und Viererpasch zählen drei bzw. vier Würfel, nicht alle fünf.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Extrabonus</translation>
    </message>
    <message>
        <source>100 points for five alike while the Yahtzee box holds 50.</source>
        <translation>100 Punkte für fünf Gleiche, wenn im Yahtzee-Feld 50 steht.</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Nordisch</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation>ohne Chance-Feld</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>gestrichen wird oben</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>feste Reihenfolge</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>nur gleiche Würfel</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>ohne Extrabonus</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>freier Joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>ohne Joker</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Spielblock und Hausregeln</translation>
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
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>SandboxPane</name>
    <message>
        <source>1 to 6 add a die, Up and Down choose a box, and Enter gives it a score.</source>
        <translation>1 bis 6 fügen einen Würfel hinzu, Auf und Ab wählen ein Feld, und Enter trägt dort Punkte ein.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Spielblock und Hausregeln</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Zufällige Würfel (Leertaste)</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation>Block leeren</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Was du jetzt spielst, bleibt nur erhalten, wenn du eine Kopie speicherst.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Die Partie wird nicht gespeichert. {reason} Spiel ruhig weiter: Es wird erneut versucht.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Die Einstellungen werden nicht gespeichert. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>Clear the box</source>
        <translation>Feld leeren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Spielblock</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Bildlaufleiste</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Name of player %1</source>
        <translation>Name von Spieler %1</translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation>Spieler %1 ist</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>A blank score sheet</source>
        <translation>Ein leeres Spielblatt</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Das Bild wurde kopiert.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Der Text wurde kopiert.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Drucke aus deinem PDF-Programm. Öffnet sich keines, speichere stattdessen als PDF.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>Es ließ sich kein PDF-Programm öffnen. Das PDF liegt unter „{path}“.</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzy-Spielblatt, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Der Code wurde kopiert.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Eine Partie mit echten Würfeln hat keinen Code.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Den Code gibt es erst nach der Partie, denn er verrät die Würfel.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Für die Würfel dieser Partie gibt es keinen Code.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays with the same dice.</source>
        <translation>Wer diesen Code einfügt, spielt mit denselben Würfeln.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays alone, with the dice of {name}, who went first.</source>
        <translation>Wer diesen Code einfügt, spielt allein, mit den Würfeln von {name} (zuerst am Zug).</translation>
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
        <translation>Spiel mit denselben Würfeln:</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Spiel mit den Würfeln von {name}:</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>wiederholt</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Diese Partie ist nicht mehr im Archiv.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share and print</source>
        <translation>Teilen und drucken</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Spielblätter</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>US-Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Schnitt {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Perfektes Spiel {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} Punkte: {games}</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Präzision im Schnitt {accuracy}. Pro Partie: Glück {luck}, verschenkt {given}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt: {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n allein gespielt</numerusform>
            <numerusform>%n allein gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} von {games}</translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>Tiefstwert {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation>Bonusquote</translation>
    </message>
    <message>
        <source>Yahtzee rate</source>
        <translation>Yahtzee-Quote</translation>
    </message>
    <message>
        <source>Yatzy rate</source>
        <translation>Yatzy-Quote</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfektes Spiel {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>{wins} gewonnen, {ties} unentschieden, {losses} verloren. Abstand im Schnitt {margin}.</translation>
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
        <translation>Noch keine beendeten Partien</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. If you have a backup, you can restore it below.</source>
        <translation>Spiel eine Partie zu Ende, dann erscheinen hier die Ergebnisse. Hast du eine Sicherung, kannst du sie unten wiederherstellen.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation>
            <numerusform>%n Partie wird analysiert…</numerusform>
            <numerusform>%n Partien werden analysiert…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Erwartetes Ergebnis, Runde für Runde</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringe markieren Fehler. Klicke auf eine Linie, um den Wurf auf dem Tisch zu sehen.</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>Die teuersten Fehler</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Kein einziger Fehler</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Wurf für Wurf</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Space rolls, 1 to 5 hold, Up and Down choose a box, and Enter fills it. D reads the dice, S the standings.</source>
        <translation>Die Leertaste würfelt, 1 bis 5 halten, Auf und Ab wählen ein Feld, und Enter trägt ein. D liest die Würfel vor, S den Spielstand.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Ohne Speichern schließen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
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
