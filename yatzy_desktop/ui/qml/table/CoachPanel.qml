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
        margin: Theme.gapSnug
        spacing: Theme.gapTiny

        RowLayout {
            Layout.leftMargin: Theme.gapMedium
            Layout.minimumHeight: Theme.sp(28)
            spacing: Theme.gapSmall

            Icon {
                name: panel.warning ? "triangle-alert" : "lightbulb"
                color: Theme.feltGold
            }
            Paragraph {
                objectName: "price"
                text: panel.coach.warning || panel.coach.remarks.title
                strong: true
                color: panel.warning ? Theme.feltGold : Theme.feltInk
                font.pixelSize: panel.warning ? Theme.note : Theme.label
            }
            Paragraph {
                Layout.fillWidth: false
                Layout.maximumWidth: panel.width * 0.42
                Layout.rightMargin: Theme.gapTiny
                visible: !panel.warning && text !== ""
                text: panel.coach.remarks.heading
                color: Theme.feltMuted
                font.pixelSize: Theme.tiny
                horizontalAlignment: Text.AlignRight
            }
            Tool {
                objectName: "goal"
                visible: panel.coach.solo
                text: qsTr("Choose a goal")
                glyph: "target"
                onClicked: choosing.active = true
            }
            Tool {
                visible: !panel.coach.always
                text: qsTr("Put the coach away")
                glyph: "x"
                onClicked: {
                    panel.done();
                    panel.coach.ask();
                }
            }
        }
        AdviceList {
            remarks: panel.coach.remarks
            onChosen: row => {
                panel.done();
                panel.app.table.playAdvice(row);
            }
        }
        Reasoning {
            remarks: panel.coach.remarks
        }
        Paragraph {
            Layout.margins: Theme.gapMedium
            visible: panel.coach.idle && !panel.coach.waiting
            text: qsTr("Advice comes when you have dice on the table.")
            color: Theme.feltMuted
            font.pixelSize: Theme.note
        }
        Preparing {
            Layout.margins: Theme.gapLarge
            visible: panel.coach.waiting
            strategies: panel.app.strategies
            onFelt: true
        }
    }
    Loader {
        id: choosing
        active: false
        sourceComponent: CoachGoal {
            app: panel.app
            onDone: {
                panel.done();
                choosing.active = false;
            }
        }
    }
}
