<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>In diesem Text steht kein Challenge-Code. Ein Code beginnt mit „YATZY-“.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Dieser Code ist falsch oder unvollständig. Prüfe alle fünf Gruppen zu je vier Zeichen.</translation>
    </message>
    <message>
        <source>This code is damaged or cut short. Copy the whole message, and paste it again.</source>
        <translation>Dieser Code ist beschädigt oder abgeschnitten. Kopiere die ganze Nachricht und füge sie noch einmal ein.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Dieser Code braucht eine neuere Version von Yatzy Desktop.</translation>
    </message>
    <message>
        <source>This text has more than {limit} characters. Copy only the message with the code.</source>
        <translation>Dieser Text hat mehr als {limit} Zeichen. Kopiere nur die Nachricht mit dem Code.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Der Startwert {seed} passt nicht in einen Challenge-Code.</translation>
    </message>
    <message>
        <source>Only a card that was played to the end of the game can be sent.</source>
        <translation>Nur ein Block, der bis zum Ende der Partie gespielt wurde, lässt sich senden.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Für die Würfel dieser Partie gibt es keinen Code.</translation>
    </message>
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
        <source>The card’s “{field}” is missing.</source>
        <translation>Auf dem Block fehlt „{field}“.</translation>
    </message>
    <message>
        <source>A card has no setting called “{field}”.</source>
        <translation>Ein Block hat keine Einstellung namens „{field}“.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a group of named settings.</source>
        <translation>„{field}“ muss eine Gruppe benannter Einstellungen sein.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a list of boxes.</source>
        <translation>„{field}“ muss eine Liste von Feldern sein.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be 1 to 40 characters on one line.</source>
        <translation>„{field}“ muss aus 1 bis 40 Zeichen in einer Zeile bestehen.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a whole number from {least} to {most}, not {value}.</source>
        <translation>„{field}“ muss eine ganze Zahl von {least} bis {most} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” cannot be {value}. It can be: {choices}.</source>
        <translation>„{field}“ kann nicht {value} sein. Möglich ist: {choices}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is {value}, which the dice cannot show.</source>
        <translation>„{field}“ ist auf diesem Block {value}, was die Würfel nicht zeigen können.</translation>
    </message>
    <message>
        <source>The card’s “{field}” has both “{first}” and “{second}”, but a box has one pattern.</source>
        <translation>„{field}“ enthält „{first}“ und „{second}“, aber ein Feld hat nur ein Muster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” counts matching dice, but the box has no pattern to match.</source>
        <translation>„{field}“ zählt die passenden Würfel, aber das Feld hat kein Muster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” lists “{box}” a second time.</source>
        <translation>„{field}“ nennt „{box}“ ein zweites Mal.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be [5], since the Yatzy box is always five alike.</source>
        <translation>„{field}“ muss [5] sein, denn ein Yatzy besteht immer aus fünf Gleichen.</translation>
    </message>
    <message>
        <source>A card with six dice has all the Maxi card’s boxes, but “{field}” lacks “{box}”.</source>
        <translation>Ein Block mit sechs Würfeln hat alle Felder des Maxi-Blocks, aber in „{field}“ fehlt „{box}“.</translation>
    </message>
    <message>
        <source>The card’s “{field}” differs from the Maxi card’s. With six dice, only a box’s fixed points can.</source>
        <translation>„{field}“ weicht vom Maxi-Block ab. Mit sechs Würfeln dürfen das nur die festen Punkte eines Feldes.</translation>
    </message>
    <message>
        <source>The card’s “{field}” needs a Yatzy box.</source>
        <translation>„{field}“ setzt ein Yatzy-Feld voraus.</translation>
    </message>
    <message>
        <source>A game has one to eight players, not {count}.</source>
        <translation>Eine Partie hat einen bis acht Spieler, nicht {count}.</translation>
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
        <source>Dice are {count} faces from 1 to 6, not {dice}.</source>
        <translation>Würfel sind {count} Augenzahlen von 1 bis 6, nicht {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to {last}, not {held}.</source>
        <translation>Gehaltene Würfel sind Positionen von 0 bis {last}, nicht {held}.</translation>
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
        <source>All the dice are held, so there is nothing to roll.</source>
        <translation>Alle Würfel sind gehalten, es gibt also nichts zu würfeln.</translation>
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
        <source>This game has no seat {seat}.</source>
        <translation>Diese Partie hat keinen Platz {seat}.</translation>
    </message>
    <message>
        <source>The table is full: a game has at most eight players.</source>
        <translation>Der Tisch ist voll: Eine Partie hat höchstens acht Spieler.</translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>{name} has not left the game.</source>
        <translation>{name} hat die Partie nicht verlassen.</translation>
    </message>
    <message>
        <source>{name} is the last player in the game, and cannot leave.</source>
        <translation>{name} ist als Einziger noch dabei und kann nicht aussteigen.</translation>
    </message>
    <message>
        <source>{name} is a computer player, so there is no seat to hand over.</source>
        <translation>{name} ist ein Computerspieler, es gibt also keinen Platz zu übergeben.</translation>
    </message>
    <message>
        <source>No computer is playing for {name}.</source>
        <translation>Für {name} spielt kein Computer.</translation>
    </message>
    <message>
        <source>A computer cannot roll real dice.</source>
        <translation>Ein Computer kann keine echten Würfel werfen.</translation>
    </message>
    <message>
        <source>The players of one game can come, go or change at most {most} times.</source>
        <translation>In einer Partie können Spieler höchstens {most}-mal kommen, gehen oder wechseln.</translation>
    </message>
    <message>
        <source>A total of {points} cannot be written on this card.</source>
        <translation>Eine Endsumme von {points} kann auf diesem Block nicht stehen.</translation>
    </message>
    <message>
        <source>A player can have 0 to {most} saved rolls, not {rolls}.</source>
        <translation>Man kann 0 bis {most} gesparte Würfe haben, nicht {rolls}.</translation>
    </message>
    <message>
        <source>There is no score in “{box}” to move.</source>
        <translation>In „{box}“ steht nichts, was sich verschieben ließe.</translation>
    </message>
    <message>
        <source>The score in “{box}” was written without its dice. Correct it instead.</source>
        <translation>Die Punkte in „{box}“ wurden ohne Würfel eingetragen. Korrigiere sie stattdessen.</translation>
    </message>
    <message>
        <source>That would make a later turn illegal. {reason}</source>
        <translation>Damit wäre ein späterer Zug regelwidrig. {reason}</translation>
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
        <source>Held dice are faces from 1 to 6, no more than the card has dice, not {faces}.</source>
        <translation>Gehaltene Würfel sind Augenzahlen von 1 bis 6, höchstens so viele, wie das Spiel Würfel hat, nicht {faces}.</translation>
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
        <source>A goal is “win”, “points” or a total to reach, not {goal}.</source>
        <translation>Ein Ziel ist „win“, „points“ oder eine Punktzahl, nicht {goal}.</translation>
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
        <source>“{path}” may be open in another program. Close it there, and try again.</source>
        <translation>„{path}“ ist möglicherweise in einem anderen Programm geöffnet. Schließe die Datei dort und versuche es noch einmal.</translation>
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
        <source>An id can have at most {limit} characters.</source>
        <translation>Eine Kennung darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>A move is either a roll of the dice, a score in one box or a change of seats.</source>
        <translation>Ein Zug ist entweder ein Wurf, ein Eintrag in ein Feld oder ein Wechsel am Tisch.</translation>
    </message>
    <message>
        <source>A newcomer takes the next seat in the list of players.</source>
        <translation>Wer neu dazukommt, erhält den nächsten Platz in der Spielerliste.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy card file.</source>
        <translation>„{path}“ ist keine Datei mit einem Yatzy-Spielblock.</translation>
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
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}. Lost: {lost}.</source>
        <translation>Das Partienarchiv war beschädigt. Die beschädigte Datei bleibt als „{path}“ erhalten. Gerettete Partien: {count}. Nicht zu retten: {lost}.</translation>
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
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and has been written again. No game was lost.</source>
        <translation>Das Partienarchiv „{path}“ wurde gelöscht, während Yatzy Desktop lief, und ist neu geschrieben worden. Keine Partie ging verloren.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and a new one has been begun. A backup can bring the earlier games back.</source>
        <translation>Das Partienarchiv „{path}“ wurde gelöscht, während Yatzy Desktop lief, und ein neues wurde angelegt. Die früheren Partien lassen sich aus einer Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>The library is being repaired. Try again when that is done.</source>
        <translation>Das Partienarchiv wird gerade repariert. Versuche es danach noch einmal.</translation>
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
        <source>“{path}” is past the limits of a backup: {games} games, {whole} GB unpacked, and {line} KB for a game. Nothing was changed.</source>
        <translation>„{path}“ überschreitet die Grenzen einer Sicherung: {games} Partien, {whole} GB entpackt und {line} KB je Partie. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Die Sicherung „{path}“ ist beschädigt. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>“{path}” is not a table. A score book is a CSV, .xlsx, .xls or .ods file.</source>
        <translation>„{path}“ ist keine Tabelle. Ein Ergebnisheft ist eine CSV-, .xlsx-, .xls- oder .ods-Datei.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, or locked with a password. Save a new copy, and try that.</source>
        <translation>„{path}“ ist beschädigt oder mit einem Passwort gesperrt. Speichere eine neue Kopie und versuche es damit.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {megabytes} MB.</source>
        <translation>„{path}“ ist zu groß: Ein Ergebnisheft hat höchstens {megabytes} MB.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {rows} rows and {cells} cells, not counting empty rows.</source>
        <translation>„{path}“ ist zu groß: Ein Ergebnisheft hat höchstens {rows} Zeilen und {cells} Zellen, leere Zeilen nicht mitgezählt.</translation>
    </message>
    <message>
        <source>“{path}” is too wide: a score book has at most {columns} columns.</source>
        <translation>„{path}“ ist zu breit: Ein Ergebnisheft hat höchstens {columns} Spalten.</translation>
    </message>
    <message>
        <source>A sheet in “{path}” reaches as far as cell {cell}, which is too far to read. Delete any stray cells below and beside the scores.</source>
        <translation>Ein Blatt in „{path}“ reicht bis zur Zelle {cell} und ist damit zu groß zum Lesen. Lösche verirrte Zellen unter und neben den Ergebnissen.</translation>
    </message>
    <message>
        <source>No games were found on this sheet.</source>
        <translation>Auf diesem Blatt wurden keine Partien gefunden.</translation>
    </message>
    <message>
        <source>This sheet was taken for a summary of the others.</source>
        <translation>Dieses Blatt wurde als Zusammenfassung der anderen gelesen.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Der Name fehlt.</translation>
    </message>
    <message>
        <source>{name} has no total.</source>
        <translation>{name} hat keine Endsumme.</translation>
    </message>
    <message>
        <source>{name} has no score in “{box}”, so the game was not finished.</source>
        <translation>{name} hat keinen Eintrag bei „{box}“, die Partie wurde also nicht beendet.</translation>
    </message>
    <message>
        <source>{name} has {points} in “{box}”, which no dice can score on this card.</source>
        <translation>{name} hat {points} bei „{box}“, was auf diesem Block kein Wurf ergibt.</translation>
    </message>
    <message>
        <source>{name} has a total of {total}, but the boxes and the bonus add up to {sum}.</source>
        <translation>{name} hat die Endsumme {total}, aber Felder und Bonus ergeben {sum}.</translation>
    </message>
    <message>
        <source>{name} would have two seats in this game.</source>
        <translation>{name} hätte in dieser Partie zwei Plätze.</translation>
    </message>
    <message>
        <source>This is a friend’s game from a code. Only a backup can carry it over.</source>
        <translation>Das ist die Partie eines Freundes aus einem Code. Nur eine Sicherung kann sie übertragen.</translation>
    </message>
    <message>
        <source>“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.</source>
        <translation>„{text}“ ist kein Datum von 1971 bis heute. Schreibe es wie 2024-12-31.</translation>
    </message>
    <message>
        <source>This game is in the book twice.</source>
        <translation>Diese Partie steht zweimal im Heft.</translation>
    </message>
    <message>
        <source>“{text}” under “{column}” is not a whole number.</source>
        <translation>„{text}“ unter „{column}“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Its rules are not those of the other rows of this game.</source>
        <translation>Die Regeln sind andere als in den übrigen Zeilen dieser Partie.</translation>
    </message>
    <message>
        <source>“{address}” is not a private address. Phones are invited only on one such as 192.168.1.20.</source>
        <translation>„{address}“ ist keine private Adresse. Handys werden nur unter einer Adresse wie 192.168.1.20 eingeladen.</translation>
    </message>
    <message>
        <source>Phones cannot be invited on {address}: {reason}.</source>
        <translation>Unter {address} lassen sich keine Handys einladen: {reason}.</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to the same Wi-Fi as the phones.</source>
        <translation>Dieser Computer ist in keinem Heimnetz. Verbinde ihn mit demselben WLAN wie die Handys.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Das ist nicht dein Platz.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht an der Reihe.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sitzt schon am Tisch.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Ein Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>Someone has played since. The score can still be moved on the computer.</source>
        <translation>Inzwischen hat jemand gespielt. Am Computer lässt sich der Eintrag noch verschieben.</translation>
    </message>
    <message>
        <source>Take back {box}</source>
        <translation>{box} zurücknehmen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>Rolls left: {count}</source>
        <translation>Würfe übrig: {count}</translation>
    </message>
    <message>
        <source>{name} won the match. Wins: {wins}</source>
        <translation>Das Match geht an {name}. Siege: {wins}</translation>
    </message>
    <message>
        <source>Wins so far: {wins}</source>
        <translation>Siege bisher: {wins}</translation>
    </message>
    <message>
        <source>{name} scored {total}</source>
        <translation>{name} hat {total} erreicht</translation>
    </message>
    <message>
        <source>{name} wins with {total}</source>
        <translation>{name} gewinnt mit {total}</translation>
    </message>
    <message>
        <source>{name} share the win with {total}</source>
        <translation>{name} teilen sich den Sieg mit {total}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} ist am Zug</translation>
    </message>
    <message>
        <source>{name}, roll and write your score</source>
        <translation>{name}, würfle und trag ein</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Du bist dran, {name}!</translation>
    </message>
    <message>
        <source>{name}, hold and roll, or choose a box</source>
        <translation>{name}, halte und würfle oder wähle ein Feld</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, wähle ein Feld</translation>
    </message>
    <message>
        <source>{box}: {points}</source>
        <translation>{box}: {points}</translation>
    </message>
    <message>
        <source>{box}, would score {points}</source>
        <translation>{box}, brächte {points}</translation>
    </message>
    <message>
        <source>{box}, open</source>
        <translation>{box}, frei</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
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
        <translation>{name}: {points} bei {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} hat „{box}“ gestrichen.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Not on the list? Type your name</source>
        <translation>Nicht dabei? Gib deinen Namen ein</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Yours. Tap to give it up.</source>
        <translation>Deiner. Zum Freigeben tippen.</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>Auf einem anderen Handy</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Letzte Züge</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Würfel {number}: {face}</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Würfel: {dice}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Tap it once more.</source>
        <translation>{box} streichen? Tippe noch einmal darauf.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Ausradieren</translation>
    </message>
    <message>
        <source>All alike, with the extra bonus</source>
        <translation>Alle gleich, mit Extrabonus</translation>
    </message>
    <message>
        <source>Saved rolls after this turn</source>
        <translation>Gesparte Würfe nach diesem Zug</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Der Tisch wird gesucht …</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>Hier weiterspielen</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <translation>Dieser Link gilt nicht mehr. Scanne den Code am Computer noch einmal.</translation>
    </message>
    <message>
        <source>The table is full: it takes 16 devices.</source>
        <translation>Der Tisch ist voll: Er hat Platz für 16 Geräte.</translation>
    </message>
    <message>
        <source>The host has taken this device off the table.</source>
        <translation>Dieses Gerät wurde am Computer vom Tisch genommen.</translation>
    </message>
    <message>
        <source>The host has closed the table. Thanks for playing!</source>
        <translation>Der Tisch wurde geschlossen. Danke fürs Mitspielen!</translation>
    </message>
    <message>
        <source>The table is open in another tab.</source>
        <translation>Der Tisch ist in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
        <source>Which spelling of the names is right?</source>
        <translation>Welche Schreibweise der Namen stimmt?</translation>
    </message>
    <message>
        <source>Which day is “{text}”?</source>
        <translation>Welcher Tag ist „{text}“?</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a date. What should become of such games?</source>
        <translation>„{text}“ lässt sich nicht als Datum lesen. Was soll mit solchen Partien geschehen?</translation>
    </message>
    <message>
        <source>Were the games under “{text}” played on that day?</source>
        <translation>Wurden die Partien unter „{text}“ an diesem Tag gespielt?</translation>
    </message>
    <message>
        <source>What stands under “{text}”?</source>
        <translation>Was steht unter „{text}“?</translation>
    </message>
    <message>
        <source>Is “{text}” a result, or a sum of other results?</source>
        <translation>Ist „{text}“ ein Ergebnis oder eine Summe anderer Ergebnisse?</translation>
    </message>
    <message>
        <source>Some scores have no name, and are called “{text}” for now. Whose are they?</source>
        <translation>Einige Ergebnisse haben keinen Namen und heißen vorerst „{text}“. Wem gehören sie?</translation>
    </message>
    <message>
        <source>Who played together?</source>
        <translation>Wer hat zusammen gespielt?</translation>
    </message>
    <message>
        <source>Does the empty row above “{text}” end a game?</source>
        <translation>Beendet die leere Zeile über „{text}“ eine Partie?</translation>
    </message>
    <message>
        <source>Each player has a sheet or a card of their own. Did they play together?</source>
        <translation>Jede Person hat ein eigenes Blatt oder einen eigenen Block. Haben sie zusammen gespielt?</translation>
    </message>
    <message>
        <source>Does the sheet “{text}” hold games of its own?</source>
        <translation>Enthält das Blatt „{text}“ eigene Partien?</translation>
    </message>
    <message>
        <source>Just the same scores for {text} are in the book twice. Are they two games?</source>
        <translation>Genau dieselben Ergebnisse für {text} stehen zweimal im Heft. Sind das zwei Partien?</translation>
    </message>
    <message>
        <source>Which card were these games played on?</source>
        <translation>Auf welchem Block wurden diese Partien gespielt?</translation>
    </message>
    <message>
        <source>Some boxes are empty, as in “{text}”. What does that mean?</source>
        <translation>Einige Felder sind leer, etwa bei „{text}“. Was bedeutet das?</translation>
    </message>
    <message>
        <source>Some cards do not add up, such as “{text}”. What should count?</source>
        <translation>Einige Blöcke gehen nicht auf, etwa „{text}“. Was soll gelten?</translation>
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
        <source>The dice game for one to eight players. It never connects out, and listens only while you have invited phones.</source>
        <translation>Das Würfelspiel für eine bis acht Personen. Es baut nie selbst eine Verbindung auf und nimmt nur welche an, solange du Handys eingeladen hast.</translation>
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
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. These names are used only to describe scorecards and their boxes. Yatzy Desktop is not affiliated with Hasbro or Schmidt Spiele, nor endorsed by them.</source>
        <translation>Yahtzee ist eine Marke von Hasbro, Kniffel eine von Schmidt Spiele. Diese Namen dienen nur dazu, Spielblöcke und ihre Felder zu beschreiben. Yatzy Desktop ist weder mit Hasbro oder Schmidt Spiele verbunden noch von ihnen gebilligt.</translation>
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
    <name>AdviceView</name>
    <message>
        <source>Best move: %1</source>
        <translation>Bester Zug: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deiner</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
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
    <message numerus="yes">
        <source>%n games were too damaged to be backed up: {games}.</source>
        <translation>
            <numerusform>%n Partie war zu beschädigt für die Sicherung: {games}.</numerusform>
            <numerusform>%n Partien waren zu beschädigt für die Sicherung: {games}.</numerusform>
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
    <name>Banners</name>
    <message>
        <source>The library of games was damaged, and your games are being brought back. You can play on.</source>
        <translation>Das Partienarchiv war beschädigt, und deine Partien werden gerade gerettet. Du kannst weiterspielen.</translation>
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
        <source>With real dice</source>
        <translation>Mit echten Würfeln</translation>
    </message>
    <message>
        <source>Written on the score pad, or imported from a score book.</source>
        <translation>Auf dem Punktezettel eingetragen oder aus einem Ergebnisheft importiert.</translation>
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
    <name>Book</name>
    <message>
        <source>Who is who</source>
        <translation>Wer ist wer</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Games (%L1)</source>
        <translation>Partien (%L1)</translation>
    </message>
    <message>
        <source>Left out (%L1)</source>
        <translation>Ausgelassen (%L1)</translation>
    </message>
    <message>
        <source>What this sheet holds</source>
        <translation>Was dieses Blatt enthält</translation>
    </message>
    <message>
        <source>Click the head of a row or a column to say what it is.</source>
        <translation>Klicke auf den Kopf einer Zeile oder Spalte, um zu sagen, was sie ist.</translation>
    </message>
