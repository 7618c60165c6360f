pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board/coaching"
import "../controls"

Rectangle {
    id: panel

    required property Model.Application app
    readonly property Model.Coach coach: app.table.coach
    readonly property bool warning: coach.warning !== ""

    signal done

    component Tool: Button {
        Layout.preferredWidth: Theme.sp(28)
        Layout.preferredHeight: Theme.sp(28)
        kind: "quiet"
        iconOnly: true
        onFelt: true
    }
    component Answer: Button {
        required property bool spoils

        onFelt: true
        onClicked: {
            panel.done();
            panel.coach.spoil(spoils);
        }
    }

    objectName: "coach"
    radius: Theme.radiusMedium
    color: Theme.feltPanel
    border.width: warning ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
    border.color: warning ? Theme.gold : Theme.feltLine
    onWarningChanged: scroller.contentY = 0
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Advice")

    Scroller {
        id: scroller
        anchors.fill: parent
        margin: height < Theme.sp(150) ? Theme.gapSmall : Theme.gapSnug
        spacing: Theme.gapTiny

        Paragraph {
            objectName: "warning"
            Layout.leftMargin: Theme.gapSnug
            visible: panel.warning
            text: panel.coach.warning
            strong: true
            color: Theme.feltGold
            font.pixelSize: Theme.note
        }
        AdviceView {
            visible: !panel.coach.asking
            remarks: panel.coach.remarks
            room: panel.height - 2 * scroller.margin
            playable: true
            invitation: panel.app.table.onPad ? qsTr("Mark a box to see what it costs.") : qsTr("Hold dice or mark a box to see what it costs.")
            onChosen: row => {
                panel.done();
                panel.app.table.playAdvice(row);
            }

            tools: [
                Tool {
                    objectName: "goal"
                    visible: panel.coach.aim.free
                    text: qsTr("Choose a goal")
                    glyph: "target"
                    onClicked: {
                        panel.coach.aim.lookUpBest();
                        choosing.active = true;
                    }
                },
                Tool {
                    visible: !panel.coach.always
                    text: qsTr("Put the coach away")
                    glyph: "x"
                    onClicked: {
                        panel.done();
                        panel.coach.ask();
                    }
                }
            ]
        }
        Paragraph {
            Layout.leftMargin: Theme.gapSnug
            visible: !panel.coach.asking && !panel.coach.waiting && panel.coach.remarks.rows.length === 0
            text: panel.coach.idle ? qsTr("Advice comes when you have dice on the table.") : slow.running ? "" : qsTr("Working out the chances…")
            color: Theme.feltMuted
            font.pixelSize: Theme.note

            // Most answers come with the dice, and need no word about the wait.
            Timer {
                id: slow
                interval: 1500
                running: parent.visible && !panel.coach.idle
            }
        }
        Preparing {
            Layout.margins: Theme.gapSnug
            visible: panel.coach.waiting && !panel.coach.asking
            strategies: panel.app.strategies
            onFelt: true
        }
        Paragraph {
            Layout.leftMargin: Theme.gapTiny
            visible: panel.coach.asking
            text: qsTr("This is your first try. With advice it wins no race, and counts for no streak or best score.")
            color: Theme.feltInk
            font.pixelSize: panel.height < Theme.sp(150) ? Theme.small : Theme.body
        }
        // Advice is the answer furthest from the button that has just asked for the coach.
        Flow {
            Layout.fillWidth: true
            visible: panel.coach.asking
            spacing: Theme.gapSmall

            Answer {
                objectName: "spoilFirstTry"
                text: qsTr("Advise me")
                spoils: true
            }
            Answer {
                objectName: "keepFirstTry"
                text: qsTr("No advice")
                kind: "primary"
                spoils: false
            }
        }
    }
    Loader {
        id: choosing
        active: false
        sourceComponent: GoalDialog {
            kinds: ["points", "best", "number"]
            kind: panel.coach.aim.kind
            target: panel.coach.aim.target
            best: panel.coach.aim.bestScore
            onPicked: kind => panel.coach.aim.choose(kind, target)
            onTargeted: total => panel.coach.aim.choose("number", total)
            onDone: {
                panel.done();
                panel.coach.refresh();
                choosing.active = false;
            }
        }
    }
}
