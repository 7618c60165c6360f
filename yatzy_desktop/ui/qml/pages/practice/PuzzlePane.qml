pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/coaching"
import "../../board/dice"
import "../../controls"

// The felt of a puzzle, or the reason why there is none.
Item {
    id: pane

    required property Model.Application app
    required property Model.Puzzles puzzles
    readonly property Model.Puzzle puzzle: puzzles.puzzle
    readonly property string stage: puzzles.stage
    readonly property alias keys: rest

    KeyRest {
        id: rest
        actions: {
            if (pane.stage !== "puzzle")
                return {};
            const actions = {
                [Qt.Key_Space]: () => pane.puzzle.roll(),
                [Qt.Key_Up]: () => pane.puzzle.moveMark(-1),
                [Qt.Key_Down]: () => pane.puzzle.moveMark(1),
                [Qt.Key_Return]: () => pane.puzzle.fillMarked(),
                [Qt.Key_H]: () => pane.puzzle.reveal(),
                [Qt.Key_N]: () => pane.puzzles.next(),
                [Qt.Key_PageUp]: () => panel.turnPage(-1),
                [Qt.Key_PageDown]: () => panel.turnPage(1)
            };
            for (let slot = 0; slot < pane.puzzle.diceCount; slot++)
                actions[Qt.Key_1 + slot] = () => pane.puzzle.toggle(slot);
            return actions;
        }
        Accessible.name: pane.stage === "puzzle" ? pane.puzzle.headline : notice.title
        Accessible.description: pane.stage === "puzzle" ? help.text : notice.text
    }
    RowLayout {
        id: bar
        width: parent.width
        visible: pane.stage !== "none" || pane.puzzles.kind !== "" || pane.puzzles.person !== ""

        Picker {
            objectName: "kind"
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            name: qsTr("Kind of mistake")
            choices: pane.puzzles.kinds
            value: pane.puzzles.kind
            onPicked: kind => {
                pane.puzzles.drill(kind);
                rest.forceActiveFocus();
            }
        }
        Picker {
            objectName: "whose"
            Layout.alignment: Qt.AlignRight
            Layout.maximumWidth: pane.width / 2
            visible: choices.length > 2
            name: qsTr("Whose mistakes")
            choices: pane.puzzles.people
            value: pane.puzzles.person
            onPicked: person => {
                pane.puzzles.choose(person);
                rest.forceActiveFocus();
            }
        }
    }
    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.topMargin: bar.height + Theme.gapTiny
        visible: pane.stage === "puzzle"
        spacing: Theme.gapSmall

        Headline {
            text: pane.puzzle.headline
            detail: `${pane.puzzles.progress} · ${pane.puzzle.detail}`
        }
        DiceRow {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, pane.height * 0.24)
            board: pane.puzzle.board
            showKeys: true
            clickable: pane.puzzle.canHold
            onDieClicked: slot => pane.puzzle.toggle(slot)
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            VerdictPanel {
                id: panel
                width: parent.width
                height: Math.min(implicitHeight, parent.height)
                anchors.verticalCenter: parent.verticalCenter
                visible: pane.puzzle.closed
                verdict: pane.puzzle.remarks
            }
            ColumnLayout {
                width: parent.width
                y: Math.max(0, parent.height - height) * 0.3
                visible: !pane.puzzle.closed
                spacing: Theme.gap

                Button {
                    objectName: "answer"
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredWidth: Math.min(column.width, Math.max(implicitWidth, Theme.sp(280)))
                    Layout.preferredHeight: Theme.sp(52)
                    visible: pane.puzzle.canHold
                    enabled: pane.puzzle.canRoll
                    text: pane.puzzle.holding ? qsTr("Hold these and roll") : qsTr("Roll all the dice")
                    glyph: "dices"
                    kind: "primary"
                    onFelt: true
                    onClicked: pane.puzzle.roll()
                }
                Paragraph {
                    id: help
                    visible: !pane.puzzle.waiting
                    text: pane.puzzle.task
                    color: Theme.feltInk
                    horizontalAlignment: Text.AlignHCenter
                }
                Preparing {
                    visible: pane.puzzle.waiting
                    strategies: pane.app.strategies
                    onFelt: true
                }
            }
        }
        Paragraph {
            objectName: "tip"
            visible: text !== ""
            text: pane.puzzle.tip
            color: Theme.feltGold
            font.pixelSize: Theme.small
            horizontalAlignment: Text.AlignHCenter
        }
        RowLayout {
            uniformCellSizes: true
            spacing: Theme.gapSnug

            Button {
                objectName: "reveal"
                Layout.fillWidth: true
                enabled: !pane.puzzle.closed && !pane.puzzle.waiting
                text: qsTr("Show me (H)")
                glyph: "lightbulb"
                onFelt: true
                onClicked: pane.puzzle.reveal()
            }
            Button {
                objectName: "next"
                Layout.fillWidth: true
                text: pane.puzzle.closed ? qsTr("Next (N)") : qsTr("Skip (N)")
                glyph: "arrow-right"
                kind: pane.puzzle.closed ? "primary" : "secondary"
                onFelt: true
                onClicked: pane.puzzles.next()
            }
        }
    }
    Notice {
        id: notice
        objectName: "notice"
        anchors.horizontalCenter: parent.horizontalCenter
        y: (parent.height - height) * 0.42
        width: Math.min(Theme.sp(480), parent.width)
        visible: pane.stage !== "puzzle"
        onFelt: true
        glyph: pane.stage === "solved" ? "trophy" : pane.stage === "looking" ? "search" : "puzzle"
        title: pane.stage === "solved" ? qsTr("Every puzzle is solved") : pane.stage === "looking" ? qsTr("Looking through your games…") : pane.puzzles.kind ? qsTr("No mistakes of this kind") : qsTr("No puzzles yet")
        text: pane.stage === "looking" ? "" : qsTr("Finish a game with the program’s dice, and its hardest choices come back here as puzzles.")

        Preparing {
            visible: pane.stage === "looking" && pane.app.strategies.busy
            strategies: pane.app.strategies
            onFelt: true
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            Layout.topMargin: Theme.gapSmall
            visible: pane.stage !== "looking"
            spacing: Theme.gapSnug

            Button {
                text: qsTr("Back to the table")
                glyph: "dices"
                kind: "primary"
                onFelt: true
                onClicked: pane.app.navigator.close()
            }
            Button {
                objectName: "repeat"
                visible: pane.stage === "solved"
                text: qsTr("Solve them again")
                glyph: "repeat"
                onFelt: true
                onClicked: {
                    pane.puzzles.repeat();
                    rest.forceActiveFocus();
                }
            }
        }
    }
}
