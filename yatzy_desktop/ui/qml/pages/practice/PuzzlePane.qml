pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../board/coaching"
import "../../board/dice"
import "../../controls"

// The felt of a puzzle, or the reason why there is none.
Item {
    id: pane

    required property var app
    required property var puzzles
    readonly property var puzzle: puzzles.puzzle
    readonly property var now: puzzle.state
    readonly property string stage: puzzles.state.stage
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
            for (let slot = 0; slot < 5; slot++)
                actions[Qt.Key_1 + slot] = () => pane.puzzle.toggle(slot);
            return actions;
        }
        Accessible.name: pane.stage === "puzzle" ? pane.now.headline : notice.title
        Accessible.description: pane.stage === "puzzle" ? help.text : notice.text
    }
    RowLayout {
        id: bar
        width: parent.width
        height: whose.visible ? whose.implicitHeight : Theme.sp(24)

        Caption {
            objectName: "progress"
            Layout.fillWidth: true
            Layout.fillHeight: true
            text: pane.puzzles.state.progress
            color: Theme.feltMuted
            font.pixelSize: Theme.sp(14)
            fontSizeMode: Text.Fit
            wrapMode: Text.Wrap
            Accessible.ignored: text === ""
        }
        Picker {
            id: whose
            objectName: "whose"
            Layout.preferredWidth: Math.min(implicitWidth, pane.width * 0.36)
            visible: choices.length > 2
            name: qsTr("Whose mistakes")
            choices: pane.puzzles.state.people
            value: pane.puzzles.state.name
            onPicked: name => {
                pane.puzzles.choose(name);
                rest.forceActiveFocus();
            }
        }
    }
    ColumnLayout {
        id: column

        readonly property real room: height - Theme.sp(120)

        anchors.fill: parent
        anchors.topMargin: bar.height + Theme.px(4)
        visible: pane.stage === "puzzle"
        spacing: Theme.gapSmall

        Headline {
            text: pane.now.headline
            detail: pane.now.detail
        }
        DiceRow {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(column.room * 0.3, Math.min(implicitHeight, column.room - Theme.sp(252)))
            board: pane.puzzle.board
            showKeys: true
            clickable: pane.now.canHold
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
                visible: pane.now.closed
                verdict: pane.now.verdict
            }
            ColumnLayout {
                width: parent.width
                y: Math.max(0, parent.height - height) * 0.3
                visible: !pane.now.closed
                spacing: Theme.gap

                Button {
                    objectName: "answer"
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredWidth: Math.min(column.width, Math.max(implicitWidth, Theme.sp(280)))
                    Layout.preferredHeight: Theme.sp(52)
                    visible: pane.now.canHold
                    enabled: pane.now.canRoll
                    text: pane.now.holding ? qsTr("Hold these and roll") : qsTr("Roll all five")
                    glyph: "dices"
                    kind: "primary"
                    onFelt: true
                    onClicked: pane.puzzle.roll()
                }
                Paragraph {
                    id: help
                    visible: !pane.now.waiting
                    text: qsTr("You gave away points here. Can you find the best choice?")
                    color: Theme.feltInk
                    horizontalAlignment: Text.AlignHCenter
                }
                Preparing {
                    visible: pane.now.waiting
                    strategies: pane.app.strategies
                    onFelt: true
                }
            }
        }
        RowLayout {
            uniformCellSizes: true
            spacing: Theme.px(8)

            Button {
                objectName: "reveal"
                Layout.fillWidth: true
                enabled: !pane.now.closed && !pane.now.waiting
                text: qsTr("Show me (H)")
                glyph: "lightbulb"
                onFelt: true
                onClicked: pane.puzzle.reveal()
            }
            Button {
                objectName: "next"
                Layout.fillWidth: true
                text: pane.now.closed ? qsTr("Next (N)") : qsTr("Skip (N)")
                glyph: "arrow-right"
                kind: pane.now.closed ? "primary" : "secondary"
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
        title: pane.stage === "solved" ? qsTr("Every puzzle is solved") : pane.stage === "looking" ? qsTr("Looking through your games…") : qsTr("No puzzles yet")
        text: pane.stage === "looking" ? "" : qsTr("Finish a game, and the choices that cost you points come back here as puzzles.")

        Preparing {
            visible: pane.stage === "looking" && pane.app.strategies.state.busy
            strategies: pane.app.strategies
            onFelt: true
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            Layout.topMargin: Theme.gapSmall
            visible: pane.stage !== "looking"
            spacing: Theme.px(8)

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