</context>
<context>
    <name>Box</name>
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
    <message>
        <source>Three pairs</source>
        <translation>Drei Paare</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fünferpasch</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Volle Straße</translation>
    </message>
    <message>
        <source>Villa</source>
        <translation>Villa</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
</context>
<context>
    <name>BoxEditor</name>
    <message>
        <source>%1 needs</source>
        <translation>%1 verlangt</translation>
    </message>
    <message>
        <source>Faces for %1</source>
        <translation>Augenzahlen für %1</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 bringt</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Punkte für %1</translation>
    </message>
    <message>
        <source>Points on top for %1</source>
        <translation>Zusatzpunkte für %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>Take %1 off the card</source>
        <translation>%1 vom Block nehmen</translation>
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
        <translation>Die Summe aller Würfel mit der Augenzahl {face}.</translation>
    </message>
    <message>
        <source>{points} + dice</source>
        <translation>{points} + Augen</translation>
    </message>
    <message>
        <source>This card has no bonus.</source>
        <translation>Dieser Block hat keinen Bonus.</translation>
    </message>
    <message>
        <source>When the six upper boxes add up to {threshold} or more, you get {points} points extra.</source>
        <translation>Ergeben die sechs oberen Felder zusammen mindestens {threshold}, bekommst du {points} Punkte dazu.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice of each face are just enough.</source>
        <translation>
            <numerusform>%n Würfel je Augenzahl reicht genau.</numerusform>
            <numerusform>%n Würfel je Augenzahl reichen genau.</numerusform>
        </translation>
    </message>
    <message>
        <source>The small figure beside the sum shows how far ahead or behind you are.</source>
        <translation>Die kleine Zahl neben der Summe zeigt, wie weit du darüber oder darunter liegst.</translation>
    </message>
    <message>
        <source>{points} points for each further {box}, unless that box holds a zero.</source>
        <translation>{points} Punkte für jeden weiteren {box}, sofern das Feld nicht gestrichen ist.</translation>
    </message>
    <message>
        <source>Exactly {faces}</source>
        <translation>Genau {faces}</translation>
    </message>
    <message>
        <source>{faces} among the dice</source>
        <translation>{faces} unter den Würfeln</translation>
    </message>
    <message>
        <source>Any three in a row</source>
        <translation>Drei Zahlen in Folge</translation>
    </message>
    <message>
        <source>Any four in a row</source>
        <translation>Vier Zahlen in Folge</translation>
    </message>
    <message>
        <source>Any five in a row</source>
        <translation>Fünf Zahlen in Folge</translation>
    </message>
    <message>
        <source>All six faces</source>
        <translation>Alle sechs Augenzahlen</translation>
    </message>
    <message>
        <source>Any {number} in a row</source>
        <translation>{number} in Folge</translation>
    </message>
    <message>
        <source>Two pairs, or four alike</source>
        <translation>Zwei Paare oder vier Gleiche</translation>
    </message>
    <message>
        <source>Three and two alike, or five alike</source>
        <translation>Drei und zwei Gleiche oder fünf Gleiche</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, which may share a face</source>
        <translation>Gruppen von {sizes} Gleichen, auch mit derselben Augenzahl</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Beliebige Würfel</translation>
    </message>
    <message>
        <source>Any one die</source>
        <translation>Ein beliebiger Würfel</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Zwei Gleiche</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Drei Gleiche</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Vier Gleiche</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Fünf Gleiche</translation>
    </message>
    <message>
        <source>Six alike</source>
        <translation>Sechs Gleiche</translation>
    </message>
    <message>
        <source>Two pairs of different faces</source>
        <translation>Zwei verschiedene Paare</translation>
    </message>
    <message>
        <source>Three pairs of different faces</source>
        <translation>Drei verschiedene Paare</translation>
    </message>
    <message>
        <source>Three of one face and two of another</source>
        <translation>Drei Gleiche und ein anderes Paar</translation>
    </message>
    <message>
        <source>Three of one face and three of another</source>
        <translation>Drei Gleiche und drei andere Gleiche</translation>
    </message>
    <message>
        <source>Four of one face and two of another</source>
        <translation>Vier Gleiche und ein anderes Paar</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, each of a different face</source>
        <translation>Gruppen von {sizes} Gleichen, jede mit anderer Augenzahl</translation>
    </message>
    <message>
        <source>Scores {points}.</source>
        <translation>Bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>Scores all the dice.</source>
        <translation>Alle Würfel zählen.</translation>
    </message>
    <message>
        <source>Scores the two dice of the highest pair.</source>
        <translation>Die beiden Würfel des höchsten Paars zählen.</translation>
    </message>
    <message>
        <source>Scores only those dice.</source>
        <translation>Nur diese Würfel zählen.</translation>
    </message>
    <message>
        <source>{points} points come on top.</source>
        <translation>Dazu kommen {points} Punkte.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>About what perfect play makes</source>
        <translation>Perfektes Spiel, ungefähr</translation>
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
        <source>{row}, chance {chance}</source>
        <translation>{row}, Wahrscheinlichkeit {chance}</translation>
    </message>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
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
        <source>open, would score {points}</source>
        <translation>frei, würde {points} bringen</translation>
    </message>
    <message>
        <source>open</source>
        <translation>frei</translation>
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
        <source>not recorded</source>
        <translation>nicht notiert</translation>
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
        <source>Sum (aim for {threshold})</source>
        <translation>Summe (Ziel {threshold})</translation>
    </message>
    <message>
        <source>Bonus ({points})</source>
        <translation>Bonus ({points})</translation>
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
    <message numerus="yes">
        <source>%n saved rolls</source>
        <translation>
            <numerusform>%n gesparter Wurf</numerusform>
            <numerusform>%n gesparte Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: {boxes}.</source>
        <translation>Frei: {boxes}.</translation>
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
        <source>has left</source>
        <translation>ist weg</translation>
    </message>
    <message>
        <source>with computer</source>
        <translation>mit Computer</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
</context>
<context>
    <name>CardEdges</name>
    <message>
        <source>More boxes above</source>
        <translation>Weitere Felder oben</translation>
    </message>
    <message>
        <source>More boxes below</source>
        <translation>Weitere Felder unten</translation>
    </message>
    <message>
        <source>More players to the left</source>
        <translation>Weitere Spieler links</translation>
    </message>
    <message>
        <source>More players to the right</source>
        <translation>Weitere Spieler rechts</translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name of the card</source>
        <translation>Name des Blocks</translation>
    </message>
    <message>
        <source>Bonus for the upper section</source>
        <translation>Bonus für den oberen Teil</translation>
    </message>
    <message>
        <source>Points of the bonus</source>
        <translation>Punkte für den Bonus</translation>
    </message>
    <message>
        <source>points for a sum of at least</source>
        <translation>Punkte ab einer Summe von</translation>
    </message>
    <message>
        <source>Sum that earns the bonus</source>
        <translation>Summe für den Bonus</translation>
    </message>
    <message>
        <source>Save unused rolls</source>
        <translation>Übrige Würfe aufsparen</translation>
    </message>
    <message>
        <source>Rolls that you do not use are yours in a later turn.</source>
        <translation>Würfe, die du nicht brauchst, hast du in einem späteren Zug gut.</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Würfe pro Zug</translation>
    </message>
    <message>
        <source>Extra points for each further Yatzy</source>
        <translation>Extrapunkte je weiterem Yatzy</translation>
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
        <translation>Joker und Extrabonus brauchen das Yatzy-Feld.</translation>
    </message>
    <message>
        <source>Lower boxes: what each needs, and what it scores</source>
        <translation>Untere Felder: was sie verlangen und was sie bringen</translation>
    </message>
    <message>
        <source>Lower boxes: their order and their fixed points</source>
        <translation>Untere Felder: Reihenfolge und feste Punkte</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>CardLeaf</name>
    <message>
        <source>chance of making it</source>
        <translation>Trefferquote</translation>
    </message>
</context>
<context>
    <name>CardMenu</name>
    <message>
        <source>This is a new game. The other one waits in Games.</source>
        <translation>Das ist eine neue Partie. Die andere wartet unter „Partien“.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Dorthin zurück</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>House rules, and your own cards…</source>
        <translation>Hausregeln und eigene Blöcke…</translation>
    </message>
