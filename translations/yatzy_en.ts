<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en">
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
    <name>Games</name>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Kept for %n more day</numerusform>
            <numerusform>Kept for %n more days</numerusform>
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
    <name>RollButton</name>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Roll Dice, %n roll left</numerusform>
            <numerusform>Roll Dice, %n rolls left</numerusform>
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
</TS>
