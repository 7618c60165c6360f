pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board"
import "../../board/coaching"
import "../../board/dice"
import "../../controls"

// One roll of the game on the table, with the verdict on what was done about it.
TableLayout {
    id: screen

    required property Model.ReviewPage view
    readonly property Model.Replay replay: view.replay
    readonly property bool over: replay.remarks.title === ""

    component Stepper: Button {
        iconOnly: true
        onFelt: true
    }

    board: replay.board
    Keys.onPressed: event => rest.handle(event)

    KeyRest {
        id: rest
        actions: ({
                [Qt.Key_Left]: () => screen.replay.step(-1),
                [Qt.Key_Right]: () => screen.replay.step(1),
                [Qt.Key_Home]: () => screen.replay.toEnd(-1),
                [Qt.Key_End]: () => screen.replay.toEnd(1),
                [Qt.Key_Up]: () => screen.replay.toMistake(-1),
                [Qt.Key_Down]: () => screen.replay.toMistake(1),
                [Qt.Key_H]: () => screen.replay.askCoach(),
                [Qt.Key_PageUp]: () => panel.turnPage(-1),
                [Qt.Key_PageDown]: () => panel.turnPage(1),
                [Qt.Key_Escape]: () => screen.view.openSummary()
            })
        Accessible.name: screen.replay.played
        Accessible.description: qsTr("Left and Right step through the rolls, Up and Down through the mistakes.")
    }
    ColumnLayout {
        id: column

        // Larger text takes its room from the chart, and never from the dice.
        readonly property real chartRoom: height * 0.8 - Theme.sp(290) - 6 * spacing

        anchors.fill: parent
        spacing: Theme.gapSmall

        RowLayout {
            spacing: Theme.gapSmall

            Stepper {
                objectName: "back"
                text: qsTr("Back to the summary")
                glyph: "arrow-left"
                onClicked: screen.view.openSummary()
            }
            Paragraph {
                Layout.leftMargin: Theme.gapSmall
                text: screen.replay.when
                color: Theme.feltMuted
                font.pixelSize: Theme.note
            }
            Stepper {
                objectName: "askCoach"
                enabled: !screen.over
                iconOnly: column.width < Theme.sp(600)
                text: qsTr("Ask the coach (H)")
                glyph: "lightbulb"
                onClicked: screen.replay.askCoach()
            }
            Picker {
                objectName: "follow"
                Layout.preferredWidth: Math.min(implicitWidth, column.width * 0.38)
                visible: choices.length > 2
                name: qsTr("Whose rolls")
                choices: screen.replay.people
                value: screen.replay.followed
                onPicked: seat => {
                    screen.replay.follow(seat);
                    rest.forceActiveFocus();
                }
            }
        }
        Headline {
            text: screen.replay.played
            detail: screen.replay.luck
        }
        DiceRow {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, column.height * 0.2)
            visible: !screen.over
            board: screen.board
        }
        VerdictPanel {
            id: panel
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            visible: !screen.over
            verdict: screen.replay.remarks
        }
        Paper {
            Layout.fillWidth: true
            Layout.fillHeight: screen.over
            Layout.preferredHeight: Math.min(column.chartRoom, column.height * 0.3)
            visible: screen.over || column.chartRoom >= Theme.px(70)
            radius: Theme.radiusMedium

            GameChart {
                anchors.fill: parent
                anchors.margins: Theme.gapSnug
                view: screen.view
                seat: screen.replay.seat
                current: screen.replay.place
                onPicked: moment => screen.replay.goTo(moment)
            }
        }
        RowLayout {
            spacing: Theme.gapSmall

            Stepper {
                objectName: "first"
                enabled: screen.replay.hasEarlier
                text: qsTr("First roll (Home)")
                glyph: "chevrons-left"
                onClicked: screen.replay.toEnd(-1)
            }
            Stepper {
                objectName: "previous"
                enabled: screen.replay.hasEarlier
                text: qsTr("Previous roll (Left)")
                glyph: "chevron-left"
                onClicked: screen.replay.step(-1)
            }
            Stepper {
                objectName: "next"
                enabled: screen.replay.hasLater
                text: qsTr("Next roll (Right)")
                glyph: "chevron-right"
                kind: "primary"
                onClicked: screen.replay.step(1)
            }
            Stepper {
                objectName: "last"
                enabled: screen.replay.hasLater
                text: qsTr("End of the game (End)")
                glyph: "chevrons-right"
                onClicked: screen.replay.toEnd(1)
            }
            Item {
                Layout.fillWidth: true
            }
            Stepper {
                objectName: "previousMistake"
                enabled: screen.replay.hasEarlierMistake
                text: qsTr("Previous mistake (Up)")
                glyph: "chevron-up"
                onClicked: screen.replay.toMistake(-1)
            }
            Stepper {
                objectName: "nextMistake"
                enabled: screen.replay.hasLaterMistake
                iconOnly: labelledWidth > column.width - 5 * (Theme.control + Theme.gapSmall) - Theme.gapSmall
                text: qsTr("Next mistake")
                glyph: "chevron-down"
                onClicked: screen.replay.toMistake(1)
            }
        }
    }
}