</context>
<context>
    <name>CardPill</name>
    <message>
        <source>Change the card</source>
        <translation>Block wechseln</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Daily challenge</source>
        <translation>Tages-Challenge</translation>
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
        <source>You have played today’s dice, in a game that counts for no streak.</source>
        <translation>Du hast die heutigen Würfel gespielt, in einer Partie, die für keine Serie zählt.</translation>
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
        <source>not played</source>
        <translation>nicht gespielt</translation>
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
        <source>Not {name}? Say who is playing.</source>
        <translation>Nicht {name}? Gib an, wer spielt.</translation>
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
        <source>There is a new daily challenge.</source>
        <translation>Es gibt eine neue Tages-Challenge.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Challenges</translation>
    </message>
    <message>
        <source>Today’s table</source>
        <translation>Tabelle des Tages</translation>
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
        <source>Races</source>
        <translation>Duelle</translation>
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
        <source>The best move against “{move}”</source>
        <translation>Der beste Zug im Vergleich zu „{move}“</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Moment: Das senkt deine Siegchance von {best} auf {meant}. Wiederhole es, wenn du dabei bleibst.</translation>
    </message>
    <message>
        <source>Yours is the best move</source>
        <translation>Dein Zug ist der beste</translation>
    </message>
    <message>
        <source>{chance} less chance of winning</source>
        <translation>{chance} weniger Siegchance</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of the goal from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Moment: Das senkt deine Chance auf das Ziel von {best} auf {meant}. Wiederhole es, wenn du dabei bleibst.</translation>
    </message>
    <message>
        <source>{if_held} and play only for {box}, you make it {chance} of the time.</source>
        <translation>{if_held} und nur auf „{box}“ spielst, klappt es in {chance} der Fälle.</translation>
    </message>
    <message>
        <source>Expected total · Chance of winning</source>
        <translation>Erwartetes Ergebnis · Siegchance</translation>
    </message>
    <message>
        <source>Expected total · Chance of {total}</source>
        <translation>Erwartetes Ergebnis · Chance auf {total}</translation>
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
        <source>{choice}, chance of the goal {value}</source>
        <translation>{choice}, Chance auf das Ziel {value}</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>deiner</translation>
    </message>
    <message>
        <source>best</source>
        <translation>optimal</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>gleich gut</translation>
    </message>
    <message>
        <source>costs {points}</source>
        <translation>kostet {points}</translation>
    </message>
    <message>
        <source>{chance} less chance of {total}</source>
        <translation>{chance} weniger Chance auf {total}</translation>
    </message>
    <message>
        <source>Wait: that gives away {points}. Do it again if you mean it.</source>
        <translation>Moment: Das verschenkt {points}. Wiederhole es, wenn du dabei bleibst.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Diese Runde</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>It is all but decided, so this goes by points.</source>
        <translation>Es ist so gut wie entschieden, also geht es nach Punkten.</translation>
    </message>
    <message>
        <source>{name} did better than {share} of perfect games.</source>
        <translation>{name} war besser als {share} aller perfekt gespielten Partien.</translation>
    </message>
    <message>
        <source>about {figure}</source>
        <translation>etwa {figure}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Halte {dice}</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} Punkte</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Der Coach ist in den Einstellungen ausgeschaltet.</translation>
    </message>
    <message>
        <source>The coach can help once the erased box is filled again.</source>
        <translation>Der Coach kann helfen, sobald das gelöschte Feld wieder ausgefüllt ist.</translation>
    </message>
    <message>
        <source>The coach gives advice when it is your turn.</source>
        <translation>Der Coach gibt Tipps, wenn du am Zug bist.</translation>
    </message>
    <message>
        <source>Advice on your first try? It would then count as assisted.</source>
        <translation>Rat beim ersten Versuch? Er gilt dann als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Wirf alle neu</translation>
    </message>
    <message>
        <source>if you take {box}</source>
        <translation>wenn du „{box}“ nimmst</translation>
    </message>
    <message>
        <source>if you give up {box}</source>
        <translation>wenn du „{box}“ streichst</translation>
    </message>
    <message>
        <source>if you hold {dice}</source>
        <translation>wenn du {dice} hältst</translation>
    </message>
    <message>
        <source>if you roll all the dice</source>
        <translation>wenn du alle neu wirfst</translation>
    </message>
    <message>
        <source>{one} or for {other}</source>
        <translation>{one} oder auf {other}</translation>
    </message>
    <message>
        <source>hold {dice} to be sure of {box}</source>
        <translation>halte {dice} und sichere dir „{box}“</translation>
    </message>
    <message>
        <source>hold {dice}</source>
        <translation>halte {dice}</translation>
    </message>
    <message>
        <source>roll all the dice</source>
        <translation>wirf alle neu</translation>
    </message>
    <message>
        <source>roll all the dice and go for {aims}</source>
        <translation>wirf alle neu und spiel auf {aims}</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}, with {box} to fall back on</source>
        <translation>halte {dice} und spiel auf {aims}, mit „{box}“ in Reserve</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}</source>
        <translation>halte {dice} und spiel auf {aims}</translation>
    </message>
    <message>
        <source>take {points} in {box} and win the bonus</source>
        <translation>nimm {points} bei „{box}“ und hol dir den Bonus</translation>
    </message>
    <message>
        <source>take {points} in {box} and get the extra bonus</source>
        <translation>nimm {points} bei „{box}“ und hol dir den Extrabonus</translation>
    </message>
    <message numerus="yes">
        <source>take {points} in {box} and save %n rolls</source>
        <translation>
            <numerusform>nimm {points} bei „{box}“ und spar %n Wurf</numerusform>
            <numerusform>nimm {points} bei „{box}“ und spar %n Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give up {box} and save %n rolls</source>
        <translation>
            <numerusform>streich „{box}“ und spar %n Wurf</numerusform>
            <numerusform>streich „{box}“ und spar %n Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>take {points} in {box}</source>
        <translation>nimm {points} bei „{box}“</translation>
    </message>
    <message>
        <source>give up {box}</source>
        <translation>streich „{box}“</translation>
    </message>
    <message>
        <source>{box}</source>
        <comment>the box that a hold goes for</comment>
        <translation>„{box}“</translation>
    </message>
    <message>
        <source>{box} with high dice</source>
        <translation>„{box}“ mit hohen Würfeln</translation>
    </message>
    <message>
        <source>more points in {box}</source>
        <translation>mehr Punkte bei „{box}“</translation>
    </message>
    <message>
        <source>the bonus with {points} in {box}</source>
        <translation>den Bonus durch {points} bei „{box}“</translation>
    </message>
    <message>
        <source>the extra bonus with five alike</source>
        <translation>den Extrabonus mit fünf Gleichen</translation>
    </message>
    <message>
        <source>a joker with five alike</source>
        <translation>einen Joker mit fünf Gleichen</translation>
    </message>
    <message>
        <source>{plan}: these dice can go nowhere else.</source>
        <translation>{plan}: Diese Würfel kannst du nirgends sonst eintragen.</translation>
    </message>
    <message>
        <source>{plan}: that box can hold no more.</source>
        <translation>{plan}: Mehr kann dieses Feld nicht bringen.</translation>
    </message>
    <message>
        <source>{plan}: no box pays more for these dice.</source>
        <translation>{plan}: Kein Feld bringt mehr für diese Würfel.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is then {ours}.</source>
        <translation>{plan}: Deine Chance auf den Bonus liegt dann bei {ours}.</translation>
    </message>
    <message>
        <source>{plan}: these dice score nowhere, and you will miss that box least.</source>
        <translation>{plan}: Diese Würfel punkten nirgends, und dieses Feld fehlt dir am wenigsten.</translation>
    </message>
    <message>
        <source>{plan}: the bonus is then safe, but {if_other}, its chance is {theirs}.</source>
        <translation>{plan}: Der Bonus ist dann sicher, aber {if_other}, liegt die Chance bei {theirs}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, but {if_other}, it is gone.</source>
        <translation>{plan}: Deine Chance auf den Bonus liegt bei {ours}, aber {if_other}, ist sie dahin.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: Deine Chance auf den Bonus liegt bei {ours}, gegenüber {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>{plan}; {box} would get {theirs}, and par for the bonus is {ours}.</source>
        <translation>{plan}; „{box}“ brächte {theirs}, und das Soll für den Bonus sind {ours}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs}.</source>
        <translation>{plan}; {if_other}, bekommst du nur {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; there is no need to give up {box} yet.</source>
        <translation>{plan}; „{box}“ musst du noch nicht streichen.</translation>
    </message>
    <message>
        <source>{plan}; the {theirs} in {box} cannot slip away.</source>
        <translation>{plan}; {theirs} bei „{box}“ hast du trotzdem sicher.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs} in a box that can hold {ours}.</source>
        <translation>{plan}; {if_other}, bekommst du nur {theirs} in einem Feld, das {ours} bringen kann.</translation>
    </message>
    <message>
        <source>{plan}; that is worth more than a sure {theirs} in {box}.</source>
        <translation>{plan}; das ist mehr wert, als {theirs} bei „{box}“ zu sichern.</translation>
    </message>
    <message>
        <source>{plan}, and keep the bigger box open: {box} can hold {theirs}.</source>
        <translation>{plan} und lass das größere Feld frei: „{box}“ kann {theirs} bringen.</translation>
    </message>
    <message>
        <source>{plan}, and keep {box} open: you will have more use for that box.</source>
        <translation>{plan} und lass „{box}“ frei: Dieses Feld nützt dir später mehr.</translation>
    </message>
    <message>
        <source>{plan}; keep {box} for a turn that goes wrong.</source>
        <translation>{plan}; heb „{box}“ für einen missglückten Zug auf.</translation>
    </message>
    <message>
        <source>{plan}; leave {box} for later, since that box is easier to make.</source>
        <translation>{plan}; heb „{box}“ für später auf, denn dieses Feld ist leichter zu schaffen.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you cannot make {box} this turn.</source>
        <translation>{plan}; {if_other}, kannst du „{box}“ in diesem Zug nicht schaffen.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of {box} is only {theirs}.</source>
        <translation>{plan}; {if_other}, liegt die Chance auf „{box}“ nur bei {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you are less likely to make {box}.</source>
        <translation>{plan}; {if_other}, schaffst du „{box}“ seltener.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have fewer dice to roll.</source>
        <translation>{plan}; {if_other}, hast du weniger Würfel zum Werfen.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of making {box} again is only {theirs}.</source>
        <translation>{plan}; {if_other}, liegt die Chance, „{box}“ wieder zu schaffen, nur bei {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other} and make {box}, you get only about {theirs}.</source>
        <translation>{plan}; {if_other} und „{box}“ schaffst, bringt das nur etwa {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which can hold only {theirs}.</source>
        <translation>{plan}; {if_other}, spielst du auf „{box}“, wo es höchstens {theirs} gibt.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you collect for {box}, a box that is already filled.</source>
        <translation>{plan}; {if_other}, sammelst du „{box}“, und dieses Feld ist schon belegt.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, {box} averages {theirs} instead of {ours}.</source>
        <translation>{plan}; {if_other}, bringt „{box}“ im Schnitt {theirs} statt {ours}.</translation>
    </message>
    <message>
        <source>{plan}; a roll is worth more later than on a try for {box} now.</source>
        <translation>{plan}; ein Wurf ist später mehr wert als jetzt für einen Versuch auf „{box}“.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you spend rolls that are worth more later.</source>
        <translation>{plan}; {if_other}, verbrauchst du Würfe, die später mehr wert sind.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which gains you less.</source>
        <translation>{plan}; {if_other}, spielst du auf „{box}“, was sich weniger lohnt.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have less to build on.</source>
        <translation>{plan}; {if_other}, kannst du auf weniger aufbauen.</translation>
    </message>
    <message>
        <source>Either is fine: {plan}, or {other_plan}.</source>
        <translation>Beides ist gut, also {plan}, oder {other_plan}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of winning is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: Deine Siegchance liegt bei {ours}, gegenüber {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of {total} is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: Deine Chance auf {total} liegt bei {ours}, gegenüber {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>you need {points} more, so {plan}</source>
        <translation>du brauchst noch {points}, also {plan}</translation>
    </message>
    <message>
        <source>you are {points} behind, so {plan}</source>
        <translation>du liegst {points} zurück, also {plan}</translation>
    </message>
    <message>
        <source>you need more than an average finish, so {plan}</source>
        <translation>ein normaler Verlauf reicht nicht, also {plan}</translation>
    </message>
    <message>
        <source>an average finish should do, so {plan}</source>
        <translation>ein normaler Verlauf sollte reichen, also {plan}</translation>
    </message>
    <message>
        <source>You are {points} behind and cannot win without {box}, so {plan}.</source>
        <translation>Du liegst {points} zurück und kannst ohne „{box}“ nicht gewinnen, also {plan}.</translation>
    </message>
    <message>
        <source>You need {points} more and cannot do it without {box}, so {plan}.</source>
        <translation>Du brauchst noch {points} und schaffst das nicht ohne „{box}“, also {plan}.</translation>
    </message>
    <message>
        <source>keep that box open and {plan}</source>
        <translation>lass dieses Feld frei und {plan}</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Die Chancen werden berechnet…</translation>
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
        <source>Expected final total</source>
        <translation>Erwartetes Ergebnis</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Markiere ein Feld, um zu sehen, was es kostet.</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Halte Würfel oder markiere ein Feld, um den Preis zu sehen.</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Coach ausblenden</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Tipps gibt es, sobald deine Würfel auf dem Tisch liegen.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Die Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>This is your first try. With advice it wins no race, and counts for no streak or best score.</source>
        <translation>Das ist dein erster Versuch. Mit Rat gewinnt er kein Duell und zählt weder für die Serie noch für die Bestenliste.</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Kein Rat</translation>
    </message>
    <message>
        <source>Advise me</source>
        <translation>Gib mir Rat</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Challenge-Code</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.</source>
        <translation>Alle, die einen Code spielen, bekommen dieselben Würfel, ganz ohne Netz. Füge eine Nachricht oder einen Code ein, oder erstelle einen eigenen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Neuer Code…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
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
        <source>Paste a challenge</source>
        <translation>Challenge einfügen</translation>
    </message>
    <message>
        <source>Games and statistics</source>
        <translation>Partien und Statistik</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Open a game or a card…</source>
        <translation>Partie oder Block öffnen…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Moves are undone and redone at the table. Press Esc to go back there.</source>
        <translation>Züge lassen sich am Tisch zurücknehmen und wiederholen. Mit Esc kommst du dorthin zurück.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Match…</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Über Yatzy Desktop</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Yatzy games and cards (*.yatzy *.yatzycard)</source>
        <translation>Yatzy-Partien und Blöcke (*.yatzy *.yatzycard)</translation>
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
        <source>{name} wins by {points}</source>
        <translation>{name} gewinnt und liegt {points} vorn</translation>
    </message>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Die Würfe in dieser Datei passen nicht zu ihrem Code, deshalb zählt sie nicht.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Diese Datei ist ein Punktezettel: Gespielt wurde mit echten Würfeln.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Card %1 to compare</source>
        <translation>Block %1 zum Vergleich</translation>
    </message>
    <message>
        <source>These two count the same.</source>
        <translation>Diese beiden zählen gleich.</translation>
    </message>
</context>
<context>
    <name>CopyQuestion</name>
    <message>
        <source>This game has gone on since the copy was saved</source>
        <translation>Die Partie ging seit dem Speichern der Kopie weiter</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position, as a game of its own.</source>
        <translation>Der Tisch zeigt den jetzigen Stand. Du kannst auch vom gespeicherten Stand aus weiterspielen, als eigene Partie.</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position. That counts as a replay, since its coming dice are known.</source>
        <translation>Der Tisch zeigt den jetzigen Stand. Du kannst auch vom gespeicherten Stand aus weiterspielen. Das zählt als Wiederholung, weil die kommenden Würfel bekannt sind.</translation>
    </message>
    <message>
        <source>Use the saved position</source>
        <translation>Gespeicherten Stand nehmen</translation>
    </message>
    <message>
        <source>Keep the latest</source>
        <translation>Neuesten behalten</translation>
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
    <name>Deeds</name>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} heißt jetzt {new}.</translation>
    </message>
    <message>
        <source>{new} plays in place of {old}.</source>
        <translation>{new} spielt anstelle von {old}.</translation>
    </message>
    <message>
        <source>{name} joined the game.</source>
        <translation>{name} ist dazugekommen.</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>{name} came back.</source>
        <translation>{name} ist zurück.</translation>
    </message>
    <message>
        <source>The computer ({level}) plays for {name}.</source>
        <translation>Der Computer ({level}) spielt für {name}.</translation>
    </message>
    <message>
        <source>{name} took the seat back.</source>
        <translation>{name} spielt wieder selbst.</translation>
    </message>
    <message>
        <source>{box} was erased for {name}.</source>
        <translation>„{box}“ wurde bei {name} gelöscht.</translation>
    </message>
    <message>
        <source>{box} went from {old} to {new}.</source>
        <translation>„{box}“ ging von {old} an {new}.</translation>
    </message>
    <message>
        <source>{name} corrected {new} to {points}.</source>
        <translation>{name} hat „{new}“ auf {points} korrigiert.</translation>
    </message>
    <message>
        <source>{name} moved a score from {old} to {new}: {points}.</source>
        <translation>{name} hat einen Eintrag von „{old}“ nach „{new}“ verschoben: {points}.</translation>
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
    <name>DiceTable</name>
    <message>
        <source>Held dice</source>
        <translation>Gehaltene Würfel</translation>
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
    <name>Entrant</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
</context>
<context>
    <name>EveryoneTab</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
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
        <source>Nobody finished a game on this card in that time.</source>
        <translation>In dieser Zeit hat niemand eine Partie auf diesem Block beendet.</translation>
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
    <name>FileBrowser</name>
    <message>
        <source>Choose the file in the window that has opened.</source>
        <translation>Wähle die Datei in dem Fenster, das sich geöffnet hat.</translation>
    </message>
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
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>“{file}” was not saved, because its page had been closed. Please try again.</source>
        <translation>„{file}“ wurde nicht gespeichert, weil die Seite schon geschlossen war. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>“{file}” was not opened, because its page had been closed.</source>
        <translation>„{file}“ wurde nicht geöffnet, weil die Seite schon geschlossen war.</translation>
    </message>
    <message>
        <source>Use the built-in dialog</source>
        <translation>Eingebauten Dialog verwenden</translation>
    </message>
    <message>
        <source>No file was chosen.</source>
        <translation>Es wurde keine Datei gewählt.</translation>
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
        <source>Now roll the others again.</source>
        <translation>Würfle jetzt die übrigen noch einmal.</translation>
    </message>
    <message>
        <source>Happy with the dice? Click a box to score them.</source>
        <translation>Zufrieden? Klicke zum Eintragen auf ein Feld.</translation>
    </message>
    <message>
        <source>Collect {threshold} points in the six boxes above, and you get {bonus} more.</source>
        <translation>Sammle {threshold} Punkte in den sechs Feldern oben, dann bekommst du {bonus} dazu.</translation>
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
        <source>Share the match</source>
        <translation>Match teilen</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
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
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match mit %n Partie</numerusform>
            <numerusform>Match mit %n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name} (ausgestiegen)</translation>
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
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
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
        <source>Which games to list</source>
        <translation>Angezeigte Partien</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>What are you playing for?</source>
        <translation>Worauf spielst du?</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Der Sieg</translation>
    </message>
    <message>
        <source>My best score</source>
        <translation>Mein Rekord</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Total to reach</source>
        <translation>Zielpunktzahl</translation>
    </message>
    <message>
        <source>The coach goes for the highest total on average.</source>
        <translation>Der Coach spielt auf die im Schnitt höchste Summe.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Der Coach spielt auf die beste Siegchance.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Der Coach spielt auf die beste Chance, %1 zu erreichen.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of beating %1.</source>
        <translation>Der Coach spielt auf die beste Chance, %1 zu übertreffen.</translation>
    </message>
    <message>
        <source>You have no score on this card yet, so the coach goes for points.</source>
        <translation>Du hast mit diesen Regeln noch kein Ergebnis, also spielt der Coach auf Punkte.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>GuestRow</name>
    <message>
        <source>Send away</source>
        <translation>Wegschicken</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Platz freigeben</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Unused rolls are saved.</source>
        <translation>Übrige Würfe werden aufgespart.</translation>
    </message>
    <message>
        <source>For an upper sum of {sum} or more.</source>
        <translation>Ab {sum} im oberen Teil.</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>etwa {number}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Würfe pro Zug</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Der Joker</translation>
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
        <source>At most {points}</source>
        <translation>Höchstens {points}</translation>
    </message>
    <message>
        <source>Count as you do at home</source>
        <translation>Zählen wie bei dir zu Hause</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Weitergeben</translation>
    </message>
    <message>
        <source>Save a card as a file for a friend. A challenge code carries it too. Changing or deleting a card never changes a game played on it.</source>
        <translation>Speichere einen Block als Datei für Freunde. Auch ein Challenge-Code enthält ihn. Wer einen Block ändert oder löscht, ändert nie eine damit gespielte Partie.</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards apart: this program is not affiliated with either company.</source>
        <translation>Yahtzee ist eine Marke von Hasbro, Kniffel eine von Schmidt Spiele. Die Namen dienen nur zur Unterscheidung der Blöcke: Dieses Programm ist mit keinem der beiden Unternehmen verbunden.</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>Dein eigener Block</translation>
    </message>
    <message>
        <source>About the names</source>
        <translation>Zu den Namen</translation>
    </message>
    <message>
        <source>Mend a slip</source>
        <translation>Vertan? Kein Problem</translation>
    </message>
    <message>
        <source>Undo and Redo</source>
        <translation>Rückgängig und Wiederholen</translation>
    </message>
    <message>
        <source>Undo takes back the last thing done, and says what it was. A roll can never be taken back.</source>
        <translation>„Rückgängig“ nimmt das Letzte zurück und sagt, was es war. Ein Wurf lässt sich nie zurücknehmen.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Kommen und gehen</translation>
    </message>
    <message>
        <source>Click a name to change it or its colour, to leave and come back, or to let a computer take over. A newcomer can join at any time and catches up first. There are eight seats.</source>
        <translation>Klicke auf einen Namen, um ihn oder die Farbe zu ändern, zu gehen und wiederzukommen oder an einen Computer abzugeben. Wer neu dazukommt, holt zuerst auf. Es gibt acht Plätze.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>In New game, drag the seats into order, or roll for it: the highest die starts.</source>
        <translation>Ziehe unter „Neue Partie“ die Plätze in die richtige Reihenfolge, oder würfelt es aus: Die höchste Zahl beginnt.</translation>
    </message>
    <message>
        <source>Who won the evening</source>
        <translation>Wer hat den Abend gewonnen</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Mit echten Würfeln</translation>
    </message>
    <message>
        <source>The program can be just your score pad. Fill any box of any player in any order: type the dice, or type the points and press Enter.</source>
        <translation>Das Programm kann einfach dein Punktezettel sein. Fülle jedes Feld jedes Spielers in beliebiger Reihenfolge: Tippe die Würfel ein, oder tippe die Punkte und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Old score books</source>
        <translation>Alte Ergebnishefte</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Coach fragen</translation>
    </message>
    <message>
        <source>It plays to win</source>
        <translation>Er spielt auf Sieg</translation>
    </message>
    <message>
        <source>With rivals it goes by your chance of winning, so it takes risks when you are behind. In Preferences you can have it go by points only.</source>
        <translation>Gegen Mitspieler zählt deine Siegchance, im Rückstand geht er also Risiken ein. In den Einstellungen kannst du ihn nur nach Punkten raten lassen.</translation>
    </message>
    <message>
        <source>Alone, choose a goal</source>
        <translation>Allein wählst du ein Ziel</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Eine Partie analysieren</translation>
    </message>
    <message>
        <source>In New game, choose “More cards, and your own”. Start from a card with five dice, and change the bonus, the rolls, the joker and the lower boxes. On Maxi, change the bonus, the saved rolls, and the boxes’ order and fixed points.</source>
        <translation>Wähle unter „Neue Partie“ den Punkt „Weitere und eigene Blöcke“. Nimm einen Block für fünf Würfel und ändere Bonus, Würfe, Joker und die unteren Felder. Bei Maxi änderst du den Bonus, das Aufsparen sowie Reihenfolge und feste Punkte der Felder.</translation>
    </message>
    <message>
        <source>Click a filled box at any time to pick up its dice, and then the box where they belong. No die is rolled again, and the turn in hand is left alone. A computer’s scores are not moved.</source>
        <translation>Klicke jederzeit auf ein belegtes Feld, um seine Würfel aufzunehmen, und dann auf das Feld, in das sie gehören. Nichts wird neu gewürfelt, und der laufende Zug bleibt, wie er ist. Einträge eines Computers werden nicht verschoben.</translation>
    </message>
    <message>
        <source>Rematches form a match, with everyone’s wins and summed points. Agree on a number of games, or end the match after any game, and it has a winner and a picture to share.</source>
        <translation>Revanchen bilden ein Match, mit den Siegen und Gesamtpunkten aller. Leg die Zahl der Partien fest oder beende das Match nach einer beliebigen Partie, dann hat es einen Sieger und ein Bild zum Teilen.</translation>
    </message>
    <message>
        <source>Everyone on their own phone</source>
        <translation>Alle am eigenen Handy</translation>
    </message>
    <message>
        <source>“Invite phones”, in the menu or in New game, shows a QR code. Any phone on the same network opens it in its browser, takes a seat and plays. Mouse and keys still play any seat.</source>
        <translation>„Handys einladen“, im Menü oder unter „Neue Partie“, zeigt einen QR-Code. Jedes Handy im selben Netz öffnet ihn im Browser, nimmt einen Platz und spielt. Maus und Tasten bedienen weiter jeden Platz.</translation>
    </message>
    <message>
        <source>An eraser</source>
        <translation>Ein Radiergummi</translation>
    </message>
    <message>
        <source>On the score pad, click a score to correct it, to erase it, or to give it to another player. Undo takes that back too.</source>
        <translation>Klicke auf dem Punktezettel auf einen Eintrag, um ihn zu korrigieren, zu löschen oder jemand anderem zu geben. Auch das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>Print, in the menu, makes empty score sheets, with the players’ names if you like, or prints a game.</source>
        <translation>„Drucken“ im Menü erstellt leere Spielblätter, auf Wunsch mit den Namen, oder druckt eine Partie.</translation>
    </message>
    <message>
        <source>Statistics imports the spreadsheet that your family has kept, in any usual layout. You see how it was read before anything is stored, and an import can be undone as a whole.</source>
        <translation>Die Statistik importiert die Tabelle, die deine Familie geführt hat, in jedem üblichen Aufbau. Du siehst, wie sie gelesen wurde, bevor etwas gespeichert wird, und ein Import lässt sich als Ganzes zurücknehmen.</translation>
    </message>
    <message>
        <source>Press H to see the best move, yours with what it costs, and the reason in one sentence. “Why?” opens the figures, and the chance of each box on the card.</source>
        <translation>Drücke H, um den besten Zug zu sehen, deinen mit seinen Kosten und den Grund in einem Satz. „Warum?“ öffnet die Zahlen und die Chance jedes Feldes auf dem Block.</translation>
    </message>
    <message>
        <source>Hints for one player</source>
        <translation>Tipps für eine Person</translation>
    </message>
    <message>
        <source>Click a player’s name and switch on Hints. Bulbs then mark the best move, in that player’s turns only.</source>
        <translation>Klicke auf einen Namen und schalte „Tipps“ ein. Glühbirnen zeigen dann den besten Zug, nur wenn diese Person dran ist.</translation>
    </message>
    <message>
        <source>Play for the most points, for your best score or for a number. In a race the coach plays for the score to beat, and asks before it spoils a first try.</source>
        <translation>Spiele auf die meisten Punkte, auf deinen Rekord oder auf eine Zahl. Im Duell spielt der Coach auf das Ergebnis, das es zu schlagen gilt, und fragt, bevor er einen ersten Versuch verdirbt.</translation>
    </message>
    <message>
        <source>The review parts luck from skill, draws everyone’s chance of winning, and names the turn that decided the game. It judges by the goal that you played for, or by points. After a race it shows everyone who had those dice.</source>
        <translation>Die Analyse trennt Glück von Können, zeichnet die Siegchancen aller und nennt den Zug, der die Partie entschieden hat. Sie urteilt nach dem Ziel, auf das du gespielt hast, oder nach Punkten. Nach einem Duell zeigt sie alle, die dieselben Würfel hatten.</translation>
    </message>
    <message>
        <source>Mend your habits</source>
        <translation>Gewohnheiten ablegen</translation>
    </message>
    <message>
        <source>Statistics shows the three kinds of mistake that cost you most, and whether they are shrinking. Practice drills one kind at a time.</source>
        <translation>Die Statistik zeigt die drei Fehlerarten, die dich am meisten kosten, und ob sie abnehmen. Im Training übst du jede einzeln.</translation>
    </message>
    <message>
        <source>Ask about any position</source>
        <translation>Zu jeder Stellung fragen</translation>
    </message>
    <message>
        <source>Under Practice, set up any card and dice, add a rival or a goal, and click dice to see what that hold costs.</source>
        <translation>Im Training stellst du Block und Würfel frei ein, nimmst einen Gegner oder ein Ziel dazu und klickst auf Würfel, um zu sehen, was es kostet, sie zu halten.</translation>
    </message>
    <message>
        <source>What “assisted” and “about” mean</source>
        <translation>Was „mit Hilfe“ und „etwa“ bedeuten</translation>
    </message>
    <message>
        <source>Once you have seen advice in a game, it is marked as assisted and stays out of your best scores. A figure that is only an estimate, as on the cards with six dice, says “about”.</source>
        <translation>Hast du in einer Partie einen Tipp gesehen, gilt sie als „mit Hilfe“ und zählt nicht zu deinen Bestwerten. Ist eine Zahl nur geschätzt, wie bei den Blöcken mit sechs Würfeln, steht „etwa“ dabei.</translation>
    </message>
    <message>
        <source>Send your game</source>
        <translation>Schick deine Partie</translation>
    </message>
    <message>
        <source>After a game, Share copies a short message with a code that holds your whole game. Send it in any chat.</source>
        <translation>Nach einer Partie kopiert „Teilen“ eine kurze Nachricht, deren Code deine ganze Partie enthält. Verschicke sie in einem beliebigen Chat.</translation>
    </message>
    <message>
        <source>Paste it, and race</source>
        <translation>Einfügen und antreten</translation>
    </message>
    <message>
        <source>Your friend pastes the message into the window, or drops it there, and meets the same dice. Your card fills in beside theirs, each turn only after they have played it.</source>
        <translation>Wer die Nachricht ins Fenster einfügt oder dort ablegt, bekommt dieselben Würfel. Deine Spalte füllt sich daneben, jeder Zug erst, nachdem er dort gespielt wurde.</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>The result compares luck and choices, and one click copies a reply. Paste a whole chat, and every code in it is read. Challenges lists the races, and Statistics keeps the score against each friend.</source>
        <translation>Das Ergebnis vergleicht Glück und Entscheidungen, und ein Klick kopiert die Antwort. Füge einen ganzen Chat ein, und jeder Code darin wird gelesen. „Challenges“ listet die Duelle, und die Statistik führt den Spielstand gegen alle Freunde.</translation>
    </message>
    <message>
        <source>The daily challenge</source>
        <translation>Die tägliche Challenge</translation>
    </message>
    <message>
        <source>Everyone meets the same dice each day. Each person at this computer has one try that counts, and a streak of their own.</source>
        <translation>Alle bekommen jeden Tag dieselben Würfel. Jede Person an diesem Computer hat einen Versuch, der zählt, und ihre eigene Serie.</translation>
    </message>
    <message>
        <source>What a code proves</source>
        <translation>Was ein Code beweist</translation>
    </message>
    <message>
        <source>A code proves that the moves fit the dice, not that nobody peeked. Whoever has it can look at the dice to come, so race people you trust.</source>
        <translation>Ein Code beweist, dass die Züge zu den Würfeln passen, nicht, dass niemand gespickt hat. Wer ihn hat, kann die kommenden Würfel ansehen. Tritt also gegen Leute an, denen du traust.</translation>
    </message>
    <message>
        <source>Expected final total, about</source>
        <translation>Erwartetes Ergebnis, etwa</translation>
    </message>
    <message>
        <source>Perfect play averages {points} points on this card.</source>
        <translation>Perfektes Spiel bringt auf diesem Block im Schnitt {points} Punkte.</translation>
    </message>
    <message>
        <source>Perfect play averages about {points} points on this card.</source>
        <translation>Perfektes Spiel bringt auf diesem Block im Schnitt etwa {points} Punkte.</translation>
    </message>
    <message>
        <source>Here are two first rolls, and the best moves for each.</source>
        <translation>Hier sind zwei erste Würfe und die jeweils besten Züge.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>So eröffnest du</translation>
    </message>
    <message>
        <source>An early zero costs least in {box}, and most in {dearest}.</source>
        <translation>Frühes Streichen kostet bei „{box}“ am wenigsten und bei „{dearest}“ am meisten.</translation>
    </message>
    <message>
        <source>After a poor roll</source>
        <translation>Nach einem schwachen Wurf</translation>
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
        <source>Hold by face: this key, then the number</source>
        <translation>Augenzahl halten: diese Taste, dann die Zahl</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Feld markieren</translation>
    </message>
    <message>
        <source>Go to another player’s boxes</source>
        <translation>Zu den Feldern eines anderen Spielers</translation>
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
        <source>Move or correct the latest score</source>
        <translation>Letzten Eintrag verschieben oder korrigieren</translation>
    </message>
    <message>
        <source>Rename, leave or hand over a seat</source>
        <translation>Umbenennen, gehen oder Platz abgeben</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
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
        <source>Write points in the marked box</source>
        <translation>Punkte ins markierte Feld schreiben</translation>
    </message>
    <message>
        <source>Erase the marked score</source>
        <translation>Markierten Eintrag löschen</translation>
    </message>
    <message>
        <source>Set the rolls that are left</source>
        <translation>Übrige Würfe einstellen</translation>
    </message>
    <message>
        <source>Read out the dice</source>
        <translation>Würfel vorlesen</translation>
    </message>
    <message>
        <source>Read out the standings</source>
        <translation>Spielstand vorlesen</translation>
    </message>
    <message>
        <source>Read out a player’s card</source>
        <translation>Block eines Spielers vorlesen</translation>
    </message>
    <message>
        <source>Read out the last turns</source>
        <translation>Letzte Züge vorlesen</translation>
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
        <source>Move a seat, or a box of your own card, up</source>
        <translation>Platz oder Feld eines eigenen Blocks nach oben</translation>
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
        <source>With a screen reader</source>
        <translation>Mit Screenreader</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Roll {dice} dice and fill one box. Take turns until the card is full.</source>
        <translation>Wirf {dice} Würfel und fülle ein Feld aus. Reihum, bis der Block voll ist.</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Die Regeln der Partie auf dem Tisch: {rules}.</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Gängige Tipps, am perfekten Spiel ohne Hausregeln geprüft. Der Block ist leer, wenn beim Beispiel nichts anderes steht.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Die Felder</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Blöcke</translation>
    </message>
    <message>
        <source>The upper boxes are the same on all. Choose two to see what differs.</source>
        <translation>Die oberen Felder sind überall gleich. Wähle zwei, um die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>On some cards, a second Yatzy can stand in for other dice.</source>
        <translation>Auf manchen Blöcken kann ein zweiter Yatzy andere Würfel ersetzen.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>What the coach does on an empty card.</source>
        <translation>So spielt der Coach auf einem leeren Block.</translation>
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
        <source>The coach</source>
        <translation>Der Coach</translation>
    </message>
    <message>
        <source>It knows the best move on every card, and can say why.</source>
        <translation>Er kennt auf jedem Block den besten Zug und kann ihn begründen.</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Rund um den Tisch</translation>
    </message>
    <message>
        <source>As forgiving as pencil and paper.</source>
        <translation>So nachsichtig wie Papier und Bleistift.</translation>
    </message>
    <message>
        <source>Race a friend</source>
        <translation>Zum Duell fordern</translation>
    </message>
    <message>
        <source>One message each way. The program itself never goes online.</source>
        <translation>Eine Nachricht hin, eine zurück. Das Programm selbst geht nie ins Netz.</translation>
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
        <source>A turn begins with all the dice. Click the gold button or press Space.</source>
        <translation>Ein Zug beginnt mit allen Würfeln. Klicke auf den goldenen Knopf oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest: a turn has up to {rolls} rolls. You may release a held die, or stop after any roll.</source>
        <translation>Klicke die Würfel an, die du halten willst, und wirf den Rest: Ein Zug hat bis zu {rolls} Würfe. Du darfst gehaltene Würfel wieder freigeben und nach jedem Wurf aufhören.</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Jedes Feld wird einmal belegt. Passen die Würfel nicht zum gewählten Feld, wird es gestrichen und zählt null.</translation>
    </message>
    <message>
        <source>Rolls that are left when you fill a box are saved, without limit, and added to your next turn. They lie as counters by your name.</source>
        <translation>Würfe, die beim Eintragen übrig sind, werden unbegrenzt aufgespart und kommen zu deinem nächsten Zug dazu. Sie liegen als Chips bei deinem Namen.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Nach {rounds} Runden sind alle Felder belegt. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Halten und weiterwürfeln</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Ein Feld ausfüllen</translation>
    </message>
    <message>
        <source>Save rolls</source>
        <translation>Würfe aufsparen</translation>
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
        <source>In this game</source>
        <translation>In dieser Partie</translation>
    </message>
    <message>
        <source>Dice that are all alike count only in the boxes that they fit.</source>
        <translation>Lauter gleiche Würfel zählen nur in den Feldern, in die sie passen.</translation>
    </message>
    <message>
        <source>This card has no joker</source>
        <translation>Dieser Block hat keinen Joker</translation>
    </message>
    <message>
        <source>With {yatzy} and {upper} already filled</source>
        <translation>Wenn {yatzy} und {upper} schon belegt sind</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Drei Spielweisen</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Sind sein oberes Feld und alle unteren belegt, kommt ein Joker als Null in ein anderes oberes Feld.</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Kein Feld mehr dafür frei?</translation>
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
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>Noch %n Wurf.</numerusform>
            <numerusform>Noch %n Würfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Kein Wurf mehr.</translation>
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
    <message>
        <source>No such box.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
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
    <name>Habit</name>
    <message>
        <source>Using Chance too early</source>
        <translation>Chance zu früh genutzt</translation>
    </message>
    <message>
        <source>Chasing straights</source>
        <translation>Straßen nachgejagt</translation>
    </message>
    <message>
        <source>Chasing a Yatzy</source>
        <translation>Dem Yatzy nachgejagt</translation>
    </message>
    <message>
        <source>Passing up straights</source>
        <translation>Straßen übersehen</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Bonus vernachlässigt</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Zu früh aufgehört</translation>
    </message>
    <message>
        <source>Rolling away a good score</source>
        <translation>Gute Punkte verwürfelt</translation>
    </message>
    <message>
        <source>Holding low dice</source>
        <translation>Niedrige Würfel gehalten</translation>
    </message>
    <message>
        <source>Holding the wrong dice</source>
        <translation>Falsche Würfel gehalten</translation>
    </message>
    <message>
        <source>Giving up the wrong box</source>
        <translation>Falsches Feld gestrichen</translation>
    </message>
    <message>
        <source>Choosing the wrong box</source>
        <translation>Falsches Feld gewählt</translation>
    </message>
    <message>
        <source>Ignoring the standings</source>
        <translation>Spielstand übersehen</translation>
    </message>
    <message>
        <source>Keep it for a turn when nothing else fits.</source>
        <translation>Heb sie für eine Runde auf, in der sonst nichts passt.</translation>
    </message>
    <message>
        <source>From far away, matching dice give more.</source>
        <translation>Fehlt noch viel, bringen gleiche Würfel mehr.</translation>
    </message>
    <message>
        <source>It is a long shot, so give up little for it.</source>
        <translation>Er gelingt selten, also opfere wenig dafür.</translation>
    </message>
    <message>
        <source>Dice in a row can be worth more than a pair.</source>
        <translation>Würfel in Folge können mehr wert sein als ein Paar.</translation>
    </message>
    <message>
        <source>Look at the upper section before you choose.</source>
        <translation>Schau vor der Wahl auf den oberen Teil.</translation>
    </message>
    <message>
        <source>Hold what is good, and roll the rest.</source>
        <translation>Halte, was gut ist, und wirf den Rest.</translation>
    </message>
    <message>
        <source>Take a good score when it is on the table.</source>
        <translation>Nimm gute Punkte mit, wenn sie auf dem Tisch liegen.</translation>
    </message>
    <message>
        <source>The same pattern pays more with high dice.</source>
        <translation>Dieselbe Kombination bringt mit hohen Würfeln mehr.</translation>
    </message>
    <message>
        <source>Give up the box that would bring the least later.</source>
        <translation>Streiche das Feld, das später am wenigsten brächte.</translation>
    </message>
    <message>
        <source>Think of what each box could bring later.</source>
        <translation>Überlege, was jedes Feld später bringen könnte.</translation>
    </message>
    <message>
        <source>Take risks when you are behind, and play safe when ahead.</source>
        <translation>Riskiere etwas, wenn du zurückliegst, und spiele sicher, wenn du führst.</translation>
    </message>
    <message>
        <source>Hold dice that suit several of your open boxes.</source>
        <translation>Halte Würfel, die zu mehreren freien Feldern passen.</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>Practise this</source>
        <translation>Das üben</translation>
    </message>
</context>
<context>
    <name>HabitSection</name>
    <message>
        <source>Habits that cost most</source>
        <translation>Die teuersten Gewohnheiten</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>First {box}!</source>
        <translation>Zum ersten Mal {box}!</translation>
    </message>
    <message>
        <source>The bonus, by a point</source>
        <translation>Bonus mit einem Punkt Luft</translation>
    </message>
    <message>
        <source>A new record, up from {number}</source>
        <translation>Neuer Rekord, bisher {number}</translation>
    </message>
    <message>
        <source>Personal best, up from {number}</source>
        <translation>Eigene Bestmarke, bisher {number}</translation>
    </message>
    <message>
        <source>Came back from {number} behind</source>
        <translation>{number} Punkte aufgeholt</translation>
    </message>
    <message>
        <source>The bonus, on the dot</source>
        <translation>Bonus, auf den Punkt</translation>
    </message>
    <message>
        <source>Nobody else got {box}</source>
        <translation>Sonst niemand: {box}</translation>
    </message>
    <message>
        <source>Not a single zero</source>
        <translation>Keine einzige Null</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Bonus geschafft</translation>
    </message>
    <message>
        <source>Led for {number} rounds</source>
        <translation>{number} Runden in Führung</translation>
    </message>
    <message>
        <source>Best in {box}: {number}</source>
        <translation>Vorn bei „{box}“: {number}</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{points} bei „{box}“</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Perfect play’s totals</source>
        <translation>Ergebnisse bei perfektem Spiel</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import a score book</source>
        <translation>Ergebnisheft importieren</translation>
    </message>
    <message>
        <source>Forget my answers</source>
        <translation>Meine Antworten vergessen</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Reading the score book…</source>
        <translation>Ergebnisheft wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>Import %n games</source>
        <translation>
            <numerusform>%n Partie importieren</numerusform>
            <numerusform>%n Partien importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Score books (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</source>
        <translation>Ergebnishefte (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>InvitationPage</name>
    <message>
        <source>A race</source>
        <translation>Ein Duell</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Eine Challenge</translation>
    </message>
    <message>
        <source>Whom to race</source>
        <translation>Gegen wen du antrittst</translation>
    </message>
    <message>
        <source>Keep this card among my own</source>
        <translation>Zu meinen eigenen Blöcken legen</translation>
    </message>
    <message>
        <source>Open the game instead</source>
        <translation>Nur die Partie öffnen</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
</context>
<context>
    <name>JoinQuestion</name>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>A newcomer takes the last seat, and first catches up with the others.</source>
        <translation>Wer dazukommt, bekommt den letzten Platz und holt zuerst die verpassten Runden nach.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} must go in its upper box, or else in a lower box at full value.</source>
        <translation>Ist das {box}-Feld belegt, muss ein weiterer {box} in sein oberes Feld, sonst zum vollen Wert in ein unteres.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} may go anywhere. Lower boxes pay full value if its upper box is filled too.</source>
        <translation>Ist das {box}-Feld belegt, darf ein weiterer {box} in jedes Feld. Untere Felder zählen voll, wenn auch das passende obere belegt ist.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Once the {box} box holds points, another {box} may go in any box, for the most that the box can hold.</source>
        <translation>Stehen im {box}-Feld Punkte, darf ein weiterer {box} in jedes Feld, mit dessen Höchstpunktzahl.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Another {box} scores like any other dice.</source>
        <translation>Ein weiterer {box} zählt wie jeder andere Wurf.</translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>See the games</source>
        <translation>Partien ansehen</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Import rückgängig machen…</translation>
    </message>
    <message>
        <source>Bring in the games that you have kept in a spreadsheet: an Excel or LibreOffice workbook, or a CSV file. You see how it was read before anything is stored.</source>
        <translation>Hol die Partien herein, die du in einer Tabelle notiert hast: in einer Arbeitsmappe von Excel oder LibreOffice oder in einer CSV-Datei. Du siehst, wie sie gelesen wurde, bevor etwas gespeichert wird.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Dates and boxes may be left out, and the headings may be in any language.</source>
        <translation>Datum und Felder dürfen fehlen, und die Überschriften dürfen in jeder Sprache sein.</translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Import rückgängig machen?</translation>
    </message>
    <message>
        <source>They are all removed. The file stays as it is, so you can import it again.</source>
        <translation>Sie werden alle entfernt. Die Datei bleibt, wie sie ist, du kannst sie also erneut importieren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove the games</source>
        <translation>Partien entfernen</translation>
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
    <name>LookPicker</name>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Microchip</source>
        <translation>Mikrochip</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Gehirn</translation>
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
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Spielfigur</translation>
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
        <source>Computer stood in</source>
        <translation>Computer sprang ein</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>the game</comment>
        <translation>Ausgestiegen</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Gast</translation>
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
    <name>MatchQuestion</name>
    <message>
        <source>How many games?</source>
        <translation>Wie viele Partien?</translation>
    </message>
    <message>
        <source>Whoever wins the most games wins the match. If the wins are level, the points decide.</source>
        <translation>Wer die meisten Partien gewinnt, gewinnt das Match. Bei gleich vielen Siegen entscheiden die Punkte.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Match beenden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Show the game</source>
        <translation>Partie ansehen</translation>
    </message>
</context>
<context>
    <name>Milestone</name>
    <message>
        <source>First win</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Erster Bonus</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Erster Yatzy</translation>
    </message>
    <message>
        <source>First 300</source>
        <translation>Zum ersten Mal 300</translation>
    </message>
    <message>
        <source>First 500 with six dice</source>
        <translation>Erstmals 500 mit sechs Würfeln</translation>
    </message>
    <message>
        <source>Tenth game</source>
        <translation>Zehnte Partie</translation>
    </message>
    <message>
        <source>Hundredth game</source>
        <translation>Hundertste Partie</translation>
    </message>
</context>
<context>
    <name>MoreCards</name>
    <message>
        <source>More cards</source>
        <translation>Weitere Blöcke</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Eigene Blöcke</translation>
    </message>
    <message>
        <source>Edit your own cards…</source>
        <translation>Eigene Blöcke bearbeiten…</translation>
    </message>
    <message>
        <source>Make your own card…</source>
        <translation>Eigenen Block anlegen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Pick someone who has played here</source>
        <translation>Jemanden wählen, der hier gespielt hat</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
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
        <source>{name} earns {points}.</source>
        <translation>{name} bekommt {points}.</translation>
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
        <translation>{name} geht in Führung: {points}.</translation>
    </message>
    <message>
        <source>New leader!</source>
        <translation>Führungswechsel!</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Any number of games</source>
        <translation>Beliebig viele Partien</translation>
    </message>
    <message numerus="yes">
        <source>A match of %n games</source>
        <translation>
            <numerusform>Match über %n Partie</numerusform>
            <numerusform>Match über %n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is number {place} to play.</source>
        <translation>{name} spielt als Nummer {place}.</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Der Name ist schon vergeben, deshalb wird daraus „{name}“.</translation>
    </message>
    <message>
        <source>{name} starts, having won the tie with a {face}.</source>
        <translation>{name} gewinnt das Stechen mit einer {face} und beginnt.</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and starts.</source>
        <translation>{name} hat eine {face} gewürfelt und beginnt.</translation>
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
        <source>Number of games</source>
        <translation>Anzahl der Partien</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Ich gegen den Computer</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Starts the game, and shows a code for the phones.</source>
        <translation>Startet das Spiel und zeigt einen Code für die Handys.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: type a whole number from %2 to %3.</source>
        <translation>%1: Gib eine ganze Zahl von %2 bis %3 ein.</translation>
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
        <translation>Es gibt schon einen Block namens „{name}“.</translation>
    </message>
    <message>
        <source>The card needs a name.</source>
        <translation>Der Block braucht einen Namen.</translation>
    </message>
    <message>
        <source>{box}: type one to five faces from 1 to 6, such as 1-3-5.</source>
        <translation>{box}: Gib eine bis fünf Augenzahlen von 1 bis 6 ein, etwa 1-3-5.</translation>
    </message>
    <message>
        <source>Certain faces</source>
        <translation>Bestimmte Augenzahlen</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Feste Punkte</translation>
    </message>
    <message>
        <source>Those dice</source>
        <translation>Diese Würfel</translation>
    </message>
    <message>
        <source>All the dice</source>
        <translation>Alle Würfel</translation>
    </message>
    <message>
        <source>Our card</source>
        <translation>Unser Block</translation>
    </message>
    <message>
        <source>“{name}” is deleted. The games played on it are kept.</source>
        <translation>„{name}“ ist gelöscht. Die damit gespielten Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>The card is saved as {file}.</source>
        <translation>Der Block ist als {file} gespeichert.</translation>
    </message>
</context>
<context>
    <name>OwnCardsPage</name>
    <message>
        <source>Your own cards</source>
        <translation>Eigene Blöcke</translation>
    </message>
    <message>
        <source>Start from the card that is most like yours</source>
        <translation>Beginne mit dem Block, der deinem am ähnlichsten ist</translation>
    </message>
    <message>
        <source>Then change the bonus, the rolls and the boxes until it counts as you do at home. The coach and the computer players learn it by themselves.</source>
        <translation>Ändere dann Bonus, Würfe und Felder, bis er zählt wie bei dir zu Hause. Der Coach und die Computerspieler lernen ihn von selbst.</translation>
    </message>
    <message>
        <source>Open a card file</source>
        <translation>Blockdatei öffnen</translation>
    </message>
    <message>
        <source>Yatzy cards (*.yatzycard)</source>
        <translation>Yatzy-Blöcke (*.yatzycard)</translation>
    </message>
    <message>
        <source>Save the card as a file</source>
        <translation>Block als Datei speichern</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Open a card</source>
        <translation>Block öffnen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Changes are kept as you make them. Games already begun keep their card as it was.</source>
        <translation>Änderungen werden sofort gespeichert. Begonnene Partien behalten ihren Block, wie er war.</translation>
    </message>
    <message>
        <source>Undo the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Use this card</source>
        <translation>Diesen Block verwenden</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>There is nothing to erase. Undo takes back a score.</source>
        <translation>Es gibt nichts zu löschen. „Rückgängig“ nimmt einen Eintrag zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Noch %n Wurf</numerusform>
            <numerusform>Noch %n Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>Type a score, such as 22, or pick one.</source>
        <translation>Tippe eine Punktzahl, etwa 22, oder wähle eine.</translation>
    </message>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>Runde {round} für {name} korrigieren</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Was hat {name} erzielt?</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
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
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Big straight</source>
        <translation>Große Straße</translation>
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
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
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
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Give to %1</source>
        <translation>An %1 geben</translation>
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
    <name>Partings</name>
    <message>
        <source>The turns that made most difference</source>
        <translation>Die Züge, die am meisten ausmachten</translation>
    </message>
    <message>
        <source>Every turn was played alike</source>
        <translation>Jeder Zug wurde gleich gespielt</translation>
    </message>
    <message>
        <source>Each figure is what the turn gained on the other in expected total.</source>
        <translation>Die Zahl zeigt, wie viel der Zug im erwarteten Ergebnis gutgemacht hat.</translation>
    </message>
    <message>
        <source>Show fewer turns</source>
        <translation>Weniger Züge zeigen</translation>
    </message>
    <message>
        <source>Show every turn that mattered</source>
        <translation>Alle wichtigen Züge zeigen</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>Phone {number} is out of reach</source>
        <translation>Handy {number} ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Phone {number} is playing</source>
        <translation>Handy {number} spielt mit</translation>
    </message>
    <message>
        <source>Phone {number} is watching</source>
        <translation>Handy {number} schaut zu</translation>
    </message>
</context>
<context>
    <name>PhonesButton</name>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n phones are connected</source>
        <translation>
            <numerusform>%n Handy ist verbunden</numerusform>
            <numerusform>%n Handys sind verbunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen the table for the same phones</source>
        <translation>Den Tisch für dieselben Handys wieder öffnen</translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>Einladung beenden</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>No phones are invited</source>
        <translation>Keine Handys eingeladen</translation>
    </message>
    <message>
        <source>A QR code of the link</source>
        <translation>Ein QR-Code mit dem Link</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code, and choose a seat. There is nothing to install.</source>
        <translation>Richte die Handykamera auf den Code und wähle einen Platz. Du musst nichts installieren.</translation>
    </message>
    <message>
        <source>If no phone arrives</source>
        <translation>Wenn kein Handy erscheint</translation>
    </message>
    <message>
        <source>Put the phone on the same network as this computer. A guest Wi-Fi often keeps its devices apart, so use the ordinary one. If this computer has a firewall, let Yatzy Desktop through on private networks.</source>
        <translation>Verbinde das Handy mit demselben Netz wie diesen Computer. Ein Gast-WLAN trennt seine Geräte oft voneinander, nimm also das normale. Hat der Computer eine Firewall, lass Yatzy Desktop in privaten Netzen zu.</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Anyone with the link can join, and it is not encrypted: use it on a network that you trust. Mouse and keys still play any seat, and F11 fills a television.</source>
        <translation>Wer den Link hat, kann mitspielen, und er ist nicht verschlüsselt: Nutze ihn in einem Netz, dem du vertraust. Maus und Tasten spielen weiter auf jedem Platz, und F11 füllt einen Fernseher.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Games, statistics and practice</source>
        <translation>Partien, Statistik und Training</translation>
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
        <source>Practice</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>Placings</name>
    <message>
        <source>Forget this game</source>
        <translation>Diese Partie vergessen</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Click here to roll.</source>
        <translation>Zum Würfeln hier klicken.</translation>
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
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Verschenkte Punkte</translation>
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
        <source>Milestones, on any card</source>
        <translation>Meilensteine, auf allen Blöcken</translation>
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
        <source>Show the races</source>
        <translation>Duelle ansehen</translation>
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
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Which choice brings the most points in the end?</source>
        <translation>Welche Wahl bringt am Ende die meisten Punkte?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of winning?</source>
        <translation>Welche Wahl gibt die beste Siegchance?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of reaching {total}?</source>
        <translation>Welche Wahl gibt die beste Chance auf {total}?</translation>
    </message>
    <message>
        <source>These dice were dealt for the drill.</source>
        <translation>Diese Würfel wurden für die Übung gelegt.</translation>
    </message>
    <message>
        <source>Sometimes the tempting choice is the right one, as it is here.</source>
        <translation>Manchmal ist die verlockende Wahl die richtige, so wie hier.</translation>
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
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <translation>Gegner {number}</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Dein Block</translation>
    </message>
    <message>
        <source>Hold a die with which face? Press its number.</source>
        <translation>Einen Würfel mit welcher Augenzahl halten? Drücke die Zahl.</translation>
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
        <source>Click or type the dice to get advice. Click any box to give it a score.</source>
        <translation>Klicke oder tippe die Würfel ein, um Tipps zu bekommen. Klicke auf ein Feld, um Punkte einzutragen.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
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
        <source>Advise for points only</source>
        <translation>Nur nach Punkten beraten</translation>
    </message>
    <message>
        <source>With rivals, the coach otherwise goes by the chance of winning.</source>
        <translation>Gegen Mitspieler zählt für den Coach sonst die Siegchance.</translation>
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
        <source>Off means no tumbling dice and no confetti.</source>
        <translation>Aus: keine rollenden Würfel, kein Konfetti.</translation>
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
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>With the players’ names</source>
        <translation>Mit Spielernamen</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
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
    <message numerus="yes">
        <source>{name}, %n saved rolls left</source>
        <translation>
            <numerusform>{name}, noch %n gesparter Wurf</numerusform>
            <numerusform>{name}, noch %n gesparte Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, noch ein Wurf</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, noch zwei Würfe</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n rolls left</source>
        <translation>
            <numerusform>{name}, noch %n Wurf</numerusform>
            <numerusform>{name}, noch %n Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rolls} + %n saved</source>
        <translation>
            <numerusform>{rolls} + %n gesparter</numerusform>
            <numerusform>{rolls} + %n gesparte</numerusform>
        </translation>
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
        <source>{name} share the win with {points}</source>
        <translation>{name} teilen sich den Sieg: {points}</translation>
    </message>
    <message>
        <source>{name}, move {dice} from {box}</source>
        <translation>{name}, verschiebe {dice} aus „{box}“</translation>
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
        <source>Choose another box for these dice.</source>
        <translation>Wähle ein anderes Feld für diese Würfel.</translation>
    </message>
    <message>
        <source>Type or click the dice, or click any box to write, correct or erase its score.</source>
        <translation>Gib die Würfel ein, oder klicke zum Eintragen, Korrigieren oder Löschen auf ein Feld.</translation>
    </message>
    <message>
        <source>More dice have been seen since, so this counts as assisted.</source>
        <translation>Seitdem wurde weitergewürfelt, also zählt das als Hilfe.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>„{box}“ streichen? Klicke noch einmal darauf oder drücke erneut Enter.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Zum Überspringen klicken oder Leertaste drücken.</translation>
    </message>
    <message>
        <source>Enter scores {typed} in the marked box.</source>
        <translation>Enter trägt {typed} in das markierte Feld ein.</translation>
    </message>
    <message>
        <source>Type the rest of the dice, or choose a box to score {typed} there.</source>
        <translation>Gib die übrigen Würfel ein, oder wähle ein Feld, um dort {typed} einzutragen.</translation>
    </message>
    <message>
        <source>Choose a box to score {typed} there.</source>
        <translation>Wähle ein Feld, um dort {typed} einzutragen.</translation>
    </message>
    <message>
        <source>In the wrong box? Click any score to move it.</source>
        <translation>Falsches Feld? Klicke auf einen Eintrag, um ihn zu verschieben.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Jedes freie Feld zeigt, was diese Würfel dort bringen.</translation>
    </message>
    <message>
        <source>Every die is held. Release one to roll again.</source>
        <translation>Alle Würfel sind gehalten. Gib einen frei, um weiterzuwürfeln.</translation>
    </message>
    <message>
        <source>These dice are as good as they get. Choose their box.</source>
        <translation>Besser wird dieser Wurf nicht. Wähle ein Feld.</translation>
    </message>
    <message>
        <source>This turn’s rolls are used. Choose a box, or spend a saved roll.</source>
        <translation>Die Würfe dieses Zugs sind verbraucht. Wähle ein Feld, oder nutze einen gesparten Wurf.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Halte Würfel und würfle weiter, oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>The game is over. R starts the next one.</source>
        <translation>Die Partie ist zu Ende. R startet die nächste.</translation>
    </message>
    <message>
        <source>{name} is playing. Space skips ahead.</source>
        <translation>{name} spielt. Die Leertaste überspringt.</translation>
    </message>
    <message>
        <source>This game was finished earlier, and stays finished.</source>
        <translation>Diese Partie wurde früher beendet und bleibt beendet.</translation>
    </message>
    <message>
        <source>This game is played with real dice. Type what you rolled.</source>
        <translation>Diese Partie wird mit echten Würfeln gespielt. Gib deinen Wurf ein.</translation>
    </message>
    <message>
        <source>No rolls are left. Choose a box.</source>
        <translation>Kein Wurf mehr übrig. Wähle ein Feld.</translation>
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
        <source>Joker: any open box pays the most that it can.</source>
        <translation>Joker: Jedes freie Feld zählt seine Höchstpunktzahl.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Dazu kommen {points} Punkte Extrabonus.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Kind of mistake</source>
        <translation>Art des Fehlers</translation>
    </message>
    <message>
        <source>Whose mistakes</source>
        <translation>Wessen Fehler</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Halten und würfeln</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Wirf alle neu</translation>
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
        <source>No mistakes of this kind</source>
        <translation>Keine Fehler dieser Art</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Noch keine Aufgaben</translation>
    </message>
    <message>
        <source>Finish a game with the program’s dice, and its hardest choices come back here as puzzles.</source>
        <translation>Spiel eine Partie mit den Würfeln des Programms zu Ende. Ihre schwersten Entscheidungen kommen hier als Aufgaben wieder.</translation>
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
    <name>Question</name>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The reply is copied. Send it to {name}.</source>
        <translation>Die Antwort ist kopiert. Sende sie an {name}.</translation>
    </message>
    <message>
        <source>Races won: {score}</source>
        <translation>Gewonnene Duelle: {score}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>bonus {points}</source>
        <translation>Bonus {points}</translation>
    </message>
    <message>
        <source>Held {dice}.</source>
        <translation>{dice} behalten.</translation>
    </message>
    <message>
        <source>Rolled {dice}.</source>
        <translation>{dice} gewürfelt.</translation>
    </message>
    <message>
        <source>Challenge {code}…</source>
        <translation>Challenge {code}…</translation>
    </message>
    <message>
        <source>A tie, with {points} each</source>
        <translation>Unentschieden, je {points}</translation>
    </message>
    <message>
        <source>Nobody wins: only a first try without help can</source>
        <translation>Niemand gewinnt: Das kann nur ein erster Versuch ohne Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%n ties</source>
        <translation>
            <numerusform>%n Unentschieden</numerusform>
            <numerusform>%n Unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race.</source>
        <translation>{name} hat {points}. Schaffst du mehr? Füge diese Nachricht in Yatzy Desktop ein und tritt an.</translation>
    </message>
    <message>
        <source>Paste this message into Yatzy Desktop to compare our games.</source>
        <translation>Füge diese Nachricht in Yatzy Desktop ein, um unsere Partien zu vergleichen.</translation>
    </message>
    <message>
        <source>friend</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Your friend’s game is deleted.</source>
        <translation>Die zugesandte Partie ist gelöscht.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Only a finished game can be raced.</source>
        <translation>Nur gegen eine beendete Partie kannst du antreten.</translation>
    </message>
    <message>
        <source>Play the same dice as your friends</source>
        <translation>Spiel mit denselben Würfeln wie deine Freunde</translation>
    </message>
    <message>
        <source>Can you beat {name}?</source>
        <translation>Kannst du {name} schlagen?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>You have played these dice already.</source>
        <translation>Mit diesen Würfeln hast du schon gespielt.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>You get the same dice. Your friend’s card fills in beside yours, turn by turn.</source>
        <translation>Du bekommst dieselben Würfel. Die andere Spalte füllt sich Zug um Zug neben deiner.</translation>
    </message>
    <message>
        <source>This is your own message</source>
        <translation>Das ist deine eigene Nachricht</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Send it to a friend, and paste the reply here.</source>
        <translation>Schick sie jemandem und füge die Antwort hier ein.</translation>
    </message>
    <message>
        <source>The game on the table is kept in Games.</source>
        <translation>Die laufende Partie bleibt unter „Partien“ erhalten.</translation>
    </message>
    <message>
        <source>The card is now among your own cards.</source>
        <translation>Der Block liegt jetzt bei deinen eigenen.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Zu schlagen: {total}</translation>
    </message>
    <message>
        <source>A race against {name}</source>
        <translation>Duell gegen {name}</translation>
    </message>
    <message>
        <source>You are {points} ahead of {name}</source>
        <translation>Du liegst {points} vor {name}</translation>
    </message>
    <message>
        <source>You are {points} behind {name}</source>
        <translation>Du liegst {points} hinter {name}</translation>
    </message>
    <message>
        <source>You are level with {name}</source>
        <translation>Du liegst gleichauf mit {name}</translation>
    </message>
    <message>
        <source>You had seen these dice in your friend’s turn, so the game is marked as assisted.</source>
        <translation>Diese Würfel hattest du schon im anderen Zug gesehen, daher gilt die Partie als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>This text has more than {limit} codes. Paste it in smaller parts.</source>
        <translation>Der Text enthält mehr als {limit} Codes. Füge ihn in kleineren Teilen ein.</translation>
    </message>
    <message>
        <source>More than one friend goes by “{name}”. Who sent this game?</source>
        <translation>Mehrere nennen sich „{name}“. Von wem ist diese Partie?</translation>
    </message>
    <message>
        <source>You already have a game from “{name}” with these dice. Who sent this one?</source>
        <translation>Du hast schon eine Partie von „{name}“ mit diesen Würfeln. Von wem ist diese?</translation>
    </message>
    <message>
        <source>Type a name that tells the two apart, such as one with an initial.</source>
        <translation>Gib einen Namen ein, der beide unterscheidet, etwa mit einer Initiale.</translation>
    </message>
</context>
<context>
    <name>RaceLine</name>
    <message>
        <source>Each of your friend’s turns shows once you have played it.</source>
        <translation>Jeder Zug wird aufgedeckt, sobald du ihn selbst gespielt hast.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The same dice, turn by turn</source>
        <translation>Dieselben Würfel, Zug um Zug</translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message>
        <source>No races yet</source>
        <translation>Noch keine Duelle</translation>
    </message>
    <message>
        <source>Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.</source>
        <translation>Spiel eine Partie zu Ende, wähle „Teilen“ und sende die Nachricht. Füge die Antwort irgendwo in diesem Fenster ein, dann steht hier der Spielstand.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Datei von Freunden öffnen…</translation>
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
    <name>RecentTurns</name>
    <message>
        <source>The last turns</source>
        <translation>Die letzten Züge</translation>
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
        <source>Ask the coach (H)</source>
        <translation>Coach fragen (H)</translation>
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
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Play against the computer ({level})</source>
        <translation>Gegen den Computer spielen ({level})</translation>
    </message>
    <message>
        <source>A rematch can start when this game is over.</source>
        <translation>Die Revanche kann beginnen, wenn diese Partie zu Ende ist.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>Platz {place}: {name}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n wins and {points} in the match</source>
        <translation>
            <numerusform>%n Sieg und {points} im Match</numerusform>
            <numerusform>%n Siege und {points} im Match</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>insgesamt {points}</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <translation>{name} gewinnen das Match gemeinsam</translation>
    </message>
    <message>
        <source>{name} wins the match on points</source>
        <translation>{name} gewinnt das Match nach Punkten</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gewinnt das Match</translation>
    </message>
    <message>
        <source>{name} leads the match on points</source>
        <translation>{name} führt im Match nach Punkten</translation>
    </message>
    <message>
        <source>Game {number} of {length}: {standing}.</source>
        <translation>Partie {number} von {length}: {standing}.</translation>
    </message>
    <message>
        <source>Game {number}: {standing}.</source>
        <translation>Partie {number}: {standing}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Start a new game to begin a match.</source>
        <translation>Starte eine neue Partie, um ein Match zu beginnen.</translation>
    </message>
    <message>
        <source>This game is the last.</source>
        <translation>Diese Partie ist die letzte.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Race a friend</source>
        <translation>Zum Duell fordern</translation>
    </message>
    <message>
        <source>Whose game to send</source>
        <translation>Wessen Partie gesendet wird</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Nachricht kopieren</translation>
    </message>
    <message>
        <source>Copy a code for the dice only</source>
        <translation>Nur den Würfelcode kopieren</translation>
    </message>
    <message>
        <source>Show your friends</source>
        <translation>Zeig es deinen Freunden</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Bild speichern…</translation>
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
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Nachricht kopieren</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Match beenden</translation>
    </message>
    <message>
        <source>Share the match</source>
        <translation>Match teilen</translation>
    </message>
    <message>
        <source>Try the daily challenge</source>
        <translation>Tages-Challenge versuchen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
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
        <translation>Erwartetes Ergebnis</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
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
        <source>Right for the goal, at a cost of {points}</source>
        <translation>Richtig fürs Ziel, kostet aber {points}</translation>
    </message>
    <message>
        <source>Another choice was worth {points} more</source>
        <translation>Eine andere Wahl war {points} mehr wert</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of winning</source>
        <translation>Eine andere Wahl bot {chance} mehr Siegchance</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of the goal</source>
        <translation>Eine andere Wahl bot {chance} mehr Chance aufs Ziel</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Die beste Wahl</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Erwartetes Ergebnis, Runde für Runde</translation>
    </message>
    <message>
        <source>Chance of winning, turn by turn</source>
        <translation>Siegchance, Zug um Zug</translation>
    </message>
    <message>
        <source>Chance of {total}, turn by turn</source>
        <translation>Chance auf {total}, Zug um Zug</translation>
    </message>
    <message>
        <source>Round {round} swung it most: {played}. The chance for {name} went from {before} to {after}.</source>
        <translation>Runde {round} bewegte am meisten: {played}. Die Chance für {name} ging von {before} auf {after}.</translation>
    </message>
    <message>
        <source>{name} left the game</source>
        <translation>{name} stieg aus</translation>
    </message>
    <message>
        <source>{name} came back</source>
        <translation>{name} kam zurück</translation>
    </message>
    <message>
        <source>{name} joined the game</source>
        <translation>{name} stieg ein</translation>
    </message>
    <message>
        <source>{name} against {other}</source>
        <translation>{name} gegen {other}</translation>
    </message>
    <message>
        <source>By each player’s goal</source>
        <translation>Nach dem jeweiligen Ziel</translation>
    </message>
    <message>
        <source>By the chance of winning</source>
        <translation>Nach Siegchance</translation>
    </message>
    <message>
        <source>By the chance of {total}</source>
        <translation>Nach Chance auf {total}</translation>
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
        <source>Includes {points} risked on purpose.</source>
        <translation>Davon {points} bewusst riskiert.</translation>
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
        <source>{name} left the game: luck {luck}, given away {given}. Accuracy {accuracy}.</source>
        <translation>{name} stieg aus: Glück {luck}, verschenkt {given}. Präzision {accuracy}.</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Das bringt perfektes Spiel im Schnitt.</translation>
    </message>
    <message>
        <source>About what a perfect player gets. On this card the figures are estimates.</source>
        <translation>Etwa das, was perfektes Spiel bringt. Bei diesen Regeln sind die Zahlen geschätzt.</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Endergebnis</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Vor dem Ende ausgestiegen</translation>
    </message>
    <message>
        <source>{right} of {all} choices were the best.</source>
        <translation>{right} von {all} Entscheidungen waren die besten.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Runde {round}, Wurf {roll}</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}, by the computer</source>
        <translation>Runde {round}, Wurf {roll}, vom Computer</translation>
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
        <source>{name} rolled all the dice again</source>
        <translation>{name} warf alle neu</translation>
    </message>
    <message>
        <source>Played alike, but it was worth more on {name}’s card.</source>
        <translation>Gleich gespielt, aber für {name} war es mehr wert.</translation>
    </message>
    <message>
        <source>Both chose well for their own cards.</source>
        <translation>Beide wählten gut für ihren eigenen Block.</translation>
    </message>
    <message>
        <source>Both chose well for what they needed.</source>
        <translation>Beide wählten gut für das, was sie brauchten.</translation>
    </message>
    <message>
        <source>Neither choice was better than the other.</source>
        <translation>Keine Wahl war besser als die andere.</translation>
    </message>
    <message>
        <source>{name} chose better there, but the turn still went to {other}.</source>
        <translation>{name} wählte dort besser, aber der Zug ging trotzdem an {other}.</translation>
    </message>
    <message>
        <source>{name} chose better there.</source>
        <translation>{name} wählte dort besser.</translation>
    </message>
    <message>
        <source>Roll {roll}: {one}, and {other}.</source>
        <translation>Wurf {roll}: {one}, und {other}.</translation>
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
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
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
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Spend a saved roll</source>
        <translation>Gesparten Wurf nutzen</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Würfeln, noch %n Wurf</numerusform>
            <numerusform>Würfeln, noch %n Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend a saved roll, %n left</source>
        <translation>
            <numerusform>Gesparten Wurf nutzen, noch %n</numerusform>
            <numerusform>Gesparten Wurf nutzen, noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollsLeft</name>
    <message>
        <source>One roll fewer left</source>
        <translation>Ein Wurf weniger übrig</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Noch %n Wurf</numerusform>
            <numerusform>Noch %n Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll more left</source>
        <translation>Ein Wurf mehr übrig</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Bonus from {sum}</source>
        <translation>Bonus ab {sum}</translation>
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
        <source>Nordic</source>
        <translation>Nordisch</translation>
    </message>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 Felder, mit Paaren und 50 Punkten Bonus.</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 Felder, mit Jokern und 35 Punkten Bonus.</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>The German pad: like Hasbro’s, but a further Kniffel pays 50 and the most in any box.</source>
        <translation>Der deutsche Block: Jeder weitere Kniffel bringt 50 und die Höchstpunktzahl in einem freien Feld.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>The ancestor of them all: 12 boxes, straights of 30, and no bonus.</source>
        <translation>Der Urahn von allen: 12 Felder, Straßen zu 30 und kein Bonus.</translation>
    </message>
    <message>
        <source>Yacht Dice</source>
        <translation>Yacht Dice</translation>
    </message>
    <message>
        <source>As in video games: 12 boxes, straights of 15 and 30, and a bonus of 35.</source>
        <translation>Wie in Videospielen: 12 Felder, Straßen zu 15 und 30 und 35 Punkte Bonus.</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes. Rolls that you do not use are saved for later.</source>
        <translation>Sechs Würfel und 20 Felder. Übrige Würfe werden für später aufgespart.</translation>
    </message>
    <message>
        <source>Maxi Yatzy, Finnish</source>
        <translation>Maxi Yatzy, finnisch</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes, with no saved rolls and a bonus of 50 at 75.</source>
        <translation>Sechs Würfel und 20 Felder, ohne Aufsparen und mit 50 Punkten Bonus ab 75.</translation>
    </message>
    <message>
        <source>a bonus of {points} at {sum}</source>
        <translation>{points} Punkte Bonus ab {sum}</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>six dice</source>
        <translation>sechs Würfel</translation>
    </message>
    <message>
        <source>saved rolls</source>
        <translation>aufgesparte Würfe</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls a turn</source>
        <translation>
            <numerusform>%n Wurf pro Zug</numerusform>
            <numerusform>%n Würfe pro Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>kein Bonus</translation>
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
        <source>More cards, and your own…</source>
        <translation>Weitere und eigene Blöcke…</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>This card has no house rules. To count another way, make a card of your own.</source>
        <translation>Dieser Block hat keine Hausregeln. Wenn du anders zählst, leg einen eigenen an.</translation>
    </message>
    <message>
        <source>Edit this card…</source>
        <translation>Diesen Block bearbeiten…</translation>
    </message>
    <message>
        <source>Make your own from this card…</source>
        <translation>Daraus einen eigenen machen…</translation>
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
        <source>Ask the coach</source>
        <translation>Coach fragen</translation>
    </message>
    <message>
        <source>1 to 6 add a die, and F and a face hold one. The arrow keys choose a box, and Enter gives it a score.</source>
        <translation>1 bis 6 fügen einen Würfel hinzu, F und eine Augenzahl halten einen. Die Pfeiltasten wählen ein Feld, und Enter trägt dort Punkte ein.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Spielblock und Hausregeln</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last rival</source>
        <translation>Letzten Gegner entfernen</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Zufällige Würfel (Leertaste)</translation>
    </message>
    <message>
        <source>Start from an empty card</source>
        <translation>Mit leerem Block beginnen</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Halte Würfel oder markiere ein Feld, um den Preis zu sehen.</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Markiere ein Feld, um zu sehen, was es kostet.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Der Coach spielt auf die beste Siegchance.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Der Coach spielt auf die beste Chance, %1 zu erreichen.</translation>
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
    <name>ScoreBook</name>
    <message numerus="yes">
        <source>%n games were imported from “{file}”.</source>
        <translation>
            <numerusform>%n Partie wurde aus „{file}“ importiert.</numerusform>
            <numerusform>%n Partien wurden aus „{file}“ importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>%n Partie importiert.</numerusform>
            <numerusform>%n Partien importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Import wird rückgängig gemacht…</translation>
    </message>
    <message numerus="yes">
        <source>The import is undone: %n games were removed.</source>
        <translation>
            <numerusform>Der Import ist rückgängig gemacht: %n Partie wurde entfernt.</numerusform>
            <numerusform>Der Import ist rückgängig gemacht: %n Partien wurden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>nur Endsummen</translation>
    </message>
    <message>
        <source>here already</source>
        <translation>schon vorhanden</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>A list of results</source>
        <translation>Eine Ergebnisliste</translation>
    </message>
    <message>
        <source>Paper cards</source>
        <translation>Papierblöcke</translation>
    </message>
    <message>
        <source>A row for each box</source>
        <translation>Eine Zeile je Feld</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Partie-Nr.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Ein Spieler</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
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
        <translation>Block</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Begins a game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>A sum</source>
        <translation>Eine Summe</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>“{name}” is someone who has played here:</source>
        <translation>„{name}“ hat hier schon gespielt:</translation>
    </message>
    <message>
        <source>“{name}” is someone new:</source>
        <translation>„{name}“ ist jemand Neues:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Leave those games out</source>
        <translation>Diese Partien auslassen</translation>
    </message>
    <message>
        <source>Import them without a date</source>
        <translation>Ohne Datum importieren</translation>
    </message>
    <message>
        <source>The total that is written</source>
        <translation>Die notierte Endsumme</translation>
    </message>
    <message>
        <source>The sum of the boxes</source>
        <translation>Die Summe der Felder</translation>
    </message>
    <message>
        <source>An empty box is 0</source>
        <translation>Ein leeres Feld ist 0</translation>
    </message>
    <message>
        <source>Those games were not finished</source>
        <translation>Diese Partien wurden nicht beendet</translation>
    </message>
    <message>
        <source>Column {letter}</source>
        <translation>Spalte {letter}</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message numerus="yes">
        <source>%n new games were found.</source>
        <translation>
            <numerusform>%n neue Partie gefunden.</numerusform>
            <numerusform>%n neue Partien gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no new game to add.</source>
        <translation>Es gibt keine neue Partie.</translation>
    </message>
    <message numerus="yes">
        <source>%n games are here already.</source>
        <translation>
            <numerusform>%n Partie ist schon vorhanden.</numerusform>
            <numerusform>%n Partien sind schon vorhanden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something is left out in %n places.</source>
        <translation>
            <numerusform>An %n Stelle wird etwas ausgelassen.</numerusform>
            <numerusform>An %n Stellen wird etwas ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions need an answer first.</source>
        <translation>
            <numerusform>%n Frage muss zuerst beantwortet werden.</numerusform>
            <numerusform>%n Fragen müssen zuerst beantwortet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card: {names}.</source>
        <translation>Block: {names}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A column for each player</source>
        <translation>Eine Spalte je Spieler</translation>
    </message>
    <message>
        <source>A row for each player</source>
        <translation>Eine Zeile je Spieler</translation>
    </message>
    <message>
        <source>Names down the side</source>
        <translation>Namen am Rand untereinander</translation>
    </message>
    <message>
        <source>The paper card, one or several to a sheet</source>
        <translation>Der Papierblock, einer oder mehrere je Blatt</translation>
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
        <source>What if I put the dice here?</source>
        <translation>Und wenn ich die Würfel hier eintrage?</translation>
    </message>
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
    <name>SeatHead</name>
    <message>
        <source>Has a phone</source>
        <translation>Spielt am Handy</translation>
    </message>
