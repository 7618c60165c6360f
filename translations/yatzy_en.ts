<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>“{file}” holds %n game.</numerusform>
            <numerusform>“{file}” holds %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>Saved %n game as “{file}”.</numerusform>
            <numerusform>Saved %n games as “{file}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games were too damaged to be backed up: {games}.</source>
        <translation>
            <numerusform>%n game was too damaged to be backed up: {games}.</numerusform>
            <numerusform>%n games were too damaged to be backed up: {games}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoxHelp</name>
    <message numerus="yes">
        <source>%n dice of each face are just enough.</source>
        <translation>
            <numerusform>%n die of each face is just enough.</numerusform>
            <numerusform>%n dice of each face are just enough.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>%n more point needed</numerusform>
            <numerusform>%n more points needed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved rolls</source>
        <translation>
            <numerusform>%n saved roll</numerusform>
            <numerusform>%n saved rolls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>take {points} in {box} and save %n rolls</source>
        <translation>
            <numerusform>take {points} in {box} and save %n roll</numerusform>
            <numerusform>take {points} in {box} and save %n rolls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give up {box} and save %n rolls</source>
        <translation>
            <numerusform>give up {box} and save %n roll</numerusform>
            <numerusform>give up {box} and save %n rolls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match of %n game</numerusform>
            <numerusform>Match of %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Kept for %n more day</numerusform>
            <numerusform>Kept for %n more days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>%n roll left.</numerusform>
            <numerusform>%n rolls left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message numerus="yes">
        <source>Import %n games</source>
        <translation>
            <numerusform>Import %n game</numerusform>
            <numerusform>Import %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message numerus="yes">
        <source>A match of %n games</source>
        <translation>
            <numerusform>A match of %n game</numerusform>
            <numerusform>A match of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n roll left</numerusform>
            <numerusform>%n rolls left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n roll left</numerusform>
            <numerusform>%n rolls left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Five %1s: %n point</numerusform>
            <numerusform>Five %1s: %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhonesButton</name>
    <message numerus="yes">
        <source>%n phones are connected</source>
        <translation>
            <numerusform>%n phone is connected</numerusform>
            <numerusform>%n phones are connected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n puzzle left</numerusform>
            <numerusform>%n puzzles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>%n or more puzzles left</numerusform>
            <numerusform>%n or more puzzles left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>{name}, %n saved rolls left</source>
        <translation>
            <numerusform>{name}, %n saved roll left</numerusform>
            <numerusform>{name}, %n saved rolls left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n rolls left</source>
        <translation>
            <numerusform>{name}, %n roll left</numerusform>
            <numerusform>{name}, %n rolls left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rolls} + %n saved</source>
        <translation>
            <numerusform>{rolls} + %n saved</numerusform>
            <numerusform>{rolls} + %n saved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message numerus="yes">
        <source>%n ties</source>
        <translation>
            <numerusform>%n tie</numerusform>
            <numerusform>%n ties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>%n wins and {points} in the match</source>
        <translation>
            <numerusform>%n win and {points} in the match</numerusform>
            <numerusform>%n wins and {points} in the match</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Roll Dice, %n roll left</numerusform>
            <numerusform>Roll Dice, %n rolls left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend a saved roll, %n left</source>
        <translation>
            <numerusform>Spend a saved roll, %n left</numerusform>
            <numerusform>Spend a saved roll, %n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollsLeft</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n roll left</numerusform>
            <numerusform>%n rolls left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls a turn</source>
        <translation>
            <numerusform>%n roll a turn</numerusform>
            <numerusform>%n rolls a turn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreBook</name>
    <message numerus="yes">
        <source>%n games were imported from “{file}”.</source>
        <translation>
            <numerusform>%n game was imported from “{file}”.</numerusform>
            <numerusform>%n games were imported from “{file}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>Imported %n game.</numerusform>
            <numerusform>Imported %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import is undone: %n games were removed.</source>
        <translation>
            <numerusform>The import is undone: %n game was removed.</numerusform>
            <numerusform>The import is undone: %n games were removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new games were found.</source>
        <translation>
            <numerusform>%n new game was found.</numerusform>
            <numerusform>%n new games were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games are here already.</source>
        <translation>
            <numerusform>%n game is here already.</numerusform>
            <numerusform>%n games are here already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something is left out in %n places.</source>
        <translation>
            <numerusform>Something is left out in %n place.</numerusform>
            <numerusform>Something is left out in %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions need an answer first.</source>
        <translation>
            <numerusform>%n question needs an answer first.</numerusform>
            <numerusform>%n questions need an answer first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message numerus="yes">
        <source>The table is full: %n players</source>
        <translation>
            <numerusform>The table is full: %n player</numerusform>
            <numerusform>The table is full: %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match of %n game</numerusform>
            <numerusform>Match of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n played alone</numerusform>
            <numerusform>%n played alone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n games</source>
        <translation>
            <numerusform>in %n game</numerusform>
            <numerusform>in %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation>
            <numerusform>Analysing %n game…</numerusform>
            <numerusform>Analysing %n games…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message numerus="yes">
        <source>%n games have moves that would be lost.</source>
        <translation>
            <numerusform>%n game has moves that would be lost.</numerusform>
            <numerusform>%n games have moves that would be lost.</numerusform>
        </translation>
    </message>
</context>
</TS>