</context>
<context>
    <name>SeatQuestion</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The name changes in all of this player’s games.</source>
        <translation>Der Name ändert sich in allen Partien dieser Person.</translation>
    </message>
    <message>
        <source>%1 has played here before. If that is who is playing, this game becomes theirs, and no other game changes. If not, choose another name.</source>
        <translation>%1 hat hier schon gespielt. Ist es dieselbe Person, gehört diese Partie dann ihr, und keine andere ändert sich. Wähle sonst einen anderen Namen.</translation>
    </message>
    <message>
        <source>Yes, %1 is playing</source>
        <translation>Ja, %1 spielt</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Bulbs show the best move. This player’s games count as assisted.</source>
        <translation>Glühbirnen zeigen den besten Zug. Diese Partien gelten als „mit Hilfe“ gespielt.</translation>
    </message>
    <message>
        <source>Let the computer take over</source>
        <translation>Computer übernehmen lassen</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Stufe des Computers</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Wieder selbst spielen</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>Come back and catch up</source>
        <translation>Zurückkommen und nachholen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>A player needs a name.</source>
        <translation>Ein Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sitzt schon am Tisch.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message numerus="yes">
        <source>The table is full: %n players</source>
        <translation>
            <numerusform>Der Tisch ist voll: %n Spieler</numerusform>
            <numerusform>Der Tisch ist voll: %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Roll for who starts</source>
        <translation>Auswürfeln, wer beginnt</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Wir nehmen echte Würfel</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Das Programm ist dein Punktezettel: Es schreibt auf und rechnet.</translation>
    </message>
</context>
<context>
    <name>SenderPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>Only a friend’s first game with some dice counts in a race.</source>
        <translation>Im Duell zählt von jeder Person nur die erste Partie mit denselben Würfeln.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Jemand anderes</translation>
    </message>
    <message>
        <source>What to call them</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Leave this game out</source>
        <translation>Diese Partie auslassen</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>left the game</source>
        <translation>ausgestiegen</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>wiederholt</translation>
    </message>
    <message>
        <source>A blank score sheet</source>
        <translation>Ein leeres Spielblatt</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Das Bild wurde kopiert.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it in a chat with your friends.</source>
        <translation>Die Nachricht ist kopiert. Füge sie in einen Chat mit deinen Freunden ein.</translation>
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
        <source>Yatzy match</source>
        <translation>Yatzy-Match</translation>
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
        <source>The message holds every move. A friend who pastes it gets the same dice, and races the card.</source>
        <translation>Die Nachricht enthält jeden Zug. Wer sie einfügt, bekommt dieselben Würfel und tritt gegen diese Partie an.</translation>
    </message>
    <message>
        <source>To be known as someone other than “{name}”, first click that name at the table.</source>
        <translation>Soll dort nicht „{name}“ stehen, klicke zuerst am Tisch auf den Namen.</translation>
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
        <translation>Spiel mit den Würfeln von {name}:</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Spiel mit denselben Würfeln:</translation>
    </message>
    <message>
        <source>Games 1 to {number}</source>
        <translation>Partien 1–{number}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} leads the match</source>
        <translation>{name} führt im Match</translation>
    </message>
    <message>
        <source>{name} share the lead</source>
        <translation>{name} führen gemeinsam</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match mit %n Partie</numerusform>
            <numerusform>Match mit %n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Diese Partie ist nicht mehr im Archiv.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This game</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Das Match</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Spielblätter</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>Arrow keys move. Enter says what the column is, and Shift+Enter what the row is.</source>
        <translation>Die Pfeiltasten bewegen. Eingabe legt fest, was die Spalte ist, Umschalt+Eingabe, was die Zeile ist.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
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
        <source>Perfect play about {mean}</source>
        <translation>Perfektes Spiel etwa {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} Punkte: {games}</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than {share} of perfect games.</source>
        <translation>Das beste Ergebnis, {total}, übertrifft {share} aller perfekt gespielten Partien.</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than about {share} of perfect games.</source>
        <translation>Das beste Ergebnis, {total}, übertrifft etwa {share} aller perfekt gespielten Partien.</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Präzision im Schnitt {accuracy}. Pro Partie: Glück {luck}, verschenkt {given}.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>{name}. Games: {games}. Wins: {wins}. Mean: {mean}. Best: {best}.</source>
        <translation>{name}. Partien: {games}. Siege: {wins}. Schnitt: {mean}. Bestwert: {best}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>{card}, version {number}</source>
        <translation>{card}, Version {number}</translation>
    </message>
    <message>
        <source>{name} (friend)</source>
        <translation>{name} (Gast)</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt: {figure}</translation>
    </message>
    <message>
        <source>perfect play about {figure}</source>
        <translation>perfektes Spiel etwa {figure}</translation>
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
    <message numerus="yes">
        <source>in %n games</source>
        <translation>
            <numerusform>in %n Partie</numerusform>
            <numerusform>in %n Partien</numerusform>
        </translation>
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
        <source>{box} rate</source>
        <translation>{box}-Quote</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfektes Spiel {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>{wins} gewonnen, {ties} unentschieden, {losses} verloren. Abstand im Schnitt {margin}.</translation>
    </message>
    <message>
        <source>{name}, in races</source>
        <translation>{name}, in Duellen</translation>
    </message>
    <message>
        <source>Shrinking, from {before} to {lately}</source>
        <translation>Sinkt, von {before} auf {lately}</translation>
    </message>
    <message>
        <source>Growing, from {before} to {lately}</source>
        <translation>Steigt, von {before} auf {lately}</translation>
    </message>
    <message>
        <source>{points} points a game</source>
        <translation>{points} Punkte pro Partie</translation>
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
        <source>Finish a game, and its scores appear here. You can also import an old score book or restore a backup, below.</source>
        <translation>Beende eine Partie, dann erscheinen hier die Ergebnisse. Unten kannst du auch ein altes Ergebnisheft importieren oder eine Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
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
        <source>Import a score book…</source>
        <translation>Ergebnisheft importieren…</translation>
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
    <name>Story</name>
    <message>
        <source>It ended level.</source>
        <translation>Am Ende stand es unentschieden.</translation>
    </message>
    <message>
        <source>{name} was ahead after every round.</source>
        <translation>{name} lag nach jeder Runde vorn.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} ging in der allerletzten Runde in Führung.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}.</source>
        <translation>{name} lag ab Runde {round} immer vorn.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Die Führung wechselte {number}-mal.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringe markieren Fehler. Klicke auf eine Linie, um den Wurf auf dem Tisch zu sehen.</translation>
    </message>
    <message>
        <source>Judge the choices by</source>
        <translation>Entscheidungen bewerten</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Nach Punkten</translation>
    </message>
    <message>
        <source>Where there was most to gain</source>
        <translation>Wo am meisten zu holen war</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Kein einziger Fehler</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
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
    <name>Table</name>
    <message>
        <source>Roll the dice first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>The score stays where it is.</source>
        <translation>Der Eintrag bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>Choose a box with Up and Down first.</source>
        <translation>Wähle zuerst mit Auf und Ab ein Feld.</translation>
    </message>
    <message>
        <source>No box has been filled yet.</source>
        <translation>Noch ist kein Feld ausgefüllt.</translation>
    </message>
    <message>
        <source>A score cannot be erased. To move it, click it or press C.</source>
        <translation>Ein Eintrag lässt sich nicht löschen. Zum Verschieben klicke darauf oder drücke C.</translation>
    </message>
    <message>
        <source>Go to a score with the arrow keys first.</source>
        <translation>Geh zuerst mit den Pfeiltasten zu einem Eintrag.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist an der Reihe.</translation>
    </message>
    <message>
        <source>A computer’s scores stay where they are.</source>
        <translation>Die Einträge des Computers bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>No other box on this card may take those dice.</source>
        <translation>Diese Würfel dürfen in kein anderes Feld dieser Spalte.</translation>
    </message>
    <message>
        <source>The keys 1 to {last} hold the dice.</source>
        <translation>Die Tasten 1 bis {last} halten die Würfel.</translation>
    </message>
    <message>
        <source>No die shows {face}.</source>
        <translation>Kein Würfel zeigt eine {face}.</translation>
    </message>
    <message>
        <source>Undone: {deed}</source>
        <translation>Zurückgenommen: {deed}</translation>
    </message>
    <message>
        <source>A roll cannot be taken back. To move a score, click it or press C.</source>
        <translation>Ein Wurf lässt sich nicht zurücknehmen. Zum Verschieben eines Eintrags klicke darauf oder drücke C.</translation>
    </message>
    <message>
        <source>A roll cannot be taken back.</source>
        <translation>Ein Wurf lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>There is nothing to undo yet.</source>
        <translation>Es gibt noch nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>Done again: {deed}</source>
        <translation>Wiederhergestellt: {deed}</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Choose another box for these dice, or cancel.</source>
        <translation>Wähle ein anderes Feld für diese Würfel, oder brich ab.</translation>
    </message>
    <message>
        <source>Hold all the dice with which face? Press its number.</source>
        <translation>Alle Würfel mit welcher Augenzahl halten? Drücke die Zahl.</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Space rolls, 1 to %1 hold, Up and Down choose a box, and Enter fills it. Left and Right go to any card. F and a face hold all those dice. D reads the dice, S the standings, K a card and L the last turns.</source>
        <translation>Die Leertaste würfelt, 1 bis %1 halten, Auf und Ab wählen ein Feld, und Enter trägt ein. Links und Rechts wechseln die Spalte. F und eine Augenzahl halten alle solchen Würfel. D liest die Würfel vor, S den Spielstand, K eine Spalte und L die letzten Züge.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
</context>
<context>
    <name>TokenButton</name>
    <message>
        <source>Colour and token</source>
        <translation>Farbe und Spielfigur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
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
    <name>TurnPairs</name>
    <message>
        <source>played alike</source>
        <translation>gleich gespielt</translation>
    </message>
</context>
<context>
    <name>TurnsDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Ohne Speichern schließen?</translation>
    </message>
    <message numerus="yes">
        <source>%n games have moves that would be lost.</source>
        <translation>
            <numerusform>In %n Partie würden Züge verloren gehen.</numerusform>
            <numerusform>In %n Partien würden Züge verloren gehen.</numerusform>
        </translation>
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
        <source>Advice</source>
        <translation>Tipps</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>Use real dice</source>
        <translation>Echte Würfel</translation>
    </message>
</context>
</TS>
